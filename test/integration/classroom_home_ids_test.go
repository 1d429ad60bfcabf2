package integration

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// giveHomeID does to the claim of the student s1 what its first transfer would.
func giveHomeID(in *harness.Namespace) v1alpha1.HomeID {
	in.T.Helper()
	id := v1alpha1.NewHomeID()
	harness.Await[corev1.PersistentVolumeClaim](in, "phys-s1-home")
	in.Patch("phys-s1-home", &corev1.PersistentVolumeClaim{}, annotation(v1alpha1.AnnotationHomeID, string(id)))
	return id
}

func awaitKeptHomeIDs(in *harness.Namespace, want ...v1alpha1.HomeID) {
	in.T.Helper()
	harness.Await(in, "phys-s1-student", func(c *assert.CollectT, secret *corev1.Secret) {
		assert.Equal(c, class.HomeIDs(want), class.HomeIDsIn(nil, secret))
	})
}

func (w *world) homeIDs() class.HomeIDs {
	w.t.Helper()
	ids, err := w.member("s1").HomeIDs(w.t.Context(), w.Client)
	require.NoError(w.t, err)
	return ids
}

func TestAStudentsHomeIDsOutlastTheirClaimAndFollowThem(t *testing.T) {
	w, own := withSecondNamespace(t)
	w.consent(own, w.Name)
	w.createClass(kim)
	first := giveHomeID(w.Namespace)
	awaitKeptHomeIDs(w.Namespace, first)
	w.setStudents(`{id: s1, email: edited@example.edu}`)
	second := giveHomeID(w.Namespace)
	awaitKeptHomeIDs(w.Namespace, second, first)

	copied := w.newClaim("phys-s1-home")
	copied.Namespace, copied.Labels, copied.Annotations = own.Name, w.claim("phys-s1").Labels, map[string]string{v1alpha1.AnnotationMoveNumber: "1"}
	w.Create(copied)
	w.setStudents(`{id: s1, email: edited@example.edu, namespace: ` + own.Name + `}`)
	awaitKeptHomeIDs(own, second, first)
	w.awaitProblems()
	third := giveHomeID(own)
	assert.Equal(t, class.HomeIDs{third, second, first}, w.homeIDs())
}

func TestHomeIDsPassToAnotherPersonOnlyWithTheHome(t *testing.T) {
	for name, test := range map[string]struct {
		next    string
		getsIDs bool
	}{
		"the same person": {kim, true},
		"a newcomer":      {newcomer, false},
		"an heir":         {strings.Replace(newcomer, "id: s1", "id: s1, inheritHome: true", 1), true},
	} {
		t.Run(name, func(t *testing.T) {
			w := running(t)
			w.dismissKim()
			want := class.HomeIDs{giveHomeID(w.Namespace)}
			awaitKeptHomeIDs(w.Namespace, want...)
			if !test.getsIDs {
				want = nil
			}
			w.operator.Kill()
			w.setStudents(jose, test.next)
			assert.Equal(t, want, w.homeIDs(), "before the operator has seen the student")

			w.Delete("phys-s1-home", &corev1.PersistentVolumeClaim{})
			w.Patch("phys-s1-home", &corev1.PersistentVolumeClaim{}, `{metadata: {finalizers: null}}`)
			w.restart()
			w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
			assert.Equal(t, want, w.homeIDs())
		})
	}
}
