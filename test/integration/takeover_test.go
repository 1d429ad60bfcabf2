package integration

import (
	"slices"
	"testing"

	routev1 "github.com/openshift/api/route/v1"
	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func (w *world) deploymentOf2021(name, claim string) *appsv1.Deployment {
	labels := map[string]string{"app": "qiskit", "playground": name}
	pod := corev1.PodSpec{Containers: []corev1.Container{{
		Name: "qiskit", Image: "notebook:2021", Ports: []corev1.ContainerPort{{ContainerPort: 8888}},
		Args: []string{"start-notebook.sh", "--NotebookApp.token=''", "--NotebookApp.password=''"},
	}}}
	if claim != "" {
		pod.Volumes = []corev1.Volume{{Name: "notebook-persistence", VolumeSource: corev1.VolumeSource{
			PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claim},
		}}}
		pod.Containers[0].VolumeMounts = []corev1.VolumeMount{{Name: "notebook-persistence", MountPath: "/home/jovyan"}}
	}
	return &appsv1.Deployment{ObjectMeta: w.Meta(name + "-deployment"), Spec: appsv1.DeploymentSpec{
		Selector: &metav1.LabelSelector{MatchLabels: labels},
		Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels}, Spec: pod},
	}}
}

// playgroundOf2021 makes a playground and its objects as the 2021 operator left them.
func (w *world) playgroundOf2021(name, claim string) []client.Object {
	playground := &v1alpha1.QiskitPlayground{ObjectMeta: w.Meta(name), Spec: v1alpha1.PlaygroundSpec{Image: "notebook:2021", PVC: claim}}
	w.Create(playground)
	objects := []client.Object{
		w.deploymentOf2021(name, claim),
		&corev1.Service{ObjectMeta: w.Meta(name + "-service"), Spec: corev1.ServiceSpec{
			Selector: playground.PodSelector(),
			Ports:    []corev1.ServicePort{{Name: "http", Port: 80, TargetPort: intstr.FromInt32(8888)}},
		}},
		&routev1.Route{ObjectMeta: w.Meta(name + "-route"), Spec: routev1.RouteSpec{
			Host: name + ".apps.example.com", To: routev1.RouteTargetReference{Kind: "Service", Name: name + "-service"},
		}},
	}
	for _, object := range objects {
		object.SetOwnerReferences([]metav1.OwnerReference{playground.OwnerReference()})
	}
	w.Create(objects...)
	return objects
}

func TestTakeoverFromThe2021Operator(t *testing.T) {
	w := withRoutes(t)
	w.operator.Kill()
	w.Create(w.newClaim("claim-admin"))
	kept, bare := w.playgroundOf2021("kept", "claim-admin"), w.playgroundOf2021("bare", "")
	w.restart()

	w.install("fresh", `{image: notebook:2021, pvc: claim-admin}`)
	assertTakenOver := func(name string, old []client.Object) *appsv1.Deployment {
		w.AwaitReason(name, v1alpha1.ReasonStarting)
		deployment, route := w.deployment(name), harness.Get[routev1.Route](w.Namespace, name+"-route")
		assert.Equal(t, old[0].GetUID(), deployment.UID)
		assert.Equal(t, old[1].GetUID(), harness.Get[corev1.Service](w.Namespace, name+"-service").UID)
		assert.Equal(t, old[2].GetUID(), route.UID)
		assert.Equal(t, name+".apps.example.com", route.Spec.Host)
		assert.Equal(t, appsv1.DeploymentStrategy{Type: appsv1.RecreateDeploymentStrategyType}, deployment.Spec.Strategy)
		assert.Equal(t, notebook(w.deployment("fresh")).Args, notebook(deployment).Args)
		assert.Equal(t, notebook(w.deployment("fresh")).VolumeMounts, notebook(deployment).VolumeMounts)
		assert.NotEmpty(t, w.Token(name+"-token"))
		return deployment
	}
	// Dask's volume names the playground, so it differs.
	home := func(d *appsv1.Deployment) []corev1.Volume {
		return slices.DeleteFunc(d.Spec.Template.Spec.Volumes, func(volume corev1.Volume) bool { return volume.Name == "dask" })
	}
	assert.Equal(t, home(w.deployment("fresh")), home(assertTakenOver("kept", kept)))

	pending := w.AwaitReason("bare", v1alpha1.ReasonTakeoverPending)
	assert.Contains(t, pending.Readiness().Message, v1alpha1.AnnotationDiscardFiles)
	assert.True(t, meta.IsStatusConditionFalse(pending.Status.Conditions, v1alpha1.ConditionAuthenticated))
	w.assertUntouched(bare...)

	w.PatchPlayground("bare", `{metadata: {annotations: {qiskit.ibm.com/discard-files: "true"}}}`)
	assertTakenOver("bare", bare)
}
