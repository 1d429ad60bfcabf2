//go:build e2e && coursework

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestCourseworkIsSharedOnTheBoardAndNeverRendered(t *testing.T) {
	const title = "<script>document.title='run'</script> Überraschung"
	s, _ := newSchoolWithStore(t)
	n := s.Namespace
	s.createClass("phys", v1alpha1.AccessConsole, "ada", "ben")
	staff, ada, ben := s.browse(s.staffLink("phys", lecturer)), s.browse(s.studentLink("phys", "ada")), s.browse(s.studentLink("phys", "ben"))
	ada.openPlayground()
	ben.openPlayground()
	staff.press("Open the class", "Upload a roster")
	staff.press("Coursework", "Sharing is off")
	staff.press("Turn sharing on", "Sharing is on")
	inHome(n, "phys-ada", `mkdir 'my project'; echo '<script>alert(1)</script>' >'my project/page.html'; ln -s /proc/self/environ 'my project/keys'`)

	ada.revisit(s.studentLink("phys", "ada"), "The class's board")
	ada.press("The class's board", "There are none")
	ada.fill("title", title)
	ada.fill("path", "my projekt")
	ada.press("Post", `The playground has no "my projekt"`)
	ada.press("Back to the board", "There are none")
	ada.fill("title", title)
	ada.fill("path", "/home/jovyan/my project/")
	ada.press("Post", `unusable names: "keys"`)
	ada.press("Back to the board", "From you")

	ben.revisit(s.studentLink("phys", "ben"), "The class's board")
	ben.press("The class's board", title)
	ben.onAPhone()
	assert.NotContains(t, ben.value("document.body.innerText"), "ada@example.edu")
	assert.NotContains(t, ben.value("document.body.innerText"), "Take down")
	ben.press("Copy to my playground", "Read a classmate's code")
	folder := ben.value("document.getElementById('folder').innerText")
	assert.Equal(t, "page.html", inHome(n, "phys-ben", "ls -A "+folder))
	ben.click("button", "Open in JupyterLab")
	ben.arrive(labIsShown)
	ben.read("page.html")

	staff.press("See the board", "From ada@example.edu")
	assert.Contains(t, staff.downloadZip("board-*.zip", func() { staff.click("a", "Download") }), "page.html")
	staff.press("Take down", "That cannot be undone")
	staff.press("Take it down", "There are none")
	ada.read("There are none")
}

func TestCourseworkGoesFromAndToTheStaffsOwnPlayground(t *testing.T) {
	s, store := newSchoolWithStore(t)
	n := s.Namespace
	s.createClass("phys", v1alpha1.AccessConsole, "ada", "away")
	ada, staff := s.browse(s.studentLink("phys", "ada")), s.browse(s.staffLink("phys", lecturer))
	ada.openPlayground()
	staff.press("Open the class", "Upload a roster")
	coursework := staff.value("location.href") + "/assignments"
	staff.click("button", "My playground")
	staff.arrive(labIsShown)
	own := "phys-" + s.classroom("phys").Spec.StaffPlaygrounds[0].ID
	inHome(n, own, "mkdir -p release/lab1/data; echo question >release/lab1/sheet.txt; echo 1 >release/lab1/data/n.csv")

	staff.visit(coursework, "None yet")
	staff.press("Hand out an assignment", "Or a folder of your playground")
	staff.fill("path", "release/lab2")
	staff.press("Hand out", `The playground has no "release/lab2"`)
	staff.fill("path", "release/lab1")
	staff.press("Hand out", "2 of 2 students have the material")
	table := staff.value("location.origin + location.pathname")
	inHome(n, "phys-ada", "echo mine >lab1/sheet.txt")
	inHome(n, own, "echo better >release/lab1/sheet.txt; echo 2 >release/lab1/data/n.csv")
	staff.press("Correct the material", "theirs stays")
	staff.fill("path", "release/lab1")
	staff.press("Hand out the correction", `Replaced "data/n.csv", "sheet.txt"`)
	staff.press("Back to the assignment", "Collect now")
	awaitStanding(n, "lab1", "ada", hasMaterial)
	assert.Equal(t, "mine\nbetter\n2", inHome(n, "phys-ada", "cd lab1; cat sheet.txt 'sheet (corrected).txt' data/n.csv"))
	ada.visit(s.studentLink("phys", "ada"), "No due time")
	ada.press("Assignments", "sheet (corrected).txt")

	staff.click("button", "Collect now")
	staff.arrive("document.querySelector('tbody .work-in') && document.querySelector('tbody .work-untouched')")
	staff.press("Put it in my playground", "has the work of 2 of 2 students")
	assert.Equal(t, "mine", inHome(n, own, "cd lab1-collected; sha256sum --quiet --check SHA256SUMS; cat submitted/ada/lab1/sheet.txt"))
	inHome(n, own, "mkdir -p feedback/{ADA@example.edu,nobody}/lab1; echo good >feedback/ADA@example.edu/lab1/marks.txt; touch feedback/nobody/lab1/marks.txt")
	staff.press("Back to the assignment", "Collect now")
	staff.press("Return feedback", "Or a folder of your playground")
	staff.fill("path", "feedback")
	staff.press("Return", `went to no one: "nobody"`)
	awaitStanding(n, "lab1", "ada", hasFeedback)
	assert.Equal(t, "good", inHome(n, "phys-ada", "cat lab1-feedback/marks.txt"))

	// Someone who comes late has it when they arrive.
	n.Patch("phys", &v1alpha1.QiskitClassroom{}, "{spec: {students: [{id: ada, email: ada@example.edu}, {id: new, email: new@example.edu}]}}")
	s.browse(s.studentLink("phys", "new")).openPlayground()
	awaitStanding(n, "lab1", "new", hasMaterial)
	assert.Equal(t, "better", inHome(n, "phys-new", "cat lab1/sheet.txt"))

	store.stop()
	staff.visit(table, "Collect now")
	staff.press("Download the work", "The place where coursework is kept does not answer")
	staff.press("Back to the assignment", "Collect now")
	staff.press("Delete the assignment", "Students keep their folders")
	staff.press("Delete the assignment", "The assignment was deleted")
}
