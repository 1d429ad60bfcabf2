package playground

import (
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// A pod that starts while the release fails has the template that was last applied. These annotations, on the Deployment, hold
// the spec's revision and the restart mark that were waiting then. They were meant for an earlier pod, and do not end this one.
const (
	annotationStartedAfterEdit    = "qiskit.ibm.com/started-after-edit"
	annotationStartedAfterRestart = "qiskit.ibm.com/started-after-restart"
)

// waitingRequests are the values for those annotations. One is empty if the Deployment has what the playground asks for.
func waitingRequests(playground *v1alpha1.QiskitPlayground, deployment *appsv1.Deployment) map[string]string {
	waiting := map[string]string{annotationStartedAfterEdit: "", annotationStartedAfterRestart: ""}
	if revision := specRevision(playground.Spec); revision != deployment.Annotations[annotationSpecRevision] {
		waiting[annotationStartedAfterEdit] = revision
	}
	if mark := playground.Annotations[v1alpha1.AnnotationRestart]; mark != deployment.Spec.Template.Annotations[v1alpha1.AnnotationRestart] {
		waiting[annotationStartedAfterRestart] = mark
	}
	return waiting
}

// noteWaitingRequests is for a Deployment that is about to be scaled up.
func noteWaitingRequests(playground *v1alpha1.QiskitPlayground, deployment *appsv1.Deployment) {
	for key, value := range waitingRequests(playground, deployment) {
		if delete(deployment.Annotations, key); value != "" {
			metav1.SetMetaDataAnnotation(&deployment.ObjectMeta, key, value)
		}
	}
}

// withoutOutdatedNotes drops a note whose request no longer waits, so that making it again counts. It is nil if there is none.
func withoutOutdatedNotes(playground *v1alpha1.QiskitPlayground, deployment *appsv1.Deployment) (cleaned *appsv1.Deployment) {
	for key, value := range waitingRequests(playground, deployment) {
		if noted, has := deployment.Annotations[key]; has && noted != value {
			if cleaned == nil {
				cleaned = deployment.DeepCopy()
			}
			delete(cleaned.Annotations, key)
		}
	}
	return cleaned
}
