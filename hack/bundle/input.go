package main

import (
	"errors"
	"fmt"
	"io"

	appsv1 "k8s.io/api/apps/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// input is the rendered manifests, sorted by what becomes of them.
type input struct {
	// base is the written part of the ClusterServiceVersion.
	base *unstructured.Unstructured
	// shipped go into the bundle as they are.
	shipped     []*unstructured.Unstructured
	examples    []*unstructured.Unstructured
	crds        []apiextensionsv1.CustomResourceDefinition
	deployments []appsv1.Deployment
	// The cluster-wide kinds have the same fields as the namespaced ones, so these hold both.
	roles    []rbacv1.ClusterRole
	bindings []rbacv1.RoleBinding
}

func readInput(r io.Reader) (*input, error) {
	in := &input{}
	for decoder := yaml.NewYAMLToJSONDecoder(r); ; {
		manifest := &unstructured.Unstructured{}
		if err := decoder.Decode(manifest); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if err := in.add(manifest); err != nil {
			return nil, fmt.Errorf("%s %s: %w", manifest.GetKind(), manifest.GetName(), err)
		}
	}
	if in.base == nil || len(in.deployments) != 1 {
		return nil, errors.New("the input needs a ClusterServiceVersion and one Deployment; pipe in `hack/render.sh manifests`")
	}
	return in, nil
}

func (in *input) add(manifest *unstructured.Unstructured) error {
	if manifest.GroupVersionKind().Group == v1alpha1.GroupVersion.Group {
		in.examples = append(in.examples, manifest)
		return nil
	}
	switch manifest.GetKind() {
	case "ClusterServiceVersion":
		in.base = manifest
	case "Namespace", "ServiceAccount": // OLM sees to these.
	case "Service":
		in.shipped = append(in.shipped, manifest)
	case "CustomResourceDefinition":
		in.shipped = append(in.shipped, manifest)
		return appendTyped(&in.crds, manifest)
	case "Deployment":
		return appendTyped(&in.deployments, manifest)
	case "Role", "ClusterRole":
		return appendTyped(&in.roles, manifest)
	case "RoleBinding", "ClusterRoleBinding":
		return appendTyped(&in.bindings, manifest)
	default:
		return errors.New("hack/bundle/input.go does not say what becomes of this kind")
	}
	return nil
}

func appendTyped[T any](list *[]T, manifest *unstructured.Unstructured) error {
	var typed T
	err := runtime.DefaultUnstructuredConverter.FromUnstructured(manifest.Object, &typed)
	*list = append(*list, typed)
	return err
}
