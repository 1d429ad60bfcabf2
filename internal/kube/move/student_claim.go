package move

import (
	"context"
	"fmt"
	"maps"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// studentCopy is the claim that a student's files are copied to.
type studentCopy struct {
	claim *corev1.PersistentVolumeClaim
	// origin is its AnnotationCopyOf. It has the move number, since a claim that is moved back onto keeps its UID.
	origin string
	number int
	// home is the original's id, if it has one, so that the student's snapshots go on in the same repository.
	home v1alpha1.HomeID
	// mayBeNewest is set once the controller could take it for the student's home.
	mayBeNewest bool
}

// claimIn finds the claim of the student's name in a namespace, or nil.
func (m studentMove) claimIn(ctx context.Context, namespace string) (*corev1.PersistentVolumeClaim, error) {
	claim := &corev1.PersistentVolumeClaim{}
	if found, err := m.Find(ctx, client.ObjectKey{Namespace: namespace, Name: m.ref.ClaimName()}, claim); !found {
		return nil, err
	}
	return claim, nil
}

// planCopy changes nothing. It asks before choosing a claim that has the student's older files.
func (m studentMove) planCopy(ctx context.Context, source *v1alpha1.QiskitPlayground) (*studentCopy, error) {
	original, err := m.claimIn(ctx, m.From.Namespace)
	if err != nil {
		return nil, err
	}
	if original == nil || v1alpha1.StudentOf(original) != m.ref {
		return nil, fmt.Errorf("the playground %s has no claim of the student's yet; `kubectl describe qp %s -n %s` says why", m.From, m.From.Name, m.From.Namespace)
	}
	if err := checkStoppable(source, original); err != nil {
		return nil, err
	}
	number := v1alpha1.MoveNumber(original)
	copied := &studentCopy{number: number + 1, home: v1alpha1.HomeIDOf(original), origin: fmt.Sprintf("%s/%s/%s/%d", original.Namespace, original.Name, original.UID, number)}
	if copied.claim, err = m.claimIn(ctx, m.To.Namespace); err != nil {
		return nil, err
	}
	_, isOperatorsCopy := class.OperatorCopyOf(copied.claim)
	switch claim := copied.claim; {
	case claim == nil:
		copied.claim, err = m.newClaim(ctx, source, m.To, m.Volume)
		return copied, err
	case claim.DeletionTimestamp != nil:
		return nil, fmt.Errorf("the claim %s/%s is being deleted; try again once it is gone", claim.Namespace, claim.Name)
	case claim.Annotations[v1alpha1.AnnotationCopyOf] == copied.origin:
		copied.mayBeNewest = v1alpha1.StudentOf(claim) == m.ref
		return copied, nil
	case v1alpha1.StudentOf(claim) != m.ref:
		return nil, fmt.Errorf("the claim %s/%s exists and may hold someone's files; choose another namespace", claim.Namespace, claim.Name)
	case !m.Volume.Size.IsZero() || m.Volume.Class != nil:
		return nil, fmt.Errorf("the student's earlier claim %s/%s keeps its size and class; leave out --storage and --storage-class", claim.Namespace, claim.Name)
	case isOperatorsCopy:
		return copied, nil
	default:
		return copied, m.ConfirmLoss(ctx, fmt.Sprintf("The claim %s/%s has the student's files from before an earlier move. "+
			"It will become an exact copy of their current home, which erases whatever is only on it.", claim.Namespace, claim.Name))
	}
}

// beginCopy makes the claim no one's, so that no playground starts on half a home.
func (m studentMove) beginCopy(ctx context.Context, copied *studentCopy) error {
	if copied.mayBeNewest {
		return nil
	}
	claim, before := copied.claim, copied.claim.DeepCopy()
	ownership := m.claimLabels()
	maps.DeleteFunc(claim.Labels, func(key, _ string) bool { return ownership.Has(key) })
	metav1.SetMetaDataAnnotation(&claim.ObjectMeta, v1alpha1.AnnotationCopyOf, copied.origin)
	if claim.UID == "" {
		return nil // copyFiles creates it.
	}
	return m.Patch(ctx, claim, client.MergeFrom(before))
}

// makeNewest is the one write that turns the copy into the student's home.
func (m studentMove) makeNewest(ctx context.Context, copied *studentCopy) error {
	// A request that fails may still have been carried out.
	copied.mayBeNewest = true
	claim, before := copied.claim, copied.claim.DeepCopy()
	claim.Labels = labels.Merge(claim.Labels, m.claimLabels())
	metav1.SetMetaDataAnnotation(&claim.ObjectMeta, v1alpha1.AnnotationMoveNumber, strconv.Itoa(copied.number))
	if copied.home != "" {
		metav1.SetMetaDataAnnotation(&claim.ObjectMeta, v1alpha1.AnnotationHomeID, string(copied.home))
	}
	return m.Patch(ctx, claim, client.MergeFrom(before))
}

func (m studentMove) claimLabels() labels.Set {
	return labels.Merge(named(m.To).ObjectLabels(), m.ref.Labels())
}
