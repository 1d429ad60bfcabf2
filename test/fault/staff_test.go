//go:build fault

package fault

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const className = "class"

// student is one id of the class, and what staff last asked for it.
type student struct {
	v1alpha1.Student
	enrolled bool
	// loyal students are never removed, so their token and links have to last the whole run.
	loyal bool
	// suspendable students are suspended and let in again. A dormant one stays suspended.
	suspendable, dormant bool
	// revoked are their enrolments from before a removal that the operator has acted on.
	revoked []string
}

func (s *student) playgroundName() string { return className + "-" + s.ID }

// staff run one class.
type staff struct {
	ns       *harness.Namespace
	random   *rand.Rand
	students []*student
	template user
	// power and restart are the last values of the class's annotations.
	power, restart string
	// deck has the actions to come. It is dealt out before it is shuffled again, so that a short run has them all.
	deck []string
	done map[string]int
}

// staffActions take a mark, which no earlier action had.
var staffActions = map[string]func(s *staff, mark int){
	"stop":  func(s *staff, mark int) { s.press(fmt.Sprint("stop ", mark)) },
	"start": func(s *staff, mark int) { s.press(fmt.Sprint("start ", mark)) },
	"restart": func(s *staff, mark int) {
		s.restart = fmt.Sprint(mark)
		annotate(s.ns, s.classroom(), v1alpha1.AnnotationRestart, s.restart)
	},
	"add": func(s *staff, _ int) {
		s.edit(func(who *student) bool { return !who.enrolled }, func(who *student) { who.enrolled = true })
	},
	"remove": func(s *staff, _ int) {
		s.edit(func(who *student) bool { return who.enrolled && !who.loyal }, func(who *student) { who.enrolled = false })
	},
	"suspend or let in": func(s *staff, _ int) {
		s.edit(func(who *student) bool { return who.suspendable }, func(who *student) { who.Suspend = !who.Suspend })
	},
	"rename": func(s *staff, mark int) {
		s.edit(func(who *student) bool { return who.enrolled }, func(who *student) { who.Name = fmt.Sprint("Student ", mark) })
	},
	"edit the template": func(s *staff, mark int) {
		s.template.change(s.random, mark)
		s.template.backedUp = false // There is no store, and a class whose backups fail is not Ready.
		replaceSpec(s.ns, s.classroom(), s.spec())
	},
	"delete a playground": func(s *staff, _ int) {
		playground := &v1alpha1.QiskitPlayground{ObjectMeta: s.ns.Meta(s.pick(func(who *student) bool { return who.enrolled }).playgroundName())}
		require.NoError(s.ns.T, client.IgnoreNotFound(s.ns.Client.Delete(context.Background(), playground)))
	},
}

func newStaff(ns *harness.Namespace, random *rand.Rand) *staff {
	s := &staff{ns: ns, random: random, template: user{image: "notebook:0", env: map[string]string{}, storageGi: 1}, done: map[string]int{}}
	// A deck has one "add" and one "remove", so each always finds a student.
	s.students = []*student{
		{enrolled: true, loyal: true}, {enrolled: true, loyal: true, suspendable: true}, {enrolled: true, loyal: true, dormant: true},
		{enrolled: true}, {enrolled: true, suspendable: true}, {}, {},
	}
	for i, who := range s.students {
		who.Student = v1alpha1.Student{ID: fmt.Sprint("s", i), Name: "Student", Email: fmt.Sprintf("s%d@example.edu", i), Suspend: who.dormant}
	}
	return s
}

// act creates the class the first time, and changes it after that.
func (s *staff) act(mark int) {
	if s.done["create"] == 0 {
		classroom := s.classroom()
		convert(s.ns.T, s.spec(), &classroom.Spec)
		s.ns.Create(classroom)
		s.done["create"]++
		return
	}
	if len(s.deck) == 0 {
		s.deck = slices.Sorted(maps.Keys(staffActions))
		s.random.Shuffle(len(s.deck), func(i, j int) { s.deck[i], s.deck[j] = s.deck[j], s.deck[i] })
	}
	name := s.deck[0]
	s.deck = s.deck[1:]
	staffActions[name](s, mark)
	s.done[name]++
}

func (s *staff) checkAllDone() {
	for name := range staffActions {
		assert.Positive(s.ns.T, s.done[name], "staff never did %q", name)
	}
}

func (s *staff) press(power string) {
	s.power = power
	annotate(s.ns, s.classroom(), v1alpha1.AnnotationPower, power)
}

func (s *staff) edit(fits func(*student) bool, change func(*student)) {
	change(s.pick(fits))
	replaceSpec(s.ns, s.classroom(), s.spec())
}

func (s *staff) pick(fits func(*student) bool) *student {
	candidates := slices.DeleteFunc(slices.Clone(s.students), func(who *student) bool { return !fits(who) })
	return candidates[s.random.IntN(len(candidates))]
}

func (s *staff) spec() map[string]any {
	var roster []v1alpha1.Student
	for _, who := range s.students {
		if who.enrolled {
			roster = append(roster, who.Student)
		}
	}
	return map[string]any{"template": s.template.spec(), "students": roster}
}

func (s *staff) classroom() *v1alpha1.QiskitClassroom {
	return &v1alpha1.QiskitClassroom{ObjectMeta: s.ns.Meta(className)}
}
