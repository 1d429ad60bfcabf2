//go:build bench

package bench

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const image = "notebook:1"

// contender is an operator with a namespace and an account of its own.
type contender struct {
	subject
	ns       *harness.Namespace
	operator testenv.Operator
	process  *testenv.Process

	kind        schema.GroupVersionKind
	playgrounds dynamic.ResourceInterface
	// installed is the type and the reason of the condition that it sets after an install.
	installed [2]string
}

func newContender(t *testing.T, server *testenv.Server, kind schema.GroupVersionKind, binary string, args ...string) *contender {
	t.Helper()
	ns := harness.NewNamespace(t, server.Client)
	account := newAccount(t, server, ns.Name)
	return &contender{
		subject: subject{account: account}, ns: ns, kind: kind,
		operator:    testenv.Operator{Binary: binary, Config: account.config, Namespace: ns.Name, Args: args},
		playgrounds: dynamic.NewForConfigOrDie(server.Config).Resource(kind.GroupVersion().WithResource("qiskitplaygrounds")).Namespace(ns.Name),
	}
}

// ours starts this operator. BENCH_PPROF gives its profiler an address.
func ours(t *testing.T, server *testenv.Server, binary string) *contender {
	t.Helper()
	c := newContender(t, server, v1alpha1.PlaygroundKind, binary, "--pprof-bind-address="+os.Getenv("BENCH_PPROF"))
	c.installed = [2]string{v1alpha1.ConditionReady, v1alpha1.ReasonStarting}
	// As in its Deployment.
	c.operator.Env = []string{fmt.Sprint("GOMEMLIMIT=", memoryLimitMiB<<20), "RELATED_IMAGE_TRANSFER=operator:1"}
	c.restart(t)
	return c
}

// library starts helm-operator-plugins' own binary with our chart and our
// settings. It gets a copy of the CRD in another group, because our schema
// would refuse its status and it would retry for ever.
func library(t *testing.T, server *testenv.Server, binary string) *contender {
	t.Helper()
	kind := v1alpha1.PlaygroundKind
	var crd apiextensionsv1.CustomResourceDefinition
	require.NoError(t, server.Client.Get(t.Context(), client.ObjectKey{Name: "qiskitplaygrounds." + kind.Group}, &crd))
	kind.Group = "library." + kind.Group
	crd.ObjectMeta, crd.Spec.Group = metav1.ObjectMeta{Name: "qiskitplaygrounds." + kind.Group}, kind.Group
	crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["status"] = apiextensionsv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: new(true)}
	_, err := envtest.InstallCRDs(server.Config, envtest.CRDInstallOptions{CRDs: []*apiextensionsv1.CustomResourceDefinition{&crd}})
	require.NoError(t, err)

	watches := filepath.Join(t.TempDir(), "watches.yaml")
	require.NoError(t, os.WriteFile(watches, fmt.Appendf(nil, "[{group: %s, version: %s, kind: %s, chart: %q}]",
		kind.Group, kind.Version, kind.Kind, harness.Path("helm-charts", "qiskit-playground")), 0o600))
	c := newContender(t, server, kind, binary, "run", "--watches-file="+watches, "--metrics-bind-address=0",
		"--reconcile-period=10m", fmt.Sprint("--max-concurrent-reconciles=", workers))
	c.installed = [2]string{"Deployed", "InstallSuccessful"}
	c.restart(t)
	return c
}

func (c *contender) restart(t *testing.T) {
	t.Helper()
	if c.process != nil {
		c.process.Kill()
	}
	c.process = c.operator.Start(t)
	c.pid = c.process.PID()
}

// measureInstalls leaves out the first install, which pays for starting up.
func (c *contender) measureInstalls(t *testing.T, n int) cost {
	t.Helper()
	c.install(t, "first", 1)
	return c.measure(t, func() { c.install(t, "p", n) })
}

// install creates PREFIX0 and so on, and returns how long it took for all to be installed.
func (c *contender) install(t *testing.T, prefix string, n int) time.Duration {
	t.Helper()
	selector := "batch=" + prefix
	list, err := c.playgrounds.List(t.Context(), metav1.ListOptions{LabelSelector: selector})
	require.NoError(t, err)
	events, err := watchtools.NewRetryWatcherWithContext(t.Context(), list.GetResourceVersion(), &cache.ListWatch{
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			options.LabelSelector = selector
			return c.playgrounds.Watch(ctx, options)
		},
	})
	require.NoError(t, err)
	defer events.Stop()
	finished := make(chan struct{})
	go func() {
		installed := map[string]bool{}
		for event := range events.ResultChan() {
			if playground, ok := event.Object.(*unstructured.Unstructured); ok && c.isInstalled(playground) {
				if installed[playground.GetName()] = true; len(installed) == n {
					close(finished)
					return
				}
			}
		}
	}()

	start := time.Now()
	inParallel(t, n, func(i int) error {
		playground := &unstructured.Unstructured{Object: map[string]any{"spec": map[string]any{"image": image, "storage": map[string]any{}}}}
		playground.SetGroupVersionKind(c.kind)
		playground.SetName(fmt.Sprint(prefix, i))
		playground.SetLabels(map[string]string{"batch": prefix})
		_, err := c.playgrounds.Create(t.Context(), playground, metav1.CreateOptions{})
		return err
	})
	select {
	case <-finished:
	case <-time.After(patience):
		t.Fatal("the playgrounds were not all installed")
	}
	return time.Since(start)
}

func (c *contender) isInstalled(playground *unstructured.Unstructured) bool {
	conditions, _, _ := unstructured.NestedSlice(playground.Object, "status", "conditions")
	return slices.ContainsFunc(conditions, func(item any) bool {
		condition, _ := item.(map[string]any)
		return condition["type"] == c.installed[0] && condition["reason"] == c.installed[1]
	})
}
