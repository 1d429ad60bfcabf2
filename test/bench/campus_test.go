//go:build bench

package bench

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const lecturer = "lecturer@example.edu"

// TestCampus has one operator and one console hold three classes, with every student's pod running.
func TestCampus(t *testing.T) {
	server := testenv.StartFor(t)
	c := ours(t, server, build(t, "./cmd/qiskit-operator"))
	others := harness.NewNamespace(t, server.Client)
	c.ns.Patience, others.Patience, c.operator.Namespace = patience, patience, c.ns.Name+","+others.Name
	c.restart(t)
	students := runClass(t, c.ns, "a", scaled(t, v1alpha1.MaxStudents)) + runClass(t, others, "b", scaled(t, v1alpha1.MaxStudents)) + runClass(t, others, "c", scaled(t, 1000))
	c.measureMemory(t, students, " in three classes")

	c.process.Kill()
	alone := measureClassPage(t, server, c.ns, "a").took
	ratio := measureClassPage(t, server, c.ns, "a", others.Name).took.Seconds() / alone.Seconds()
	results.target(fmt.Sprintf("A class's page among %d students, against the class alone", students), "at most 1.3 times", ratio <= 1.3, "%.2f times; %s alone", ratio, microseconds(alone))
}

// TestStudentNamespaces enrols a class whose students each get a namespace, beside one whose students share theirs.
func TestStudentNamespaces(t *testing.T) {
	n, server := scaled(t, 500), testenv.StartFor(t)
	c := ours(t, server, build(t, "./cmd/qiskit-operator"))
	c.ns.Patience, c.operator.Namespace, c.operator.Args = patience, "", append(c.operator.Args, "--student-namespaces="+c.ns.Name)
	c.restart(t)
	enrol := func(name string, apart bool) (cost, pageCost) {
		classroom := newClassroom(c.ns, name, n)
		classroom.Spec.Staff, classroom.Spec.NamespacePerStudent = []string{lecturer}, apart
		last := &harness.Namespace{T: t, Client: c.ns.Client, Name: classroom.NamespaceOf(classroom.Spec.Students[n-1]), Patience: patience}
		return c.measure(t, func() {
			c.ns.Create(classroom)
			last.AwaitReason(fmt.Sprint(name, "-s", n-1), v1alpha1.ReasonStarting)
		}), measureClassPage(t, server, c.ns, name)
	}
	_, shared := enrol("a", false)
	spent, apart := enrol("b", true)
	results.run("A classroom with a namespace for each student", n, spent)
	ratio := apart.took.Seconds() / shared.took.Seconds()
	results.target(fmt.Sprintf("A class's page with %d namespaces, against one", n), "at most 2 times", ratio <= 2, "%.2f times; %s with one", ratio, microseconds(shared.took))
	each := (apart.heldKiB - shared.heldKiB) / float64(n)
	results.target("The console's heap and stacks for each student's namespace", "under 512 KiB", each < 512, "%.0f KiB", each)
}

// usageOfATerm is the status of someone who has worked on four days of each of twelve weeks.
var usageOfATerm = func() []byte {
	day := v1alpha1.UsedHours{RunningHours: v1alpha1.HoursOf(2.123456), CPUHours: v1alpha1.HoursOf(0.530864), MemoryGiBHours: v1alpha1.HoursOf(1.061728)}
	used := v1alpha1.Usage{CountedUntil: metav1.Now()}
	for ago := 48; ago > 0; ago-- {
		used.Days = append(used.Days, v1alpha1.DayUsage{Day: time.Now().AddDate(0, 0, -ago).Format(time.DateOnly), UsedHours: day})
	}
	patch, _ := json.Marshal(map[string]any{"status": map[string]any{"usage": used}})
	return patch
}()

// runClass enrols n students, gives them a term's usage, starts their pods, and returns n.
func runClass(t *testing.T, ns *harness.Namespace, name string, n int) int {
	t.Helper()
	classroom := newClassroom(ns, name, n)
	classroom.Spec.Staff = []string{lecturer}
	ns.Create(classroom)
	for i := range n {
		ns.AwaitReason(fmt.Sprint(name, "-s", i), v1alpha1.ReasonStarting)
	}
	inParallel(t, n, func(i int) error {
		playground := &v1alpha1.QiskitPlayground{ObjectMeta: ns.Meta(fmt.Sprint(name, "-s", i))}
		return ns.Client.Status().Patch(t.Context(), playground, client.RawPatch(types.MergePatchType, usageOfATerm))
	})
	startPods(t, ns, name+"-s", n, "")
	harness.Await(ns, name, func(check *assert.CollectT, current *v1alpha1.QiskitClassroom) {
		assert.EqualValues(check, n, current.Status.Running)
	})
	return n
}

// pageCost is the median time in which a new console answers staff with the page of a class, and the memory that it holds for that.
type pageCost struct {
	took    time.Duration
	heldKiB float64
}

func heldKiB() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc+stats.StackInuse) / 1024
}

func measureClassPage(t *testing.T, server *testenv.Server, ns *harness.Namespace, name string, alsoServed ...string) (spent pageCost) {
	t.Run("class page", func(t *testing.T) {
		before := heldKiB()
		options := console.Options{URL: consoleURL, Namespaces: append(alsoServed, ns.Name), SessionKey: strings.Repeat("k", 32), Log: slog.New(slog.DiscardHandler)}
		handler, err := console.New(t.Context(), server.Config, options)
		require.NoError(t, err)
		key, err := class.LoadLinkKey(t.Context(), ns.Client, harness.Get[v1alpha1.QiskitClassroom](ns, name))
		require.NoError(t, err)
		signedIn := httptest.NewRecorder()
		handler.ServeHTTP(signedIn, httptest.NewRequest(http.MethodPost, key.StaffURL(consoleURL, lecturer, time.Now().Add(time.Hour)), nil))
		request := httptest.NewRequest(http.MethodGet, consoleURL+signedIn.Header().Get("Location"), nil)
		request.Header.Set("Cookie", strings.Split(signedIn.Header().Get("Set-Cookie"), ";")[0])
		times := make([]time.Duration, 201)
		for i := range times {
			page, start := httptest.NewRecorder(), time.Now()
			handler.ServeHTTP(page, request)
			times[i] = time.Since(start)
			require.Equal(t, http.StatusOK, page.Code)
		}
		spent = pageCost{median(times), heldKiB() - before}
	})
	return spent
}
