package integration

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v3/pkg/chart"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func (w *world) assertUntouched(objects ...client.Object) {
	w.t.Helper()
	for _, object := range objects {
		version := object.GetResourceVersion()
		require.NoError(w.t, w.Client.Get(context.Background(), client.ObjectKeyFromObject(object), object))
		assert.Equal(w.t, version, object.GetResourceVersion(), "%T %s was changed", object, object.GetName())
	}
}

func (w *world) newService(name string) *corev1.Service {
	return &corev1.Service{ObjectMeta: w.Meta(name), Spec: corev1.ServiceSpec{Ports: []corev1.ServicePort{{Port: 5432}}}}
}

func TestAnotherReleaseOfTheSameNameIsLeftAlone(t *testing.T) {
	w := running(t)
	w.helmInstall("database", &chart.Chart{
		Metadata:  &chart.Metadata{APIVersion: "v2", Name: "database", Version: "1.0.0"},
		Templates: []*chart.File{{Name: "templates/data.yaml", Data: []byte("{apiVersion: v1, kind: ConfigMap, metadata: {name: data}}")}},
	}, "")
	w.helmInstall("notebook", w.ourChart(), withStorage)
	theirs := []client.Object{
		harness.Get[corev1.ConfigMap](w.Namespace, "data"), &w.records("database")[0], &w.records("notebook")[0],
		w.deployment("notebook"), w.claim("notebook"), harness.Get[corev1.Secret](w.Namespace, "notebook-token"),
	}
	for _, name := range []string{"database", "notebook"} {
		w.CreatePlayground(name, withStorage)
		assert.Contains(t, w.AwaitReason(name, v1alpha1.ReasonReleaseConflict).Readiness().Message, "Helm release")
		w.remove(name)
		assert.Len(t, w.records(name), 1)
	}
	w.assertUntouched(theirs...)
}

func TestAnObjectThatHasOurNameIsLeftAlone(t *testing.T) {
	w := running(t)
	// Helm itself would adopt this one.
	marked := w.newService("marked-service")
	marked.Labels = map[string]string{"app.kubernetes.io/managed-by": "Helm"}
	marked.Annotations = map[string]string{"meta.helm.sh/release-name": "marked", "meta.helm.sh/release-namespace": w.Name}
	for name, theirs := range map[string]client.Object{
		"service":    w.newService("service-service"),
		"marked":     marked,
		"claim":      w.newClaim("claim-home"),
		"secret":     &corev1.Secret{ObjectMeta: w.Meta("secret-token")},
		"deployment": w.deploymentOf2021("deployment", ""),
	} {
		w.Create(theirs)
		w.CreatePlayground(name, withStorage)
		assert.Contains(t, w.AwaitReason(name, v1alpha1.ReasonReleaseConflict).Readiness().Message, theirs.GetName())
		w.remove(name)
		w.assertUntouched(theirs)
	}
}

func TestAnObjectThatTakesOurNameLaterIsLeftAlone(t *testing.T) {
	w := running(t)
	w.install("kept", withStorage)
	w.install("deleted", withStorage)
	w.operator.Kill()
	theirs := []client.Object{w.newService("kept-service"), w.newService("deleted-service")}
	for _, service := range theirs {
		w.Delete(service.GetName(), &corev1.Service{})
		w.Create(service)
	}
	w.restart()

	w.remove("deleted")
	w.AwaitReason("kept", v1alpha1.ReasonReleaseConflict)
	w.PatchPlayground("kept", `{spec: {loadbalancer: true}}`)
	w.AwaitReason("kept", v1alpha1.ReasonReleaseConflict)
	w.assertUntouched(theirs...)

	w.Delete("kept-service", &corev1.Service{})
	w.AwaitReason("kept", v1alpha1.ReasonStarting)
}

func TestACopyOfOurObjectIsLeftAlone(t *testing.T) {
	w := running(t)
	w.install("demo", withStorage)
	ours := harness.Get[corev1.Service](w.Namespace, "demo-service")
	copied := w.newService("demo-external")
	copied.Labels, copied.Annotations, copied.OwnerReferences = ours.Labels, ours.Annotations, ours.OwnerReferences
	w.Create(copied)
	w.restart()

	w.PatchPlayground("demo", `{spec: {image: notebook:2}}`)
	w.AwaitReason("demo", v1alpha1.ReasonStarting)
	w.remove("demo")
	w.assertUntouched(copied)
}

func TestOtherFinalizersAndOrphaningAreRespected(t *testing.T) {
	w := running(t)
	w.install("demo", withStorage)
	deployment := w.deployment("demo")
	require.NoError(t, w.Client.Delete(context.Background(), &v1alpha1.QiskitPlayground{ObjectMeta: w.Meta("demo")}, client.PropagationPolicy(metav1.DeletePropagationOrphan)))
	harness.Await(w.Namespace, "demo", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.Equal(c, []string{metav1.FinalizerOrphanDependents}, playground.Finalizers)
	})
	w.assertUntouched(deployment)

	// A playground of the same name picks up what was orphaned, as after a restore from a cluster backup.
	token := w.Token("demo-token")
	w.PatchPlayground("demo", `{metadata: {finalizers: null}}`)
	successor := w.install("demo", withStorage)
	harness.Await(w.Namespace, "demo-deployment", func(c *assert.CollectT, d *appsv1.Deployment) {
		assert.Equal(c, deployment.UID, d.UID)
		assert.Equal(c, []metav1.OwnerReference{successor.OwnerReference()}, d.OwnerReferences)
	})
	assert.Equal(t, token, w.Token("demo-token"))
}

// With no garbage collector here, the predecessor's objects stay for as long as a slow one would leave them.
func TestASuccessorAdoptsTheRecordsThatWereLeftToTheGarbageCollector(t *testing.T) {
	w := running(t)
	w.install("demo", withStorage)
	w.operator.Kill()
	w.PatchPlayground("demo", `{metadata: {finalizers: null}}`)
	w.remove("demo")

	w.restart()
	successor := w.install("demo", withStorage)
	records := w.records("demo")
	require.NotEmpty(t, records)
	for _, record := range records {
		assert.Equal(t, []metav1.OwnerReference{successor.OwnerReference()}, record.OwnerReferences, record.Name)
	}
}
