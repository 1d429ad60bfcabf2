package class

import (
	"regexp"
	"slices"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// HasStaff reports whether an address is on the staff.
func HasStaff(classroom *v1alpha1.QiskitClassroom, email string) bool {
	return slices.ContainsFunc(classroom.Spec.Staff, sameEmailAs(email))
}

func sameEmailAs(email string) func(string) bool {
	email = FoldEmail(email)
	return func(other string) bool { return FoldEmail(other) == email }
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

// The limits of a classroom's schema.
const (
	// MaxNameLength counts characters.
	MaxNameLength = 200
	// MaxEmailLength counts bytes.
	MaxEmailLength = 254
)

var emailPattern = regexp.MustCompile(`^[\pL\pN_=+-][\pL\pM\pN.!#$%&'*+/=?^_{}~-]*@[\pL\pN][\pL\pM\pN-]*(\.[\pL\pN][\pL\pM\pN-]*)+$`)

// ParseEmail is the one rule for addresses. It takes one as people type or paste it, and returns it as it is stored.
func ParseEmail(text string) (email string, valid bool) {
	email = strings.TrimRight(FoldEmail(Tidy(text)), ".,; ")
	email = strings.TrimPrefix(strings.Trim(email, `<>"'`), "mailto:")
	return email, len(email) <= MaxEmailLength && emailPattern.MatchString(email)
}
