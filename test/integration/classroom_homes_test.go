package integration

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const newcomer = `{id: s1, name: Lu Wu, email: lu@example.edu}`

// dismissKim leaves the class with José, and with Kim's kept home under the id s1.
func (w *world) dismissKim() *corev1.PersistentVolumeClaim {
	w.t.Helper()
	w.createClass(kim, jose)
	w.enrolled()
	w.setStudents(jose)
	w.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})
	w.awaitProblems()
	return w.claim("phys-s1")
}

func TestAReusedIDGetsNoFilesUntilStaffConfirm(t *testing.T) {
	w := running(t)
	claim := w.dismissKim()
	w.setStudents(jose, newcomer)
	w.awaitProblems("s1 " + v1alpha1.ReasonIDReused)
	w.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})
	assert.Contains(t, w.plugin("class home phys lu@example.edu"), "Kim Lee")

	w.pluginRefuses("class home phys s1 --use s1", "the files of Kim Lee <kim@example.edu>")
	w.plugin("class home phys s1 --new --yes")
	assert.NotContains(t, w.enrolled(), "phys-s1")
	assert.Contains(t, w.plugin("class import phys --dry-run "+w.rosterFile(",kim@example.edu")), "who has files from before")

	w.setStudents(jose, newcomer)
	w.awaitProblems("s1 " + v1alpha1.ReasonIDReused)
	w.plugin("class home phys s1 --use s1 --yes")
	w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	w.awaitProblems()
	assert.Equal(t, claim.UID, w.claim("phys-s1").UID)
}

func TestAnEditedAddressKeepsItsFilesEvenWithoutAPlayground(t *testing.T) {
	w := running(t)
	w.createClass(kim)
	old, link := w.AwaitReason("phys-s1", v1alpha1.ReasonStarting), w.link("s1")
	w.operator.Kill()
	w.setStudents(newcomer)
	w.Delete("phys-s1", &v1alpha1.QiskitPlayground{})
	w.restart()
	w.awaitRemade(old, v1alpha1.ReasonStarting)
	w.awaitProblems()
	assert.NoError(t, w.verify(link))
}

func TestStaffCanChooseAmongAStudentsHomesLater(t *testing.T) {
	w := running(t)
	claim := w.dismissKim()
	w.plugin("class import phys --yes --returning=fresh " + w.rosterFile(",kim@example.edu"))
	second := w.phys().Spec.Students[1]
	assert.Equal(t, []string{"phys-s2", "phys-" + second.ID}, w.enrolled())
	assert.Regexp(t, `s1 +Kim Lee`, w.plugin("class home phys kim@example.edu"))
	w.pluginRefuses("class home phys kim@example.edu --yes --use s2", "not one of the other homes")

	w.plugin("class home phys kim@example.edu --yes --use s1")
	assert.Equal(t, v1alpha1.Student{ID: "s1", Name: "Kim Lee", Email: "kim@example.edu"}, w.phys().Spec.Students[1])
	w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	w.AwaitGone("phys-"+second.ID, &v1alpha1.QiskitPlayground{})
	assert.Equal(t, claim.UID, w.claim("phys-s1").UID)
	assert.Contains(t, w.plugin("class home phys kim@example.edu"), second.ID)
}

func TestWhatAnotherNamespacePlantsIsIgnored(t *testing.T) {
	w, other := withSecondNamespace(t)
	w.consent(other, w.Name)
	var planted []client.Object
	for _, id := range []string{"s1", "s2", "former"} {
		ref := v1alpha1.StudentRef{Classroom: w.Key("phys"), ID: id}
		claim := w.newClaim(ref.ClaimName())
		claim.Namespace, claim.Annotations = other.Name, map[string]string{v1alpha1.AnnotationMoveNumber: "9"}
		secret := &corev1.Secret{ObjectMeta: other.Meta(ref.SecretName()), StringData: map[string]string{v1alpha1.StudentEmailKey: "ada@example.org"}}
		claim.Labels = ref.Labels()
		claim.Labels[v1alpha1.LabelName] = v1alpha1.AppName
		secret.Labels = claim.Labels
		w.Create(claim, secret)
		planted = append(planted, claim, secret)
	}
	decoy := &v1alpha1.QiskitPlayground{ObjectMeta: other.Meta("phys-s2")}
	decoy.Labels = v1alpha1.StudentRef{Classroom: w.Key("phys"), ID: "s2"}.Labels()
	w.Create(decoy)

	w.createClass(kim, jose)
	w.enrolled()
	assert.Empty(t, w.awaitProblems().Status.Namespaces)
	w.patchClass(`{metadata: {finalizers: null, annotations: null}, spec: {staff: [t@example.edu]}}`) // As `kubectl replace` leaves it.
	assert.Empty(t, w.awaitProblems().Status.Namespaces)
	old := w.playground("phys-s2")
	w.Delete("phys-s2", &v1alpha1.QiskitPlayground{})
	w.awaitRemade(old, v1alpha1.ReasonStarting)
	assert.NotContains(t, w.plugin("class list phys"), other.Name)
	assert.Contains(t, w.plugin("class import phys --dry-run "+w.rosterFile(adaLine)), "1 to add, 0 returning")

	w.Delete("phys", &v1alpha1.QiskitClassroom{})
	w.AwaitGone("phys", &v1alpha1.QiskitClassroom{})
	w.assertUntouched(planted...)
	assert.Nil(t, harness.Get[v1alpha1.QiskitPlayground](other, "phys-s2").DeletionTimestamp)
}

func TestAHomeInAnotherNamespaceIsFoundAfterTheClassWasDeleted(t *testing.T) {
	w, own := withSecondNamespace(t)
	w.consent(own, w.Name)
	w.createClass(`{id: s1, email: ada@example.org, namespace: ` + own.Name + `}`)
	own.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	assert.Equal(t, map[string]string{"s1": own.Name}, w.awaitProblems().Status.Namespaces)
	w.Delete("phys", &v1alpha1.QiskitClassroom{})
	w.AwaitGone("phys", &v1alpha1.QiskitClassroom{})
	own.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})

	w.plugin("class create phys --image notebook:1 --returning=restore --roster " + w.rosterFile(adaLine))
	own.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	w.awaitProblems()
}
