package release

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	helmclient "github.com/operator-framework/helm-operator-plugins/pkg/client"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v3/pkg/action"
	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/kube"
	helmrelease "helm.sh/helm/v3/pkg/release"
	"helm.sh/helm/v3/pkg/storage"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// trace notes the calls that the library and Helm make into one pass.
type trace struct {
	pass  *pass
	calls []string
}

func (t *trace) note(call string) { t.calls = append(t.calls, call) }

func (t *trace) run(ctx context.Context) error {
	playgrounds := tracedClient{&playgroundClient{Client: t.pass.manager.client, playground: t.pass.request.Playground}, t}
	return t.pass.reconcile(ctx, playgrounds, helmclient.ActionClientGetterFunc(func(ctx context.Context, object client.Object) (helmclient.ActionInterface, error) {
		actions, err := t.pass.actionClients(t)(ctx, object)
		return tracedActions{actions, t}, err
	}))
}

func (t *trace) ActionConfigFor(ctx context.Context, object client.Object) (*action.Configuration, error) {
	config, err := t.pass.ActionConfigFor(ctx, object)
	config.KubeClient, config.Releases = tracedObjects{t.pass.objects, t}, storage.Init(tracedRecords{t.pass.records, t})
	return config, err
}

type tracedClient struct {
	client.Client
	*trace
}

func (c tracedClient) Update(ctx context.Context, object client.Object, options ...client.UpdateOption) error {
	c.note("finalizers=" + strings.Join(object.GetFinalizers(), ","))
	return c.Client.Update(ctx, object, options...)
}

type tracedActions struct {
	helmclient.ActionInterface
	*trace
}

func (a tracedActions) Get(name string, options ...helmclient.GetOption) (*helmrelease.Release, error) {
	a.note("Get")
	return a.ActionInterface.Get(name, options...)
}

func (a tracedActions) Install(name, namespace string, chrt *chart.Chart, values map[string]any, options ...helmclient.InstallOption) (*helmrelease.Release, error) {
	a.note("Install")
	return a.ActionInterface.Install(name, namespace, chrt, values, options...)
}

func (a tracedActions) Upgrade(name, namespace string, chrt *chart.Chart, values map[string]any, options ...helmclient.UpgradeOption) (*helmrelease.Release, error) {
	a.note("Upgrade")
	return a.ActionInterface.Upgrade(name, namespace, chrt, values, options...)
}

func (a tracedActions) Reconcile(rel *helmrelease.Release) error {
	a.note("Reconcile")
	return a.ActionInterface.Reconcile(rel)
}

func (a tracedActions) Uninstall(name string, options ...helmclient.UninstallOption) (*helmrelease.UninstallReleaseResponse, error) {
	a.note("Uninstall")
	return a.ActionInterface.Uninstall(name, options...)
}

type tracedObjects struct {
	*objects
	*trace
}

func (o tracedObjects) Build(manifest io.Reader, validate bool) (kube.ResourceList, error) {
	o.note("objects.Build")
	return o.objects.Build(manifest, validate)
}

func (o tracedObjects) Create(wanted kube.ResourceList) (*kube.Result, error) {
	o.note("objects.Create")
	return o.objects.Create(wanted)
}

func (o tracedObjects) Update(previous, wanted kube.ResourceList, force bool) (*kube.Result, error) {
	o.note("objects.Update")
	return o.objects.Update(previous, wanted, force)
}

func (o tracedObjects) UpdateThreeWayMerge(previous, wanted kube.ResourceList, force bool) (*kube.Result, error) {
	o.note("objects.UpdateThreeWayMerge")
	return o.objects.UpdateThreeWayMerge(previous, wanted, force)
}

func (o tracedObjects) Delete(doomed kube.ResourceList) (*kube.Result, []error) {
	o.note("objects.Delete")
	return o.objects.Delete(doomed)
}

type tracedRecords struct {
	*records
	*trace
}

// Get and List would pass by the records that were read once, and Get by the check of their owner too.
func (r tracedRecords) Get(key string) (*helmrelease.Release, error) {
	r.note("records.Get")
	return r.records.Get(key)
}

func (r tracedRecords) List(filter func(*helmrelease.Release) bool) ([]*helmrelease.Release, error) {
	r.note("records.List")
	return r.records.List(filter)
}

func (r tracedRecords) Create(key string, rel *helmrelease.Release) error {
	r.note("records.Create " + rel.Info.Status.String())
	return r.records.Create(key, rel)
}

func (r tracedRecords) Update(key string, rel *helmrelease.Release) error {
	r.note("records.Update " + rel.Info.Status.String())
	return r.records.Update(key, rel)
}

func (r tracedRecords) Delete(key string) (*helmrelease.Release, error) {
	r.note("records.Delete")
	return r.records.Delete(key)
}

// This package's savings and safeguards assume these sequences. If an upgrade
// of Helm or of the library changes one, check them before changing the test.
func TestTheLibrariesMakeTheCallsThatWeRelyOn(t *testing.T) {
	server := testenv.StartFor(t)
	ns := harness.NewNamespace(t, server.Client)
	chrt, err := loader.Load(harness.Path("helm-charts", "qiskit-playground"))
	require.NoError(t, err)
	httpClient, err := rest.HTTPClientFor(server.Config)
	require.NoError(t, err)
	manager, err := NewManager(chrt, server.Client, server.Config, httpClient)
	require.NoError(t, err)
	ns.CreatePlayground("demo", "")
	nothing := func() {}

	for _, step := range []struct {
		title, image string
		prepare      func()
		want         []string
	}{
		{"install", "notebook:1", nothing, []string{
			"finalizers=" + Finalizer, "Get", "Get",
			"Install", "objects.Build", "records.Create pending-install", "objects.Create", "records.Update deployed",
		}},
		{"no change", "notebook:1", nothing, []string{
			"Get", "Get", "Upgrade", "objects.Build", "objects.Build", "objects.Build", "Reconcile",
		}},
		{"upgrade", "notebook:2", nothing, []string{
			"Get", "Get", "Upgrade", "objects.Build", "objects.Build", "objects.Build", "Get",
			"Upgrade", "objects.Build", "objects.Build", "objects.Build", "records.Create pending-upgrade", "objects.Update", "records.Update superseded", "records.Update deployed",
		}},
		{"uninstall", "", func() { ns.Delete("demo", &v1alpha1.QiskitPlayground{}) }, []string{
			"Get", "Uninstall", "records.Update uninstalling", "objects.Build", "objects.Delete", "records.Delete", "records.Delete", "finalizers=",
		}},
	} {
		step.prepare()
		traced := &trace{pass: manager.newPass(t.Context(), Request{
			Playground: harness.Get[v1alpha1.QiskitPlayground](ns, "demo"), Capabilities: &chartutil.Capabilities{KubeVersion: chartutil.KubeVersion{Version: "v1.30.0"}},
			Values: map[string]any{"image": step.image, "auth": map[string]any{"disabled": true}, "operator": map[string]any{}},
		})}
		require.NoError(t, traced.run(t.Context()), step.title)
		assert.Equal(t, step.want, traced.calls, step.title)
	}
}

func TestACallThatIsNotProvidedFailsAndSaysWhich(t *testing.T) {
	helm, status := &objects{}, (&playgroundClient{}).Status()
	_, phaseErr := helm.WaitAndGetCompletedPodPhase("", 0)
	for call, err := range map[string]error{
		"Wait":                        helm.Wait(nil, 0),
		"WaitWithJobs":                helm.WaitWithJobs(nil, 0),
		"WatchUntilReady":             helm.WatchUntilReady(nil, 0),
		"WaitAndGetCompletedPodPhase": phaseErr,
		"Status().Create":             status.Create(t.Context(), nil, nil),
		"Status().Patch":              status.Patch(t.Context(), nil, nil),
		"Status().Apply":              status.Apply(t.Context(), nil),
	} {
		require.ErrorIs(t, err, errors.ErrUnsupported)
		assert.ErrorContains(t, err, "called "+call+",")
	}
}
