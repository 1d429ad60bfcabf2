package class

import (
	"crypto/hmac"
	"encoding/hex"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// NamespaceMark is the value of v1alpha1.AnnotationMadeFor. The key is the Secret that NamespaceKeyName names, which has
// no owner and so outlasts the classroom, as the namespaces do. Labels alone would not do: whoever makes a namespace can write them.
func NamespaceMark(key *corev1.Secret, namespace string) string {
	return "v1." + hex.EncodeToString(LinkKey{secret: key.Data[v1alpha1.LinkKeyKey]}.digest("namespace", namespace)[:16])
}

// WasMadeFor reports whether the operator made a namespace for the class that has this key.
func WasMadeFor(key *corev1.Secret, namespace *corev1.Namespace) bool {
	return HasLinkKey(key) && hmac.Equal([]byte(namespace.Annotations[v1alpha1.AnnotationMadeFor]), []byte(NamespaceMark(key, namespace.Name)))
}
