package class

import (
	"slices"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// HasStaff reports whether an address is on the staff.
func HasStaff(classroom *v1alpha1.QiskitClassroom, email string) bool {
	return slices.ContainsFunc(classroom.Spec.Staff, func(staff string) bool { return FoldEmail(staff) == FoldEmail(email) })
}

// FoldEmail is the form in which addresses are compared. It folds only ASCII,
// since Unicode's rules would make the Kelvin sign someone's "k".
func FoldEmail(email string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, strings.TrimSpace(email))
}
