package release

import (
	"context"
	"errors"
	"fmt"
	"time"

	"helm.sh/helm/v3/pkg/kube"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// These methods complete interfaces of which Helm and the library use only a
// part. If a newer version calls one, the release fails and says which.

var (
	_ kube.Interface              = (*objects)(nil)
	_ kube.InterfaceThreeWayMerge = (*objects)(nil)
)

func unsupported(call string) error {
	return fmt.Errorf("the Helm libraries called %s, which the operator does not provide; report this as a bug: %w", call, errors.ErrUnsupported)
}

func (*objects) Wait(kube.ResourceList, time.Duration) error { return unsupported("Wait") }

func (*objects) WaitWithJobs(kube.ResourceList, time.Duration) error {
	return unsupported("WaitWithJobs")
}

func (*objects) WatchUntilReady(kube.ResourceList, time.Duration) error {
	return unsupported("WatchUntilReady")
}

func (*objects) WaitAndGetCompletedPodPhase(string, time.Duration) (corev1.PodPhase, error) {
	return corev1.PodUnknown, unsupported("WaitAndGetCompletedPodPhase")
}

func (discardStatus) Create(context.Context, client.Object, client.Object, ...client.SubResourceCreateOption) error {
	return unsupported("Status().Create")
}

func (discardStatus) Patch(context.Context, client.Object, client.Patch, ...client.SubResourcePatchOption) error {
	return unsupported("Status().Patch")
}

func (discardStatus) Apply(context.Context, runtime.ApplyConfiguration, ...client.SubResourceApplyOption) error {
	return unsupported("Status().Apply")
}
