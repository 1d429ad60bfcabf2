package integration

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// createLargeClass has no image, so that its playgrounds cost no Helm releases.
func (w *world) createLargeClass(size int) *v1alpha1.QiskitClassroom {
	w.t.Helper()
	classroom := &v1alpha1.QiskitClassroom{ObjectMeta: w.Meta("phys")}
	for i := range size {
		classroom.Spec.Students = append(classroom.Spec.Students, v1alpha1.Student{ID: fmt.Sprint("s", i), Email: fmt.Sprint(i, "@example.edu")})
	}
	w.Create(classroom)
	return classroom
}

// pauseAfter lets some writes of students' playgrounds through, and keeps the rest waiting until resume.
func (w *world) pauseAfter(writes int32, method string) (paused <-chan struct{}, resume func()) {
	arrived, resumed := make(chan struct{}), make(chan struct{})
	var count atomic.Int32
	w.proxy.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == method && strings.Contains(r.URL.Path, "/qiskitplaygrounds") {
			nth := count.Add(1)
			if nth == writes {
				close(arrived)
			}
			if nth >= writes {
				<-resumed
			}
		}
		next.ServeHTTP(rw, r)
	})
	resume = sync.OnceFunc(func() { close(resumed) })
	w.t.Cleanup(resume)
	return arrived, resume
}

func (w *world) setPower(power class.Power) {
	w.t.Helper()
	_, err := class.SetPower(w.t.Context(), w.Client, w.phys(), power)
	require.NoError(w.t, err)
}

// stoppedOnceTold waits until the last press has been passed on, and returns the ids of those who are stopped.
func (w *world) stoppedOnceTold() (stopped []string) {
	w.t.Helper()
	classroom := harness.Await(w.Namespace, "phys", func(c *assert.CollectT, classroom *v1alpha1.QiskitClassroom) {
		assert.True(c, class.IsPowerObserved(classroom) && classroom.Status.ObservedGeneration == classroom.Generation)
	})
	members, err := class.Members(w.t.Context(), w.Client, classroom)
	require.NoError(w.t, err)
	for _, member := range members {
		require.NotNil(w.t, member.Playground, member.ID)
		if member.Playground.WantsStop() {
			stopped = append(stopped, member.ID)
		}
	}
	return stopped
}

func TestTheLastPressHoldsForEveryone(t *testing.T) {
	const size = 300
	w := running(t)
	w.Patience *= 3
	paused, resume := w.pauseAfter(45, http.MethodPost)
	w.createLargeClass(size)
	w.await(paused)
	w.setPower(class.PowerStop)
	resume()
	require.Len(t, w.stoppedOnceTold(), size, "Stop all while the class was being made")

	w.setPower(class.PowerStart)
	require.Empty(t, w.stoppedOnceTold())
	paused, resume = w.pauseAfter(size/3, http.MethodPatch)
	w.setPower(class.PowerStop)
	w.await(paused)
	w.setPower(class.PowerStart)
	resume()
	require.Empty(t, w.stoppedOnceTold(), "Start all straight after Stop all")
}

func TestAStudentsPressOutlastsAnEarlierStopOfTheClass(t *testing.T) {
	w := running(t)
	w.createClass(kim, jose)
	w.enrolled()
	paused, resume := w.pauseAfter(1, http.MethodPatch)
	w.setPower(class.PowerStop)
	w.await(paused)
	member, err := class.FindMember(t.Context(), w.Client, w.phys(), "s1")
	require.NoError(t, err)
	_, err = member.Start(t.Context(), w.Client)
	require.NoError(t, err)
	resume()
	assert.Equal(t, []string{"s2"}, w.stoppedOnceTold())

	w.setStudents(kim, jose, `{id: late, email: late@example.edu}`)
	assert.Equal(t, []string{"s2", "late"}, w.stoppedOnceTold())
}

func TestAStopOfTheClassThatIsNotCarriedOutIsNotCalledASuccess(t *testing.T) {
	w := running(t)
	w.createClass(kim)
	w.enrolled()
	w.refuse(http.MethodPatch, "/qiskitplaygrounds/phys-s1")
	w.pluginRefuses("class stop phys", "1 playground could not be changed")
	w.operator.Kill()
	w.pluginRefuses("class start phys --timeout 1s", "not every playground has been told")

	w.patchClass(`{metadata: {annotations: {qiskit.ibm.com/power: pause}}}`)
	w.restart()
	harness.Await(w.Namespace, "phys", func(c *assert.CollectT, classroom *v1alpha1.QiskitClassroom) {
		assert.Equal(c, v1alpha1.ReasonInvalidPower, classroom.Status.Conditions[0].Reason)
	})
}

func TestAStudentWhoseEnrolmentFailsCanStillBeSuspendedAndResumed(t *testing.T) {
	w := running(t)
	w.createClass(kim)
	w.enrolled()
	w.refuse(http.MethodPut, "/secrets/phys-s1-student")
	w.setStudents(`{id: s1, name: Renamed, email: kim@example.edu, suspend: true}`)
	w.AwaitReason("phys-s1", v1alpha1.ReasonSuspended)
	w.awaitProblems("s1 " + v1alpha1.ReasonEnrolmentFailed)
	w.setStudents(`{id: s1, name: Renamed, email: kim@example.edu}`)
	w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
}
