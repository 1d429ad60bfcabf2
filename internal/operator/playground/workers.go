package playground

import (
	"cmp"
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

// +kubebuilder:rbac:groups="",resources=pods;secrets,verbs=patch

// annotationDaskRevision, on a pod, is a digest of the Dask credentials that it should have.
const annotationDaskRevision = "qiskit.ibm.com/dask-revision"

// prepareWorkers makes sure of the credentials, and returns the workers that can
// be had. If those are not the ones asked for, the problem says why: asking for
// workers must not fail the notebook.
func (r *Reconciler) prepareWorkers(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed) (*v1alpha1.Workers, *values.Dask, *problem) {
	if playground.Spec.Workers == nil {
		return nil, nil, nil
	}
	wanted := generatedSecret{name: playground.DaskCredentialsName(), isWhole: hasDaskCredentials, generate: newDaskCredentials}
	credentials, err := r.ensureSecret(ctx, playground, wanted, seen)
	if err != nil {
		return nil, nil, releaseProblem(err)
	}
	workers, unmet := allowedWorkers(*playground.Spec.Workers, r.defaults)
	workers.Size = seen.workerCount
	pod := map[string]string{annotationDaskRevision: secretRevision(playground, credentials.Data[corev1.TLSCertKey])}
	image := workersImage(playground, seen, r.defaults)
	shape := []any{specRevision(playground.Spec), image, pod}
	return &workers, &values.Dask{Image: image, PodAnnotations: pod, Revisions: map[string]string{
		v1alpha1.ComponentScheduler: digest(shape),
		v1alpha1.ComponentWorker:    digest(append(shape, workers.Resources)),
	}}, unmet
}

// allowedWorkers are the workers that can be had, and why they are not the ones asked for.
func allowedWorkers(asked v1alpha1.Workers, defaults values.Defaults) (v1alpha1.Workers, *problem) {
	if err := defaults.CheckResources(asked.Resources); err != nil {
		return v1alpha1.Workers{}, problemf(v1alpha1.ReasonReleaseFailed, "spec.workers.resources: %v.", err)
	}
	switch allowed := defaults.CapWorkers(asked); {
	case asked.Size > allowed.Size:
		return allowed, problemf(v1alpha1.ReasonTooManyWorkers, "spec.workers.size is %d, but the administrator allows %d, so only that many run. Lower it.", asked.Size, allowed.Size)
	case asked.Max > allowed.Max:
		return allowed, problemf(v1alpha1.ReasonTooManyWorkers, "spec.workers.max is %d, but the administrator allows %d, so no more than that run. Lower it.", asked.Max, allowed.Max)
	default:
		return allowed, nil
	}
}

// workerCount is the size, or with a max what the scaler advises. The bounds hold at once, whatever the scheduler says.
func workerCount(playground *v1alpha1.QiskitPlayground, seen *observed, defaults values.Defaults) int32 {
	if playground.Spec.Workers == nil {
		return 0
	}
	allowed, _ := allowedWorkers(*playground.Spec.Workers, defaults) // The pass reports why they are fewer.
	for _, deployment := range seen.daskDeployments {
		if deployment.Name == playground.WorkersName() && allowed.FollowLoad() && !decidePower(playground, seen).stopped {
			return min(max(seen.advice.Replicas(deployment, time.Now()), allowed.Size), allowed.Max)
		}
	}
	return allowed.Size
}

// workersImage is the image that the notebook really has, which lags behind while its template is held. It is empty if there are no workers.
func workersImage(playground *v1alpha1.QiskitPlayground, seen *observed, defaults values.Defaults) string {
	if playground.Spec.Workers == nil {
		return ""
	}
	return cmp.Or(notebookImage(seen.deployment), playground.Spec.Image, defaults.Image)
}

// workersWait reports whether a student's workers wait with their notebook for a change of the class's template or profile.
func workersWait(playground *v1alpha1.QiskitPlayground, seen *observed) bool {
	return playground.Spec.Workers != nil && v1alpha1.StudentOf(playground).ID != "" &&
		seen.deployment != nil && seen.deployment.Annotations[annotationSpecRevision] != specRevision(playground.Spec)
}

// holdWorkers keeps a new operator, and a class, from restarting a scheduler or workers that may have tasks. New credentials wait for nothing.
func holdWorkers(playground *v1alpha1.QiskitPlayground, seen *observed, change release.Change) release.Hold {
	hasNewCredentials := change.Applied.Spec.Template.Annotations[annotationDaskRevision] != change.Wanted.Spec.Template.Annotations[annotationDaskRevision]
	isDue := isEdit(change) && (hasNewCredentials || !workersWait(playground, seen))
	if seen.podToProtect() == nil || isDue || isScaledToZero(change.Live) || isScaledToZero(change.Wanted) {
		return release.Hold{}
	}
	return release.Hold{Update: change.AltersPod(), Repair: isRolledOut(change.Live)}
}

// refreshDaskFiles changes an annotation of the notebook's pod when its Dask
// files have changed. The kubelet then updates them at once, not in a minute.
func (r *Reconciler) refreshDaskFiles(ctx context.Context, seen *observed, workers *v1alpha1.Workers, dask *values.Dask) error {
	var revision string
	if dask != nil {
		revision = dask.PodAnnotations[annotationDaskRevision]
	}
	if workers.FollowLoad() {
		revision = digest([]any{revision, workers.Max})
	}
	for _, pod := range seen.pods {
		if pod.Annotations[annotationDaskRevision] != revision {
			patched := pod.DeepCopy()
			metav1.SetMetaDataAnnotation(&patched.ObjectMeta, annotationDaskRevision, revision)
			if err := r.client.Patch(ctx, patched, client.MergeFrom(pod)); client.IgnoreNotFound(err) != nil {
				return err
			}
		}
	}
	return nil
}
