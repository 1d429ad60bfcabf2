package playground

import (
	"cmp"
	"context"
	"net"
	"strconv"
	"strings"

	routev1 "github.com/openshift/api/route/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// listener is how a host is served.
type listener struct {
	scheme string
	port   int32
}

var (
	plainHTTP = listener{"http", 80}
	https     = listener{"https", 443}
)

func (l listener) url(host string) string {
	suffix := ":" + strconv.Itoa(int(l.port))
	url := l.scheme + "://" + net.JoinHostPort(host, suffix[1:])
	if l == plainHTTP || l == https {
		return strings.TrimSuffix(url, suffix)
	}
	return url
}

// address is the most public address at which the playground answers.
func address(playground *v1alpha1.QiskitPlayground, seen *observed, gateway listener) string {
	switch host := string(playground.Spec.Expose.Host); {
	case admittedHost(seen.route) != "":
		return https.url(admittedHost(seen.route))
	case host == "":
	case seen.ingress != nil && len(seen.ingress.Spec.TLS) > 0:
		return https.url(host)
	case seen.ingress != nil:
		return plainHTTP.url(host)
	case acceptance(seen.httpRoute).Status == metav1.ConditionTrue:
		return cmp.Or(gateway, https).url(host)
	case playground.Spec.Expose.Console != nil && seen.service != nil:
		return https.url(host)
	}
	if seen.service == nil {
		return ""
	}
	for _, ingress := range seen.service.Status.LoadBalancer.Ingress {
		if host := cmp.Or(ingress.Hostname, ingress.IP); host != "" {
			return plainHTTP.url(host)
		}
	}
	return playground.ServiceURL()
}

// gatewayListener finds out how the Gateway serves the playground's host,
// preferring HTTPS. It returns nothing if the Gateway cannot be read, as when
// it is outside the operator's namespaces. If there is no such Gateway, no
// controller will say so on the HTTPRoute, so the problem does.
func (r *Reconciler) gatewayListener(ctx context.Context, playground *v1alpha1.QiskitPlayground) (best listener, missing *problem) {
	expose := playground.Spec.Expose
	if expose.Gateway == nil {
		return best, nil
	}
	var gateway gatewayv1.Gateway
	key := client.ObjectKey{Namespace: cmp.Or(string(expose.Gateway.Namespace), playground.Namespace), Name: string(expose.Gateway.Name)}
	if err := r.live.Get(ctx, key, &gateway); apierrors.IsNotFound(err) {
		return best, problemf(v1alpha1.ReasonRouteRejected, "There is no Gateway %s. Create it, or correct spec.expose.gateway.", key)
	} else if err != nil {
		return best, nil
	}
	for _, candidate := range gateway.Spec.Listeners {
		suffix, wildcard := strings.CutPrefix(string(ptr.Deref(candidate.Hostname, "*")), "*")
		switch host := string(expose.Host); {
		case expose.Gateway.SectionName != "" && string(expose.Gateway.SectionName) != string(candidate.Name):
		case host != suffix && (!wildcard || !strings.HasSuffix(host, suffix)):
		case candidate.Protocol == gatewayv1.HTTPSProtocolType:
			return listener{"https", candidate.Port}, nil
		case candidate.Protocol == gatewayv1.HTTPProtocolType:
			best = cmp.Or(best, listener{"http", candidate.Port})
		}
	}
	return best, nil
}

// routeRejection explains a Route or HTTPRoute that was refused, and admitted nowhere.
func routeRejection(seen *observed) *problem {
	if verdict := acceptance(seen.httpRoute); verdict.Status == metav1.ConditionFalse {
		return problemf(v1alpha1.ReasonRouteRejected, "The Gateway refuses the HTTPRoute %q (%s). Check spec.expose against the Gateway's listeners.",
			seen.httpRoute.Name, cmp.Or(verdict.Message, verdict.Reason))
	}
	if seen.route == nil || admittedHost(seen.route) != "" {
		return nil
	}
	for _, router := range seen.route.Status.Ingress {
		if verdict := admission(router); verdict.Status == corev1.ConditionFalse {
			return problemf(v1alpha1.ReasonRouteRejected, "The router refuses the Route %q (%s: %s). Choose another spec.expose.host.", seen.route.Name, verdict.Reason, verdict.Message)
		}
	}
	return nil
}

// acceptance is the Gateway's verdict on the route as it is now. A Gateway may
// give one for each listener, and one yes is enough.
func acceptance(route *gatewayv1.HTTPRoute) (verdict metav1.Condition) {
	if route == nil {
		return verdict
	}
	for _, parent := range route.Status.Parents {
		accepted := meta.FindStatusCondition(parent.Conditions, string(gatewayv1.RouteConditionAccepted))
		if accepted != nil && accepted.ObservedGeneration == route.Generation && verdict.Status != metav1.ConditionTrue {
			verdict = *accepted
		}
	}
	return verdict
}

func admittedHost(route *routev1.Route) string {
	if route == nil {
		return ""
	}
	for _, router := range route.Status.Ingress {
		if admission(router).Status == corev1.ConditionTrue {
			return router.Host
		}
	}
	return ""
}

func admission(router routev1.RouteIngress) routev1.RouteIngressCondition {
	for _, condition := range router.Conditions {
		if condition.Type == routev1.RouteAdmitted {
			return condition
		}
	}
	return routev1.RouteIngressCondition{}
}
