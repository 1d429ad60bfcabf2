//go:build e2e

package e2e

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestEachObstacleHasItsOwnReasonAndEndsOnceMended(t *testing.T) {
	t.Parallel()
	image := "image: " + legacyImage
	for reason, test := range map[string]struct {
		spec          string
		prepare, mend func(*harness.Namespace)
	}{
		v1alpha1.ReasonImagePullFailed: {
			spec: spec(small, "image: localhost/no-such-image:1"),
			mend: func(n *harness.Namespace) { n.PatchPlayground("lab", "spec: {image: "+strconv.Quote(legacyImage)+"}") },
		},
		v1alpha1.ReasonClaimNotFound: {
			spec: spec(small, image, "pvc: late"),
			mend: func(n *harness.Namespace) { n.Create(newClaim(n, "late")) },
		},
		v1alpha1.ReasonSecretNotFound: {
			spec: spec(small, image, "auth: {existingSecret: late}"),
			mend: func(n *harness.Namespace) { n.Create(newTokenSecret(n, "late", "better-than-never")) },
		},
		v1alpha1.ReasonQuotaExceeded: {
			spec:    spec(small, image),
			prepare: limitCPUTo10m,
			mend:    func(n *harness.Namespace) { n.Patch("cpu", &corev1.ResourceQuota{}, "spec: {hard: {requests.cpu: 1}}") },
		},
		v1alpha1.ReasonUnschedulable: {
			spec: spec(image, "resources: {requests: {cpu: 1000}}"),
			mend: func(n *harness.Namespace) { n.PatchPlayground("lab", "spec: {"+small+"}") },
		},
		v1alpha1.ReasonOutOfMemory: {
			spec: spec(image, "resources: {requests: {cpu: 20m}, limits: {memory: 24Mi}}"),
			mend: func(n *harness.Namespace) { n.PatchPlayground("lab", "spec: {resources: {limits: {memory: 256Mi}}}") },
		},
	} {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			n := newNamespace(t)
			if test.prepare != nil {
				test.prepare(n)
			}
			n.CreatePlayground("lab", test.spec)
			timed(t, reason, func() {
				condition := n.AwaitReason("lab", reason).Readiness()
				assert.Equal(t, metav1.ConditionFalse, condition.Status)
				t.Log(condition.Message)
			})
			test.mend(n)
			timed(t, "running", func() { n.AwaitReason("lab", v1alpha1.ReasonRunning) })
			awaitService(n, "lab")
		})
	}
}

func limitCPUTo10m(n *harness.Namespace) {
	n.Create(&corev1.ResourceQuota{ObjectMeta: n.Meta("cpu"), Spec: corev1.ResourceQuotaSpec{
		Hard: corev1.ResourceList{corev1.ResourceRequestsCPU: resource.MustParse("10m")},
	}})
	// Admission goes by a quota's status.
	harness.Await(n, "cpu", func(c *assert.CollectT, quota *corev1.ResourceQuota) { assert.NotEmpty(c, quota.Status.Used) })
}
