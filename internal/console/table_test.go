package console

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"regexp"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func manyStudents(count int) []v1alpha1.Student {
	students := make([]v1alpha1.Student, count)
	for i := range students {
		students[i] = v1alpha1.Student{ID: fmt.Sprint("n", i), Name: fmt.Sprintf("Zoë %04d", i), Email: fmt.Sprintf("zoe%d@example.edu", i)}
	}
	return students
}

func TestTheTableSearchesFiltersAndPages(t *testing.T) {
	studentStates := []studentState{{Student: kim, State: stateRunning}, {Student: jose, State: stateFailed, Problem: explain("", "")}}
	for _, student := range manyStudents(200) {
		studentStates = append(studentStates, studentState{Student: student, State: stateStopped})
	}
	for query, want := range map[string]struct {
		first         string
		rows, matches int
	}{
		"":                    {jose.ID, 100, 202},
		"page=3":              {"n198", 2, 202},
		"page=99":             {"n198", 2, 202},
		"page=-1&show=other":  {jose.ID, 100, 202},
		"q=NUNEZ+jose":        {jose.ID, 1, 1},
		"q=kim@":              {kim.ID, 1, 1},
		"show=problems":       {jose.ID, 1, 1},
		"show=stopped&page=2": {"n100", 100, 200},
		"show=running&q=zoe":  {"", 0, 0},
	} {
		values, err := url.ParseQuery(query)
		require.NoError(t, err)
		got := newTable(studentStates, values)
		require.Len(t, got.Rows, want.rows, query)
		assert.Equal(t, want.matches, got.Matches, query)
		assert.Equal(t, len(studentStates), got.Filters[0].Count, query)
		if want.rows > 0 {
			assert.Equal(t, want.first, got.Rows[0].ID, query)
		}
	}
}

func TestAProblemIsPutPlainlyWithDetailsForTheAdministrator(t *testing.T) {
	w := newWorld(t, kim)
	staff := w.staff()
	w.report(kim.ID, v1alpha1.PhaseFailed, v1alpha1.ReasonImagePullFailed)
	assert.Contains(t, staff.get(w.path).body, "software could not be downloaded")
	assert.Contains(t, staff.get(w.path+"/students/s1").body, "phys-s1: ImagePullFailed: The operator")
}

func TestEveryReasonForTroubleHasPlainWords(t *testing.T) {
	noTrouble := []string{
		v1alpha1.ReasonRunning, v1alpha1.ReasonStarting, v1alpha1.ReasonStopped, v1alpha1.ReasonSuspended, v1alpha1.ReasonClaimPending,
		v1alpha1.ReasonTakeoverPending,
	}
	for file, heading := range map[string]string{"playground_status.go": "The reasons of the Ready condition", "classroom.go": "The reasons of a student's problem"} {
		source, err := os.ReadFile(harness.Path("api", "v1alpha1", file))
		require.NoError(t, err)
		block := regexp.MustCompile(`(?s)` + heading + `.*?\n\)`).Find(source)
		require.NotEmpty(t, block, file)
		for _, reason := range regexp.MustCompile(`= "(\w+)"`).FindAllStringSubmatch(string(block), -1) {
			if explain(reason[1], "").Text == explain("", "").Text {
				assert.Contains(t, noTrouble, reason[1], "add words for it to problems.go")
			}
		}
	}
}

func BenchmarkTheTableOfAFullClass(b *testing.B) {
	w := newWorld(b)
	w.Patience = 10 * time.Minute
	w.createClass("full", lecturer, manyStudents(v1alpha1.MaxStudents)...)
	session := w.follow(w.staffLink("full", lecturer)).cookies()[0]
	for name, query := range map[string]string{"page": "", "search": "?q=zoe+1999"} {
		b.Run(name, func(b *testing.B) {
			request := httptest.NewRequest(http.MethodGet, "/classes/"+w.Name+"/full"+query, nil)
			request.AddCookie(session)
			b.ReportAllocs()
			before := cpuTime(b)
			for b.Loop() {
				recorder := httptest.NewRecorder()
				w.console.ServeHTTP(recorder, request)
				require.Equal(b, http.StatusOK, recorder.Code)
				b.ReportMetric(float64(recorder.Body.Len()), "B/page")
			}
			b.ReportMetric((cpuTime(b)-before).Seconds()*1000/float64(b.N), "cpu-ms/op")
		})
	}
}

// cpuTime, unlike the clock, does not count what else the machine is doing.
func cpuTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	require.NoError(b, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
