package console

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

func manyStudents(count int) []v1alpha1.Student {
	students := make([]v1alpha1.Student, count)
	for i := range students {
		students[i] = v1alpha1.Student{ID: fmt.Sprint("n", i), Name: fmt.Sprintf("Zoë %04d", i), Email: fmt.Sprintf("zoe%d@example.edu", i)}
	}
	return students
}

func TestTheTableSearchesFiltersAndPages(t *testing.T) {
	row := func(student v1alpha1.Student, state class.State, problem *problem) studentState {
		return studentState{Member: class.Member{Student: student, Classroom: &v1alpha1.QiskitClassroom{}, Playground: &v1alpha1.QiskitPlayground{}}, State: state, Problem: problem}
	}
	studentStates := []studentState{row(kim, class.StateRunning, nil), row(jose, class.StateFailed, explain("", ""))}
	for _, student := range manyStudents(200) {
		studentStates = append(studentStates, row(student, class.StateStopped, nil))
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
		assert.Equal(t, want.matches, got.Total, query)
		assert.Equal(t, len(studentStates), got.Filters[0].Count, query)
		if want.rows > 0 {
			assert.Equal(t, want.first, got.Rows[0].ID, query)
		}
	}
}

func TestASearchFindsWhatAPersonWouldExpect(t *testing.T) {
	classroom := &v1alpha1.QiskitClassroom{}
	classroom.Name = "phys"
	var studentStates []studentState
	for id, name := range map[string]string{"sa": "Li Wu", "sxwuq": "Ada Obi", "sb": "Pat O'Brien", "sc": "Sam O’Brien", "sd": "Łucja Søren"} {
		studentStates = append(studentStates, newStudentState(class.Member{Student: v1alpha1.Student{ID: id, Name: name, Email: "x@example.edu"}, Classroom: classroom}))
	}
	for typed, want := range map[string][]string{
		"Wu": {"sa"}, "O’Brien": {"sb", "sc"}, "o'brien": {"sb", "sc"}, "obrien": {"sb", "sc"}, "lucja soren": {"sd"},
		"sxwuq": {"sxwuq"}, " phys-sxwuq ": {"sxwuq"}, "sxw": nil, "phys": nil,
	} {
		var found []string
		for _, row := range newTable(studentStates, url.Values{"q": {typed}}).Rows {
			found = append(found, row.ID)
		}
		assert.Equal(t, want, found, typed)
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
