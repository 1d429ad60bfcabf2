//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/plugin"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestAStudentMovesThereAndBackWithTheirFiles(t *testing.T) {
	t.Parallel()
	class, own := newNamespace(t), newNamespace(t)
	own.Patch(own.Name, &corev1.Namespace{}, `{metadata: {labels: {`+v1alpha1.LabelAcceptClassroomsFrom+`: `+class.Name+`}}}`)
	qiskit := func(n *harness.Namespace, typed string, args ...string) string {
		var printed strings.Builder
		streams := genericiooptions.IOStreams{In: strings.NewReader(typed), Out: &printed, ErrOut: &printed}
		require.Zero(t, plugin.Run(t.Context(), append(args, "--kubeconfig", kubeconfig, "--namespace", n.Name), streams), printed.String())
		return printed.String()
	}
	const student = "{{ .Values }} $(HOME)"
	qiskit(class, student+" <ada@example.org>", "class", "create", "phys", "--image", legacyImage, "--cpu", "200m", "--memory", "256Mi", "--roster", "-")
	enrolled := harness.Get[v1alpha1.QiskitClassroom](class, "phys").Spec.Students
	name := "phys-" + enrolled[0].ID
	shell := func(n *harness.Namespace, script string) string {
		return runCommand(t, "kubectl", "exec", "--namespace", n.Name, awaitPod(n, name, ready).Name, "--container", "qiskit", "--", "sh", "-c", "cd "+v1alpha1.HomePath+" && "+script)
	}
	enrolment := func(n *harness.Namespace) string {
		return harness.Get[v1alpha1.QiskitPlayground](n, name).Annotations[v1alpha1.AnnotationEnrolment]
	}
	shell(class, "echo first >kept.txt && echo x >dropped.txt")
	links := enrolment(class)

	qiskit(class, "", "move", name, "--to", own.Name+"/"+name)
	assert.Equal(t, "first\n"+student, shell(own, `cat kept.txt && printenv QISKIT_STUDENT_NAME && echo second >>kept.txt && rm dropped.txt`))

	// This time staff edit the roster first.
	class.Patch("phys", &v1alpha1.QiskitClassroom{}, `{spec: {students: [{id: `+enrolled[0].ID+`, name: "`+student+`", email: ada@example.org}]}}`)
	assert.Contains(t, qiskit(own, "y\n", "move", name, "--to", class.Name+"/"+name), "from before an earlier move")
	assert.Equal(t, "first\nsecond", shell(class, "test ! -e dropped.txt && cat kept.txt"))
	assert.Equal(t, links, enrolment(class))
	assert.Equal(t, enrolled, harness.Get[v1alpha1.QiskitClassroom](class, "phys").Spec.Students)
}
