package class

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// HasAssistant reports whether an address is an assistant's.
func HasAssistant(classroom *v1alpha1.QiskitClassroom, email string) bool {
	return slices.ContainsFunc(classroom.Spec.Assistants, sameEmailAs(email))
}

// AddAssistant takes an address as it was typed. It does nothing for one who is an assistant already.
func AddAssistant(classroom *v1alpha1.QiskitClassroom, typed string) error {
	switch email, valid := ParseEmail(typed); {
	case !valid:
		return ErrInvalidEmail
	case HasAssistant(classroom, email):
		return nil
	case HasStaff(classroom, email):
		return Refuse("That address is on the staff, and so may already do all that an assistant may.")
	case WithEmail(classroom, email) != nil:
		return Refuse("That address is a student's, and an assistant can open the other students' playgrounds and work. Take them off the roster first.")
	case len(classroom.Spec.Assistants) >= v1alpha1.MaxAssistants:
		return Refuse("A class has at most %d assistants. Remove one first.", v1alpha1.MaxAssistants)
	default:
		classroom.Spec.Assistants = append(classroom.Spec.Assistants, email)
		return nil
	}
}

// RemoveAssistant ends their links, sign-ins and visits. The links stay dead if they are added again.
func RemoveAssistant(classroom *v1alpha1.QiskitClassroom, email string) {
	if HasAssistant(classroom, email) {
		classroom.Spec.Assistants = slices.DeleteFunc(classroom.Spec.Assistants, sameEmailAs(email))
		metav1.SetMetaDataAnnotation(&classroom.ObjectMeta, removalKey(email), v1alpha1.NewRestartMark())
	}
}

// removalKey is the classroom's annotation that has a new value for each time that an assistant was removed.
func removalKey(email string) string {
	return "v1.removed-assistant.qiskit.ibm.com/" + digestOf(FoldEmail(email))
}

// assistantBinding is what an assistant's links are signed over.
func assistantBinding(classroom *v1alpha1.QiskitClassroom, email string) string {
	return strings.TrimSpace(FoldEmail(email) + " " + classroom.Annotations[removalKey(email)])
}
