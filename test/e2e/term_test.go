//go:build e2e && term

package e2e

import (
	"fmt"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// startMailpit runs it in a playground, and returns that pod's address.
func startMailpit(n *harness.Namespace) (host string, inbox testenv.Inbox) {
	t := n.T
	t.Helper()
	tools, err := harness.Tools("mailpit")
	require.NoError(t, err)
	n.CreatePlayground("mail", small)
	l := connect(n, "mail")
	require.NoError(t, l.SaveFile(bounded(t), "mailpit", readFile(t, filepath.Join(tools, "mailpit"))))
	inHome(n, "mail", `chmod +x mailpit; setsid ./mailpit --disable-version-check --smtp-disable-rdns >mail.log 2>&1 &
		timeout 60 bash -c "until : </dev/tcp/127.0.0.1/1025; do sleep 0.2; done" 2>/dev/null`)
	return l.pod.Status.PodIP, testenv.Inbox{T: t, URL: forward(t, l.pod, 8025)}
}

// allowStudentNamespaces takes the steps that the manual gives for an operator that was installed without Helm.
func allowStudentNamespaces(t *testing.T, namespace string) {
	t.Helper()
	runCommand(t, "kubectl", "apply", "--filename", harness.Path("helm-charts", "qiskit-operator", "student-namespaces"))
	runCommand(t, "kubectl", "set", "env", "--namespace", operatorNamespace, "deployment/"+operatorDeployment, "QISKIT_STUDENT_NAMESPACES="+namespace)
	awaitOperator(t)
}

// simulate prints how many of 10 shots of a GHZ state of this width came back.
const simulate = `python -c '
from qiskit import QuantumCircuit
from qiskit_aer import AerSimulator
circuit = QuantumCircuit(%d)
circuit.h(0)
circuit.cx(0, range(1, circuit.num_qubits))
circuit.measure_all()
print(sum(AerSimulator(method="statevector").run(circuit, shots=10).result().get_counts().values()))'`

func TestTermFromTheFirstLessonToThePurge(t *testing.T) {
	mailHost, inbox := startMailpit(newNamespace(t))
	s, _ := newSchoolWithStore(t, "smtp.host="+mailHost+",smtp.port=1025,smtp.from=lab@example.edu")
	allowStudentNamespaces(t, s.Name)
	plugin := pluginIn(s.Namespace, installPlugin(t))
	// The ids keep the namespaces of one run apart from those of another.
	adaID, benID := class.NewID(), class.NewID()
	homeOf := func(id string) (*harness.Namespace, string) {
		return &harness.Namespace{T: t, Client: cluster, Name: "phys-" + id, Patience: patience}, "phys-" + id
	}
	createPhys(s.Namespace, fmt.Sprintf(`{staff: [%s], domain: %s, access: Console, namespacePerStudent: true, template: {%s, idleTimeout: 20s},
		profiles: [{name: medium, description: For the weekly exercises, resources: {requests: {memory: 64Mi}, limits: {memory: 1Gi}}},
			{name: large, description: For projects, resources: {requests: {memory: 1Gi}, limits: {memory: 8Gi, cpu: 1}}, workers: {size: 0, max: 2}}],
		students: [{id: %s, name: Ada Lovelace, email: ada@example.edu}, {id: %s, name: Ben Okri, email: ben@example.edu}]}`, lecturer, s.domain, small, adaID, benID))
	everywhere := &harness.Namespace{T: t, Client: cluster, Patience: patience}
	adas, adasName := homeOf(adaID)
	bens, bensName := homeOf(benID)
	adas.AwaitReason(adasName, v1alpha1.ReasonStopped)

	// The lecturer has no link, and needs none.
	staff := s.browse(s.console)
	staff.read("No link at hand?")
	staff.fill("email", lecturer)
	staff.press("Mail me a sign-in link", "Check your mail")
	staff.visit(inbox.Await(lecturer, 1).Link(), "works once")
	staff.press("Sign in", "Upload a roster")
	staff.press("People", "Mailed to 0 of 2")
	staff.press("Mail the links", "Mailed to 2 of 2")
	staff.fill("email", "sam@example.edu")
	staff.press("Add the assistant", "They are an assistant now")
	staff.press("Get a link", "Send this to sam@example.edu")
	sam := s.browse(staff.value("document.getElementById('link').value"))
	sam.press("Open the class", "Ada Lovelace")

	staff.press("Timetable", "None yet")
	staff.fill("timeZone", "Asia/Kolkata")
	staff.press("Save", "The setting was saved")
	begins := time.Now().Add(3 * time.Minute).Truncate(time.Minute).In(class.ZoneOf(s.classroom("phys")))
	staff.value(fmt.Sprintf("document.getElementById('day-%s').click(), ''", begins.Weekday()))
	staff.fill("from", begins.Format("15:04"))
	staff.fill("to", begins.Add(time.Hour).Format("15:04"))
	staff.press("Add the lesson", "The lesson is in the timetable")
	timed(t, "the lesson's starts", func() { staff.read("Running now: 2 of 2") })
	harness.Await(bens, bensName, func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		require.NotNil(c, playground.Status.IdleStopAt)
		assert.WithinDuration(c, begins.Add(time.Hour), playground.Status.IdleStopAt.Time, 0)
	})
	allowBens := bens.ForbidPodChanges() // He does nothing, for many times his idleTimeout.

	ada := s.browse(inbox.Await("ada@example.edu", 1).Link())
	ada.openPlayground()
	first := awaitPod(adas, adasName, ready)
	staff.press("Profile", "for simulating up to 28 qubits")
	staff.press("Students", "Upload a roster")
	staff.press("Ada Lovelace", "The standard profile")
	staff.press("Choose a profile", "1Gi of memory, for simulating up to 25 qubits")
	staff.value("document.getElementById('profile-medium').click(), document.getElementById('restart').click(), ''")
	staff.fill("until", time.Now().AddDate(0, 0, 7).Format(time.DateOnly))
	staff.press("Save", "Profile medium until")
	assert.Equal(t, "1Gi", awaitPod(adas, adasName, replaces(first), ready).Spec.Containers[0].Resources.Limits.Memory().String())
	assert.Equal(t, "10", inHome(adas, adasName, fmt.Sprintf(simulate, 25)))

	plugin.run("class", "handout", "phys", localFolder(t, "lab1", map[string]string{"sheet.txt": "question"}))
	awaitStanding(s.Namespace, "lab1", adaID, hasMaterial)
	inHome(adas, adasName, "echo answer >lab1/sheet.txt")
	sam.press("Coursework", "lab1")
	sam.press("lab1", "Collect now")
	sam.click("button", "Collect now")
	sam.arrive("document.querySelector('tbody .work-in')")
	sam.press("Students", "Ben Okri")
	sam.press("Ben Okri", "Open as staff")

	staff.press("People", "Open a join link")
	staff.fill("seats", "1")
	staff.press("Open a join link", "0 of 1 seats taken")
	staff.press("Show the link and its QR code", "Anyone who has this")
	joinLink := staff.value("document.getElementById('link').value")
	guest := s.browse(joinLink)
	guest.read("Join phys")
	guest.fill("name", "Grace Hopper")
	guest.fill("email", "grace@example.org")
	guest.press("Join", "Keep your link")
	guest.press("Mail me a link", "A link has been sent")
	guest.visit(inbox.Await("grace@example.org", 1).Link(), "works once")
	guest.press("Confirm my address", "playground of grace@example.org. If")
	staff.read("Every seat is taken")
	s.browse(joinLink).read("Every seat is taken")

	allowBens()
	// A security tool knows a namespace, and needs rights only in the class's.
	labels := harness.Get[corev1.Namespace](everywhere, bens.Name).Labels
	assert.Equal(t, []string{s.Name, "phys"}, []string{labels[v1alpha1.LabelClassroomNamespace], labels[v1alpha1.LabelClassroom]})
	assert.Contains(t, plugin.run("class", "suspend", "phys", labels[v1alpha1.LabelStudent]), "was not seen to end")
	plugin.fails("you may not", "class", "archive", "phys", "--purge", "--yes")
	runCommand(t, "kubectl", "create", "clusterrolebinding", s.Name, "--clusterrole", "cluster-admin", "--user", "kim")
	t.Cleanup(func() { runCommand(t, "kubectl", "delete", "clusterrolebinding", s.Name) })
	assert.Contains(t, plugin.run("class", "suspend", "phys", benID), "is suspended")
	assert.NotContains(t, outputOf(t, "kubectl", "get", "pods", "--namespace", bens.Name, "--selector", "app=qiskit", "--field-selector", "status.phase=Running", "--output", "name"), "pod/")
	ada.close()
	staff.press("Timetable", "Running now")
	staff.press("Remove", "The lesson was removed")
	assert.Equal(t, v1alpha1.StoppedIdle, adas.AwaitReason(adasName, v1alpha1.ReasonStopped).Annotations[v1alpha1.AnnotationStopped])

	staff.press("Usage", "Running hours by day")
	assert.Equal(t, "true", staff.value("String(document.querySelector('.chart rect') != null)"))
	assert.Regexp(t, `Ben Okri,ben@example.edu,0\.(0[1-9]|[1-9])`, plugin.run("class", "usage", "phys", "-o", "csv"))
	staff.press("History", "Joined by the link")
	assert.Regexp(t, `sam@example.edu,console,collect,`, plugin.run("class", "history", "phys", "-o", "csv"))
	assert.Contains(t, staff.value("document.body.innerText"), "Suspended a student")

	assert.Contains(t, plugin.run("class", "archive", "phys", "--purge", "--yes"), "Deleted 3 namespaces")
	everywhere.AwaitGone(adas.Name, &corev1.Namespace{})
	assert.Empty(t, regexp.MustCompile(`.{0,80}(Lovelace|ada@|Hopper|grace@)`).FindString(allIn(s.Namespace)))
	assert.Nil(t, s.classroom("phys").Spec.Join)
	staff.reload("Purged the class")
	staff.press("Students", "No students")
	staff.press("Archived homes", "Ada Lovelace")
}
