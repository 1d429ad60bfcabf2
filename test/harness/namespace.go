package harness

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Namespace is one test's own namespace, with shorthands that fail the test on an error.
type Namespace struct {
	T      testing.TB
	Client client.Client
	Name   string
	// Patience is how long the Await methods wait.
	Patience time.Duration
}

// NewNamespace creates a namespace that enforces the restricted Pod Security level.
func NewNamespace(t testing.TB, c client.Client) *Namespace {
	t.Helper()
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
		GenerateName: "test-",
		Labels:       map[string]string{"pod-security.kubernetes.io/enforce": "restricted"},
	}}
	require.NoError(t, c.Create(context.Background(), namespace))
	return &Namespace{T: t, Client: c, Name: namespace.Name, Patience: 90 * time.Second}
}

// Meta is the metadata of an object in the namespace.
func (n *Namespace) Meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: n.Name, Name: name}
}

// Key is the key of an object in the namespace.
func (n *Namespace) Key(name string) client.ObjectKey {
	return client.ObjectKey{Namespace: n.Name, Name: name}
}

// TryPlayground creates a playground from a spec in YAML, as a user would write it.
func (n *Namespace) TryPlayground(name, spec string) error {
	object := &unstructured.Unstructured{}
	if err := yaml.Unmarshal(fmt.Appendf(nil, "{apiVersion: %s, kind: QiskitPlayground}", v1alpha1.GroupVersion), object); err != nil {
		return err
	}
	object.SetNamespace(n.Name)
	object.SetName(name)
	if spec != "" {
		var fields map[string]any
		if err := yaml.Unmarshal([]byte(spec), &fields); err != nil {
			return err
		}
		object.Object["spec"] = fields
	}
	return n.Client.Create(context.Background(), object, client.FieldValidation(metav1.FieldValidationStrict))
}

// CreatePlayground is TryPlayground for a spec that must be admitted.
func (n *Namespace) CreatePlayground(name, spec string) {
	n.T.Helper()
	require.NoError(n.T, n.TryPlayground(name, spec))
}

// Create creates objects.
func (n *Namespace) Create(objects ...client.Object) {
	n.T.Helper()
	for _, object := range objects {
		require.NoError(n.T, n.Client.Create(context.Background(), object))
	}
}

// Delete deletes the object that has this name and the type of kind.
func (n *Namespace) Delete(name string, kind client.Object) {
	n.T.Helper()
	kind.SetNamespace(n.Name)
	kind.SetName(name)
	require.NoError(n.T, n.Client.Delete(context.Background(), kind))
}

// Patch applies a merge patch, written in YAML, to the object that has this name and the type of kind.
func (n *Namespace) Patch(name string, kind client.Object, patch string) {
	n.T.Helper()
	data, err := yaml.YAMLToJSON([]byte(patch))
	require.NoError(n.T, err)
	kind.SetNamespace(n.Name)
	kind.SetName(name)
	require.NoError(n.T, n.Client.Patch(context.Background(), kind, client.RawPatch(types.MergePatchType, data)))
}

// PatchPlayground is Patch for a playground.
func (n *Namespace) PatchPlayground(name, patch string) {
	n.T.Helper()
	n.Patch(name, &v1alpha1.QiskitPlayground{}, patch)
}

// Eventually repeats check until it passes.
func (n *Namespace) Eventually(check func(c *assert.CollectT)) {
	n.T.Helper()
	require.EventuallyWithT(n.T, check, n.Patience, 100*time.Millisecond)
}

// AwaitReason waits until the Ready condition of the playground's current spec has reason.
func (n *Namespace) AwaitReason(name, reason string) *v1alpha1.QiskitPlayground {
	n.T.Helper()
	return n.AwaitCondition(name, v1alpha1.ConditionReady, reason)
}

// AwaitCondition waits until a condition of the playground's current spec has reason.
func (n *Namespace) AwaitCondition(name, conditionType, reason string) *v1alpha1.QiskitPlayground {
	n.T.Helper()
	return Await(n, name, func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		require.Equal(c, playground.Generation, playground.Status.ObservedGeneration, "observed generation")
		condition := meta.FindStatusCondition(playground.Status.Conditions, conditionType)
		require.NotNil(c, condition)
		assert.Equal(c, reason, condition.Reason, condition.Message)
	})
}

// AwaitGone waits until there is no object that has this name and the type of kind.
func (n *Namespace) AwaitGone(name string, kind client.Object) {
	n.T.Helper()
	n.Eventually(func(c *assert.CollectT) {
		err := n.Client.Get(context.Background(), n.Key(name), kind)
		assert.True(c, apierrors.IsNotFound(err), "%T %s is still there (%v)", kind, name, err)
	})
}

// Token reads the token in a Secret.
func (n *Namespace) Token(secret string) string {
	n.T.Helper()
	return string(Await[corev1.Secret](n, secret).Data[v1alpha1.TokenKey])
}

type pointerTo[T any] interface {
	*T
	client.Object
}

// Get reads an object that must exist.
func Get[T any, P pointerTo[T]](n *Namespace, name string) P {
	n.T.Helper()
	object := P(new(T))
	require.NoError(n.T, n.Client.Get(context.Background(), n.Key(name), object))
	return object
}

// Await waits until an object exists and passes the checks.
func Await[T any, P pointerTo[T]](n *Namespace, name string, checks ...func(*assert.CollectT, P)) P {
	n.T.Helper()
	var object P
	n.Eventually(func(c *assert.CollectT) {
		object = new(T)
		require.NoError(c, n.Client.Get(context.Background(), n.Key(name), object))
		for _, check := range checks {
			check(c, object)
		}
	})
	return object
}
