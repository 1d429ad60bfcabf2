//go:build e2e

package e2e

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"
)

func TestPartialResourcesGiveTheSameValidPodByOperatorAndByHelm(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		resources string
		// want has the requests that the API server copies from the limits.
		want string
		// mayNotFit is set where it depends on the cluster whether a node has room.
		mayNotFit bool
	}{
		"only a memory limit": {
			resources: "{limits: {memory: 128Mi}}",
			want:      "{requests: {cpu: 250m, memory: 128Mi}, limits: {cpu: '2', memory: 128Mi}}",
		},
		"only a CPU request": {
			resources: "{requests: {cpu: 4}}",
			want:      "{requests: {cpu: '4', memory: 512Mi}, limits: {memory: 2Gi}}",
			mayNotFit: true,
		},
		"only a GPU": {
			resources: "{limits: {nvidia.com/gpu: 1}}",
			want:      "{requests: {cpu: 250m, memory: 512Mi, nvidia.com/gpu: '1'}, limits: {cpu: '2', memory: 2Gi, nvidia.com/gpu: '1'}}",
			mayNotFit: true,
		},
		"numbers": {
			resources: "{requests: {cpu: 0.5}, limits: {cpu: 2}}",
			want:      "{requests: {cpu: 500m, memory: 512Mi}, limits: {cpu: '2', memory: 2Gi}}",
		},
	} {
		for way, install := range installers {
			t.Run(name+" by "+way, func(t *testing.T) {
				t.Parallel()
				n := newNamespace(t)
				install(n, "lab", spec("image: "+legacyImage, "resources: "+test.resources))
				pod := awaitPod(n, "lab", func(c *assert.CollectT, pod *corev1.Pod) {
					assert.True(c, isReady(pod) || test.mayNotFit && isUnschedulable(pod), "%v", pod.Status.Conditions)
				})
				got, err := yaml.Marshal(pod.Spec.Containers[0].Resources)
				require.NoError(t, err)
				assert.YAMLEq(t, test.want, string(got))
			})
		}
	}
}

func isUnschedulable(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(condition corev1.PodCondition) bool {
		return condition.Reason == corev1.PodReasonUnschedulable
	})
}
