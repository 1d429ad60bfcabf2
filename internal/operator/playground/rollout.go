package playground

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

const (
	// annotationSpecRevision, on the Deployment, is a digest of the fields of the spec that shape the pod.
	annotationSpecRevision = "qiskit.ibm.com/spec-revision"
	// annotationTokenRevision, on the pod, is a digest of its token.
	annotationTokenRevision = "qiskit.ibm.com/token-revision"
)

// rolloutValues puts on the Deployment what decideRollout compares. A token or
// restart annotation that has gone away is no reason to replace the pod.
func rolloutValues(playground *v1alpha1.QiskitPlayground, tokenRevision string, current *appsv1.Deployment) values.Operator {
	var running map[string]string
	if current != nil {
		running = current.Spec.Template.Annotations
	}
	pod := map[string]string{
		annotationTokenRevision:    cmp.Or(tokenRevision, running[annotationTokenRevision]),
		v1alpha1.AnnotationRestart: cmp.Or(playground.Annotations[v1alpha1.AnnotationRestart], running[v1alpha1.AnnotationRestart]),
	}
	maps.DeleteFunc(pod, func(_, value string) bool { return value == "" })
	return values.Operator{
		DeploymentAnnotations: map[string]string{annotationSpecRevision: specRevision(playground.Spec)},
		PodAnnotations:        pod,
	}
}

// specRevision must give the same digest in every release of the operator, or
// an upgrade would look like an edit and restart every notebook. So each new
// field of the spec has to be omitted when it is empty.
func specRevision(spec v1alpha1.PlaygroundSpec) string {
	spec.LoadBalancer, spec.Expose, spec.NetworkPolicy = false, v1alpha1.Expose{}, v1alpha1.NetworkPolicy{}
	spec.Suspend, spec.IdleTimeout, spec.Workers, spec.Backup = false, nil, nil, nil
	if spec.Storage != nil {
		spec.Storage = &v1alpha1.Storage{}
	}
	return digest(spec)
}

func digest(value any) string {
	encoded, _ := json.Marshal(value) // It came from JSON.
	sum := sha256.Sum256(encoded)
	return hex.EncodeToString(sum[:8])
}

// decideRollout says whether a running pod may be replaced, and if not, why.
func decideRollout(playground *v1alpha1.QiskitPlayground, seen *observed, change release.Change) (release.Hold, *problem) {
	pod := seen.podToProtect()
	if pod == nil {
		return release.Hold{}, nil
	}
	// A live template that differs from the applied one may be an admission webhook's work. Putting ours back would replace the pod.
	hold := release.Hold{Update: change.AltersPod(), Repair: !isImageEditedUnder(pod, change)}
	if !hold.Update {
		return hold, nil
	}
	before, after := change.Applied.Spec.Template.Annotations, change.Wanted.Spec.Template.Annotations
	// A student's spec is the class's template, whose changes wait like the operator's own.
	edited := v1alpha1.StudentOf(playground).ID == "" && isEdit(change)
	newToken := tokenOf(before, change.Live) != after[annotationTokenRevision]
	mark := after[v1alpha1.AnnotationRestart]
	restart := mark != before[v1alpha1.AnnotationRestart] && mark != change.Live.Annotations[annotationStartedAfterRestart]
	switch loss := fileLoss(playground, seen); {
	case !edited && !newToken && !restart:
		return hold, awaitingRestart()
	case loss == nil, edited && !seen.hasLostClaim(pod):
		return release.Hold{}, nil
	case edited:
		return hold, loss.after("The edit is held.")
	case newToken:
		return hold, loss.after("The new token is not in use; `kubectl exec deployment/" + kubectl.Args(change.Applied) + " -- printenv JUPYTER_TOKEN` shows the one that is.")
	default:
		return hold, loss.after("The restart is held.")
	}
}

func awaitingRestart() *problem {
	return problemf(v1alpha1.ReasonAwaitingRestart,
		"The pod has an update, which waits for its next start. To take it now, give the annotation %s a new value.", v1alpha1.AnnotationRestart)
}

// isEdit is false for an edit that was made before the pod started.
func isEdit(change release.Change) bool {
	revision := change.Wanted.Annotations[annotationSpecRevision]
	return revision != change.Applied.Annotations[annotationSpecRevision] && revision != change.Live.Annotations[annotationStartedAfterEdit]
}

// isImageEditedUnder reports whether the pod still has the applied image, and the Deployment has been given another.
// Putting that back costs nothing: the pod is about to be replaced otherwise.
func isImageEditedUnder(pod *corev1.Pod, change release.Change) bool {
	applied := notebookImage(change.Applied)
	return imageIn(&pod.Spec) == applied && notebookImage(change.Live) != applied
}

// isDeferred reports whether hold leaves work for a pass once the pod is gone.
// A template that was never rolled out may be someone's edit, which is then put back.
func isDeferred(hold release.Hold, change release.Change) bool {
	return hold.Update || hold.Repair && !isRolledOut(change.Live)
}

// isRolledOut reports whether the Deployment has pods of the template that it has now.
func isRolledOut(deployment *appsv1.Deployment) bool {
	return deployment.Status.ObservedGeneration >= deployment.Generation && deployment.Status.UpdatedReplicas > 0
}
