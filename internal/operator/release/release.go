// Package release keeps one Helm release for each playground. It is the only
// package that drives helm-operator-plugins and Helm's actions.
package release

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chartutil"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Finalizer is the library's name for the finalizer that it keeps on a playground.
const Finalizer = "uninstall-helm-release"

// Manager installs, upgrades, mends and removes releases. Calls for different
// playgrounds may run at once.
type Manager struct {
	chart   *chart.Chart
	client  client.Client
	cluster *cluster
}

// NewManager returns a Manager that renders chrt. It writes playgrounds' finalizers through c.
func NewManager(chrt *chart.Chart, c client.Client, config *rest.Config, httpClient *http.Client) (*Manager, error) {
	cluster, err := newCluster(config, httpClient, c.RESTMapper())
	if err != nil {
		return nil, err
	}
	return &Manager{chart: withoutExtras(chrt), client: c, cluster: cluster}, nil
}

// withoutExtras drops the templates that only a person at the helm command
// uses, since Helm would parse and render them on every pass.
func withoutExtras(chrt *chart.Chart) *chart.Chart {
	lean := *chrt
	lean.Templates = slices.DeleteFunc(slices.Clone(chrt.Templates), func(file *chart.File) bool {
		return file.Name == "templates/NOTES.txt" || strings.HasPrefix(file.Name, "templates/tests/")
	})
	return &lean
}

// Request says what a playground's release should be.
type Request struct {
	// Playground gets its new finalizers and resource version written back.
	Playground   *v1alpha1.QiskitPlayground
	Values       map[string]any
	Capabilities *chartutil.Capabilities
	// Existing are the playground's objects that the caller knows of. Those that
	// the chart does not render are deleted. Helm alone would miss what a failed
	// revision created.
	Existing []client.Object
	// Optional names the objects that the notebook can do without. Failing to write them does not fail the release.
	Optional []string
	// Stopped has every Deployment written with no replicas. It is no value of the chart's, so a stop makes no revision.
	Stopped bool
	// Gate is asked before a Deployment is changed.
	Gate Gate
}

// Outcome says what Apply did.
type Outcome struct {
	// Revision is the revision that this call made, or zero if the release needed none.
	Revision int
	// DeploymentUID and DeploymentGeneration identify the notebook's Deployment as
	// this call left it, so that the caller can tell when its cache is behind.
	DeploymentUID        types.UID
	DeploymentGeneration int64
	// Written holds the resource version that each write gave its object, even if Apply then failed.
	Written map[types.UID]string
	// Deferred is set if the notebook's Deployment was not patched, because admission would have replaced a pod that the gate protects.
	Deferred bool
	// OptionalErr says why the optional objects were not all written.
	OptionalErr error
}

// Apply makes the release and its objects match the request.
func (m *Manager) Apply(ctx context.Context, request Request) (Outcome, error) {
	pass := m.newPass(ctx, request)
	if err := pass.run(ctx); err != nil {
		return Outcome{Written: pass.outcome.Written}, err
	}
	// Helm reports success even if it could not record that.
	return pass.outcome, pass.records.lostWrite
}

// Remove uninstalls a terminating playground's release, deletes the existing
// objects too, and lifts the finalizer. Claims stay.
func (m *Manager) Remove(ctx context.Context, playground *v1alpha1.QiskitPlayground, existing []client.Object) error {
	return m.newPass(ctx, Request{Playground: playground, Existing: existing}).run(ctx)
}

// Abandon lifts the finalizer and nothing else. The objects and the release's
// records are left to the garbage collector, which knows their owner.
func (m *Manager) Abandon(ctx context.Context, playground *v1alpha1.QiskitPlayground) error {
	others := slices.DeleteFunc(slices.Clone(playground.Finalizers), func(name string) bool { return name == Finalizer })
	return client.IgnoreNotFound(setFinalizers(ctx, m.client, playground, others))
}
