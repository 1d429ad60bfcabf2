//go:build bench

package bench

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// awaitCounts waits until an assignment's status has these.
func awaitCounts(ns *harness.Namespace, name string, delivered, in int) {
	ns.T.Helper()
	harness.Await(ns, name, func(c *assert.CollectT, assignment *v1alpha1.QiskitAssignment) {
		assert.Equal(c, []int32{int32(delivered), int32(in)}, []int32{assignment.Status.Delivered, assignment.Status.In}, assignment.Status.Problems)
	})
}

func fallDue(ns *harness.Namespace, name string) time.Time {
	due := time.Now().Add(2 * time.Second).Truncate(time.Second)
	ns.Patch(name, &v1alpha1.QiskitAssignment{}, fmt.Sprintf("{spec: {dueAt: '%s'}}", due.Format(time.RFC3339)))
	return due
}

// TestCollectionCost hands an assignment out to the largest class, and collects it, with Jobs that copy nothing.
func TestCollectionCost(t *testing.T) {
	most := scaled(t, v1alpha1.MaxStudents)
	few, costs := max(most/10, 1), map[int]cost{}
	for _, n := range []int{few, most} {
		t.Run(fmt.Sprint(n), func(t *testing.T) {
			server := testenv.StartFor(t)
			c := newContender(t, server, v1alpha1.PlaygroundKind, build(t, "./cmd/qiskit-operator"), fmt.Sprint("--max-transfers=", maxTransfers))
			c.ns.Patience = patience
			runClassWithStore(t, c.ns, n)
			inParallel(t, n, func(i int) error {
				claim := &corev1.PersistentVolumeClaim{ObjectMeta: c.ns.Meta(fmt.Sprint("class-s", i, "-home"))}
				return c.ns.Client.Patch(t.Context(), claim, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"volumeName":"volume"}}`)))
			})
			jobs := newJobRunner(t, server, c.ns)
			jobs.release()
			results.run("An assignment handed out to each student", n, c.measure(t, func() {
				c.ns.Create(&v1alpha1.QiskitAssignment{ObjectMeta: c.ns.Meta("ps1"), Spec: v1alpha1.AssignmentSpec{Classroom: "class", Folder: "ps1", Material: someDigest}})
				awaitCounts(c.ns, "ps1", n, 0)
			}))
			costs[n] = c.measure(t, func() {
				fallDue(c.ns, "ps1")
				awaitCounts(c.ns, "ps1", n, n)
			})
			results.run("A collection from each student", n, costs[n])
			jobs.await(func(*assert.CollectT) {
				results.count(t, fmt.Sprintf("Jobs to hand out to and collect from %d students", n), "2 each", len(jobs.started) == 2*n, "%d", len(jobs.started))
			})
		})
	}
	results.scaling(t, "collections", few, most, costs[few], costs[most])
	withinLimit(fmt.Sprint(most, " students and their collections"), costs[most].peakMiB, "%.0f MiB", costs[most].peakMiB)
}

// TestCollection collects from real homes, while they run and when they are stopped, against pods that only mount them.
func TestCollection(t *testing.T) {
	node, n := startNode(t), scaled(t, 30)
	node.installStore(t)
	classroom := newClassroom(node.ns, "class", n)
	classroom.Spec.Domain, classroom.Spec.Template = "", v1alpha1.PlaygroundSpec{}
	require.NoError(t, yaml.UnmarshalStrict([]byte("resources: {requests: {cpu: 20m, memory: 64Mi}}"), &classroom.Spec.Template))
	node.ns.Create(classroom)
	awaitAll(node.ns, "class-s", n, v1alpha1.ReasonRunning)
	for i := range n {
		node.kubectl(t, "cd "+v1alpha1.HomePath+"; mkdir running; for i in $(seq 20); do head -c 250K /dev/urandom >running/$i; done; cp -r running stopped",
			"exec", "--stdin", fmt.Sprint("deployment/class-s", i, "-deployment"), "--container", "qiskit", "--", "bash", "-e")
	}
	// A store that has just started keeps its first writer waiting.
	node.timeResticOn(t, "class-s0-home", "warm-up", "init")

	compare := func(state string, places int) {
		node.ns.Create(&v1alpha1.QiskitAssignment{ObjectMeta: node.ns.Meta(state), Spec: v1alpha1.AssignmentSpec{Classroom: "class", Folder: state}})
		due := fallDue(node.ns, state)
		awaitCounts(node.ns, state, 0, n)
		records, err := coursework.RecordsOf(t.Context(), node.ns.Client, classroom)
		require.NoError(t, err)
		var took time.Duration
		for _, standing := range records.Standings(classroom, harness.Get[v1alpha1.QiskitAssignment](node.ns, state)) {
			require.EqualValues(t, 20, standing.Work.Files)
			took = max(took, standing.Work.At.Sub(due))
		}
		start := time.Now()
		var lanes sync.WaitGroup
		for lane := range places {
			lanes.Go(func() {
				for i := lane; i < n; i += places {
					node.timeResticOn(t, fmt.Sprint("class-s", i, "-home"), "none", "version")
				}
			})
		}
		lanes.Wait()
		floor := time.Since(start)
		ratio := took.Seconds() / floor.Seconds()
		results.target(fmt.Sprintf("A collection of 5 MB from each of %d %s homes, against pods that only mount them", n, state), "at most 2 times", ratio <= 2,
			"%.2f times (%s against %s)", ratio, seconds(took), seconds(floor))
	}
	compare("running", maxTransfers)
	node.ns.Patch("class", &v1alpha1.QiskitClassroom{}, fmt.Sprintf("{metadata: {annotations: {%s: stop}}}", v1alpha1.AnnotationPower))
	awaitAll(node.ns, "class-s", n, v1alpha1.ReasonStopped)
	compare("stopped", maxTransfers-1)
}
