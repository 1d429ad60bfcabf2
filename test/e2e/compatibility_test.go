//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// tightResources are those of the 2021 operator's documentation.
const tightResources = "resources: {requests: {memory: 64Mi, cpu: 250m}, limits: {memory: 128Mi, cpu: 500m}}"

func TestThe2021OperatorsExamplesWorkUnchanged(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		fields  string
		service corev1.ServiceType
		claim   string
	}{
		"only an image":   {service: corev1.ServiceTypeClusterIP},
		"a claim":         {fields: "pvc: claim-admin", service: corev1.ServiceTypeClusterIP, claim: "claim-admin"},
		"a load balancer": {fields: "loadbalancer: true", service: corev1.ServiceTypeLoadBalancer},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := newNamespace(t)
			if test.claim != "" {
				n.Create(newClaim(n, test.claim))
			}
			n.CreatePlayground("lab", spec("image: "+legacyImage, test.fields))
			assert.Equal(t, test.claim, n.AwaitReason("lab", v1alpha1.ReasonRunning).Status.ClaimName)
			assert.Equal(t, test.service, harness.Get[corev1.Service](n, "lab-service").Spec.Type)
			awaitService(n, "lab")

			l := connect(n, "lab")
			l.assertDemandsToken()
			l.saveWork()
			assert.Equal(t, "3", l.run("import importlib.metadata as m; print(m.version('jupyterlab')[0])"))
			if test.claim != "" {
				restartPod(n, "lab")
				connect(n, "lab").assertWorkKept()
			}
		})
	}
}

func TestThe2021ExampleWith128MiRunsOrSaysThatItIsOutOfMemory(t *testing.T) {
	t.Parallel()
	for name, image := range map[string]string{"our image": notebookImage, "a 2021 image": legacyImage} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := newNamespace(t)
			n.Create(newClaim(n, "claim-admin"))
			n.CreatePlayground("lab", spec("image: "+image, "pvc: claim-admin", tightResources))
			reason := awaitAnyReason(n, "lab", v1alpha1.ReasonRunning, v1alpha1.ReasonOutOfMemory)
			t.Log("the playground is", reason)
			if reason == v1alpha1.ReasonRunning {
				l := connect(n, "lab")
				l.assertDemandsToken()
				l.saveWork()
			}
		})
	}
}

// Service links would set JUPYTER_PORT to a URL. Our image guards against that itself, so the other one tests the chart.
func TestAServiceNamedJupyterDoesNotStopThePod(t *testing.T) {
	t.Parallel()
	n := newNamespace(t)
	n.Create(&corev1.Service{ObjectMeta: n.Meta("jupyter"), Spec: corev1.ServiceSpec{Ports: []corev1.ServicePort{{Port: 80}}}})
	n.CreatePlayground("lab", spec(small, "image: "+legacyImage))
	n.AwaitReason("lab", v1alpha1.ReasonRunning)
	assert.Equal(t, "None", connect(n, "lab").run("import os; print(os.getenv('JUPYTER_PORT'))"))
}
