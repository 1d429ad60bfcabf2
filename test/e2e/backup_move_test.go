//go:build e2e && backup

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/plugin"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// movingClass is the class "phys", with the built-in store, and a namespace that accepts its one student, s1.
type movingClass struct {
	builtInStore
	own *harness.Namespace
}

func newMovingClass(t *testing.T, stopped bool) movingClass {
	t.Helper()
	t.Parallel()
	m := movingClass{builtInStore{newNamespace(t)}, newNamespace(t)}
	// One wait spans a stop, three Jobs and a start.
	m.Patience, m.own.Patience = 3*m.Patience, 3*m.own.Patience
	m.own.Patch(m.own.Name, &corev1.Namespace{}, `{metadata: {labels: {`+v1alpha1.LabelAcceptClassroomsFrom+`: `+m.Name+`}}}`)
	// The class finds the store through the console, which must then serve both namespaces.
	installStore(m.Namespace, "namespaces={"+m.Name+","+m.own.Name+"}")
	classroom := &v1alpha1.QiskitClassroom{ObjectMeta: m.Meta("phys")}
	if stopped {
		classroom.Annotations = map[string]string{v1alpha1.AnnotationPower: "stop"}
	}
	require.NoError(t, yaml.UnmarshalStrict(fmt.Appendf(nil, "{template: {%s}, students: [{id: s1, email: kim@example.edu}]}", small), &classroom.Spec))
	m.Create(classroom)
	return m
}

func (m movingClass) placeIn(n *harness.Namespace) {
	m.T.Helper()
	m.Patch("phys", &v1alpha1.QiskitClassroom{}, `{spec: {students: [{id: s1, email: kim@example.edu, namespace: `+n.Name+`}]}}`)
}

// awaitProblem takes no reason for no problem.
func (m movingClass) awaitProblem(reason ...string) {
	m.T.Helper()
	harness.Await(m.Namespace, "phys", func(c *assert.CollectT, classroom *v1alpha1.QiskitClassroom) {
		require.Equal(c, classroom.Generation, classroom.Status.ObservedGeneration)
		var reasons []string
		for _, problem := range classroom.Status.Problems {
			reasons = append(reasons, problem.Reason)
		}
		assert.Equal(c, reason, reasons, classroom.Status.Problems)
	})
}

func TestBackupMovesAStudentOverWhatAnUndoneMoveLeft(t *testing.T) {
	m := newMovingClass(t, false)
	const odd = `mkdir -p 'a b/empty' && echo x >'a b/ü*.txt' && chmod 400 'a b/ü*.txt' && ln -s /etc/passwd link`
	const listing = `find kept.txt 'a b' link -printf '%p %y %m %l\n' | sort && cat kept.txt && test ! -e dropped.txt`
	inHome(m.Namespace, "phys-s1", odd+" && echo first >kept.txt && echo x >dropped.txt")
	links := m.AwaitReason("phys-s1", v1alpha1.ReasonRunning).Annotations[v1alpha1.AnnotationEnrolment]

	// The copy is made, but the switch fails on a Secret that has the name of the student's.
	m.own.Create(&corev1.Secret{ObjectMeta: m.own.Meta("phys-s1-student")})
	m.placeIn(m.own)
	m.awaitProblem(v1alpha1.ReasonNameInUse)
	m.placeIn(m.Namespace)
	m.awaitProblem()
	want := inHome(m.Namespace, "phys-s1", "echo later >kept.txt && rm dropped.txt && "+listing)

	m.own.Delete("phys-s1-student", &corev1.Secret{})
	m.placeIn(m.own)
	assert.Equal(t, want, inHome(m.own, "phys-s1", listing))
	m.awaitProblem()
	assert.Equal(t, links, m.own.AwaitReason("phys-s1", v1alpha1.ReasonRunning).Annotations[v1alpha1.AnnotationEnrolment])
	assert.Equal(t, homeID(m.Namespace, "phys-s1"), homeID(m.own, "phys-s1"))

	// Their first claim is never overwritten unasked.
	inHome(m.own, "phys-s1", "echo last >kept.txt")
	m.placeIn(m.Namespace)
	m.awaitProblem(v1alpha1.ReasonMoveRequired)
	var printed strings.Builder
	streams := genericiooptions.IOStreams{In: strings.NewReader("y\n"), Out: &printed, ErrOut: &printed}
	require.Zero(t, plugin.Run(t.Context(), []string{"move", "phys-s1", "--to", m.Name + "/phys-s1", "--kubeconfig", kubeconfig, "--namespace", m.own.Name}, streams), printed.String())
	assert.Equal(t, "last", inHome(m.Namespace, "phys-s1", "cat kept.txt"))
}

func TestBackupMovesAHomeThatWasNeverUsed(t *testing.T) {
	m := newMovingClass(t, true)
	m.AwaitReason("phys-s1", v1alpha1.ReasonStopped)
	m.placeIn(m.own)
	m.own.AwaitReason("phys-s1", v1alpha1.ReasonStopped)
	m.awaitProblem()
	m.Patch("phys", &v1alpha1.QiskitClassroom{}, `{metadata: {annotations: {`+v1alpha1.AnnotationPower+`: start}}}`)
	assert.Equal(t, "written", inHome(m.own, "phys-s1", "echo written >new.txt && cat new.txt"))
}
