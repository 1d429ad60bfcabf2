//go:build e2e

package e2e

import (
	"fmt"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestFilesOutliveThePodAndThePlayground(t *testing.T) {
	t.Parallel()
	n := newNamespace(t)
	n.CreatePlayground("lab", spec(small, "storage: {size: 2Gi}"))
	first := connect(n, "lab")
	first.saveWork()

	restartPod(n, "lab")
	n.AwaitReason("lab", v1alpha1.ReasonRunning)
	connectWith(n, "lab", first.token).assertWorkKept()

	n.Delete("lab", &v1alpha1.QiskitPlayground{})
	n.Eventually(func(c *assert.CollectT) {
		assert.Equal(c, []string{"PersistentVolumeClaim/lab-home"}, remains(c, n))
	})

	n.CreatePlayground("lab", spec(small, "storage: {size: 1Gi}"))
	n.AwaitReason("lab", v1alpha1.ReasonRunning)
	n.AwaitCondition("lab", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonClaimUnchanged)
	connect(n, "lab").assertWorkKept()
}

// remains lists what the namespace holds of the kinds that a playground consists of.
func remains(c *assert.CollectT, n *harness.Namespace) (names []string) {
	for apiVersion, kinds := range map[string][]string{
		v1alpha1.GroupVersion.String(): {"QiskitPlayground"},
		"apps/v1":                      {"Deployment", "ReplicaSet"},
		"v1":                           {"Pod", "Service", "Secret", "PersistentVolumeClaim"},
	} {
		for _, kind := range kinds {
			list := metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: apiVersion, Kind: kind + "List"}}
			require.NoError(c, n.Client.List(n.T.Context(), &list, client.InNamespace(n.Name)))
			for _, object := range list.Items {
				names = append(names, kind+"/"+object.Name)
			}
		}
	}
	return names
}

func TestANewImageNeverRunsBesideTheOldOne(t *testing.T) {
	t.Parallel()
	n := newNamespace(t)
	n.CreatePlayground("lab", spec(small, "image: "+legacyImage, "storage: {}"))
	connect(n, "lab").saveWork()

	// A watch sees every state, however brief. From version 0, it begins with the pod that exists.
	fromStart := &client.ListOptions{Raw: &metav1.ListOptions{ResourceVersion: "0"}}
	changes, err := cluster.Watch(bounded(t), &corev1.PodList{}, fromStart, client.InNamespace(n.Name), selector("lab"))
	require.NoError(t, err)
	defer changes.Stop()
	n.PatchPlayground("lab", "spec: {image: "+strconv.Quote(notebookImage)+"}")

	alive := sets.New[string]()
	for replaced := false; !replaced; {
		change := <-changes.ResultChan()
		pod, ok := change.Object.(*corev1.Pod)
		require.True(t, ok, "the watch ended before the new pod was ready: %v", change)
		if change.Type == watch.Deleted || hasEnded(pod) {
			alive.Delete(pod.Name)
		} else {
			alive.Insert(pod.Name)
		}
		require.LessOrEqual(t, alive.Len(), 1, "alive together: %v", sets.List(alive))
		replaced = isReady(pod) && pod.Spec.Containers[0].Image == notebookImage
	}
	assert.Equal(t, notebookImage, n.AwaitReason("lab", v1alpha1.ReasonRunning).Status.Image)
	connect(n, "lab").assertWorkKept()
}

func TestANamespaceFullOfPlaygroundsCanBeDeleted(t *testing.T) {
	t.Parallel()
	// Most wait for a node, since twenty servers that start at once would hold up every other test.
	const count, running = 20, 4
	n := newNamespace(t)
	for i := range count {
		fields := spec(small, "image: "+legacyImage, "storage: {size: 1Gi}")
		if i >= running {
			fields = spec(fields, "nodeSelector: {no-such-label: anywhere}")
		}
		n.CreatePlayground(fmt.Sprint("lab-", i), fields)
	}
	for i := range count {
		reason := v1alpha1.ReasonRunning
		if i >= running {
			reason = v1alpha1.ReasonUnschedulable
		}
		n.AwaitReason(fmt.Sprint("lab-", i), reason)
	}

	n.Patience = 2 * time.Minute
	n.Delete(n.Name, &corev1.Namespace{})
	timed(t, "gone", func() { n.AwaitGone(n.Name, &corev1.Namespace{}) })
}
