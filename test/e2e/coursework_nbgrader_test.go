//go:build e2e && coursework

package e2e

import (
	"encoding/csv"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// course is a folder of this machine in which conda-forge's nbgrader works.
type course struct {
	t           *testing.T
	dir, binary string
}

func newCourse(t *testing.T) course {
	tools, err := harness.Tools("nbgrader")
	require.NoError(t, err)
	binary, err := filepath.EvalSymlinks(filepath.Join(tools, "nbgrader"))
	require.NoError(t, err)
	return course{t, localFolder(t, "course", map[string]string{"source/ps1/bell.ipynb": string(readFile(t, "testdata/bell.ipynb"))}), binary}
}

func (c course) run(program string, args ...string) {
	c.t.Helper()
	command := exec.CommandContext(c.t.Context(), program, args...)
	command.Dir, command.Env = c.dir, append(os.Environ(), "HOME="+c.t.TempDir(), "PATH="+filepath.Dir(c.binary)+":"+os.Getenv("PATH"))
	output, err := command.CombinedOutput()
	require.NoError(c.t, err, "%s", output)
}

func (c course) zip(folder string) string {
	c.run("python3", "-m", "zipfile", "-c", filepath.Base(folder)+".zip", folder)
	return filepath.Join(c.dir, filepath.Base(folder)+".zip")
}

// column reads one column of a CSV file, by another.
func (c course) column(file, key, value string) map[string]string {
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(string(readFile(c.t, filepath.Join(c.dir, file))), "\ufeff"))).ReadAll()
	require.NoError(c.t, err)
	found := map[string]string{}
	for _, row := range rows[1:] {
		found[row[slices.Index(rows[0], key)]] = row[slices.Index(rows[0], value)]
	}
	return found
}

// answer writes a student's code in place of the notebook's gap.
func answer(n *harness.Namespace, id, code string) {
	n.T.Helper()
	inHome(n, "phys-"+id, fmt.Sprintf(`grep -q 'raise NotImplementedError()' ps1/bell.ipynb; sed -i 's/raise NotImplementedError()/%s/' ps1/bell.ipynb`, code))
}

func TestCourseworkIsMarkedByRealNbgrader(t *testing.T) {
	const solution = "c = QuantumCircuit(2); c.h(0); c.cx(0, 1); return c"
	s, _ := newSchoolWithStore(t)
	n, course := s.Namespace, newCourse(t)
	s.createClass("phys", v1alpha1.AccessConsole, "ada", "ben", "kim")
	course.run(course.binary, "generate_assignment", "ps1")
	require.NotContains(t, string(readFile(t, course.dir+"/release/ps1/bell.ipynb")), "Statevector", "the hidden test is hidden")
	zone, err := time.LoadLocation("Asia/Kolkata")
	require.NoError(t, err)
	onClock := func(moment time.Time) string { return moment.In(zone).Format("2006-01-02T15:04") }

	ada := s.browse(s.studentLink("phys", "ada"))
	ada.openPlayground()
	staff := s.browse(s.staffLink("phys", lecturer))
	staff.press("Open the class", "Upload a roster")
	staff.press("Start all", "You asked for every playground to start")
	s.AwaitReason("phys-ben", v1alpha1.ReasonRunning)
	s.AwaitReason("phys-kim", v1alpha1.ReasonRunning)
	s.stopAsIdle("phys-kim")
	pod := awaitPod(n, "phys-ada", ready)

	staff.press("Timetable", "Add a lesson")
	staff.fill("timeZone", "Asia/Kolkata")
	staff.press("Save", "The setting was saved")
	staff.press("Coursework", "None yet")
	staff.press("Hand out an assignment", "Times are in Asia/Kolkata")
	staff.onAPhone()
	staff.do(chromedp.SetUploadFiles(chromedp.CSS("#files"), []string{course.zip("release/ps1")}))
	staff.fill("due", onClock(time.Now().Add(time.Hour)))
	timed(t, "from the press until a running student has it", func() {
		staff.click("button", "Hand out")
		awaitStanding(n, "ps1", "ada", hasMaterial)
	})
	staff.read("3 of 3 students have the material")
	assert.Equal(t, pod.UID, awaitPod(n, "phys-ada").UID)
	table := staff.value("location.origin + location.pathname")

	// Ada solves it and hands in. What she does afterwards does not count.
	ada.visit(s.studentLink("phys", "ada"), "IST")
	ada.onAPhone()
	ada.press("Assignments", "If you do not hand in")
	ada.press("Hand in", "just as they were handed out")
	answer(n, "ada", solution)
	ada.press("Back to the assignments", "Hand in again")
	ada.press("Hand in again", "Back to the assignments") // The list shows a receipt too: the earlier one.
	ada.read("SHA-256")
	ada.onAPhone()
	receipt := ada.value("document.querySelector('.facts code').innerText")
	ada.reload(receipt)
	ada.press("Back to the assignments", receipt)
	ada.onAPhone()
	inHome(n, "phys-ada", "rm ps1/bell.ipynb")
	ada.press("Get a fresh copy", "ps1-fresh")
	inHome(n, "phys-ada", "grep -q NotImplementedError ps1-fresh/bell.ipynb")

	// Ben gets half way, and is stopped. Kim has an extension.
	answer(n, "ben", "return QuantumCircuit(2)")
	s.stopAsIdle("phys-ben")
	staff.press("kim@example.edu", "Due for this student")
	staff.fill("due", onClock(time.Now().Add(2*time.Hour)))
	staff.press("Save the extension", "(extension)")
	staff.onAPhone()
	staff.visit(table, "Extension until")
	staff.fill("due", onClock(time.Now().Add(70*time.Second)))
	staff.press("Save the times", "The times were saved")
	ben := awaitStanding(n, "ps1", "ben", func(c *assert.CollectT, standing coursework.Standing) { assert.NotNil(c, standing.Work) })
	t.Logf("The stopped student's work was in %s after the due time.", ben.Work.At.Sub(ben.Due))
	s.AwaitReason("phys-ben", v1alpha1.ReasonStopped)
	ada.press("Back to the assignments", "Was due")
	assert.NotContains(t, ada.value("document.body.innerText"), "Hand in again")

	kim := s.browse(s.studentLink("phys", "kim"))
	kim.openPlayground()
	assert.Equal(t, coursework.StateOpen, awaitStanding(n, "ps1", "kim", hasMaterial).State())
	answer(n, "kim", strings.Replace(solution, "c.h(0); c.cx(0, 1)", "c.h(1); c.cx(1, 0)", 1))
	kim.visit(s.studentLink("phys", "kim"), "(extension)")
	kim.press("Assignments", "If you do not hand in")
	kim.press("Hand in", "SHA-256")

	staff.arrive("document.querySelectorAll('tbody .work-in').length == 3")
	staff.onAPhone()
	collected := staff.download("ps1-collected.zip", func() { staff.press("Download the work", "Collect now") })
	require.NoError(t, os.WriteFile(course.dir+"/collected.zip", collected, 0o644))
	course.run("python3", "-m", "zipfile", "-e", "collected.zip", ".")
	course.run("sha256sum", "--check", "SHA256SUMS")
	assert.Equal(t, map[string]string{"ada": "handed in", "ben": "collected", "kim": "handed in"}, course.column("manifest.csv", "id", "how"))
	assert.Equal(t, receipt, course.column("manifest.csv", "id", "receipt")["ada"])
	course.run(course.binary, "db", "assignment", "add", "ps1", "--duedate", ben.Due.UTC().Format("2006-01-02 15:04:05 MST"))
	// As docs/coursework.md says, marking does without the solutions.
	course.run("sh", "-ec", "grep -rq 'circuit.cx' source; rm -r source; cp -r release source; ! grep -rq 'circuit.cx' .")
	course.run(course.binary, "autograde", "ps1")
	course.run(course.binary, "export")
	assert.Equal(t, map[string]string{"ada": "5.0", "ben": "1.0", "kim": "5.0"}, course.column("grades.csv", "student_id", "score"))
	assert.Equal(t, ben.Due.UTC().Format(time.DateTime), course.column("grades.csv", "student_id", "timestamp")["ben"], "the queue made no one late")

	// A zip of the whole course has everyone's work in it, too.
	course.run(course.binary, "generate_feedback", "ps1")
	course.run("python3", "-m", "zipfile", "-c", "all.zip", "source", "submitted", "autograded", "feedback")
	staff.press("Return feedback", "A zip of the folder")
	staff.do(chromedp.SetUploadFiles(chromedp.CSS("#files"), []string{course.dir + "/all.zip"}))
	staff.press("Return", "Feedback for 3 students is stored")
	staff.press("Back to the assignment", "Feedback has reached 3 of 3 students")
	staff.press("ben@example.edu", "Download their feedback")
	staff.press("Collect again", "That cannot be undone")
	staff.press("Collect again", "Download that of")
	benInBrowser := s.browse(s.studentLink("phys", "ben"))
	benInBrowser.openPlayground()
	marked := map[string]bool{}
	for _, id := range []string{"ada", "ben", "kim"} {
		own := string(readFile(t, course.dir+"/feedback/"+id+"/ps1/bell.html"))
		marked[own] = true
		assert.Equal(t, strings.TrimSpace(own), inHome(n, "phys-"+id, "cat ps1-feedback/*.html"))
		assert.Equal(t, "./ps1-feedback/bell.html", inHome(n, "phys-"+id, "grep -rl Statevector --include 'bell*' ."), "%s has more than their own feedback", id)
	}
	assert.Len(t, marked, 3, "the three differ")
	ada.read("Your feedback is in the folder ps1-feedback")
	assert.Contains(t, ada.downloadZip("ps1-feedback.zip", func() { ada.click("a", "Download the feedback") })["bell.html"], "Score: 5.0 / 5.0")
	staff.visit(s.console+"/classes/"+s.Name+"/phys/assignments", "3 of 3 in")
	staff.onAPhone()
}
