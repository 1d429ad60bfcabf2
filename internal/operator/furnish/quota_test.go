package furnish

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/diff"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

func TestTheQuotaHasRoomForTheLargestProfile(t *testing.T) {
	transfer := corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("100m"), corev1.ResourceMemory: resource.MustParse("128Mi")}
	const fixed = `persistentvolumeclaims: 2, services.loadbalancers: 0, services.nodeports: 0`
	for spec, want := range map[string]string{
		`{}`: `requests.cpu: 600m, requests.memory: 1152Mi, pods: 4, requests.storage: 10Gi`,
		`{template: {storage: {size: 1Gi}}, profiles: [{name: a, resources: {limits: {memory: 8Gi, amd.com/gpu: 1}}}, {name: b, workers: {size: 1, max: 3}}]}`: `requests.cpu: 1350m, requests.memory: 8832Mi, requests.amd.com/gpu: 1, pods: 7, requests.storage: 2Gi`,
		`{template: {resources: {requests: {cpu: 0}}}}`: `requests.memory: 1152Mi, pods: 4, requests.storage: 10Gi`,
	} {
		classroom := &v1alpha1.QiskitClassroom{}
		require.NoError(t, yaml.UnmarshalStrict([]byte(spec), &classroom.Spec))
		var wanted corev1.ResourceList
		require.NoError(t, yaml.Unmarshal([]byte("{"+want+", "+fixed+"}"), &wanted))
		got := Quota(classroom, values.BuiltIn(), transfer)
		assert.True(t, equality.Semantic.DeepEqual(wanted, got), "%s: %s", spec, diff.Diff(wanted, got))
	}
}
