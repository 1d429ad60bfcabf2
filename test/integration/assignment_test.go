package integration

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

var someDigest = v1alpha1.Digest(strings.Repeat("a", 64))

func (w *world) newAssignment(name, folder string) *v1alpha1.QiskitAssignment {
	return &v1alpha1.QiskitAssignment{ObjectMeta: w.Meta(name), Spec: v1alpha1.AssignmentSpec{Classroom: "phys", Folder: folder}}
}

func (w *world) awaitAssignment(name, reason string, checks ...func(*assert.CollectT, *v1alpha1.QiskitAssignment)) {
	w.t.Helper()
	harness.Await(w.Namespace, name, append(checks, func(c *assert.CollectT, assignment *v1alpha1.QiskitAssignment) {
		ready := meta.FindStatusCondition(assignment.Status.Conditions, v1alpha1.ConditionReady)
		require.NotNil(c, ready)
		assert.Equal(c, reason, ready.Reason, ready.Message)
	})...)
}

func TestTheAPIAndTheProgramsAgreeOnAnAssignmentsFolder(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	for i, folder := range []string{"ps1", "Übung 1.2", "x", "課題", "", ".ssh", "..", "a/b", `a\b`, "a:b", "a.", " a", "a\nb", "a|b"} {
		tidy, refusal := coursework.TidyFolder(folder)
		err := w.Client.Create(t.Context(), w.newAssignment(fmt.Sprint("a", i), folder))
		assert.Equal(t, refusal == nil && tidy == folder, err == nil, "%q: %v", folder, err)
	}
	changed := harness.Get[v1alpha1.QiskitAssignment](w.Namespace, "a0")
	changed.Spec.Folder = "ps2"
	require.ErrorContains(t, w.Client.Update(t.Context(), changed), "cannot be changed")
	require.ErrorContains(t, tryTransfer(w.Namespace, "old", "playground: lab", "send: {assignment: a0}"), "set playground and expiresAt")
	assert.ErrorContains(t, tryTransfer(w.Namespace, "astray", "playground: lab", expiringIn(time.Hour), inBucket, "gather: {assignment: a0}"), "no store")
}

func TestAnAssignmentSaysWhyItIsNotServed(t *testing.T) {
	w := running(t)
	w.Create(w.newAssignment("first", "ps1"))
	w.awaitAssignment("first", v1alpha1.ReasonClassroomNotFound)
	w.createClass(kim)
	w.awaitAssignment("first", v1alpha1.ReasonStoreNotFound)
	w.pluginRefuses("class handout phys assignment_test.go", "has no store for coursework")
	w.pluginRefuses("class collect phys ps2", `no assignment with the folder "ps2"`)
	w.patchClass("{spec: {store: {secretName: bucket}, timeZone: Asia/Tokyo}}")
	w.Create(w.newAssignment("second", "ps1"))
	w.awaitAssignment("second", v1alpha1.ReasonFolderInUse)
	w.Delete("first", &v1alpha1.QiskitAssignment{})
	w.awaitAssignment("second", v1alpha1.ReasonReleased)

	assert.Contains(t, w.plugin("class handout phys --folder ps1 --due 2099-01-01T09:00"), "is due on Thu 1 Jan 2099, 09:00 JST")
	assert.Contains(t, w.plugin("class handout phys --folder ps1 --student KIM@example.edu --due 2099-01-02T09:00"), "2 Jan 2099")
	w.pluginRefuses("class handout phys --folder ps1 --release 2099-02-01T09:00", "must be after the release")
	w.pluginRefuses("class collect phys ps1 "+t.TempDir()+"/ps1.zip --now", "no work is in")
	assert.Regexp(t, "missing .* never been started", w.plugin("class collect phys ps1"))

	w.setStudents()
	w.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})
	w.releaseClaim("phys-s1-home")
	w.plugin("delete phys-s1 --purge --yes")
	w.AwaitGone("phys-s1-coursework", &corev1.Secret{})
	assert.Empty(t, harness.Get[v1alpha1.QiskitAssignment](w.Namespace, "second").Spec.Extensions, "nothing passes to whoever gets the id")
}

func TestWhatEndsOrFallsDueWhileTheOperatorIsDownIsRecordedOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	w.start(testenv.Operator{Env: transferImage})
	w.Create(&corev1.Secret{ObjectMeta: w.Meta("bucket"), StringData: map[string]string{
		"endpoint": "http://127.0.0.1:1", "bucket": "work", "accessKey": "key", "secretKey": bucketKey, "password": bucketKey,
	}})
	require.NoError(t, w.tryClassroom("phys", "{store: {secretName: bucket}, template: {image: notebook:1}, students: [{id: s1, email: kim@example.edu, suspend: true}]}"))
	harness.Await[corev1.PersistentVolumeClaim](w.Namespace, "phys-s1-home")
	w.Patch("phys-s1-home", &corev1.PersistentVolumeClaim{}, "{spec: {volumeName: volume}}")
	assignment := w.newAssignment("ps1", "ps1")
	assignment.Spec.Material, assignment.Spec.ReleaseAt = someDigest, &metav1.Time{Time: time.Now().Add(2 * time.Second)}
	w.Create(assignment)

	delivery, report := coursework.ErrandName("phys-s1", coursework.ErrandMaterial, "ps1"), jobCompleted
	job := awaitJobOf(w.Namespace, delivery, 0)
	assert.False(t, job.CreationTimestamp.Before(assignment.Spec.ReleaseAt))
	assert.NotEmpty(t, w.claim("phys-s1").Annotations[v1alpha1.AnnotationLastWrite], "a move or an archive must copy it again")
	assert.Equal(t, job.Name, job.Spec.Template.Spec.Containers[0].EnvFrom[0].SecretRef.Name)
	ticket := fmt.Sprintf("%s", harness.Get[corev1.Secret](w.Namespace, job.Name).Data)
	assert.Contains(t, ticket, "/work/qiskit-v1/coursework/"+w.Name+"/phys/material/"+string(someDigest)+".zip?")
	assert.NotContains(t, ticket, bucketKey)

	w.operator.Kill()
	report.Result.Parcel = &v1alpha1.Parcel{ID: "../../other", Digest: someDigest}
	endJob(w.Namespace, job, report)
	w.Patch("ps1", &v1alpha1.QiskitAssignment{}, "{spec: {releaseAt: null, dueAt: '2020-01-01T00:00:00Z'}}")
	w.start(testenv.Operator{Env: transferImage})
	job = awaitJobOf(w.Namespace, coursework.ErrandName("phys-s1", coursework.ErrandCollection, "ps1"), 0)
	assert.True(t, job.Spec.Template.Spec.Containers[0].VolumeMounts[1].ReadOnly)
	endJob(w.Namespace, job, report)
	w.awaitAssignment("ps1", v1alpha1.ReasonReleased, func(c *assert.CollectT, assignment *v1alpha1.QiskitAssignment) {
		assert.Equal(c, []int32{1, 1}, []int32{assignment.Status.Delivered, assignment.Status.In})
		assert.Empty(c, w.transfersLeft())
	})
	assert.Contains(t, string(harness.Get[corev1.Secret](w.Namespace, "phys-s1-coursework").Data["assignment.ps1"]), `"id":"`+strings.TrimPrefix(job.Name, "qiskit-transfer-"))
	assert.Regexp(t, `The copy was made \d+ days after it was due`, w.plugin("class collect phys ps1"))

	require.NoError(t, coursework.Purge(t.Context(), w.Client, harness.Get[v1alpha1.QiskitClassroom](w.Namespace, "phys")))
	w.AwaitGone("ps1", &v1alpha1.QiskitAssignment{})
	w.AwaitGone("phys-s1-coursework", &corev1.Secret{})
}
