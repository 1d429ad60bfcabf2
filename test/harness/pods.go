package harness

import (
	"context"
	"fmt"
	"maps"
	"sync"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// ForbidPodChanges fails the test if a playground's pod in the namespace starts, ends or is replaced before allow is
// called. It watches Deployments too, since a change that is soon undone may or may not reach a pod.
func (n *Namespace) ForbidPodChanges() (allow func()) {
	n.T.Helper()
	allowPods, allowDeployments := n.forbidChanges(&corev1.PodList{}), n.forbidChanges(&appsv1.DeploymentList{})
	allow = sync.OnceFunc(func() {
		allowPods()
		allowDeployments()
	})
	n.T.Cleanup(allow)
	return allow
}

func (n *Namespace) forbidChanges(list client.ObjectList) (allow func()) {
	n.T.Helper()
	ours := []client.ListOption{client.InNamespace(n.Name), client.MatchingLabels{v1alpha1.LabelName: v1alpha1.AppName}}
	before := n.listPodStates(list, ours)
	watcher, err := watchtools.NewRetryWatcherWithContext(context.Background(), list.GetResourceVersion(), &cache.ListWatch{
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			return n.Client.(client.WithWatch).Watch(ctx, list, append(ours, &client.ListOptions{Raw: &options})...)
		},
	})
	require.NoError(n.T, err)

	var watching sync.WaitGroup
	watching.Go(func() {
		latest := maps.Clone(before)
		for event := range watcher.ResultChan() {
			if !assert.NotEqual(n.T, watch.Error, event.Type, "the watch failed: %v", event.Object) {
				return
			}
			name, state := podState(event.Object)
			if event.Type == watch.Deleted {
				state = ""
			}
			assert.Equal(n.T, latest[name], state, "%s/%s was %s", n.Name, name, event.Type)
			latest[name] = state
		}
	})
	return func() {
		watcher.Stop()
		watching.Wait()
		assert.Equal(n.T, before, n.listPodStates(list.DeepCopyObject().(client.ObjectList), ours))
	}
}

func (n *Namespace) listPodStates(list client.ObjectList, options []client.ListOption) map[string]string {
	n.T.Helper()
	states := map[string]string{}
	require.NoError(n.T, n.Client.List(context.Background(), list, options...))
	require.NoError(n.T, meta.EachListItem(list, func(object runtime.Object) error {
		if name, state := podState(object); state != "" {
			states[name] = state
		}
		return nil
	}))
	return states
}

// podState describes as much of a pod or a Deployment as decides what runs. It is empty if nothing does.
func podState(object runtime.Object) (name, state string) {
	if pod, isPod := object.(*corev1.Pod); isPod {
		return pod.Name, fmt.Sprintf("%s, terminating: %t", pod.UID, pod.DeletionTimestamp != nil)
	}
	deployment := object.(*appsv1.Deployment)
	if *deployment.Spec.Replicas == 0 {
		return deployment.Name, ""
	}
	template, _ := yaml.Marshal(deployment.Spec.Template) // It came from the API server.
	return deployment.Name, fmt.Sprintf("%d of:\n%s", *deployment.Spec.Replicas, template)
}
