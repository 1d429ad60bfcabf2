//go:build bench

package bench

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// TestClassroom enrols a small class and a large one, each with an operator of its own.
func TestClassroom(t *testing.T) {
	few, many := scaled(t, 200), scaled(t, v1alpha1.MaxStudents)
	operator, server := build(t, "./cmd/qiskit-operator"), testenv.StartFor(t)
	costs, touched := map[int]cost{}, 0
	for _, n := range []int{few, many} {
		c := ours(t, server, operator)
		c.ns.Patience = patience
		c.install(t, "first", 1)
		classroom := newClassroom(c.ns, "class", n)
		last := classroom.Spec.Students[n-1]
		classroom.Spec.Students = classroom.Spec.Students[:n-1]
		costs[n] = c.measure(t, func() {
			c.ns.Create(classroom)
			c.ns.AwaitReason(fmt.Sprint("class-s", n-2), v1alpha1.ReasonStarting)
		})
		results.run("A classroom", n, costs[n])

		before := playgroundVersions(t, c.ns)
		harness.Await(c.ns, classroom.Name, func(check *assert.CollectT, current *v1alpha1.QiskitClassroom) {
			current.Spec.Students = append(current.Spec.Students, last)
			require.NoError(check, server.Client.Update(t.Context(), current))
		})
		c.ns.AwaitReason("class-"+last.ID, v1alpha1.ReasonStarting)
		time.Sleep(5 * time.Second) // The longest that a class gathers events.
		c.awaitIdle(t)
		touched = 0
		for name, version := range playgroundVersions(t, c.ns) {
			if before[name] != version {
				touched++
			}
		}
		if n == many {
			startPods(t, c.ns, "class-s", n, "")
			c.ns.AwaitReason(fmt.Sprint("class-s", n-1), v1alpha1.ReasonRunning)
			c.measureMemory(t, n, "")
		}
		c.process.Kill()
	}
	results.scaling(t, "students", few, many, costs[few], costs[many])
	results.count(t, fmt.Sprintf("Playgrounds touched by adding student %d", many), "1", touched == 1, "%d", touched)
}

// newClassroom describes a class of the students s0 and so on.
func newClassroom(ns *harness.Namespace, name string, n int) *v1alpha1.QiskitClassroom {
	classroom := &v1alpha1.QiskitClassroom{ObjectMeta: ns.Meta(name), Spec: v1alpha1.ClassroomSpec{
		Domain: "lab.example.edu", Template: v1alpha1.PlaygroundSpec{Image: image},
	}}
	for i := range n {
		classroom.Spec.Students = append(classroom.Spec.Students, v1alpha1.Student{
			ID: fmt.Sprint("s", i), Name: fmt.Sprint("Student Number ", i), Email: fmt.Sprintf("student.%d@example.edu", i),
		})
	}
	return classroom
}

func playgroundVersions(t *testing.T, ns *harness.Namespace) map[string]string {
	t.Helper()
	var list v1alpha1.QiskitPlaygroundList
	require.NoError(t, ns.Client.List(t.Context(), &list, client.InNamespace(ns.Name)))
	versions := map[string]string{}
	for _, playground := range list.Items {
		versions[playground.Name] = playground.ResourceVersion
	}
	return versions
}
