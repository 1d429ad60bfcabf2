package integration

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

func (w *world) inNamespace(name string) *harness.Namespace {
	return &harness.Namespace{T: w.t, Client: w.Client, Name: name, Patience: w.Patience}
}

func (w *world) namespace(name string) *corev1.Namespace {
	w.t.Helper()
	return harness.Get[corev1.Namespace](w.inNamespace(""), name)
}

// It has a server of its own, since its operator serves every namespace.
func TestEachStudentGetsANamespaceUntilTheClassIsPurged(t *testing.T) {
	t.Parallel()
	w := newWorld(t, testenv.StartFor(t))
	w.hideTransfers()
	shared := func(name string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: w.Name, Name: name, Labels: map[string]string{v1alpha1.LabelCopyToStudents: "phys"}}
	}
	w.Create(
		&corev1.Secret{ObjectMeta: shared("ibm"), StringData: map[string]string{"token": "first"}}, &corev1.ConfigMap{ObjectMeta: shared("ca")},
		&corev1.Secret{ObjectMeta: w.Meta("private")},
		// Its labels are all that the operator's own would have.
		&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "phys-s3", Annotations: map[string]string{v1alpha1.AnnotationMadeFor: "v1.00"}, Labels: map[string]string{
			v1alpha1.LabelClassroom: "phys", v1alpha1.LabelClassroomNamespace: w.Name, v1alpha1.LabelStudent: "s3", v1alpha1.LabelAcceptClassroomsFrom: w.Name,
		}}},
	)
	const squatted, rich = `{id: s3, email: ada@example.edu}`, `{id: s4, email: grace@example.edu}`
	require.NoError(t, w.tryClassroom("phys", `{namespacePerStudent: true, template: {image: notebook:1}, students: [`+strings.Join([]string{kim, jose, squatted, rich}, ",")+`]}`))
	operator := testenv.Operator{Binary: binary, Config: w.proxy.Config}
	w.operator = operator.Start(t)
	w.awaitClassReason(v1alpha1.ReasonNamespaceNotAllowed)

	w.operator.Kill()
	operator.Args = []string{"--student-namespaces=" + w.Name}
	w.operator = operator.Start(t)
	assert.Contains(t, w.awaitProblems("s1 EnrolmentFailed", "s2 EnrolmentFailed", "s3 NameInUse", "s4 EnrolmentFailed").Status.Problems[0].Message, `cannot create resource "namespaces"`)
	w.server.AllowStudentNamespaces(t)
	w.awaitProblems("s3 NameInUse")

	own := w.inNamespace("phys-s1")
	own.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	assert.Equal(t, "restricted", w.namespace("phys-s1").Labels["pod-security.kubernetes.io/enforce"])
	assert.Contains(t, harness.Get[corev1.ResourceQuota](own, "qiskit-student").Spec.Hard, corev1.ResourceRequestsMemory)
	assert.Equal(t, "first", own.Token("ibm"))
	harness.Get[corev1.ConfigMap](own, "ca")
	own.AwaitGone("private", &corev1.Secret{})
	w.inNamespace("phys-s3").AwaitGone("ibm", &corev1.Secret{})

	w.Patch("ibm", &corev1.Secret{}, `{stringData: {token: second}}`)
	w.Patch("ca", &corev1.ConfigMap{}, `{metadata: {labels: null}}`)
	w.Create(&corev1.Secret{ObjectMeta: shared("bucket"), StringData: map[string]string{"bucket": "b", "password": "p"}})
	w.patchClass(`{spec: {store: {secretName: bucket}, students: [` + kim + `, ` + rich + `]}}`)
	w.awaitClassReason(v1alpha1.ReasonCopyRefused)
	assert.Equal(t, "second", own.Token("ibm"))
	own.AwaitGone("ca", &corev1.ConfigMap{})
	own.AwaitGone("bucket", &corev1.Secret{})
	w.inNamespace("phys-s2").AwaitGone("phys-s2", &v1alpha1.QiskitPlayground{})
	assert.Nil(t, w.namespace("phys-s2").DeletionTimestamp, "a former student's home is in it")

	testenv.StartControllers(t, w.server.Config, "persistentvolumeclaim-protection-controller")
	made := []string{"phys-s1", "phys-s2", "phys-s4"}
	for _, name := range made {
		giveVolume(w.inNamespace(name), name)
	}
	dataset := newHomeClaim(w, "dataset")
	dataset.Namespace, dataset.Labels = "phys-s4", nil
	w.Create(dataset)
	w.startLedger(made...)
	ended := w.answering(nil, purgePhys)
	require.Zero(t, ended.status, ended.errOut)
	assert.Contains(t, ended.out, "Deleted 2 namespaces")
	assert.Contains(t, ended.errOut, `"phys-s4" stays, because it still has the PersistentVolumeClaim "dataset"`)
	for name, isDeleted := range map[string]bool{"phys-s1": true, "phys-s2": true, "phys-s3": false, "phys-s4": false} {
		assert.Equal(t, isDeleted, w.namespace(name).DeletionTimestamp != nil, name)
	}
}
