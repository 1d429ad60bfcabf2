package release

import (
	"encoding/json"
	"maps"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/jsonmergepatch"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/cli-runtime/pkg/resource"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// AppliedAnnotation records on each object what was last applied to it. Helm
// takes the last deployed manifest for that, which is wrong after a revision
// that failed halfway, and while a pod's template is held.
const AppliedAnnotation = "qiskit.ibm.com/applied"

// stamp returns the rendered object with the marks of its owner.
func stamp(info *resource.Info, playground *v1alpha1.QiskitPlayground) *unstructured.Unstructured {
	object := info.Object.(*unstructured.Unstructured).DeepCopy() // Build made it.
	object.SetLabels(labels.Merge(object.GetLabels(), labels.Set{
		v1alpha1.LabelPlayground:       playground.Name,
		"app.kubernetes.io/managed-by": "Helm",
	}))
	object.SetAnnotations(labels.Merge(object.GetAnnotations(), labels.Set{
		annotationReleaseName:            playground.Name,
		"meta.helm.sh/release-namespace": playground.Namespace,
	}))
	if isClaim(object) {
		object.SetLabels(labels.Merge(object.GetLabels(), v1alpha1.StudentOf(playground).Labels()))
	} else if !isKept(object) {
		object.SetOwnerReferences([]metav1.OwnerReference{playground.OwnerReference()})
	}
	return object
}

// prepare returns the object to write: stamped, with a copy of itself in AppliedAnnotation.
// The copy has the replicas of the manifest, even if the Deployment is stopped.
// A claim needs no copy, because nothing is ever taken from it.
func prepare(stamped *unstructured.Unstructured, stopped bool) (*unstructured.Unstructured, error) {
	if isClaim(stamped) {
		return stamped, nil
	}
	plain, err := json.Marshal(stamped.Object)
	if err != nil {
		return nil, err
	}
	stamped.SetAnnotations(labels.Merge(stamped.GetAnnotations(), labels.Set{AppliedAnnotation: string(plain)}))
	if stopped && isDeployment(stamped) {
		err = unstructured.SetNestedField(stamped.Object, int64(0), "spec", "replicas")
	}
	return stamped, err
}

// lastApplied returns nil for an object that has no readable record.
func lastApplied(live *unstructured.Unstructured) map[string]any {
	var applied map[string]any
	if json.Unmarshal([]byte(live.GetAnnotations()[AppliedAnnotation]), &applied) != nil {
		return nil
	}
	return applied
}

// diff returns the patch that takes live to wanted, or nil if none is needed.
// It removes what we applied before and no longer want, and keeps what others added.
func diff(live, wanted *unstructured.Unstructured, hold Hold) (types.PatchType, []byte, error) {
	baseline := map[string]any{}
	switch applied := lastApplied(live); {
	case isClaim(live):
		delete(wanted.Object, "spec")
	case applied != nil:
		maps.Copy(baseline, applied)
	case isDeployment(live):
		// The 2021 operator made it. Nothing of its spec may survive, least of all the arguments that turn the token off.
		baseline["spec"] = live.Object["spec"]
	}
	if hold.Repair {
		unstructured.RemoveNestedField(baseline, "spec", "template")
		unstructured.RemoveNestedField(wanted.Object, "spec", "template")
	}
	original, err := json.Marshal(baseline)
	if err != nil {
		return "", nil, err
	}
	modified, err := json.Marshal(wanted.Object)
	if err != nil {
		return "", nil, err
	}
	current, err := json.Marshal(live.Object)
	if err != nil {
		return "", nil, err
	}
	patchType, patch, err := threeWay(live, original, modified, current)
	if err != nil || string(patch) == "{}" {
		return "", nil, err
	}
	patch, err = onlyFor(live.GetUID(), patch)
	return patchType, patch, err
}

func threeWay(live *unstructured.Unstructured, original, modified, current []byte) (types.PatchType, []byte, error) {
	typed, err := scheme.Scheme.New(live.GroupVersionKind())
	if runtime.IsNotRegisteredError(err) {
		patch, err := jsonmergepatch.CreateThreeWayJSONMergePatch(original, modified, current)
		return types.MergePatchType, patch, err
	}
	schema, err := strategicpatch.NewPatchMetaFromStruct(typed)
	if err != nil {
		return "", nil, err
	}
	patch, err := strategicpatch.CreateThreeWayMergePatch(original, modified, current, schema, true)
	return types.StrategicMergePatchType, patch, err
}

// onlyFor makes the API server refuse patch if another object has taken the name.
func onlyFor(uid types.UID, patch []byte) ([]byte, error) {
	var fields map[string]any
	if err := json.Unmarshal(patch, &fields); err != nil {
		return nil, err
	}
	if err := unstructured.SetNestedField(fields, string(uid), "metadata", "uid"); err != nil {
		return nil, err
	}
	return json.Marshal(fields)
}
