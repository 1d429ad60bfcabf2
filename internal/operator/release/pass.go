package release

import (
	"context"
	"time"

	"github.com/go-logr/logr"
	helmclient "github.com/operator-framework/helm-operator-plugins/pkg/client"
	"github.com/operator-framework/helm-operator-plugins/pkg/reconciler"
	"github.com/operator-framework/helm-operator-plugins/pkg/values"
	"helm.sh/helm/v3/pkg/action"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/storage"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/record"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// maxHistory is how many revisions of a release are kept.
const maxHistory = 3

// pass is one run of the library's reconciler over one playground.
type pass struct {
	manager *Manager
	request Request
	records *records
	objects *objects
	outcome Outcome
}

func (m *Manager) newPass(ctx context.Context, request Request) *pass {
	p := &pass{manager: m, request: request, outcome: Outcome{Written: map[types.UID]string{}}}
	p.records = newRecords(ctx, m.cluster.core.Secrets(request.Playground.Namespace), request.Playground)
	p.objects = &objects{ctx: ctx, cluster: m.cluster, request: request, outcome: &p.outcome}
	return p
}

func (p *pass) run(ctx context.Context) error {
	return p.reconcile(ctx, &playgroundClient{Client: p.manager.client, playground: p.request.Playground}, p.actionClients(p))
}

// reconcile calls the library's Reconcile directly. Its SetupWithManager would add
// unfiltered watches that cache every Secret and defeat our backoff, so each
// default that it supplies is given here.
func (p *pass) reconcile(ctx context.Context, playgrounds client.Client, helm helmclient.ActionClientGetter) error {
	library, err := reconciler.New(
		reconciler.WithGroupVersionKind(v1alpha1.PlaygroundKind),
		reconciler.WithChart(*p.manager.chart),
		reconciler.WithClient(playgrounds),
		reconciler.WithActionClientGetter(helm),
		reconciler.WithValueTranslator(values.TranslatorFunc(func(context.Context, *unstructured.Unstructured) (chartutil.Values, error) {
			return p.request.Values, nil
		})),
		reconciler.WithValueMapper(values.MapperFunc(func(v chartutil.Values) chartutil.Values { return v })), //nolint:staticcheck // Reconcile calls it unchecked.
		reconciler.WithMaxReleaseHistory(maxHistory),
		reconciler.WithWaitForDeletionTimeout(time.Second),
		reconciler.WithEventRecorder(&record.FakeRecorder{}),
		// At a high verbosity the library prints manifests.
		reconciler.WithLog(logr.Discard()),
	)
	if err != nil {
		return err
	}
	_, err = library.Reconcile(ctx, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(p.request.Playground)})
	return err
}

// ActionConfigFor implements the library's ActionConfigGetter.
func (p *pass) ActionConfigFor(context.Context, client.Object) (*action.Configuration, error) {
	return &action.Configuration{
		RESTClientGetter: p.manager.cluster,
		Releases:         storage.Init(p.records),
		KubeClient:       p.objects,
		Capabilities:     p.request.Capabilities,
		Log:              func(string, ...any) {},
	}, nil
}

// actionClients gives the library its Helm client, decorated by actions.
func (p *pass) actionClients(configs helmclient.ActionConfigGetter) helmclient.ActionClientGetterFunc {
	return func(ctx context.Context, object client.Object) (helmclient.ActionInterface, error) {
		getter, err := newActionClientGetter(configs)
		if err != nil {
			return nil, err
		}
		inner, err := getter.ActionClientFor(ctx, object)
		if err != nil {
			return nil, err
		}
		return &actions{ActionInterface: inner, pass: p}, nil
	}
}

// newActionClientGetter configures the library's Helm client. The CRD has validated the
// values, the API server validates the objects, and objects judges ownership
// and sets owner references, so Helm's and the library's costlier versions of
// those steps are off.
func newActionClientGetter(configs helmclient.ActionConfigGetter) (helmclient.ActionClientGetter, error) {
	return helmclient.NewActionClientGetter(configs,
		// A rollback is forced, which fails on a claim, and undoing an install deletes what it adopted.
		helmclient.WithFailureRollbacks(false),
		helmclient.AppendInstallOptions(func(a *action.Install) error {
			a.SkipSchemaValidation, a.DisableOpenAPIValidation, a.DisableHooks = true, true, true
			a.TakeOwnership, a.PostRenderer = true, nil
			return nil
		}),
		helmclient.AppendUpgradeOptions(func(a *action.Upgrade) error {
			a.SkipSchemaValidation, a.DisableOpenAPIValidation, a.DisableHooks = true, true, true
			a.TakeOwnership, a.PostRenderer = true, nil
			return nil
		}),
		helmclient.AppendUninstallOptions(func(a *action.Uninstall) error {
			a.DisableHooks = true
			return nil
		}),
	)
}
