package transfer

import (
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

// copyPolicy lets nothing in. A pod that has a gateway reaches only that.
func (p *plan) copyPolicy(like model) *networkingv1.NetworkPolicy {
	policy := p.closedPolicy(componentCopy)
	switch {
	case p.content != nil && ptr.Deref(p.homeSpec.NetworkPolicy.Enabled, false):
		policy.Spec.Egress = like.egress
	case p.content != nil:
		policy.Spec.Egress = []networkingv1.NetworkPolicyEgressRule{{}} // The repository is wherever the notebook can reach.
	case !p.needsGateway():
		policy.Spec.Egress = egressToStore(like)
	default:
		policy.Spec.Egress = []networkingv1.NetworkPolicyEgressRule{{To: podsIn(p.store.Namespace, podLabels(p.transfer, componentGateway)), Ports: port(task.GatewayPort)}}
	}
	return policy
}

// gatewayPolicy lets in only the pod that it serves.
func (p *plan) gatewayPolicy(like model) *networkingv1.NetworkPolicy {
	policy := p.closedPolicy(componentGateway)
	policy.Spec.Egress = egressToStore(like)
	policy.Spec.Ingress = []networkingv1.NetworkPolicyIngressRule{{From: podsIn(p.transfer.Namespace, podLabels(p.transfer, componentCopy)), Ports: port(task.GatewayPort)}}
	return policy
}

func (p *plan) closedPolicy(component string) *networkingv1.NetworkPolicy {
	return &networkingv1.NetworkPolicy{Spec: networkingv1.NetworkPolicySpec{
		PodSelector: metav1.LabelSelector{MatchLabels: podLabels(p.transfer, component)},
		PolicyTypes: []networkingv1.PolicyType{networkingv1.PolicyTypeIngress, networkingv1.PolicyTypeEgress},
	}}
}

// egressToStore admits a built-in store in any namespace, since an administrator may have put its Secret in this one.
func egressToStore(like model) []networkingv1.NetworkPolicyEgressRule {
	stores := networkingv1.NetworkPolicyPeer{
		NamespaceSelector: &metav1.LabelSelector{},
		PodSelector:       &metav1.LabelSelector{MatchLabels: map[string]string{v1alpha1.LabelName: v1alpha1.StoreAppName}},
	}
	return append(like.egress, networkingv1.NetworkPolicyEgressRule{To: []networkingv1.NetworkPolicyPeer{stores}, Ports: port(v1alpha1.StorePort)})
}

func podsIn(namespace string, labels map[string]string) []networkingv1.NetworkPolicyPeer {
	return []networkingv1.NetworkPolicyPeer{{
		NamespaceSelector: &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: namespace}},
		PodSelector:       &metav1.LabelSelector{MatchLabels: labels},
	}}
}

func port(number int32) []networkingv1.NetworkPolicyPort {
	return []networkingv1.NetworkPolicyPort{{Port: new(intstr.FromInt32(number))}}
}
