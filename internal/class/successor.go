package class

import (
	"maps"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// CarriedOver copies those of a playground's annotations that the one which replaces it gets too: whether it runs, and who has signed out of it.
func CarriedOver(annotations map[string]string) map[string]string {
	carried := maps.Clone(annotations)
	maps.DeleteFunc(carried, func(key, _ string) bool {
		return key != v1alpha1.AnnotationStopped && key != v1alpha1.AnnotationClassPower && !strings.HasPrefix(key, signOutPrefix)
	})
	return carried
}
