//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const playgroundResource = "qiskitplaygrounds.qiskit.ibm.com"

func TestNotebooksOutliveUpgradingAndRemovingTheOperator(t *testing.T) {
	needsClusterToItself(t)
	t.Cleanup(func() { deploy(t, notebookImage) })
	// The operator's own namespace, which is the one that undeploying could take with it.
	n := &harness.Namespace{T: t, Client: cluster, Name: operatorNamespace, Patience: patience}
	global := &harness.Namespace{T: t, Client: cluster, Patience: patience}

	deploy(t, legacyImage)
	n.CreatePlayground("lab", spec("storage: {}", small))
	n.CreatePlayground("scratch", small)
	lab, scratch := connect(n, "lab"), awaitPod(n, "scratch", ready)
	lab.saveWork()

	t.Log("An upgrade of the operator, its chart and its default image restarts nothing")
	deploy(t, notebookImage)
	giveOperatorANewerChart(n)
	for name, pod := range map[string]*corev1.Pod{"lab": lab.pod, "scratch": scratch} {
		n.Eventually(func(c *assert.CollectT) {
			releases, err := tryCommand(filepath.Join(toolsDir, helm3), "list", "--namespace", n.Name)
			require.NoError(c, err)
			assert.Regexp(c, name+`.*deployed.*-99\.0\.0`, releases)
		})
		playground := n.AwaitCondition(name, v1alpha1.ConditionUpdatePending, v1alpha1.ReasonAwaitingRestart)
		assert.Equal(t, legacyImage, playground.Status.Image)
		assertUndisturbed(n, name, pod)
	}

	t.Log("The next start brings both")
	n.Delete(lab.pod.Name, &corev1.Pod{})
	awaitPod(n, "lab", ready, func(c *assert.CollectT, pod *corev1.Pod) {
		assert.Equal(c, notebookImage, pod.Spec.Containers[0].Image)
		assert.Contains(c, pod.Spec.Containers[0].Args, newerArgument)
	})
	n.AwaitCondition("lab", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonUpToDate)
	lab = connect(n, "lab")
	lab.assertWorkKept()

	class := newNamespace(t)
	class.Create(&v1alpha1.QiskitClassroom{ObjectMeta: class.Meta("phys"), Spec: v1alpha1.ClassroomSpec{
		Students: []v1alpha1.Student{{ID: "s1", Email: "kim@example.edu", Suspend: true}},
	}})
	class.AwaitReason("phys-s1", v1alpha1.ReasonSuspended)

	t.Log("Undeploying keeps the playgrounds, and the users' rights to them")
	runCommand(t, "make", "undeploy")
	n.AwaitGone(operatorDeployment, &appsv1.Deployment{})
	global.AwaitGone("qiskit-operator-manager-role", &rbacv1.ClusterRole{})
	harness.Get[rbacv1.ClusterRole](global, "qiskit-operator-editor-role")
	assertUndisturbed(n, "lab", lab.pod)

	t.Log("Uninstalling says what it would delete, and needs a yes")
	said, err := tryCommand("make", "uninstall", "CONFIRM=")
	require.ErrorContains(t, err, "nothing was deleted")
	assert.Regexp(t, `lab +lab-home`, said)
	assert.Regexp(t, `scratch +<none>`, said)
	assert.Nil(t, harness.Get[v1alpha1.QiskitPlayground](n, "lab").DeletionTimestamp)

	t.Log("With no operator to lift the finalizers, it removes all but the claim")
	runCommand(t, "make", "uninstall", "CONFIRM=yes")
	global.AwaitGone(playgroundResource, &apiextensionsv1.CustomResourceDefinition{})
	global.AwaitGone("qiskit-operator-editor-role", &rbacv1.ClusterRole{})
	left := runCommand(t, "kubectl", "get", "deployments,pods,services,secrets,pvc", "--namespace", n.Name, "--output", "name")
	assert.Equal(t, "persistentvolumeclaim/lab-home", left)
	assert.Nil(t, harness.Get[corev1.PersistentVolumeClaim](n, "lab-home").DeletionTimestamp)
	assert.Nil(t, harness.Get[corev1.PersistentVolumeClaim](class, "phys-s1-home").DeletionTimestamp)
	runCommand(t, "make", "uninstall", "CONFIRM=yes")
	n.Delete("lab-home", &corev1.PersistentVolumeClaim{})
}

// deploy returns once the operator with this default image is the only one.
func deploy(t *testing.T, defaultImage string) {
	t.Helper()
	runCommand(t, "make", "deploy", "IMG="+operatorImage, "NOTEBOOK_IMG="+defaultImage)
	runCommand(t, "kubectl", "wait", "--for", "condition=Established", "--filename", "config/crd/bases")
	runCommand(t, "kubectl", "rollout", "status", "--namespace", operatorNamespace, "--timeout", patience.String(), "deployment/"+operatorDeployment)
	(&harness.Namespace{T: t, Patience: patience}).Eventually(func(c *assert.CollectT) {
		pods, err := tryCommand("kubectl", "get", "pods", "--namespace", operatorNamespace, "--selector", "control-plane", "--output", "name")
		require.NoError(c, err)
		assert.Len(c, strings.Fields(pods), 1)
	})
}

const newerArgument = "--ServerApp.allow_root=False"

// giveOperatorANewerChart stands in for an image that embeds another chart, which would take much longer to build.
func giveOperatorANewerChart(n *harness.Namespace) {
	t, dir := n.T, n.T.TempDir()
	t.Helper()
	chart := filepath.Join(dir, "chart")
	require.NoError(t, os.CopyFS(chart, os.DirFS(harness.Path("helm-charts", "qiskit-playground"))))
	path := filepath.Join(chart, "templates", "deployment.yaml")
	template, err := os.ReadFile(path)
	require.NoError(t, err)
	edited := strings.Replace(string(template), "- --no-browser", "- --no-browser\n            - "+newerArgument, 1)
	require.NoError(t, os.WriteFile(path, []byte(edited), 0o600))
	runCommand(t, filepath.Join(toolsDir, helm3), "package", chart, "--version", "99.0.0", "--destination", dir)
	archive, err := os.ReadFile(filepath.Join(dir, "qiskit-playground-99.0.0.tgz"))
	require.NoError(t, err)

	files := &corev1.ConfigMap{ObjectMeta: n.Meta(""), BinaryData: map[string][]byte{
		"chart.tgz":    archive,
		"watches.yaml": []byte("[{group: qiskit.ibm.com, version: v1alpha1, kind: QiskitPlayground, chart: /newer/chart.tgz}]"),
	}}
	files.GenerateName = "newer-"
	n.Create(files)
	harness.Await(n, operatorDeployment, func(c *assert.CollectT, deployment *appsv1.Deployment) {
		pod := &deployment.Spec.Template.Spec
		pod.Volumes = append(pod.Volumes, corev1.Volume{Name: "newer", VolumeSource: corev1.VolumeSource{
			ConfigMap: &corev1.ConfigMapVolumeSource{LocalObjectReference: corev1.LocalObjectReference{Name: files.Name}},
		}})
		manager := &pod.Containers[0]
		manager.VolumeMounts = append(manager.VolumeMounts, corev1.VolumeMount{Name: "newer", MountPath: "/newer"})
		manager.Args = append(manager.Args, "--watches-file=/newer/watches.yaml")
		require.NoError(c, cluster.Update(t.Context(), deployment))
	})
}

func TestEditAndViewCoverPlaygrounds(t *testing.T) {
	t.Parallel()
	n := newNamespace(t)
	for role, mayWrite := range map[string]bool{"admin": true, "edit": true, "view": false} {
		n.Create(&rbacv1.RoleBinding{
			ObjectMeta: n.Meta(role),
			RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: role},
			Subjects:   []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Name: role}},
		})
		awaitAccess(n, n.Key(role), "list", playgroundResource, true)
		awaitAccess(n, n.Key(role), "create", playgroundResource, mayWrite)
		awaitAccess(n, n.Key(role), "update", playgroundResource+"/status", false)
	}
}
