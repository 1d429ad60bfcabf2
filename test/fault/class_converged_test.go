//go:build fault

package fault

import (
	"slices"
	"strings"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// checkConverged checks what is particular to a class, and returns its students as users, for the checks that all playgrounds get.
func (s *staff) checkConverged(c *assert.CollectT, objects snapshot) (all []*user) {
	var enrolled, running int
	for _, who := range s.students {
		if !who.enrolled {
			all = append(all, &user{name: who.playgroundName()})
			continue
		}
		playground := find[*v1alpha1.QiskitPlayground](c, objects, who.playgroundName())
		require.Nil(c, playground.DeletionTimestamp, playground.Name)
		s.checkStudent(c, who, playground, objects)
		u := s.asUser(who, playground)
		if all, enrolled = append(all, u), enrolled+1; u.runs() {
			running++
		}
	}
	classroom := find[*v1alpha1.QiskitClassroom](c, objects, className)
	status := classroom.Status
	assert.Equal(c, classroom.Generation, status.ObservedGeneration, "the observed generation of the class")
	assert.Equal(c, s.power, status.ObservedPower)
	assert.True(c, meta.IsStatusConditionTrue(status.Conditions, v1alpha1.ConditionReady), "the class: %v", status.Conditions)
	assert.Equal(c, []int{enrolled, running, enrolled - running}, []int{int(status.Students), int(status.Running), int(status.Stopped)}, "enrolled, running and stopped")
	assert.NotEmpty(c, find[*corev1.Secret](c, objects, classroom.LinkKeyName()).Data[v1alpha1.LinkKeyKey])
	return all
}

// asUser is what the template and the last press ask of a student's playground.
func (s *staff) asUser(who *student, playground *v1alpha1.QiskitPlayground) *user {
	u := s.template
	u.name, u.uid, u.wanted, u.dormant = playground.Name, playground.UID, true, who.dormant
	u.suspended, u.stopped = who.Suspend, strings.HasPrefix(s.power, "stop")
	if !u.stopped && (who.suspendable || who.dormant) {
		// A start passes over whoever is suspended when the operator sees it, which depends on timing.
		u.stopped = metav1.HasAnnotation(playground.ObjectMeta, v1alpha1.AnnotationStopped)
	}
	return &u
}

func (s *staff) checkStudent(c *assert.CollectT, who *student, playground *v1alpha1.QiskitPlayground, objects snapshot) {
	name, annotations := playground.Name, playground.Annotations
	enrolment := annotations[v1alpha1.AnnotationEnrolment]
	assert.NotEmpty(c, enrolment, name)
	assert.NotContains(c, who.revoked, enrolment, "the links of %s from before their removal work again", name)
	secret := find[*corev1.Secret](c, objects, name+"-student")
	for key, want := range map[string]string{v1alpha1.StudentNameKey: who.Name, v1alpha1.StudentEmailKey: who.Email, v1alpha1.EnrolmentKey: enrolment} {
		assert.Equal(c, want, string(secret.Data[key]), "the %s in %s", key, secret.Name)
	}
	assert.Equal(c, s.restart, annotations[v1alpha1.AnnotationClassRestart], "the last restart that reached %s", name)
	pod := find[*appsv1.Deployment](c, objects, name+"-deployment").Spec.Template
	assert.Equal(c, annotations[v1alpha1.AnnotationRestart], pod.Annotations[v1alpha1.AnnotationRestart], "the last restart that reached the pod of %s", name)
}

// keeps reports whether the class may have a Secret of this name that no playground owns.
func (s *staff) keeps(name string) bool {
	return name == className+"-links" || name == className+"-homes" || slices.ContainsFunc(s.students, func(who *student) bool {
		return name == who.playgroundName()+"-student" || who.enrolled && name == who.playgroundName()+"-token"
	})
}

// checkIdentities fails the test if a claim, or what a link depends on, was ever replaced. The class must have converged.
func (s *staff) checkIdentities(w *witness) {
	s.ns.T.Helper()
	w.checkKept(role{className + "-links", harness.Get[v1alpha1.QiskitClassroom](s.ns, className).UID})
	for _, who := range s.students {
		name := who.playgroundName()
		if !who.enrolled {
			w.check(&user{name: name})
			who.revoked = w.seen(enrolmentOf(name))
			continue
		}
		w.check(s.asUser(who, harness.Get[v1alpha1.QiskitPlayground](s.ns, name)))
		if who.loyal {
			for _, key := range []role{enrolmentOf(name), {name: name + "-token"}} {
				require.Len(s.ns.T, w.seen(key), 1, key.name)
			}
		}
	}
}
