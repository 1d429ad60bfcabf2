package integration

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

func (w *world) importPeople(people ...class.Person) error {
	_, err := class.Edit(w.t.Context(), w.Client, w.Key("phys"), func(classroom *v1alpha1.QiskitClassroom) error {
		return class.Compare(classroom, class.Import{People: people}, nil).Apply(classroom, class.Choices{})
	})
	return err
}

func TestEditsAtTheSameMomentAreAllMadeAndMadeOnce(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	w.createClass()
	var staff errgroup.Group
	staff.SetLimit(8)
	for i := range 80 {
		staff.Go(func() error { return w.importPeople(class.Person{Email: fmt.Sprint(i/2, "@example.edu")}) })
	}
	require.NoError(t, staff.Wait())
	assert.Len(t, w.phys().Spec.Students, 40)
}

func TestAnEditKeepsAnAnnotationThatCameMeanwhile(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	w.createClass(kim)
	press := sync.OnceFunc(func() { w.setPower(class.PowerStop) })
	written, err := class.Edit(t.Context(), w.Client, w.Key("phys"), func(classroom *v1alpha1.QiskitClassroom) error {
		press()
		metav1.SetMetaDataAnnotation(&classroom.ObjectMeta, "example.edu/note", "kept")
		return nil
	})
	require.NoError(t, err)
	assert.Len(t, written.Annotations, 2)

	_, err = class.Edit(t.Context(), w.Client, w.Key("phys"), func(classroom *v1alpha1.QiskitClassroom) error {
		classroom.Spec.Students[0].Namespace = "Not a name"
		return nil
	})
	assert.ErrorContains(t, err, "spec.students[0].namespace")
}

func TestTheLargestRosterFitsWithTheLargestStatus(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	w.createClass()
	people := func(letters int) (people []class.Person) {
		for i := range v1alpha1.MaxStudents {
			people = append(people, class.Person{Name: strings.Repeat("Ж", class.MaxNameLength), Email: fmt.Sprintf("%0*d@example.edu", letters, i)})
		}
		return people
	}
	var tooLarge *class.LimitError
	require.ErrorAs(t, w.importPeople(people(70)...), &tooLarge)
	require.NoError(t, w.importPeople(people(69)...))

	classroom := w.phys()
	for _, student := range classroom.Spec.Students[:200] {
		classroom.Status.Problems = append(classroom.Status.Problems, v1alpha1.StudentProblem{ID: student.ID, Reason: v1alpha1.ReasonEnrolmentFailed, Message: strings.Repeat("m", 800)})
	}
	require.NoError(t, w.Client.Status().Update(t.Context(), classroom))
	_, err := class.Edit(t.Context(), w.Client, w.Key("phys"), func(classroom *v1alpha1.QiskitClassroom) error {
		for _, student := range classroom.Spec.Students {
			require.NoError(t, class.SetSuspended(classroom, student.ID, true))
		}
		return nil
	})
	assert.NoError(t, err)
}
