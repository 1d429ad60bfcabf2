package endofterm

import (
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
)

// Lost is a home that was backed up, and whose claim went before it was archived. Its student's
// Secret is the only record of whose those snapshots are, so a purge leaves that.
type Lost struct {
	Secret client.ObjectKey
	Owner  class.Person
	// Home is the newest that the Secret names.
	Home v1alpha1.HomeID
}

// lost is nil for a home that has files, was never backed up, or whose owner the manifest names.
func (a *Archiver) lost(h *home) *Lost {
	if h.hasFiles() || h.secret == nil {
		return nil
	}
	ids, owner := class.HomeIDsIn(nil, h.secret), class.PersonIn(h.secret)
	isNamed := func(entry manifest.Entry) bool { return entry.Student == h.ref.ID && entry.Email == owner.Email }
	if len(ids) == 0 || slices.ContainsFunc(a.stored.Manifest, isNamed) {
		return nil
	}
	return &Lost{Secret: client.ObjectKeyFromObject(h.secret), Owner: owner, Home: ids[0]}
}
