package metrics

import (
	"sync"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"k8s.io/apimachinery/pkg/types"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

type recorder struct {
	prometheus.Histogram
	seconds []float64
}

func (r *recorder) Observe(seconds float64) { r.seconds = append(r.seconds, seconds) }

func TestOnlyTheWaitForAStartIsTimed(t *testing.T) {
	type phases = []v1alpha1.Phase
	for name, test := range map[string]struct {
		existed bool
		// Each phase lasts one second.
		phases phases
		want   []float64
	}{
		"a new playground":                     {phases: phases{"", "Starting", "Running", "Running"}, want: []float64{2}},
		"a failure on the way counts":          {phases: phases{"", "Failed", "Starting", "Running"}, want: []float64{3}},
		"a restart":                            {existed: true, phases: phases{"Running", "Starting", "Running"}, want: []float64{1}},
		"the time spent stopped is left out":   {phases: phases{"", "Stopped", "Stopped", "Starting", "Running"}, want: []float64{1}},
		"a start from before this process":     {existed: true, phases: phases{"Starting", "Starting", "Running"}},
		"a playground deleted while it starts": {phases: phases{"", "Starting"}},
	} {
		t.Run(name, func(t *testing.T) {
			var now time.Time
			timer, seen := newStartTimer(func() time.Time { return now }), &recorder{}
			timer.durations = seen
			in := func(phase v1alpha1.Phase) *v1alpha1.QiskitPlayground {
				return &v1alpha1.QiskitPlayground{Status: v1alpha1.PlaygroundStatus{Phase: phase}}
			}
			timer.OnAdd(in(test.phases[0]), test.existed)
			for i, phase := range test.phases[1:] {
				now = now.Add(time.Second)
				timer.OnUpdate(in(test.phases[i]), in(phase))
			}
			timer.OnDelete(in(""))
			assert.Equal(t, test.want, seen.seconds)
			assert.Empty(t, timer.began)
		})
	}
}

func TestEventsMayComeFromSeveralNamespacesAtOnce(t *testing.T) {
	timer := newStartTimer(time.Now)
	var informers sync.WaitGroup
	for _, uid := range []types.UID{"a", "b", "c"} {
		informers.Go(func() {
			playground := &v1alpha1.QiskitPlayground{}
			playground.UID = uid
			timer.OnAdd(playground, false)
			timer.OnDelete(playground)
		})
	}
	informers.Wait()
	assert.Empty(t, timer.began)
}
