package upgrade

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/cli-runtime/pkg/resource"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// goldens is the directory of what one release stored. testdata/README.md describes its files.
type goldens string

// forEachRelease runs a test, in parallel, on the golden files of every release.
func forEachRelease(t *testing.T, test func(*testing.T, goldens)) {
	t.Parallel()
	require.DirExists(t, filepath.Join("testdata", released.Version), "run `make goldens`")
	directories, err := filepath.Glob(filepath.Join("testdata", "[0-9]*"))
	require.NoError(t, err)
	for _, directory := range directories {
		t.Run(filepath.Base(directory), func(t *testing.T) {
			t.Parallel()
			test(t, goldens(directory))
		})
	}
}

func (g goldens) read(t *testing.T, file string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(string(g), file))
	require.NoError(t, err)
	return data
}

// objects reads a file of what kubectl printed.
func (g goldens) objects(t *testing.T, file string) (objects []*unstructured.Unstructured) {
	t.Helper()
	infos, err := resource.NewLocalBuilder().Unstructured().Stream(bytes.NewReader(g.read(t, file)), file).Flatten().Do().Infos()
	require.NoError(t, err)
	for _, info := range infos {
		objects = append(objects, info.Object.(*unstructured.Unstructured))
	}
	return objects
}

// revive starts a cluster that holds the objects of golden files, with their pods running and no operator yet.
func (g goldens) revive(t *testing.T, files ...string) *cluster {
	t.Helper()
	c := startCluster(t, current)
	var namespaces []string
	for _, file := range files {
		for _, object := range g.objects(t, file) {
			c.store(object)
			if object.GetKind() == "Namespace" {
				namespaces = append(namespaces, object.GetName())
			}
		}
	}
	c.runPods()
	for _, name := range namespaces {
		awaitRollouts(c.namespace(name))
	}
	return c
}

// etcdPrefixes say where the API server keeps each kind.
var etcdPrefixes = map[string]string{
	"Namespace": "namespaces", "PersistentVolumeClaim": "persistentvolumeclaims", "Secret": "secrets",
	"Deployment": "deployments", "Service": "services/specs", "Ingress": "ingress", "NetworkPolicy": "networkpolicies",
	"HTTPRoute":        "gateway.networking.k8s.io/httproutes",
	"QiskitClassroom":  "qiskit.ibm.com/qiskitclassrooms",
	"QiskitPlayground": "qiskit.ibm.com/qiskitplaygrounds",
}

// store puts an object into the test's own etcd. Creating it would drop its status and change its UID, to which owner
// references and annotations refer.
func (c *cluster) store(object *unstructured.Unstructured) {
	c.t.Helper()
	require.Contains(c.t, etcdPrefixes, object.GetKind())
	if object.GetKind() == "HTTPRoute" {
		c.InstallGatewayAPI(c.t)
	}
	object.SetResourceVersion("")
	value, err := object.MarshalJSON()
	require.NoError(c.t, err)
	key := path.Join("/registry", etcdPrefixes[object.GetKind()], object.GetNamespace(), object.GetName())
	put, err := json.Marshal(map[string][]byte{"key": []byte(key), "value": value})
	require.NoError(c.t, err)
	response, err := http.Post(c.EtcdURL()+"/v3/kv/put", "application/json", bytes.NewReader(put))
	require.NoError(c.t, err)
	defer response.Body.Close()
	require.Equal(c.t, http.StatusOK, response.StatusCode)
	require.NoError(c.t, c.Client.Get(c.t.Context(), client.ObjectKeyFromObject(object), object.DeepCopy()))
}
