package release

import (
	"net/http"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/cli-runtime/pkg/resource"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/cached/memory"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
)

// cluster holds the API clients that all passes share. Helm would build new
// ones for every object.
type cluster struct {
	config     *rest.Config
	httpClient *http.Client
	mapper     meta.RESTMapper
	core       corev1client.CoreV1Interface

	mu      sync.Mutex
	clients map[schema.GroupVersion]*rest.RESTClient
}

func newCluster(config *rest.Config, httpClient *http.Client, mapper meta.RESTMapper) (*cluster, error) {
	core, err := corev1client.NewForConfigAndClient(config, httpClient)
	if err != nil {
		return nil, err
	}
	return &cluster{config: config, httpClient: httpClient, mapper: mapper, core: core, clients: map[schema.GroupVersion]*rest.RESTClient{}}, nil
}

// locate says where object lives. A kind that the cluster no longer has still
// gets an address, which answers NotFound, so that an old manifest stays usable.
func (c *cluster) locate(object *unstructured.Unstructured) (*resource.Info, error) {
	gvk := object.GroupVersionKind()
	mapping, err := c.mapper.RESTMapping(gvk.GroupKind(), gvk.Version)
	if meta.IsNoMatchError(err) {
		plural, _ := meta.UnsafeGuessKindToResource(gvk)
		mapping, err = &meta.RESTMapping{Resource: plural, GroupVersionKind: gvk, Scope: meta.RESTScopeNamespace}, nil
	}
	if err != nil {
		return nil, err
	}
	restClient, err := c.clientFor(gvk.GroupVersion())
	if err != nil {
		return nil, err
	}
	return &resource.Info{Client: helmsClient{restClient}, Mapping: mapping, Namespace: object.GetNamespace(), Name: object.GetName(), Object: object}, nil
}

// helmsClient reads from the API server's cache. Helm reads only to choose between
// creating and adopting, and a wrong choice is safe: a create of what exists is
// refused and retried, and adopting reads again, live.
type helmsClient struct{ *rest.RESTClient }

func (c helmsClient) Get() *rest.Request { return c.RESTClient.Get().Param("resourceVersion", "0") }

func (c *cluster) clientFor(groupVersion schema.GroupVersion) (*rest.RESTClient, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if existing := c.clients[groupVersion]; existing != nil {
		return existing, nil
	}
	config := rest.CopyConfig(c.config)
	config.ContentConfig = resource.UnstructuredPlusDefaultContentConfig()
	config.GroupVersion, config.APIPath = &groupVersion, "/apis"
	if groupVersion.Group == "" {
		config.APIPath = "/api"
	}
	created, err := rest.RESTClientForConfigAndClient(config, c.httpClient)
	c.clients[groupVersion] = created
	return created, err
}

// ToRESTConfig implements Helm's RESTClientGetter.
func (c *cluster) ToRESTConfig() (*rest.Config, error) { return c.config, nil }

// ToRESTMapper implements Helm's RESTClientGetter.
func (c *cluster) ToRESTMapper() (meta.RESTMapper, error) { return c.mapper, nil }

// ToDiscoveryClient implements Helm's RESTClientGetter.
func (c *cluster) ToDiscoveryClient() (discovery.CachedDiscoveryInterface, error) {
	direct, err := discovery.NewDiscoveryClientForConfigAndClient(c.config, c.httpClient)
	return memory.NewMemCacheClient(direct), err
}
