//go:build fault

package fault

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	routev1 "github.com/openshift/api/route/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v3/pkg/release"
	"helm.sh/helm/v3/pkg/storage"
	"helm.sh/helm/v3/pkg/storage/driver"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// envPrefix tells the users' variables from the chart's.
const envPrefix = "WISH_"

// snapshot is the namespace's objects by name, which no two kinds share.
type snapshot map[string]client.Object

func takeSnapshot(c *assert.CollectT, ns *harness.Namespace) snapshot {
	objects := snapshot{}
	for _, list := range []client.ObjectList{
		&v1alpha1.QiskitClassroomList{}, &v1alpha1.QiskitPlaygroundList{}, &networkingv1.NetworkPolicyList{},
		&corev1.SecretList{}, &corev1.PersistentVolumeClaimList{}, &corev1.ServiceList{}, &appsv1.DeploymentList{}, &routev1.RouteList{},
	} {
		require.NoError(c, ns.Client.List(context.Background(), list, client.InNamespace(ns.Name)))
		require.NoError(c, meta.EachListItem(list, func(item runtime.Object) error {
			object := item.(client.Object)
			objects[object.GetName()] = object
			return nil
		}))
	}
	return objects
}

func find[T client.Object](c *assert.CollectT, objects snapshot, name string) T {
	object, found := objects[name].(T)
	require.True(c, found, "there is no %s", name)
	return object
}

// checkConverged passes once the namespace holds what the users want, and nothing else.
func checkConverged(c *assert.CollectT, ns *harness.Namespace, records corev1client.SecretInterface, us *users, foreign []client.Object) {
	objects := takeSnapshot(c, ns)
	for _, object := range foreign {
		delete(objects, object.GetName())
	}
	all := slices.Concat(us.all, us.staff.checkConverged(c, objects))
	checkNoOrphans(c, objects, all, us.staff)
	for _, u := range all {
		if !u.wanted {
			assert.Nil(c, objects[u.name], "%s is not deleted", u.name)
			continue
		}
		playground := find[*v1alpha1.QiskitPlayground](c, objects, u.name)
		require.Equal(c, u.uid, playground.UID, "the earlier %s is not deleted", u.name)
		checkStatus(c, u, playground)
		if !u.blocked {
			checkObjects(c, u, objects)
			checkRelease(c, u, records)
		}
	}
}

func checkNoOrphans(c *assert.CollectT, objects snapshot, all []*user, staff *staff) {
	for name, object := range objects {
		switch object.(type) {
		case *v1alpha1.QiskitPlayground, *v1alpha1.QiskitClassroom:
		case *corev1.PersistentVolumeClaim:
			assert.Empty(c, object.GetOwnerReferences(), "%s would go with its owner", name)
		default:
			owner := metav1.GetControllerOf(object)
			owned := owner != nil && slices.ContainsFunc(all, func(u *user) bool { return u.uid == owner.UID })
			assert.True(c, owned || staff.keeps(name), "%s is an orphan", name)
		}
	}
}

func checkStatus(c *assert.CollectT, u *user, playground *v1alpha1.QiskitPlayground) {
	status := playground.Status
	require.Equal(c, playground.Generation, status.ObservedGeneration, "the observed generation of %s", u.name)
	ready := playground.Readiness()
	if u.blocked {
		assert.Equal(c, v1alpha1.ReasonReleaseConflict, ready.Reason, "%s: %s", u.name, ready.Message)
		return
	}
	want := v1alpha1.ReasonRunning
	switch {
	case u.suspended:
		want = v1alpha1.ReasonSuspended
	case u.stopped:
		want = v1alpha1.ReasonStopped
	default:
		assert.Equal(c, u.image, status.Image, u.name)
	}
	assert.Equal(c, want, ready.Reason, "%s: %s", u.name, ready.Message)
	assert.Equal(c, u.stopped, metav1.HasAnnotation(playground.ObjectMeta, v1alpha1.AnnotationStopped), "whether %s is told to stop", u.name)
	assert.Equal(c, u.runs(), meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionServing), "whether %s serves", u.name)
	assert.Equal(c, u.backedUp, meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionBackedUp) != nil, "whether %s reports on backups", u.name)
	assert.True(c, meta.IsStatusConditionFalse(status.Conditions, v1alpha1.ConditionUpdatePending), "%s: %v", u.name, status.Conditions)
}

func checkObjects(c *assert.CollectT, u *user, objects snapshot) {
	deployment := find[*appsv1.Deployment](c, objects, u.name+"-deployment")
	assert.Equal(c, u.runs(), *deployment.Spec.Replicas > 0, "whether %s has a pod", u.name)
	notebook := deployment.Spec.Template.Spec.Containers[0]
	env := map[string]string{}
	for _, variable := range notebook.Env {
		if strings.HasPrefix(variable.Name, envPrefix) {
			env[variable.Name] = variable.Value
		}
	}
	assert.Equal(c, u.image, notebook.Image, u.name)
	assert.Equal(c, u.env, env, u.name)
	assert.Equal(c, fmt.Sprint(cmp.Or(u.memoryGi, 2), "Gi"), notebook.Resources.Limits.Memory().String(), u.name)
	assert.Equal(c, u.memoryGi == 0, !notebook.Resources.Requests.Memory().IsZero(), "the default memory request of %s", u.name)

	assert.NotEmpty(c, find[*corev1.Secret](c, objects, u.name+"-token").Data[v1alpha1.TokenKey], u.name)
	assert.Equal(c, u.name+"-service", find[*routev1.Route](c, objects, u.name+"-route").Spec.To.Name)
	// A LoadBalancer here would mean that a failed discovery was taken for a cluster without Routes.
	assert.Equal(c, corev1.ServiceTypeClusterIP, find[*corev1.Service](c, objects, u.name+"-service").Spec.Type, u.name)
	if u.storageGi > 0 {
		claim := find[*corev1.PersistentVolumeClaim](c, objects, u.name+"-home")
		assert.Equal(c, fmt.Sprint(u.storageGi, "Gi"), claim.Spec.Resources.Requests.Storage().String(), u.name)
	}
}

func checkRelease(c *assert.CollectT, u *user, records corev1client.SecretInterface) {
	history, err := storage.Init(driver.NewSecrets(records)).History(u.name)
	require.NoError(c, err, u.name)
	require.NotEmpty(c, history, u.name)
	newest := slices.MaxFunc(history, func(a, b *release.Release) int { return a.Version - b.Version })
	assert.Equal(c, release.StatusDeployed, newest.Info.Status, "revision %d of %s", newest.Version, u.name)
	assert.Contains(c, newest.Manifest, u.image, u.name)
	assert.LessOrEqual(c, len(history), 3, "the history of %s", u.name)
}
