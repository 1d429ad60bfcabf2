package release

import (
	"encoding/json"
	"reflect"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/cli-runtime/pkg/resource"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// get reads live, and returns nil if there is no such object.
func (o *objects) get(info *resource.Info) (*unstructured.Unstructured, error) {
	live := &unstructured.Unstructured{}
	direct := info.Client.(helmsClient).RESTClient // locate made it.
	err := at(direct.Get(), info).Name(info.Name).Do(o.ctx).Into(live)
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return live, err
}

func (o *objects) create(info *resource.Info) error {
	wanted, err := prepare(stamp(info, o.request.Playground), o.request.Stopped)
	if err != nil {
		return err
	}
	body, err := json.Marshal(wanted.Object)
	if err != nil {
		return err
	}
	if err = o.write(info, at(info.Client.Post(), info).Body(body)); isClaim(wanted) && apierrors.IsForbidden(err) {
		return &ClaimRefusedError{Claim: wanted, Err: err}
	}
	return err
}

func (o *objects) update(info *resource.Info, live *unstructured.Unstructured) error {
	if o.isNotebook(info) {
		o.outcome.DeploymentUID, o.outcome.DeploymentGeneration = live.GetUID(), live.GetGeneration()
	}
	wanted := stamp(info, o.request.Playground)
	hold, err := o.request.Gate.enforce(live, wanted)
	if err != nil {
		return err
	}
	if wanted, err = prepare(wanted, o.request.Stopped); err != nil {
		return err
	}
	patchType, patch, err := diff(live, wanted, hold)
	if err != nil || patch == nil {
		return err
	}
	request := func() *rest.Request { return at(info.Client.Patch(patchType), info).Name(info.Name).Body(patch) }
	if hold.Repair && o.isNotebook(info) && !o.request.Stopped {
		if o.outcome.Deferred, err = o.changesTemplate(live, request()); err != nil || o.outcome.Deferred {
			return err
		}
	}
	return o.write(info, request())
}

// changesTemplate tries a patch that leaves the template out. An admission
// webhook that missed the earlier writes would change it all the same, and so replace the pod.
func (o *objects) changesTemplate(live *unstructured.Unstructured, patch *rest.Request) (bool, error) {
	patched := &unstructured.Unstructured{}
	if err := patch.Param("dryRun", metav1.DryRunAll).Do(o.ctx).Into(patched); err != nil {
		return false, err
	}
	before, _, _ := unstructured.NestedFieldNoCopy(live.Object, "spec", "template")
	after, _, _ := unstructured.NestedFieldNoCopy(patched.Object, "spec", "template")
	return !reflect.DeepEqual(before, after), nil
}

func (o *objects) write(info *resource.Info, request *rest.Request) error {
	result := request.Do(o.ctx)
	if err := result.Error(); err != nil {
		return err
	}
	body, _ := result.Raw() // Its error is the one just checked.
	var written metav1.PartialObjectMetadata
	if err := json.Unmarshal(body, &written); err != nil {
		return err
	}
	o.outcome.Written[written.UID] = written.ResourceVersion
	if o.isNotebook(info) {
		o.outcome.DeploymentUID, o.outcome.DeploymentGeneration = written.UID, written.Generation
	}
	return nil
}

// delete names the object's UID, so that it cannot hit a successor of the same name.
func (o *objects) delete(info *resource.Info) error {
	live, err := o.get(info)
	if err != nil || live == nil || isClaim(live) || isKept(live) || !o.owns(live) {
		return err
	}
	options, err := json.Marshal(metav1.DeleteOptions{
		Preconditions:     metav1.NewUIDPreconditions(string(live.GetUID())),
		PropagationPolicy: new(metav1.DeletePropagationBackground),
	})
	if err != nil {
		return err
	}
	return client.IgnoreNotFound(at(info.Client.Delete(), info).Name(info.Name).Body(options).Do(o.ctx).Error())
}

func (o *objects) isNotebook(info *resource.Info) bool {
	return info.Mapping.GroupVersionKind.Kind == "Deployment" && info.Name == o.request.Playground.DeploymentName()
}

func at(request *rest.Request, info *resource.Info) *rest.Request {
	return request.Namespace(info.Namespace).Resource(info.Mapping.Resource.Resource)
}
