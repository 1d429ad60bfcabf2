package class

import (
	"maps"
	"slices"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

var carriedKeys = []string{v1alpha1.AnnotationStopped, v1alpha1.AnnotationClassPower, v1alpha1.AnnotationLesson, v1alpha1.AnnotationLinkMail}

// CarriedOver copies those of a playground's annotations that the one which replaces it gets too: whether it runs, whether its link was mailed, and who has signed out of it.
func CarriedOver(annotations map[string]string) map[string]string {
	carried := maps.Clone(annotations)
	maps.DeleteFunc(carried, func(key, _ string) bool {
		return !slices.Contains(carriedKeys, key) && !strings.HasPrefix(key, signOutPrefix)
	})
	return carried
}
