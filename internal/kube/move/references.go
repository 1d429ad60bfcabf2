package move

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// reference is a Secret or a ConfigMap.
type reference struct{ kind, name string }

func (r reference) String() string { return fmt.Sprintf("%s %q", r.kind, r.name) }

// references are what a spec names in its own namespace, and whether it cannot do without each.
func references(spec v1alpha1.PlaygroundSpec) map[reference]bool {
	needed := map[reference]bool{}
	add := func(kind, name string, required bool) {
		if key := (reference{kind, name}); name != "" {
			needed[key] = needed[key] || required
		}
	}
	add("Secret", spec.Auth.ExistingSecret, true)
	add("Secret", string(spec.Expose.TLSSecret), false)
	if spec.IBMQuantum != nil {
		add("Secret", string(spec.IBMQuantum.SecretName), true)
	}
	for _, secret := range spec.ImagePullSecrets {
		add("Secret", secret.Name, false)
	}
	for _, variable := range spec.Env {
		from := ptr.Deref(variable.ValueFrom, v1alpha1.EnvSource{})
		if key := from.SecretKeyRef; key != nil {
			add("Secret", key.Name, !ptr.Deref(key.Optional, false))
		}
		if key := from.ConfigMapKeyRef; key != nil {
			add("ConfigMap", key.Name, !ptr.Deref(key.Optional, false))
		}
	}
	return needed
}

// provideReferences makes sure that namespace has the Secrets and ConfigMaps
// that source names. Credentials cross into another namespace only if mayCopy
// is set, and never replace what is there.
func (m *Mover) provideReferences(ctx context.Context, source *v1alpha1.QiskitPlayground, namespace string, mayCopy bool) error {
	needed := references(source.Spec)
	var copies []*unstructured.Unstructured
	var names []string
	for _, wanted := range slices.SortedFunc(maps.Keys(needed), func(a, b reference) int { return strings.Compare(a.String(), b.String()) }) {
		object := &unstructured.Unstructured{}
		object.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind(wanted.kind))
		if there, err := m.Find(ctx, client.ObjectKey{Namespace: namespace, Name: wanted.name}, object); err != nil {
			return err
		} else if there {
			if metav1.IsControlledBy(object, source) {
				return fmt.Errorf("the %s would be deleted with the playground %q, which names it; use one of your own", wanted, source.Name)
			}
			m.Say("Using the %s that the namespace %q already has.", wanted, namespace)
			continue
		}
		switch found, err := m.Find(ctx, client.ObjectKey{Namespace: source.Namespace, Name: wanted.name}, object); {
		case err != nil:
			return err
		case found:
			object.Object["metadata"] = map[string]any{"namespace": namespace, "name": wanted.name}
			copies, names = append(copies, object), append(names, wanted.String())
		case needed[wanted]:
			return fmt.Errorf("the playground %q names the %s, which does not exist; create it in the namespace %q", source.Name, wanted, namespace)
		}
	}
	if len(copies) > 0 && !mayCopy {
		return fmt.Errorf("the namespace %q lacks what the playground names: %s. Create them there, or pass --copy-secrets", namespace, strings.Join(names, ", "))
	}
	for i, object := range copies {
		if err := m.Create(ctx, object); err != nil {
			return err
		}
		m.Say("Copied the %s into the namespace %q.", names[i], namespace)
	}
	return nil
}
