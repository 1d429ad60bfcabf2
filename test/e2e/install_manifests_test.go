//go:build e2e

package e2e

import (
	"path/filepath"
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
	// The operator's own namespace, which is the one that undeploying could take with it.
	n := &harness.Namespace{T: t, Client: cluster, Name: operatorNamespace, Patience: patience}
	global := &harness.Namespace{T: t, Client: cluster, Patience: patience}

	class, current := newNamespace(t), currentBuild(t)

	deploy(t, releasedBuild(t), legacyImage)
	n.CreatePlayground("lab", spec("storage: {}", small))
	n.CreatePlayground("scratch", small)
	class.Create(&v1alpha1.QiskitClassroom{ObjectMeta: class.Meta("phys"), Spec: v1alpha1.ClassroomSpec{
		Template: harness.Get[v1alpha1.QiskitPlayground](n, "lab").Spec,
		Students: []v1alpha1.Student{{ID: "s1", Email: "kim@example.edu", Suspend: true}, {ID: "s2", Email: "ada@example.edu"}},
	}})
	class.AwaitReason("phys-s1", v1alpha1.ReasonSuspended)
	running := map[string]*harness.Namespace{"lab": n, "scratch": n, "phys-s2": class}
	labs := map[string]*lab{}
	for name, namespace := range running {
		labs[name] = connect(namespace, name)
		labs[name].saveWork()
	}

	t.Log("An upgrade from the last release, with another default image, starts and restarts nothing")
	allowOwn, allowClass := n.ForbidPodChanges(), class.ForbidPodChanges()
	deploy(t, current, notebookImage)
	for name, namespace := range running {
		awaitChart(namespace, name, current.Version)
		playground := namespace.AwaitCondition(name, v1alpha1.ConditionUpdatePending, v1alpha1.ReasonAwaitingRestart)
		assert.Equal(t, legacyImage, playground.Status.Image)
		assertUndisturbed(namespace, name, labs[name].pod)
		assert.Equal(t, labs[name].token, namespace.Token(name+"-token"))
		labs[name].assertWorkKept()
	}
	awaitChart(class, "phys-s1", current.Version)
	allowOwn()
	allowClass()

	t.Log("The next start brings the new image")
	n.Delete(labs["lab"].pod.Name, &corev1.Pod{})
	awaitPod(n, "lab", ready, func(c *assert.CollectT, pod *corev1.Pod) {
		assert.Equal(c, notebookImage, pod.Spec.Containers[0].Image)
	})
	n.AwaitCondition("lab", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonUpToDate)
	lab := connect(n, "lab")
	lab.assertWorkKept()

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

// awaitChart waits until a playground's release is deployed from this version of the chart.
func awaitChart(n *harness.Namespace, name, version string) {
	n.T.Helper()
	n.Eventually(func(c *assert.CollectT) {
		releases, err := tryCommand(filepath.Join(toolsDir, helm3), "list", "--deployed", "--namespace", n.Name, "--filter", "^"+name+"$")
		require.NoError(c, err)
		assert.Contains(c, releases, "qiskit-playground-"+version)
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
