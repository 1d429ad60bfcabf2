package playground

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/utils/ptr"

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
		Stopped:               playground.WantsStop(),
		DeploymentAnnotations: map[string]string{annotationSpecRevision: specRevision(playground.Spec)},
		PodAnnotations:        pod,
	}
}

// specRevision must give the same digest in every release of the operator, or
// an upgrade would look like an edit and restart every notebook. So each new
// field of the spec has to be omitted when it is empty.
func specRevision(spec v1alpha1.PlaygroundSpec) string {
	spec.LoadBalancer, spec.Expose, spec.NetworkPolicy = false, v1alpha1.Expose{}, v1alpha1.NetworkPolicy{}
	spec.Suspend, spec.IdleTimeout, spec.Workers = false, nil, nil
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
func decideRollout(playground *v1alpha1.QiskitPlayground, applied, wanted *appsv1.Deployment) (release.Hold, *problem) {
	before, after := applied.Spec.Template, wanted.Spec.Template
	// A student's spec is the class's template, whose changes wait like the operator's own.
	edited := v1alpha1.StudentOf(playground).ID == "" &&
		applied.Annotations[annotationSpecRevision] != wanted.Annotations[annotationSpecRevision]
	safe := v1alpha1.HasClaim(&before.Spec) || playground.DiscardsFiles()
	starting, stopping := ptr.Deref(applied.Spec.Replicas, 1) == 0, ptr.Deref(wanted.Spec.Replicas, 1) == 0
	switch {
	case edited || starting || stopping && safe:
		return release.Hold{}, nil
	case stopping:
		return release.Hold{Template: true, Replicas: true}, filesWouldBeLost("The stop is held")
	case equality.Semantic.DeepEqual(before, after):
		return release.Hold{}, nil
	}
	newToken := before.Annotations[annotationTokenRevision] != after.Annotations[annotationTokenRevision]
	restart := before.Annotations[v1alpha1.AnnotationRestart] != after.Annotations[v1alpha1.AnnotationRestart]
	switch {
	case (newToken || restart) && safe:
		return release.Hold{}, nil
	case newToken:
		return release.Hold{Template: true}, filesWouldBeLost("The new token is not in use; `kubectl exec deployment/" + kubectl.Args(applied) + " -- printenv JUPYTER_TOKEN` shows the one that is")
	case restart:
		return release.Hold{Template: true}, filesWouldBeLost("The restart is held")
	default:
		return release.Hold{Template: true}, problemf(v1alpha1.ReasonAwaitingRestart,
			"The pod has an update, which waits for its next start. To take it now, give the annotation %s a new value.", v1alpha1.AnnotationRestart)
	}
}

func filesWouldBeLost(what string) *problem {
	return problemf(v1alpha1.ReasonFilesWouldBeLost,
		"%s. The notebooks are not on a claim and would go with the pod. Copy them out, then annotate the playground %s=true.", what, v1alpha1.AnnotationDiscardFiles)
}
