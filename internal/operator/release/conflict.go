package release

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	annotationReleaseName = "meta.helm.sh/release-name"
	kindClaim             = "PersistentVolumeClaim"
)

// ConflictError means that a name which the playground needs belongs to something else.
type ConflictError struct {
	Kind, Name string
	// Release is the Helm release that the object goes with, if any.
	Release string
}

// ConflictWith describes an object that is in the playground's way.
func ConflictWith(kind string, object metav1.Object) *ConflictError {
	conflict := &ConflictError{Kind: kind, Name: object.GetName()}
	if !isKept(object) {
		conflict.Release = object.GetAnnotations()[annotationReleaseName]
	}
	return conflict
}

func (e *ConflictError) Error() string {
	if e.Kind == kindClaim {
		return fmt.Sprintf("the %s %q does not belong to this playground and was left alone; keep it, since it may hold someone's files, "+
			"and give the playground another name, or name the claim in spec.pvc in place of spec.storage", e.Kind, e.Name)
	}
	remedy := "remove it"
	if e.Release != "" {
		remedy = fmt.Sprintf("uninstall its Helm release, %q", e.Release)
	}
	return fmt.Sprintf("the %s %q does not belong to this playground and was left alone; %s, or give the playground another name", e.Kind, e.Name, remedy)
}
