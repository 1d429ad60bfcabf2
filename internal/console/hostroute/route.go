package hostroute

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	routev1 "github.com/openshift/api/route/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

const (
	// labelConsole holds the name of the Service of the console that keeps the Route.
	labelConsole = "qiskit.ibm.com/console"
	// annotationOptions is a digest of the options with which the Route was written.
	annotationOptions = "qiskit.ibm.com/route-options"
)

// routeName is the same on every replica, so that only one of them can create a host's Route.
func (o Options) routeName(host string) string {
	label, _, _ := strings.Cut(host, ".")
	return o.Service + "-" + label + "-" + digest(host)
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%x", sum[:6])
}

// route returns the Route that a host should have. Its owner's UID is left for the moment of writing.
func (o Options) route(host string) *routev1.Route {
	annotations := map[string]string{
		// The router's defaults end a request after 30 seconds, and a silent websocket after an hour.
		"haproxy.router.openshift.io/timeout":        "1h",
		"haproxy.router.openshift.io/timeout-tunnel": "24h",
	}
	for _, annotation := range o.Annotations {
		key, value, _ := strings.Cut(annotation, "=")
		annotations[key] = value
	}
	annotations[annotationOptions] = digest(fmt.Sprintf("%q %q", o.Certificate, o.Annotations))
	tls := &routev1.TLSConfig{Termination: routev1.TLSTerminationEdge, InsecureEdgeTerminationPolicy: routev1.InsecureEdgeTerminationPolicyRedirect}
	if o.Certificate != "" {
		tls.ExternalCertificate = &routev1.LocalObjectReference{Name: o.Certificate}
	}
	return &routev1.Route{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       o.Namespace,
			Name:            o.routeName(host),
			Labels:          map[string]string{labelConsole: o.Service},
			Annotations:     annotations,
			OwnerReferences: []metav1.OwnerReference{{APIVersion: rbacv1.SchemeGroupVersion.String(), Kind: "Role", Name: o.Owner}},
		},
		Spec: routev1.RouteSpec{
			Host: host,
			To:   routev1.RouteTargetReference{Kind: "Service", Name: o.Service},
			Port: &routev1.RoutePort{TargetPort: intstr.FromString("http")},
			TLS:  tls,
		},
	}
}

// matches reports whether the live Route does what the wanted one would. Whatever others have added is let be.
func matches(live, wanted *routev1.Route) bool {
	spec := wanted.Spec.DeepCopy()
	// OpenShift before 4.19 drops externalCertificate, and writing it again would never end. A change of the option
	// shows in annotationOptions.
	if live.Spec.TLS != nil && live.Spec.TLS.ExternalCertificate == nil {
		spec.TLS.ExternalCertificate = nil
	}
	return equality.Semantic.DeepDerivative(*spec, live.Spec) &&
		equality.Semantic.DeepDerivative(wanted.Annotations, live.Annotations) &&
		slices.ContainsFunc(live.OwnerReferences, func(owner metav1.OwnerReference) bool { return owner.Name == wanted.OwnerReferences[0].Name })
}
