package class

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// LinksRevision changes whenever all the students' links are replaced. It is empty if they never were.
func LinksRevision(classroom *v1alpha1.QiskitClassroom) string {
	return classroom.Annotations[v1alpha1.AnnotationReplaceLinks]
}

// ReplaceAllLinks ends every student's links at once, and with them their tokens and their pods. That is one write, which the
// operator passes on. It returns ErrLinksReplaced unless seen is still the LinksRevision, so a double press replaces once.
func ReplaceAllLinks(ctx context.Context, c client.Client, classroom *v1alpha1.QiskitClassroom, seen string) (*v1alpha1.QiskitClassroom, error) {
	return Edit(ctx, c, client.ObjectKeyFromObject(classroom), func(newest *v1alpha1.QiskitClassroom) error {
		if LinksRevision(newest) != seen {
			return ErrLinksReplaced
		}
		metav1.SetMetaDataAnnotation(&newest.ObjectMeta, v1alpha1.AnnotationReplaceLinks, v1alpha1.NewRestartMark())
		return nil
	})
}

// AwaitsNewLinks is true from a replacement of all links until the operator has passed it on to the student's playground.
// They have no link that works meanwhile.
func (m Member) AwaitsNewLinks() bool {
	return m.Playground != nil && m.isReplaced(EnrolmentOn(m.Playground.Annotations))
}

// AreLinksReplaced reports whether the last replacement of all links has reached every member who has a playground.
func AreLinksReplaced(members []Member) bool {
	return !slices.ContainsFunc(members, Member.AwaitsNewLinks)
}
