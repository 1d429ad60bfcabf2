package class

import (
	"context"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// maxHomeIDs is how many homes a student's Secret remembers.
const maxHomeIDs = 20

// HomeIDs name the repositories of a student's snapshots, newest first.
type HomeIDs []v1alpha1.HomeID

// HomeIDsIn reads the id of a claim, and then those in a student's Secret. Either may be nil.
func HomeIDsIn(claim *corev1.PersistentVolumeClaim, secret *corev1.Secret) (ids HomeIDs) {
	if claim != nil {
		ids = ids.With(v1alpha1.HomeIDOf(claim))
	}
	if secret != nil {
		for line := range strings.FieldsSeq(string(secret.Data[v1alpha1.HomeIDsKey])) {
			ids = ids.With(v1alpha1.HomeID(line))
		}
	}
	return ids
}

// With appends those of the older ids that are valid and not there yet, as far as there is room.
func (h HomeIDs) With(older ...v1alpha1.HomeID) HomeIDs {
	for _, id := range older {
		if id.IsValid() && len(h) < maxHomeIDs && !slices.Contains(h, id) {
			h = append(slices.Clip(h), id)
		}
	}
	return h
}

// CopyInto puts the ids in the data of a student's Secret.
func (h HomeIDs) CopyInto(data map[string][]byte) {
	delete(data, v1alpha1.HomeIDsKey)
	for _, id := range h {
		data[v1alpha1.HomeIDsKey] = append(data[v1alpha1.HomeIDsKey], id+"\n"...)
	}
}

// OwnHomeIDs is HomeIDsIn for what is under the member's id. It is empty if someone else left that.
func (m Member) OwnHomeIDs(claim *corev1.PersistentVolumeClaim, secret *corev1.Secret) HomeIDs {
	if secret != nil && !m.InheritHome && !m.IsPersonIn(secret) && (EnrolmentIn(secret).Secret == "" || IsStaffSecret(secret) != m.IsStaff) {
		return nil
	}
	return HomeIDsIn(claim, secret)
}

// HomeIDs are those of every claim that the member has had, the current one's first. A claim has none before its first transfer.
// A student may be able to write both in a namespace of their own, so ask the store whose a home is before opening it.
func (m Member) HomeIDs(ctx context.Context, c client.Reader) (HomeIDs, error) {
	secret, err := findOwn[corev1.Secret](ctx, c, m, m.Ref().SecretName())
	if err != nil {
		return nil, err
	}
	claim, err := findOwn[corev1.PersistentVolumeClaim](ctx, c, m, m.Ref().ClaimName())
	if err != nil {
		return nil, err
	}
	return m.OwnHomeIDs(claim, secret), nil
}
