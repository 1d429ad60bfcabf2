package console

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/snapshots"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
)

var errNotArchived = &refusal{http.StatusNotFound, "The class has no such archived home", "The list of archived homes has all that there are."}

// archiveView lists a class's archived homes by name, and each person's newest first.
type archiveView struct {
	HasStore bool
	Homes    manifest.Manifest
}

func (c *Console) readArchive(call *call) (*snapshots.Store, manifest.Manifest, error) {
	store, err := c.openStore(call, func(consoles class.Consoles) v1alpha1.DNSName { return class.StoreOf(call.classroom, consoles) })
	if err != nil {
		return nil, nil, err
	}
	all, err := store.Manifest(call.ctx, client.ObjectKeyFromObject(call.classroom))
	return store, class.ArchivedFor(call.classroom, call.identity.email, all), err
}

func (c *Console) showArchive(call *call) error {
	_, homes, err := c.readArchive(call)
	if err != nil && !errors.Is(err, errNoStore) {
		return c.explainStore(call, err)
	}
	slices.SortFunc(homes, func(a, b manifest.Entry) int {
		return cmp.Or(cmp.Compare(fold(cmp.Or(a.Name, a.Email)), fold(cmp.Or(b.Name, b.Email))), b.Time.Compare(a.Time))
	})
	return call.render(http.StatusOK, "archive", "Archived homes", archiveView{HasStore: err == nil, Homes: homes})
}

// downloadArchived is a POST, since it records a visit. A former student sees that if they come back.
func (c *Console) downloadArchived(call *call) error {
	call.wayOut = link{classPath(call.classroom) + "/archive", "Back to the archived homes"}
	store, homes, err := c.readArchive(call)
	if err != nil {
		return c.explainStore(call, err)
	}
	index := slices.IndexFunc(homes, func(entry manifest.Entry) bool {
		return string(entry.Home) == call.r.PathValue("home") && entry.Snapshot == call.r.PathValue("snapshot")
	})
	if index < 0 {
		return errNotArchived
	}
	entry := homes[index]
	call.member = &class.Member{Student: v1alpha1.Student{ID: entry.Student, Name: entry.Name, Email: entry.Email}, Classroom: call.classroom, IsStaff: entry.Staff}
	home, err := store.Home(call.ctx, call.member.Ref(), entry.Home)
	if err == nil && call.isVisit() {
		err = c.recordVisit(call, "the archived home")
	}
	if err == nil {
		err = call.attach(wholeHome(home, call.classroom.Name+"-"+cmp.Or(entry.Email, entry.Student), v1alpha1.Snapshot{ID: entry.Snapshot, Time: metav1.NewTime(entry.Time)}))
	}
	return c.explainStore(call, err)
}
