package autoscale

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/dask"
)

// podsNamed gives each pod its name as its second address. Those whose names begin with "unready" are not ready.
func podsNamed(names string) (pods []*corev1.Pod) {
	for name := range strings.FieldsSeq(names) {
		pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name}, Status: corev1.PodStatus{PodIPs: []corev1.PodIP{{IP: "other"}, {IP: name}}}}
		if !strings.HasPrefix(name, "unready") {
			pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
		}
		pods = append(pods, pod)
	}
	return pods
}

func TestWorkersFollowTheDemandWithinTheirBounds(t *testing.T) {
	for _, test := range []struct {
		title, pods, serving    string
		least, replicas, wanted int32
		next                    int32
		leaving                 string
	}{
		{title: "growing from none", wanted: 2, next: 2},
		{title: "a vast demand", wanted: math.MaxInt32, next: 4},
		{title: "a negative demand", least: 1, replicas: 2, pods: "a b", wanted: -5, next: 1, leaving: "a"},
		{title: "workers that are not retired stay", replicas: 2, pods: "a b", serving: "a b", next: 2},
		{title: "the retired one goes", replicas: 3, pods: "a b c", serving: "a c", wanted: 1, next: 2, leaving: "b"},
		{title: "starting pods stay while they are wanted", replicas: 2, pods: "a unready", serving: "a", wanted: 2, next: 2},
		{title: "pods that never started go first", replicas: 3, pods: "a b unready", serving: "b", wanted: 2, next: 2, leaving: "unready"},
		{title: "pods that a quota refused are given up", replicas: 4, pods: "a", serving: "a", wanted: 1, next: 1},
		{title: "nothing goes while a serving pod would go first", replicas: 2, pods: "a unready", serving: "unready", wanted: 1, next: 2},
		{title: "workers that are not our pods do not count", replicas: 1, pods: "a", serving: "x y z", leaving: "a"},
	} {
		t.Run(test.title, func(t *testing.T) {
			current := workers{least: test.least, most: 4, replicas: test.replicas, pods: podsNamed(test.pods)}
			next := current.follow(dask.Demand{Wanted: test.wanted, Serving: strings.Fields(test.serving)})
			assert.Equal(t, test.next, next.replicas)
			assert.Equal(t, test.leaving, strings.Join(sets.List(next.leaving), " "))
		})
	}
}

func TestAdviceHoldsOnlyWhileItIsFreshAndForItsOwnGeneration(t *testing.T) {
	now := time.Now()
	advice := Advice{change: change{deployment: "ours", generation: 7, replicas: 1}, expires: now.Add(time.Second)}
	deployment := func(metadata metav1.ObjectMeta) *appsv1.Deployment {
		return &appsv1.Deployment{ObjectMeta: metadata, Spec: appsv1.DeploymentSpec{Replicas: new(int32(3))}}
	}
	same := deployment(metav1.ObjectMeta{UID: "ours", Generation: 7})
	assert.EqualValues(t, 1, advice.Replicas(same, now))
	assert.EqualValues(t, 3, advice.Replicas(same, now.Add(time.Second)))
	assert.EqualValues(t, 3, advice.Replicas(deployment(metav1.ObjectMeta{UID: "ours", Generation: 8}), now))
	assert.EqualValues(t, 3, advice.Replicas(deployment(metav1.ObjectMeta{UID: "new", Generation: 7}), now))
	assert.EqualValues(t, 3, Advice{}.Replicas(same, now))
}
