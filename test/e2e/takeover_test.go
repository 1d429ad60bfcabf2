//go:build e2e

package e2e

import (
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestPlaygroundsOfThe2021OperatorAreTakenOverInPlace(t *testing.T) {
	shared := newNamespace(t)
	// The 2021 pod has no security context.
	shared.Patch(shared.Name, &corev1.Namespace{}, "metadata: {labels: {pod-security.kubernetes.io/enforce: baseline}}")
	pods, uids := map[string]*corev1.Pod{}, map[string][]types.UID{}
	withoutOperator(t, func() {
		shared.Create(newClaim(shared, "claim-admin"))
		createAs2021(shared, "kept", "claim-admin")
		createAs2021(shared, "fleeting", "")
		for _, name := range []string{"kept", "fleeting"} {
			// With no probe, the pod is ready before Jupyter listens.
			awaitService(shared, name)
			l := connectWith(shared, name, "")
			l.saveWork()
			pods[name], uids[name] = l.pod, objectUIDs(shared, name)
		}
	})

	assertTakenOver := func(n *harness.Namespace, name string) *lab {
		n.AwaitReason(name, v1alpha1.ReasonRunning)
		awaitPod(n, name, replaces(pods[name]))
		assert.Equal(n.T, uids[name], objectUIDs(n, name))
		awaitService(n, name)
		l := connect(n, name)
		l.assertDemandsToken()
		return l
	}

	t.Run("with a claim, at once and with its files", func(t *testing.T) {
		t.Parallel()
		assertTakenOver(within(t, shared), "kept").assertWorkKept()
	})

	t.Run("without a claim, only once its files are given up", func(t *testing.T) {
		t.Parallel()
		n := within(t, shared)
		n.AwaitReason("fleeting", v1alpha1.ReasonTakeoverPending)
		warning := meta.FindStatusCondition(harness.Get[v1alpha1.QiskitPlayground](n, "fleeting").Status.Conditions, v1alpha1.ConditionAuthenticated)
		require.NotNil(t, warning)
		assert.Equal(t, metav1.ConditionFalse, warning.Status)
		assert.Contains(t, warning.Message, "no authentication")
		untouched := connectWith(n, "fleeting", "")
		assert.Equal(t, pods["fleeting"].UID, untouched.pod.UID)
		untouched.assertWorkKept()

		// The steps of docs/upgrading.md.
		p, backup := pluginIn(n, installPlugin(t)), filepath.Join(t.TempDir(), "fleeting.tar.gz")
		p.run("backup", "fleeting", backup)
		n.PatchPlayground("fleeting", "spec: {storage: {}}")
		n.PatchPlayground("fleeting", "metadata: {annotations: {"+v1alpha1.AnnotationDiscardFiles+": 'true'}}")
		takenOver := assertTakenOver(n, "fleeting")
		p.run("restore", "fleeting", backup)
		takenOver.assertWorkKept()
	})
}

func objectUIDs(n *harness.Namespace, name string) []types.UID {
	return []types.UID{harness.Get[appsv1.Deployment](n, name+"-deployment").UID, harness.Get[corev1.Service](n, name+"-service").UID}
}

// createAs2021 creates a playground together with the objects that the 2021 operator made for it.
func createAs2021(n *harness.Namespace, name, claim string) {
	n.T.Helper()
	n.CreatePlayground(name, spec(small, "image: "+legacyImage, "pvc: "+strconv.Quote(claim)))
	pod := corev1.PodSpec{Containers: []corev1.Container{{
		Name:            "qiskit",
		Image:           legacyImage,
		ImagePullPolicy: corev1.PullIfNotPresent,
		Args:            []string{"start-notebook.sh", "--NotebookApp.token=''", "--NotebookApp.password=''"},
		Ports:           []corev1.ContainerPort{{ContainerPort: 8888}},
	}}}
	if claim != "" {
		pod.Volumes = []corev1.Volume{{Name: "notebook-persistence", VolumeSource: corev1.VolumeSource{
			PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: claim},
		}}}
		pod.Containers[0].VolumeMounts = []corev1.VolumeMount{{Name: "notebook-persistence", MountPath: "/home/jovyan"}}
		// Stands in for whatever made the volume writable on the user's cluster.
		pod.SecurityContext = &corev1.PodSecurityContext{FSGroup: new(int64(100))}
	}

	owner := harness.Get[v1alpha1.QiskitPlayground](n, name).OwnerReference()
	metadata := func(suffix string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: n.Name, Name: name + suffix, Labels: selector(name), OwnerReferences: []metav1.OwnerReference{owner}}
	}
	n.Create(
		&appsv1.Deployment{ObjectMeta: metadata("-deployment"), Spec: appsv1.DeploymentSpec{
			Selector: &metav1.LabelSelector{MatchLabels: selector(name)},
			Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: selector(name)}, Spec: pod},
		}},
		&corev1.Service{ObjectMeta: metadata("-service"), Spec: corev1.ServiceSpec{
			Selector: selector(name),
			Ports:    []corev1.ServicePort{{Name: "http", Port: 80, TargetPort: intstr.FromInt32(8888)}},
		}},
	)
}
