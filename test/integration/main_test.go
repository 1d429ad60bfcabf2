// Package integration tests the operator's binary against a real kube-apiserver.
// The binary comes from `go install`, runs with no files beside it, and has
// only the rights in the shipped role.
package integration

import (
	"context"
	"fmt"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const withStorage = `{image: notebook:1, storage: {}}`

var (
	// plain is a server without Routes, which the tests share.
	plain  *testenv.Server
	binary string
)

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m *testing.M) error {
	dir, err := os.MkdirTemp("", "qiskit-operator")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if binary, err = testenv.Install(dir, "qiskit-operator"); err != nil {
		return err
	}
	if plain, err = testenv.Start(); err != nil {
		return err
	}
	m.Run()
	return plain.Stop()
}

// world is a namespace with an operator of its own, whose requests pass through a proxy.
type world struct {
	*harness.Namespace
	t        *testing.T
	server   *testenv.Server
	proxy    *testenv.Proxy
	operator *testenv.Process
}

// newWorld makes a world whose operator has not started.
func newWorld(t *testing.T, server *testenv.Server) *world {
	t.Helper()
	return &world{Namespace: harness.NewNamespace(t, server.Client), t: t, server: server, proxy: testenv.NewProxy(t, server.OperatorConfig)}
}

// running makes the test parallel, and gives it a world on the shared server.
func running(t *testing.T, args ...string) *world {
	t.Helper()
	t.Parallel()
	w := newWorld(t, plain)
	w.start(testenv.Operator{Args: args})
	return w
}

// start replaces the operator, if there is one.
func (w *world) start(operator testenv.Operator) {
	w.t.Helper()
	if w.operator != nil {
		w.operator.Kill()
	}
	operator.Binary, operator.Config, operator.Namespace = binary, w.proxy.Config, w.Name
	w.operator = operator.Start(w.t)
}

func (w *world) restart() { w.start(testenv.Operator{}) }

// install creates a playground and waits until its release is in place.
func (w *world) install(name, spec string) *v1alpha1.QiskitPlayground {
	w.t.Helper()
	w.CreatePlayground(name, spec)
	return w.AwaitReason(name, v1alpha1.ReasonStarting)
}

// launch is install, with a running pod.
func (w *world) launch(name, spec string) *v1alpha1.QiskitPlayground {
	w.t.Helper()
	w.install(name, spec)
	testenv.StartPod(w.Namespace, name)
	return w.AwaitReason(name, v1alpha1.ReasonRunning)
}

// remove deletes a playground and waits until it is gone.
func (w *world) remove(name string) {
	w.t.Helper()
	w.Delete(name, &v1alpha1.QiskitPlayground{})
	w.AwaitGone(name, &v1alpha1.QiskitPlayground{})
}

func (w *world) deployment(name string) *appsv1.Deployment {
	w.t.Helper()
	return harness.Get[appsv1.Deployment](w.Namespace, name+"-deployment")
}

func (w *world) claim(name string) *corev1.PersistentVolumeClaim {
	w.t.Helper()
	return harness.Get[corev1.PersistentVolumeClaim](w.Namespace, name+"-home")
}

func (w *world) awaitImage(name, image string) {
	w.t.Helper()
	harness.Await(w.Namespace, name+"-deployment", func(c *assert.CollectT, d *appsv1.Deployment) {
		assert.Equal(c, image, notebook(d).Image)
	})
}

// records are the Secrets in which Helm keeps a release.
func (w *world) records(name string) []corev1.Secret {
	w.t.Helper()
	var list corev1.SecretList
	require.NoError(w.t, w.Client.List(context.Background(), &list, client.InNamespace(w.Name), client.MatchingLabels{"owner": "helm", "name": name}))
	return list.Items
}

// awaitDeployed waits until the release's newest revision is deployed.
func (w *world) awaitDeployed(name string) {
	w.t.Helper()
	w.Eventually(func(c *assert.CollectT) {
		last, err := w.helm().Releases.Last(name)
		require.NoError(c, err)
		assert.Equal(c, "deployed", last.Info.Status.String())
	})
}

func notebook(d *appsv1.Deployment) corev1.Container { return d.Spec.Template.Spec.Containers[0] }

func message(playground *v1alpha1.QiskitPlayground, condition string) string {
	return meta.FindStatusCondition(playground.Status.Conditions, condition).Message
}
