package release

import (
	"errors"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// Gate says what of a Deployment's pod template must stay as it is.
type Gate func(Change) (Hold, error)

// Change is a Deployment as it was last applied, as the chart now renders it, and as the cluster has it.
type Change struct {
	Applied, Wanted, Live *appsv1.Deployment
}

// AltersPod reports whether the chart renders another pod template than was applied.
func (c Change) AltersPod() bool {
	return !equality.Semantic.DeepEqual(c.Applied.Spec.Template, c.Wanted.Spec.Template)
}

// Hold names what must not happen to a Deployment's pod template.
type Hold struct {
	// Update keeps the applied template, and the annotations that describe it, in place of the rendered ones.
	Update bool
	// Repair leaves the template out of the patch, so that what others have changed in it stays.
	// A gate that sets it must also hold any update.
	Repair bool
}

// enforce asks the gate about a Deployment, and puts back into wanted what it holds.
func (g Gate) enforce(live, wanted *unstructured.Unstructured) (Hold, error) {
	if g == nil || !isDeployment(live) {
		return Hold{}, nil
	}
	applied := lastApplied(live)
	if applied == nil {
		return Hold{}, nil
	}
	change := Change{Applied: &appsv1.Deployment{}, Wanted: &appsv1.Deployment{}, Live: &appsv1.Deployment{}}
	convert := runtime.DefaultUnstructuredConverter.FromUnstructured
	if err := errors.Join(convert(applied, change.Applied), convert(wanted.Object, change.Wanted), convert(live.Object, change.Live)); err != nil {
		return Hold{}, err
	}
	hold, err := g(change)
	if err != nil || !hold.Update {
		return hold, err
	}
	wanted.SetAnnotations(change.Applied.Annotations)
	template, _, _ := unstructured.NestedFieldNoCopy(applied, "spec", "template") // It has just been converted.
	return hold, unstructured.SetNestedField(wanted.Object, template, "spec", "template")
}
