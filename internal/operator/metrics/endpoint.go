package metrics

import (
	"net/http"

	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/metrics/filters"
	"sigs.k8s.io/controller-runtime/pkg/metrics/server"
)

// +kubebuilder:rbac:groups=authentication.k8s.io,resources=tokenreviews,verbs=create
// +kubebuilder:rbac:groups=authorization.k8s.io,resources=subjectaccessreviews,verbs=create

// reviewsPerSecond bounds the load that callers without any rights can put on the API server.
const reviewsPerSecond = 20

// Endpoint says how the metrics are served.
type Endpoint struct {
	// Address is where to listen. "0" serves nothing.
	Address string
	// Secure asks for HTTPS, and for a bearer token that may get the path /metrics.
	Secure bool
	// CertDir may hold tls.crt and tls.key. Without them the certificate is self-signed.
	CertDir string
}

// ServerOptions are the manager's options for the endpoint.
func (e Endpoint) ServerOptions() server.Options {
	options := server.Options{BindAddress: e.Address, SecureServing: e.Secure, CertDir: e.CertDir}
	if e.Secure {
		options.FilterProvider = requireReader
	}
	return options
}

// requireReader is controller-runtime's filter, with a rate limit that the operator's own client lacks.
func requireReader(config *rest.Config, httpClient *http.Client) (server.Filter, error) {
	limited := rest.CopyConfig(config)
	limited.QPS, limited.Burst = reviewsPerSecond, reviewsPerSecond
	return filters.WithAuthenticationAndAuthorization(limited, httpClient)
}
