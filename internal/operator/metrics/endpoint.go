package metrics

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/go-logr/logr"
	authenticationv1 "k8s.io/api/authentication/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/metrics/server"
)

// +kubebuilder:rbac:groups=authentication.k8s.io,resources=tokenreviews,verbs=create
// +kubebuilder:rbac:groups=authorization.k8s.io,resources=subjectaccessreviews,verbs=create

const (
	reviewTimeout = 10 * time.Second
	// reviewsPerSecond bounds the load that callers without any rights can put on the API server.
	reviewsPerSecond = 20
)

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

// requireReader stands in for controller-runtime's filter, which links CEL, gRPC
// and OpenTelemetry into the binary, and answers a wrong token with status 500.
func requireReader(config *rest.Config, httpClient *http.Client) (server.Filter, error) {
	limited := rest.CopyConfig(config)
	limited.QPS, limited.Burst = reviewsPerSecond, reviewsPerSecond
	cluster, err := kubernetes.NewForConfigAndClient(limited, httpClient)
	if err != nil {
		return nil, err
	}
	return func(log logr.Logger, next http.Handler) (http.Handler, error) {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			status, err := review(r, cluster)
			if err != nil {
				log.Error(err, "Cannot tell whether a caller may read the metrics")
			}
			if status != http.StatusOK {
				http.Error(w, http.StatusText(status), status)
				return
			}
			next.ServeHTTP(w, r)
		}), nil
	}, nil
}

// review asks the cluster who the caller is and whether they may read, and returns the status to answer with.
func review(r *http.Request, cluster kubernetes.Interface) (int, error) {
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") || token == "" {
		return http.StatusUnauthorized, nil
	}
	ctx, cancel := context.WithTimeout(r.Context(), reviewTimeout)
	defer cancel()

	identity, err := cluster.AuthenticationV1().TokenReviews().Create(ctx,
		&authenticationv1.TokenReview{Spec: authenticationv1.TokenReviewSpec{Token: token}}, metav1.CreateOptions{})
	if err != nil {
		return http.StatusServiceUnavailable, fmt.Errorf("reviewing a token: %w", err)
	}
	if !identity.Status.Authenticated {
		return http.StatusUnauthorized, nil
	}
	access, err := cluster.AuthorizationV1().SubjectAccessReviews().Create(ctx, mayGet(identity.Status.User, r.URL.Path), metav1.CreateOptions{})
	if err != nil {
		return http.StatusServiceUnavailable, fmt.Errorf("reviewing the access of %s: %w", identity.Status.User.Username, err)
	}
	if !access.Status.Allowed {
		return http.StatusForbidden, nil
	}
	return http.StatusOK, nil
}

func mayGet(user authenticationv1.UserInfo, path string) *authorizationv1.SubjectAccessReview {
	// OpenShift keeps the scopes that limit a token here.
	extra := map[string]authorizationv1.ExtraValue{}
	for key, values := range user.Extra {
		extra[key] = authorizationv1.ExtraValue(values)
	}
	return &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
		User: user.Username, UID: user.UID, Groups: user.Groups, Extra: extra,
		NonResourceAttributes: &authorizationv1.NonResourceAttributes{Verb: "get", Path: path},
	}}
}
