package transfer

import (
	"context"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

// plan is all that a transfer's Jobs are made from.
type plan struct {
	target
	settings Settings
	transfer *v1alpha1.QiskitTransfer
	task     task.Task
	// store is nil for an update of the content, which needs none.
	store *corev1.Secret
	// member is the one whose home it is, if a class vouches for that.
	member v1alpha1.StudentRef
	// place is the parcel's, for receive and send; work is the list for gather; content is the notebook's pod, for content.
	place   store.Place
	work    []byte
	content *corev1.PodSpec
	// homeSpec shapes the pod that has the claim, and storeSpec the one that has the store's keys. They differ only if the task is confined.
	homeSpec, storeSpec *v1alpha1.PlaygroundSpec
	// hostname is the same for all Jobs of a claim, which is how one knows the locks that another has left.
	hostname string
}

// needsGateway is true if the claim and the store's keys are in different namespaces, and restic needs both.
func (p *plan) needsGateway() bool {
	return p.task.Confined && (p.task.Spec.Snapshot != nil || p.task.Spec.Restore != nil)
}

// plan fails with a *failure.Error if the transfer cannot be carried out.
func (r *runner) plan(ctx context.Context, transfer *v1alpha1.QiskitTransfer, target target) (*plan, error) {
	if r.settings.Image == "" {
		return nil, failure.New(v1alpha1.ReasonImageRequired, "The operator has no image for transfers. Set its RELATED_IMAGE_TRANSFER to its own image.")
	}
	p := &plan{target: target, settings: r.settings, transfer: transfer, task: task.Task{Spec: transfer.Spec, UID: transfer.UID}, homeSpec: &v1alpha1.PlaygroundSpec{}, hostname: "qiskit-manifest"}
	claim, err := r.checkClaim(ctx, transfer, target)
	if err != nil {
		return nil, err
	}
	classroom, err := r.identify(ctx, p, claim)
	if err != nil {
		return nil, err
	}
	if target.playground != nil {
		p.homeSpec = &target.playground.Spec
	} else if classroom != nil {
		p.homeSpec = &classroom.Spec.Template
	}
	switch {
	case transfer.Spec.Content != nil:
		p.content, err = r.findContent(ctx, target.playground)
	case transfer.Spec.IsCoursework():
		err = r.planCoursework(ctx, p, classroom)
	default:
		p.store, err = r.findStore(ctx, p, classroom)
	}
	if err != nil {
		return nil, err
	}
	p.task.Confined, p.storeSpec = p.store != nil && p.store.Namespace != transfer.Namespace, p.homeSpec
	if p.task.Confined {
		p.storeSpec = &classroom.Spec.Template // The student may be able to edit their playground.
	}
	if claim == nil {
		return p, nil
	}
	if target.mounts {
		if err := r.annotate(ctx, claim, func() { markClaim(claim, transfer) }); err != nil {
			return nil, err
		}
	}
	if slices.Contains(claim.Spec.AccessModes, corev1.ReadWriteMany) {
		p.node = "" // Any node will do.
	}
	p.task.Home, p.task.IsCopy, p.hostname = v1alpha1.HomeIDOf(claim), metav1.HasAnnotation(claim.ObjectMeta, v1alpha1.AnnotationCopyOf), "qiskit-"+string(claim.UID)
	return p, nil
}

// checkClaim reads it live, since it decides where a snapshot goes. It is nil for a transfer that can do without.
func (r *runner) checkClaim(ctx context.Context, transfer *v1alpha1.QiskitTransfer, target target) (*corev1.PersistentVolumeClaim, error) {
	switch {
	case transfer.Spec.Manifest != nil:
		return nil, nil
	case transfer.Spec.Playground != "" && target.playground == nil:
		return nil, failure.New(v1alpha1.ReasonClaimNotFound, "There is no playground %q. For a claim that was kept, name that in spec.claim.", transfer.Spec.Playground)
	case target.claim.Name == "":
		return nil, failure.New(v1alpha1.ReasonClaimNotFound, "The playground %q has no claim, and only a home on a claim has snapshots.", transfer.Spec.Playground)
	}
	claim := &corev1.PersistentVolumeClaim{}
	switch err := r.live.Get(ctx, target.claim, claim); {
	case client.IgnoreNotFound(err) != nil:
		return nil, err
	case err != nil && !target.mounts && target.playground != nil:
		return nil, nil
	case err != nil:
		return nil, failure.New(v1alpha1.ReasonClaimNotFound, "There is no claim %q.", target.claim.Name)
	case !isHome(claim, target.playground):
		return nil, failure.New(v1alpha1.ReasonClaimNotFound, "The claim %q is not a playground's home, so it was left alone. Name it in a playground's pvc first.", claim.Name)
	case claim.DeletionTimestamp != nil && target.mounts:
		return nil, failure.New(v1alpha1.ReasonClaimDeleted, "The claim %q is being deleted, so no Job can mount it. If the playground still runs, save its files with `kubectl qiskit backup`.", claim.Name)
	default:
		return claim, nil
	}
}

// isHome keeps Jobs off other claims, such as a database's, whose files the kubelet would give to the notebook's group.
func isHome(claim *corev1.PersistentVolumeClaim, playground *v1alpha1.QiskitPlayground) bool {
	if playground != nil {
		return playground.Spec.Storage == nil || playground.OwnsClaim(claim)
	}
	return claim.Labels[v1alpha1.LabelName] == v1alpha1.AppName || v1alpha1.HomeIDOf(claim) != ""
}

// markClaim records what a Job is about to do: the id that its snapshots go under, and that a write outdates an archive and a move's copy.
func markClaim(claim *corev1.PersistentVolumeClaim, transfer *v1alpha1.QiskitTransfer) {
	if v1alpha1.HomeIDOf(claim) == "" {
		setHomeID(claim, v1alpha1.NewHomeID())
	}
	if transfer.Spec.WritesHome() {
		delete(claim.Annotations, v1alpha1.AnnotationArchived)
		claim.Annotations[v1alpha1.AnnotationLastWrite] = string(transfer.UID)
	}
}

func setHomeID(claim *corev1.PersistentVolumeClaim, id v1alpha1.HomeID) {
	metav1.SetMetaDataAnnotation(&claim.ObjectMeta, v1alpha1.AnnotationHomeID, string(id))
}

// annotate fails with a conflict if the claim has changed since it was read.
func (r *runner) annotate(ctx context.Context, claim *corev1.PersistentVolumeClaim, change func()) error {
	before := claim.DeepCopy()
	if change(); maps.Equal(before.Annotations, claim.Annotations) {
		return nil
	}
	return r.client.Patch(ctx, claim, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}))
}
