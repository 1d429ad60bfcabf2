package console

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// campus is a world whose classes have access: Console, behind an ingress that takes two replicas in turn.
type campus struct {
	*world
	replicas []*Console
	ingress  *httptest.Server
}

func newCampus(t *testing.T, students ...v1alpha1.Student) *campus {
	t.Helper()
	c := &campus{world: newWorldWith(t, v1alpha1.AccessConsole, students)}
	c.replicas = c.twoReplicas()
	var turn atomic.Uint32
	c.ingress = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		c.replicas[int(turn.Add(1))%len(c.replicas)].ServeHTTP(w, r)
	}))
	t.Cleanup(c.ingress.Close)
	c.awaitDoor("phys")
	return c
}

// watchAPI replaces the replicas with one that reaches the API server through a proxy.
func (c *campus) watchAPI() (api *testenv.Proxy) {
	c.viaAPI = func(config *rest.Config) *rest.Config {
		api = testenv.NewProxy(c.t, config)
		return api.Config
	}
	c.serve(nil)
	c.replicas = []*Console{c.console}
	return api
}

// awaitDoor waits until a class's playgrounds are behind the door.
func (c *campus) awaitDoor(name string) {
	c.t.Helper()
	classroom := harness.Get[v1alpha1.QiskitClassroom](c.Namespace, name)
	for _, member := range class.Everyone(classroom) {
		harness.Await(c.Namespace, member.Ref().PlaygroundName(), func(t *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
			assert.NotNil(t, playground.Spec.Expose.Console)
		})
	}
	c.settle()
}

// settle waits until every replica has seen what the cluster holds now.
func (c *campus) settle() {
	c.t.Helper()
	for _, replica := range c.replicas {
		c.Eventually(func(t *assert.CollectT) {
			for _, kind := range []client.ObjectList{&v1alpha1.QiskitClassroomList{}, &v1alpha1.QiskitPlaygroundList{}, &corev1.PodList{}, &corev1.SecretList{}} {
				assert.Equal(t, c.versions(t, c.Client, kind), c.versions(t, replica.store, kind))
			}
		})
		replica.door.Changed() // The cache's own notice comes a moment later.
	}
}

func (c *campus) versions(t *assert.CollectT, reader client.Reader, list client.ObjectList) map[string]string {
	options := []client.ListOption{client.InNamespace(c.Name)}
	if _, isSecrets := list.(*corev1.SecretList); isSecrets {
		options = append(options, client.HasLabels{v1alpha1.LabelClassroom})
	}
	require.NoError(t, reader.List(c.t.Context(), list, options...))
	versions := map[string]string{}
	require.NoError(t, meta.EachListItem(list, func(item runtime.Object) error {
		versions[item.(client.Object).GetName()] = item.(client.Object).GetResourceVersion()
		return nil
	}))
	return versions
}

func origin(playground string) string { return "https://" + playground + "." + domain }
