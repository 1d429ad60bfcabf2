package integration

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const teacher = `{id: t1, email: t@example.edu}`

func TestStaffPlaygroundsHaveIDsAndAddressesOfTheirOwn(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	for spec, advice := range map[string]string{
		`{staffPlaygrounds: [{id: s1, email: t@example.edu}], students: [` + kim + `]}`: "the same id",
		`{staffPlaygrounds: [` + teacher + `, {id: t2, email: t@example.edu}]}`:         "two staff playgrounds",
		`{staffPlaygrounds: [` + teacher + `, {id: t2, email: T@example.edu}]}`:         "lower case",
	} {
		require.ErrorContains(t, w.tryClassroom("phys", spec), advice, spec)
	}

	// The rules must stay within the API server's budget for the largest class.
	largest := &v1alpha1.QiskitClassroom{ObjectMeta: w.Meta("phys")}
	for i := range v1alpha1.MaxStudents {
		largest.Spec.Students = append(largest.Spec.Students, v1alpha1.Student{ID: class.NewID(), Email: fmt.Sprint(i, "@example.edu")})
	}
	for i := range v1alpha1.MaxStaffPlaygrounds {
		_, err := class.AddStaffPlayground(largest, fmt.Sprintf("%0*d@Example.edu", class.MaxEmailLength-len("@example.edu"), i))
		require.NoError(t, err)
	}
	w.Create(largest)
}

func TestAStaffPlaygroundIsNoStudents(t *testing.T) {
	w := running(t)
	w.createClassBehindConsole(kim)
	w.patchClass(`{spec: {staffPlaygrounds: [` + teacher + `]}}`)
	w.AwaitReason("phys-t1", v1alpha1.ReasonStopped)
	assert.Contains(t, w.plugin("class start phys"), "1 playground")
	playground := w.visit("t1")
	assert.EqualValues(t, "phys-t1.lab.example.edu", playground.Spec.Expose.Host)
	w.plugin("class stop phys")
	assert.False(t, w.playground("phys-t1").WantsStop())
	w.plugin("class restart phys")
	harness.Await(w.Namespace, "phys-t1", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.Contains(c, playground.Annotations, v1alpha1.AnnotationRestart)
	})
	harness.Await(w.Namespace, "phys", func(c *assert.CollectT, classroom *v1alpha1.QiskitClassroom) {
		status := classroom.Status
		assert.Equal(c, []int32{1, 0, 0, 1, 0}, []int32{status.Students, status.Starting, status.Running, status.Stopped, status.Failed})
	})
	assert.NotContains(t, w.plugin("class list phys")+w.plugin("class link phys"), "t@example.edu")
	w.pluginRefuses("move phys-t1 --to other/phys-t1", "a staff playground stays")

	key, err := class.LoadLinkKey(t.Context(), w.Client, w.phys())
	require.NoError(t, err)
	assert.Empty(t, key.StudentURL(consoleURL, w.member("t1"), time.Now().Add(time.Hour)))
	link, err := class.ParseLink(key.ForStudent(playground, time.Now().Add(time.Hour)))
	require.NoError(t, err)
	require.ErrorIs(t, w.verify(link), class.ErrLinkInvalid)

	w.patchClass(`{spec: {staff: []}}`)
	w.AwaitReason("phys-t1", v1alpha1.ReasonSuspended)
	w.Delete("phys", &v1alpha1.QiskitClassroom{})
	w.AwaitGone("phys-t1", &v1alpha1.QiskitPlayground{})
	w.AwaitGone("phys-t1-token", &corev1.Secret{})
	assert.Nil(t, w.claim("phys-t1").DeletionTimestamp)
}

func TestStaffAndStudentsNeverGetEachOthersFiles(t *testing.T) {
	w := running(t)
	w.createClass(kim)
	w.patchClass(`{spec: {staff: [t@example.edu, kim@example.edu], staffPlaygrounds: [` + teacher + `]}}`)
	w.enrolled()
	w.AwaitReason("phys-t1", v1alpha1.ReasonStarting)
	claim := w.claim("phys-t1")

	w.patchClass(`{spec: {students: [` + teacher + `], staffPlaygrounds: [{id: s1, email: kim@example.edu}]}}`)
	w.AwaitGone("phys-t1", &v1alpha1.QiskitPlayground{})
	w.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})
	status := w.awaitProblems("t1 "+v1alpha1.ReasonIDReused, "s1 "+v1alpha1.ReasonIDReused).Status
	assert.Contains(t, status.Conditions[0].Message, "1 of 1 students")
	homes, err := w.member("t1").OtherHomes(t.Context(), w.Client)
	require.NoError(t, err)
	assert.Empty(t, homes)

	w.setStudents()
	w.awaitClassReason(v1alpha1.ReasonEnrolled)
	assert.Equal(t, v1alpha1.ReasonIDReused, w.member("s1").Problem().Reason)
	assert.Contains(t, w.plugin("class import phys --dry-run "+w.rosterFile(",t@example.edu")), "1 to add, 0 returning")

	w.patchClass(`{spec: {staffPlaygrounds: [` + teacher + `]}}`)
	w.AwaitReason("phys-t1", v1alpha1.ReasonStarting)
	assert.Equal(t, claim.UID, w.claim("phys-t1").UID)
}
