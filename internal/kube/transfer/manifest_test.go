package transfer

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

// A real API server takes no creation time from its client.
func TestASweepDeletesOnlyAbandonedSecrets(t *testing.T) {
	secret := func(name string, second int64) *corev1.Secret {
		return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name, CreationTimestamp: metav1.NewTime(time.Unix(second, 0)), Labels: map[string]string{v1alpha1.LabelManifestOf: "phys"}}}
	}
	current, tied, users := secret("current", 1000), secret("tied", 1), secret("users", 1)
	tied.OwnerReferences, users.Labels = []metav1.OwnerReference{{Name: "transfer"}}, nil
	runner := Runner{Cluster: &kube.Cluster{Client: fake.NewClientBuilder().WithObjects(current, tied, users, secret("abandoned", 1), secret("recent", 990)).Build()}}
	require.NoError(t, runner.sweep(t.Context(), current))

	var left corev1.SecretList
	require.NoError(t, runner.List(t.Context(), &left))
	var names []string
	for _, secret := range left.Items {
		names = append(names, secret.Name)
	}
	assert.ElementsMatch(t, []string{"current", "recent", "tied", "users"}, names)
}
