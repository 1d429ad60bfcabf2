package transfer

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// homes finds the home that a transfer is about, and what its notebook is doing with it.
type homes struct {
	// client reads from the cache; live reads what that does not hold.
	client client.Client
	live   client.Reader
	// selector chooses the playgrounds that this operator serves.
	selector labels.Selector
}

// target is a transfer's home as the cache has it.
type target struct {
	// claim has no name if there is no telling, and playground is nil if none has that claim.
	claim      client.ObjectKey
	playground *v1alpha1.QiskitPlayground
	// mounts is set if the Job needs the claim.
	mounts bool
	// lane is what only one Job at a time may work on. It is empty for a list.
	lane string
	// node is where the notebook's pod is, if it has been given one.
	node string
}

// serves is false for a transfer that may be another operator's. Any operator can see one through that has its Job, or clear it away.
func (h homes) serves(ctx context.Context, transfer *v1alpha1.QiskitTransfer) bool {
	if h.selector.Empty() || transfer.Status.Job != "" || transfer.IsFinished() {
		return true
	}
	target, key := h.find(ctx, transfer), client.ObjectKey{Namespace: transfer.Namespace}
	switch {
	case transfer.Spec.Playground != "" || target.playground != nil:
		return target.playground != nil
	case transfer.Spec.Manifest != nil:
		key.Name = string(transfer.Spec.Manifest.Classroom)
	default:
		claim := &corev1.PersistentVolumeClaim{}
		_ = h.client.Get(ctx, target.claim, claim) // One that is not in the cache is no student's.
		key = v1alpha1.StudentOf(claim).Classroom
	}
	classroom := &v1alpha1.QiskitClassroom{}
	return key.Name == "" || h.client.Get(ctx, key, classroom, client.UnsafeDisableDeepCopy) == nil || h.live.Get(ctx, key, &v1alpha1.QiskitClassroom{}) != nil
}

// find ignores errors, since the cache has none but for a missing object once it has started. The playground is the cache's own.
func (h homes) find(ctx context.Context, transfer *v1alpha1.QiskitTransfer) target {
	spec := transfer.Spec
	found := target{claim: client.ObjectKey{Namespace: transfer.Namespace, Name: string(spec.Claim)}, mounts: spec.MountsHome()}
	switch {
	case spec.Manifest != nil:
		found.lane = transfer.Namespace + "/class:" + string(spec.Manifest.Classroom)
	case spec.Playground != "":
		playground := &v1alpha1.QiskitPlayground{}
		if h.client.Get(ctx, client.ObjectKey{Namespace: transfer.Namespace, Name: string(spec.Playground)}, playground, client.UnsafeDisableDeepCopy) == nil {
			found.playground, found.claim.Name = playground, playground.ClaimName()
		}
	default:
		var users v1alpha1.QiskitPlaygroundList
		if h.client.List(ctx, &users, client.InNamespace(transfer.Namespace), client.MatchingFields{indexClaim: found.claim.Name}, client.UnsafeDisableDeepCopy) == nil && len(users.Items) > 0 {
			found.playground = &users.Items[0]
		}
	}
	if found.mounts && found.claim.Name != "" {
		found.lane, found.node = found.claim.String(), h.nodeOf(ctx, found)
	}
	return found
}

// nodeOf finds a pod that is ending too, and one whose playground has been deleted or was installed by plain Helm.
func (h homes) nodeOf(ctx context.Context, target target) (node string) {
	var pods corev1.PodList
	_ = h.client.List(ctx, &pods, client.InNamespace(target.claim.Namespace), client.MatchingFields{indexClaim: target.claim.Name}, client.UnsafeDisableDeepCopy)
	for _, pod := range pods.Items {
		if !hasEnded(&pod) && (node == "" || pod.DeletionTimestamp == nil && pod.Spec.NodeName != "") {
			node = pod.Spec.NodeName
		}
	}
	return node
}

// isStarting reports whether the notebook is about to get a node, which a Job could keep its volume from.
func (t target) isStarting() bool {
	return t.mounts && t.node == "" && t.playground != nil && t.playground.DeletionTimestamp == nil &&
		!t.playground.WantsStop() && t.playground.Status.Phase != v1alpha1.PhaseFailed
}

// obstacle says why no Job can have the claim now. It is empty if one can, or if waiting would not help.
func (h homes) obstacle(ctx context.Context, target target) string {
	if !target.mounts || target.claim.Name == "" {
		return ""
	}
	if target.isStarting() {
		return "Waiting for the playground's pod to get a node, so as not to hold its claim on another."
	}
	switch claim, _ := h.claim(ctx, target.claim); { // The runner reports an error.
	case claim == nil && target.playground != nil && target.playground.Status.ObservedGeneration != target.playground.Generation:
		return "Waiting for the playground's claim."
	case claim != nil && target.node != "" && slices.Contains(claim.Spec.AccessModes, corev1.ReadWriteOncePod):
		return fmt.Sprintf("Waiting for the playground to be stopped, since the claim %q serves only one pod at a time.", claim.Name)
	default:
		return ""
	}
}

// isInTheWay reports whether a Job on this node, or on none yet, could keep the claim from its notebook.
func (h homes) isInTheWay(ctx context.Context, target target, node string) bool {
	if target.node == "" && !target.isStarting() {
		return false
	}
	claim, _ := h.claim(ctx, target.claim) // If in doubt, the notebook comes first.
	switch {
	case claim != nil && slices.Contains(claim.Spec.AccessModes, corev1.ReadWriteMany):
		return false
	case claim != nil && slices.Contains(claim.Spec.AccessModes, corev1.ReadWriteOncePod):
		return true
	default:
		return target.node == "" || target.node != node
	}
}

// claim is nil if there is none. The cache holds only those that the chart has made.
func (h homes) claim(ctx context.Context, key client.ObjectKey) (*corev1.PersistentVolumeClaim, error) {
	return findAnywhere[corev1.PersistentVolumeClaim](ctx, h, key)
}

// findAnywhere asks the API server for what the cache lacks. It returns nil if there is no such object.
func findAnywhere[T any, P interface {
	*T
	client.Object
}](ctx context.Context, h homes, key client.ObjectKey) (P, error) {
	object := P(new(T))
	err := h.client.Get(ctx, key, object)
	if apierrors.IsNotFound(err) {
		err = h.live.Get(ctx, key, object)
	}
	if err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return object, nil
}

func hasEnded(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}
