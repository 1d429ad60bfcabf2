package classroom

import (
	"cmp"
	"context"
	"maps"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// homeRecord is the class's class.HomeRecord with the Secret that stores it.
type homeRecord struct {
	classroom  *v1alpha1.QiskitClassroom
	namespaces class.HomeRecord
	// secret is nil until a student lives in another namespace.
	secret *corev1.Secret
	// err says why the record cannot be read or written. No student changes namespace meanwhile.
	err error
}

// loadRecord falls back on the copy in status, which outlasts the Secret when the class's namespace is deleted.
func (r *Reconciler) loadRecord(ctx context.Context, classroom *v1alpha1.QiskitClassroom) *homeRecord {
	record := &homeRecord{classroom: classroom}
	if record.secret, record.err = getOwn[corev1.Secret](ctx, r.client, classroom.StudentRef(""), classroom.Namespace, classroom.HomesName()); record.secret != nil {
		if record.namespaces, record.err = class.ReadHomeRecord(record.secret); record.err == nil {
			return record
		}
	}
	record.namespaces = class.HomeRecord{}
	maps.Copy(record.namespaces, classroom.Status.Namespaces)
	return record
}

// locate is where the objects of a student or a former student are.
func (h *homeRecord) locate(id string) location {
	return location{id, cmp.Or(h.namespaces[id], h.classroom.Namespace)}
}

// saveRecord notes where students live from now on. It writes nothing if that is no news.
func (r *reconciliation) saveRecord(ctx context.Context, moves []location) error {
	record, namespaces := r.record, maps.Clone(r.record.namespaces)
	for _, to := range moves {
		if namespaces[to.id] = to.namespace; to.namespace == r.classroom.Namespace {
			delete(namespaces, to.id)
		}
	}
	if len(moves) == 0 && (record.secret != nil || len(namespaces) == 0) || record.err != nil {
		return record.err
	}
	// It has no owner, since the homes outlive the classroom.
	secret := cmp.Or(record.secret.DeepCopy(), r.newClassSecret(r.classroom.HomesName()))
	secret.Data = namespaces.SecretData()
	if err := r.writeClassSecret(ctx, secret); err != nil {
		return err
	}
	record.namespaces, record.secret = namespaces, secret
	return nil
}
