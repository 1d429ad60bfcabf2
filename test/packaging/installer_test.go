package packaging

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestTheInstallerAppliesOverThe2021Operator(t *testing.T) {
	s, dist := newShell(t), t.TempDir()
	s.run("kubectl", "apply", "--filename", "test/packaging/testdata/operator-2021.yaml")
	s.run("kubectl", "scale", "--namespace", operatorNamespace, "deployment", operatorDeployment, "--replicas=0")

	s.run("make", "build-installer", "DIST="+dist, "IMG="+operatorImage, "NOTEBOOK_IMG="+notebookImage)
	s.run("kubectl", "apply", "--filename", filepath.Join(dist, "install.yaml"))

	n := &harness.Namespace{T: t, Client: s.Client, Name: operatorNamespace}
	deployment := harness.Get[appsv1.Deployment](n, operatorDeployment).Spec
	assert.EqualValues(t, 1, *deployment.Replicas)
	require.Len(t, deployment.Template.Spec.Containers, 1, "the sidecar must go, since it holds the metrics' port")
	manager := deployment.Template.Spec.Containers[0]
	assert.Equal(t, operatorImage, manager.Image)
	assert.Empty(t, manager.Command)
	assert.Contains(t, manager.Env, corev1.EnvVar{Name: "RELATED_IMAGE_NOTEBOOK", Value: notebookImage})
	assert.Contains(t, manager.Env, corev1.EnvVar{Name: "RELATED_IMAGE_TRANSFER", Value: operatorImage})

	service := harness.Get[corev1.Service](n, operatorDeployment+"-metrics-service").Spec
	assert.Subset(t, deployment.Template.Labels, service.Selector)
	assert.Contains(t, manager.Ports, corev1.ContainerPort{Name: service.Ports[0].TargetPort.StrVal, ContainerPort: 8443, Protocol: corev1.ProtocolTCP})
}
