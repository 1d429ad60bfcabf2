package integration

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const (
	kim  = `{id: s1, name: Kim Lee, email: kim@example.edu}`
	jose = `{id: s2, name: "{{ .Values }} Núñez", email: jose@example.edu}`
)

func (w *world) tryClassroom(name, spec string) error {
	object := &unstructured.Unstructured{}
	require.NoError(w.t, yaml.Unmarshal(fmt.Appendf(nil, `{apiVersion: %s, kind: QiskitClassroom, metadata: {namespace: %s, name: %q}, spec: %s}`, v1alpha1.GroupVersion, w.Name, name, spec), object))
	return w.Client.Create(context.Background(), object)
}

// createClass creates the classroom "phys".
func (w *world) createClass(students ...string) {
	w.t.Helper()
	w.Create(&corev1.Secret{ObjectMeta: w.Meta("tls")})
	require.NoError(w.t, w.tryClassroom("phys", `{domain: lab.example.edu, template: {image: notebook:1, idleTimeout: 1h, expose: {tlsSecret: tls}}, students: [`+strings.Join(students, ", ")+`]}`))
}

func (w *world) patchClass(patch string) {
	w.t.Helper()
	w.Patch("phys", &v1alpha1.QiskitClassroom{}, patch)
}

func (w *world) setStudents(students ...string) {
	w.t.Helper()
	w.patchClass(`{spec: {students: [` + strings.Join(students, ", ") + `]}}`)
}

// awaitProblems waits until the class's current spec has exactly these problems, as "ID REASON".
func (w *world) awaitProblems(want ...string) *v1alpha1.QiskitClassroom {
	w.t.Helper()
	return harness.Await(w.Namespace, "phys", func(c *assert.CollectT, classroom *v1alpha1.QiskitClassroom) {
		require.Equal(c, classroom.Generation, classroom.Status.ObservedGeneration)
		var got []string
		for _, problem := range classroom.Status.Problems {
			got = append(got, problem.ID+" "+problem.Reason)
		}
		assert.Equal(c, want, got, classroom.Status.Problems)
	})
}

func TestAClassroomRefusesWhatStudentsWouldShare(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	for spec, advice := range map[string]string{
		`{template: {pvc: shared}}`:                       "same home",
		`{template: {auth: {disabled: true}}}`:            "token of their own",
		`{template: {expose: {host: h}}}`:                 "set domain instead",
		`{template: {expose: {tlsSecret: tls}}}`:          "set domain too",
		`{template: {expose: {console: {namespace: c}}}}`: "set access: Console",
		`{access: Console}`:                               "set domain too",
		`{students: [{id: Kim.Lee, email: k@l.edu}]}`:     "spec.students[0].id",
		`{students: [{id: s1, email: nobody}]}`:           "spec.students[0].email",
		`{students: [` + kim + `, ` + kim + `]}`:          "Duplicate",
	} {
		require.ErrorContains(t, w.tryClassroom("phys", spec), advice, spec)
	}
	assert.ErrorContains(t, w.tryClassroom(strings.Repeat("a", 41), `{}`), "at most 40")
}

func TestEachStudentGetsAPlaygroundThatDoesNotNameThem(t *testing.T) {
	w := running(t)
	w.createClass(kim, jose)
	for _, name := range []string{"phys-s1", "phys-s2"} {
		playground := w.AwaitReason(name, v1alpha1.ReasonStarting)
		w.awaitURL(name, "https://"+name+".lab.example.edu")
		harness.Get[networkingv1.NetworkPolicy](w.Namespace, name+"-network")
		assert.Equal(t, v1alpha1.StudentOf(playground), v1alpha1.StudentOf(w.claim(name)))
		everything, err := json.Marshal([]any{playground, w.deployment(name), w.claim(name), w.operator.Log()})
		require.NoError(t, err)
		assert.NotRegexp(t, `Kim|Núñez|@example`, string(everything))
	}
	assert.NotEqual(t, w.Token("phys-s1-token"), w.Token("phys-s2-token"))
	assert.Equal(t, "{{ .Values }} Núñez", string(harness.Get[corev1.Secret](w.Namespace, "phys-s2-student").Data["name"]))

	leaked := w.Token("phys-s2-token")
	w.PatchPlayground("phys-s2", `{metadata: {annotations: {qiskit.ibm.com/enrolment: replaced}}}`)
	w.Eventually(func(c *assert.CollectT) {
		assert.NotEqual(c, leaked, w.Token("phys-s2-token"), "a new link left the old token working")
	})

	testenv.StartPod(w.Namespace, "phys-s1")
	w.setStudents(kim, strings.Replace(jose, "id: s2", "id: s2, suspend: true", 1))
	w.AwaitReason("phys-s2", v1alpha1.ReasonSuspended)
	harness.Await(w.Namespace, "phys", func(c *assert.CollectT, classroom *v1alpha1.QiskitClassroom) {
		status := classroom.Status
		assert.Equal(c, []int32{2, 0, 1, 1, 0}, []int32{status.Students, status.Starting, status.Running, status.Stopped, status.Failed})
	})
}

func TestOnlyTheStudentWhoChangedIsTouched(t *testing.T) {
	w := running(t)
	w.createClass(kim)
	testenv.StartPod(w.Namespace, "phys-s1")
	w.awaitURL("phys-s1", "https://phys-s1.lab.example.edu")
	w.AwaitReason("phys-s1", v1alpha1.ReasonRunning)

	requests := w.requestsDuring(func() {
		w.setStudents(`{id: s1, name: Kim Park, email: park@example.edu}`, jose)
		w.AwaitReason("phys-s2", v1alpha1.ReasonStarting)
		w.awaitProblems()
	})
	requests = slices.DeleteFunc(requests, func(request string) bool { return !strings.Contains(request, "phys-s1") })
	assert.Equal(t, []string{"PUT /api/v1/namespaces/" + w.Name + "/secrets/phys-s1-student"}, slices.Compact(requests))
	assert.Equal(t, "park@example.edu", string(harness.Get[corev1.Secret](w.Namespace, "phys-s1-student").Data["email"]))
}

func TestATemplateChangeWaitsForTheNextStartUnlessStaffAsk(t *testing.T) {
	w := running(t)
	w.createClass(kim, jose)
	names := []string{"phys-s1", "phys-s2"}
	for _, name := range names {
		testenv.StartPod(w.Namespace, name)
		w.AwaitReason(name, v1alpha1.ReasonRunning)
	}
	w.patchClass(`{spec: {template: {image: notebook:2}}}`)
	for _, name := range names {
		assert.Equal(t, "notebook:1", w.AwaitCondition(name, v1alpha1.ConditionUpdatePending, v1alpha1.ReasonAwaitingRestart).Status.Image)
	}

	w.PatchPlayground("phys-s1", stopIt)
	w.AwaitReason("phys-s1", v1alpha1.ReasonStopped)
	w.PatchPlayground("phys-s1", startIt)
	w.awaitImage("phys-s1", "notebook:2")
	assert.Equal(t, "notebook:1", notebook(w.deployment("phys-s2")).Image)

	w.patchClass(`{metadata: {annotations: {qiskit.ibm.com/restart: now}}}`)
	w.awaitImage("phys-s2", "notebook:2")
}

func TestLeavingKeepsTheFilesForThatStudentAlone(t *testing.T) {
	w := running(t)
	w.createClass(kim, jose)
	first := w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	w.AwaitReason("phys-s2", v1alpha1.ReasonStarting)
	claim, token := w.claim("phys-s1"), w.Token("phys-s1-token")

	w.setStudents(jose)
	w.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})
	former, err := class.KeptHomes(t.Context(), w.Client, w.awaitProblems())
	require.NoError(t, err)
	assert.Equal(t, []class.Home{{ID: "s1", Person: class.Person{Name: "Kim Lee", Email: "kim@example.edu"}, Created: claim.CreationTimestamp.Time}}, former)
	w.CreatePlayground("phys-s1", withStorage)
	w.AwaitReason("phys-s1", v1alpha1.ReasonReleaseConflict)

	w.setStudents(kim, jose)
	w.awaitProblems("s1 NameInUse")
	w.Delete("phys-s1", &v1alpha1.QiskitPlayground{})
	second := w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	assert.NotEqual(t, token, w.Token("phys-s1-token"))
	assert.NotEqual(t, first.Annotations[v1alpha1.AnnotationEnrolment], second.Annotations[v1alpha1.AnnotationEnrolment])

	w.Delete("phys", &v1alpha1.QiskitClassroom{})
	w.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})
	w.AwaitGone("phys-s2-deployment", &appsv1.Deployment{})
	w.assertUntouched(claim, w.claim("phys-s2"))
	harness.Get[corev1.Secret](w.Namespace, "phys-s2-student")
}

// withSecondNamespace is a world whose operator also serves another namespace, and one that does not exist.
func withSecondNamespace(t *testing.T) (*world, *harness.Namespace) {
	t.Helper()
	t.Parallel()
	w, own := newWorld(t, plain), harness.NewNamespace(t, plain.Client)
	w.operator = testenv.Operator{Binary: binary, Config: w.proxy.Config, Namespace: w.Name + "," + own.Name + ",missing"}.Start(t)
	own.Create(&corev1.Secret{ObjectMeta: own.Meta("tls")})
	return w, own
}

func (w *world) consent(own *harness.Namespace, from string) {
	w.t.Helper()
	w.Patch(own.Name, &corev1.Namespace{}, `{metadata: {labels: {`+v1alpha1.LabelAcceptClassroomsFrom+`: `+from+`}}}`)
}

func TestOneStudentsTroubleBlocksNoOther(t *testing.T) {
	w, own := withSecondNamespace(t)
	w.refuse(http.MethodPost, "/namespaces/"+own.Name+"/qiskitplaygrounds")
	student := func(id, namespace string) string {
		return fmt.Sprintf(`{id: %s, email: %[1]s@example.edu, namespace: %s}`, id, namespace)
	}
	w.createClass(student("a", "missing"), student("b", "default"), student("c", own.Name), kim)
	w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	assert.Equal(t, int32(3), w.awaitProblems("a NamespaceNotFound", "b NamespaceNotWatched", "c NamespaceRefuses").Status.Failed)

	w.consent(own, w.Name)
	w.setStudents(student("c", own.Name), kim)
	w.awaitProblems("c EnrolmentFailed")
	w.proxy.Intercept(nil)
	own.AwaitReason("phys-c", v1alpha1.ReasonStarting)

	w.consent(own, "null")
	w.awaitProblems("c NamespaceRefuses")
	w.Delete("phys", &v1alpha1.QiskitClassroom{})
	own.AwaitGone("phys-c", &v1alpha1.QiskitPlayground{})
}

func TestAStudentStaysWithTheirFilesUntilThoseAreMoved(t *testing.T) {
	w, own := withSecondNamespace(t)
	w.consent(own, w.Name)
	w.createClass(kim)
	before := w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)

	w.setStudents(strings.Replace(kim, "id: s1", "id: s1, namespace: "+own.Name, 1))
	assert.Contains(t, w.awaitProblems("s1 MoveRequired").Status.Problems[0].Message, "kubectl qiskit move phys-s1")
	assert.Equal(t, before.UID, w.AwaitReason("phys-s1", v1alpha1.ReasonStarting).UID)

	copied := w.newClaim("phys-s1-home")
	copied.Namespace, copied.Labels, copied.Annotations = own.Name, w.claim("phys-s1").Labels, map[string]string{v1alpha1.AnnotationMoveNumber: "1"}
	w.Create(copied)
	after := own.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	assert.Equal(t, before.Annotations[v1alpha1.AnnotationEnrolment], after.Annotations[v1alpha1.AnnotationEnrolment], "the student's links died")
	w.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})

	w.setStudents(kim)
	w.awaitProblems("s1 MoveRequired")
}
