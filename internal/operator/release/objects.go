package release

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"helm.sh/helm/v3/pkg/kube"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/cli-runtime/pkg/resource"
)

// objects is the Kubernetes client that Helm's actions use. Helm's own changes
// and deletes by name, whoever owns the object by then, and ignores a failure
// to delete. This one touches only what the playground owns.
type objects struct {
	// ctx is the pass's, because Helm passes none.
	ctx     context.Context
	cluster *cluster
	request Request
	outcome *Outcome
}

// IsReachable saves a request; the next one will tell.
func (*objects) IsReachable() error { return nil }

// Build decodes a manifest. Every object goes into the playground's namespace.
func (o *objects) Build(manifest io.Reader, _ bool) (kube.ResourceList, error) {
	var list kube.ResourceList
	decoder := yaml.NewYAMLToJSONDecoder(manifest)
	for {
		object := &unstructured.Unstructured{}
		if err := decoder.Decode(&object.Object); errors.Is(err, io.EOF) {
			return list, nil
		} else if err != nil {
			return nil, err
		}
		if len(object.Object) == 0 {
			continue
		}
		object.SetNamespace(o.request.Playground.Namespace)
		info, err := o.cluster.locate(object)
		if err != nil {
			return nil, err
		}
		list = append(list, info)
	}
}

// Create is called when none of the objects exists.
func (o *objects) Create(wanted kube.ResourceList) (*kube.Result, error) {
	return &kube.Result{}, o.converge(nil, wanted, o.createAll)
}

// Update is called for an upgrade, and to mend drift.
func (o *objects) Update(previous, wanted kube.ResourceList, _ bool) (*kube.Result, error) {
	return &kube.Result{}, o.converge(previous, wanted, o.applyAll)
}

// UpdateThreeWayMerge is what Helm calls when an install finds objects in place.
func (o *objects) UpdateThreeWayMerge(previous, wanted kube.ResourceList, force bool) (*kube.Result, error) {
	return o.Update(previous, wanted, force)
}

// Delete deletes those of the objects that are ours and not to be kept.
func (o *objects) Delete(doomed kube.ResourceList) (*kube.Result, []error) {
	var errs []error
	for _, info := range doomed {
		if err := o.delete(info); err != nil {
			errs = append(errs, describe("deleting", info, err))
		}
	}
	return &kube.Result{}, errs
}

// converge writes the optional objects last, so that they cannot use up the notebook's quota, and only notes their failure.
func (o *objects) converge(previous, wanted kube.ResourceList, write func(kube.ResourceList) error) error {
	optional := wanted.Filter(func(info *resource.Info) bool { return slices.Contains(o.request.Optional, info.Name) })
	if err := write(wanted.Difference(optional)); err != nil {
		return err
	}
	o.outcome.OptionalErr = write(optional)
	return o.prune(previous, wanted)
}

func (o *objects) createAll(wanted kube.ResourceList) error {
	for _, info := range wanted {
		if err := o.create(info); err != nil {
			return describe("creating", info, err)
		}
	}
	return nil
}

// applyAll checks that all the objects are free or ours before it changes any.
func (o *objects) applyAll(wanted kube.ResourceList) error {
	live := make([]*unstructured.Unstructured, len(wanted))
	for i, info := range wanted {
		var err error
		if live[i], err = o.get(info); err != nil {
			return describe("reading", info, err)
		}
		if live[i] != nil && !o.owns(live[i]) {
			return ConflictWith(live[i].GetKind(), live[i])
		}
	}
	for i, info := range wanted {
		if live[i] == nil {
			if err := o.create(info); err != nil {
				return describe("creating", info, err)
			}
		} else if err := o.update(info, live[i]); err != nil {
			return describe("updating", info, err)
		}
	}
	return nil
}

// prune deletes what the previous revision had, or the caller knows of, and is not wanted.
func (o *objects) prune(previous, wanted kube.ResourceList) error {
	candidates := slices.Clone(previous)
	for _, existing := range o.request.Existing {
		object := &unstructured.Unstructured{}
		object.SetGroupVersionKind(existing.GetObjectKind().GroupVersionKind())
		object.SetNamespace(existing.GetNamespace())
		object.SetName(existing.GetName())
		info, err := o.cluster.locate(object)
		if err != nil {
			return err
		}
		if !candidates.Contains(info) {
			candidates = append(candidates, info)
		}
	}
	_, errs := o.Delete(candidates.Difference(wanted))
	return errors.Join(errs...)
}

func (o *objects) owns(object *unstructured.Unstructured) bool {
	if isClaim(object) {
		return o.request.Playground.OwnsClaim(object)
	}
	return o.request.Playground.Owns(object)
}

func isClaim(object *unstructured.Unstructured) bool {
	return object.GetKind() == kindClaim
}

func isDeployment(object *unstructured.Unstructured) bool {
	return object.GetKind() == "Deployment"
}

func isKept(object metav1.Object) bool {
	return object.GetAnnotations()[kube.ResourcePolicyAnno] == kube.KeepPolicy
}

func describe(doing string, info *resource.Info, err error) error {
	return fmt.Errorf("%s the %s %q: %w", doing, info.Mapping.GroupVersionKind.Kind, info.Name, err)
}
