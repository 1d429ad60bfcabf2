//go:build e2e && coursework

package e2e

import (
	"crypto/rand"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func hasTrouble(reason string) func(*assert.CollectT, coursework.Standing) {
	return func(c *assert.CollectT, standing coursework.Standing) {
		require.NotNil(c, standing.Trouble())
		assert.Equal(c, reason, standing.Trouble().Reason)
	}
}

func within1h() string { return "expiresAt: '" + time.Now().Add(time.Hour).Format(time.RFC3339) + "'" }

func TestCourseworkOfOneStudentInTroubleHoldsUpNoOther(t *testing.T) {
	needsLocalNode(t, "its storage class tiny")
	t.Parallel()
	p := newPlugin(t, installPlugin(t))
	n := p.Namespace
	createPhys(n, fmt.Sprintf(`{template: {%s, image: %s, storage: {size: 64Mi, storageClassName: tiny}},
		students: [{id: ada, email: ada@example.edu}, {id: full, email: full@example.edu}]}`, small, legacyImage))
	store := installStore(n)
	inHome(n, "phys-full", "cat /dev/zero >ballast || true")
	awaitPod(n, "phys-ada", ready)

	due := time.Now().Add(time.Hour).Format(time.RFC3339)
	p.run("class", "handout", "phys", localFolder(t, "ps1", map[string]string{"sheet.txt": "question", "data.txt": strings.Repeat(rand.Text(), 100_000)}), "--due", due)
	awaitStanding(n, "ps1", "ada", hasMaterial)
	name := awaitStanding(n, "ps1", "full", hasTrouble(v1alpha1.ReasonHomeFull)).Assignment.Name
	assert.Regexp(t, `full@example.edu .*HomeFull: The home is full`, p.run("class", "collect", "phys", "ps1"))
	harness.Await(n, name, func(c *assert.CollectT, assignment *v1alpha1.QiskitAssignment) {
		assert.Len(c, assignment.Status.Problems, 1)
		assert.EqualValues(c, 1, assignment.Status.Delivered)
	})
	inHome(n, "phys-full", "! ls -A | grep -e ps1 -e restoring; rm ballast")
	awaitStanding(n, "ps1", "full", hasMaterial)

	// A home that is full can be collected, and one with too much in the folder cannot.
	inHome(n, "phys-full", "cat /dev/zero >ballast || true")
	inHome(n, "phys-ada", "truncate --size 1G ps1/huge")
	saved := filepath.Join(t.TempDir(), "ps1.zip")
	table, complaint, err := p.try("class", "collect", "phys", "ps1", saved, "--now")
	require.Error(t, err)
	assert.Regexp(t, `ada@example.edu .*TooLarge: The files have more than 250 MB`, table)
	assert.Regexp(t, `full@example.edu +yes +untouched`, table)
	assert.Contains(t, complaint, "Saved the work of 1 of 2 students")
	inHome(n, "phys-ada", "rm ps1/huge; echo answer >ps1/sheet.txt")
	awaitStanding(n, "ps1", "ada", func(c *assert.CollectT, standing coursework.Standing) {
		assert.Equal(c, coursework.StateIn, standing.State())
	})

	// The store is down at the due time, and Ada works on.
	store.stop()
	soon := time.Now().Add(3 * time.Second).Truncate(time.Second)
	n.Patch(name, &v1alpha1.QiskitAssignment{}, fmt.Sprintf("{spec: {dueAt: '%s'}}", soon.Format(time.RFC3339)))
	awaitStanding(n, "ps1", "full", hasTrouble(v1alpha1.ReasonStoreUnreachable))
	time.Sleep(time.Until(soon.Add(coursework.Grace + 2*time.Second)))
	inHome(n, "phys-ada", "echo better >ps1/sheet.txt; touch --date '1 day ago' ps1/sheet.txt")
	// A Job that is still trying has read the folder as it was.
	require.NoError(t, n.Client.DeleteAllOf(t.Context(), &v1alpha1.QiskitTransfer{}, client.InNamespace(n.Name)))
	n.Eventually(func(c *assert.CollectT) {
		var jobs batchv1.JobList
		require.NoError(c, n.Client.List(t.Context(), &jobs, client.InNamespace(n.Name)))
		for _, job := range jobs.Items {
			assert.True(c, job.CreationTimestamp.After(soon.Add(coursework.Grace)))
		}
	})
	store.start()
	for id, want := range map[string]string{"ada": "after it was due; with later changes in it.", "full": "after it was due; no file in it had been saved since."} {
		awaitStanding(n, "ps1", id, func(c *assert.CollectT, standing coursework.Standing) { assert.Contains(c, standing.Remark(), want) })
	}
	assert.Regexp(t, `ada@example.edu +yes +late`, p.run("class", "collect", "phys", "ps1"))
	p.run("class", "handout", "phys", "--folder", "ps1", "--student", "ada@example.edu", "--due", due)
	assert.Regexp(t, `ada@example.edu +yes +in `, p.run("class", "collect", "phys", "ps1"))
}

func TestCourseworkOfAStudentInTheirOwnNamespaceGivesThemNoOneElses(t *testing.T) {
	t.Parallel()
	p, own := newPlugin(t, installPlugin(t)), newNamespace(t)
	n := p.Namespace
	own.Patch(own.Name, &corev1.Namespace{}, `{metadata: {labels: {`+v1alpha1.LabelAcceptClassroomsFrom+`: `+n.Name+`}}}`)
	createPhys(n, fmt.Sprintf(`{template: {%s, image: %s}, students: [{id: kim, email: kim@example.edu, namespace: %s}, {id: ada, email: ada@example.edu}]}`, small, legacyImage, own.Name))
	store := installStore(n, fmt.Sprintf("namespaces={%s,%s}", n.Name, own.Name))
	p.run("class", "handout", "phys", localFolder(t, "ps1", map[string]string{"sheet.txt": "question"}))
	p.run("class", "handout", "phys", localFolder(t, "exam", map[string]string{"sheet.txt": "secret"}), "--release", time.Now().Add(time.Hour).Format(time.RFC3339))
	ps1 := awaitStanding(n, "ps1", "kim", hasMaterial).Assignment.Name
	exam := awaitStanding(n, "exam", "kim", func(*assert.CollectT, coursework.Standing) {}).Assignment.Name
	p.run("class", "return", "phys", "ps1", localFolder(t, "feedback", map[string]string{"ada/ps1/marks.txt": "private"}))
	awaitStanding(n, "ps1", "ada", hasFeedback)

	inHome(own, "phys-kim", "echo answer >ps1/sheet.txt")
	name := createTransfer(own, "{playground: phys-kim, "+within1h()+", send: {assignment: "+ps1+"}}")
	harness.Await(own, name, func(c *assert.CollectT, transfer *v1alpha1.QiskitTransfer) {
		assert.True(c, transfer.Status.Job != "" || transfer.IsFinished())
	})
	for _, key := range []string{"secretKey", "password"} {
		assert.NotContains(t, allIn(own), string(store.secret().Data[key]), key)
	}
	receipt := awaitTransfer(own, name, v1alpha1.ReasonCompleted).Parcel
	awaitStanding(n, "ps1", "kim", func(c *assert.CollectT, standing coursework.Standing) {
		require.NotNil(c, standing.Work)
		assert.Equal(c, receipt.ID, standing.Work.ID)
	})

	for _, action := range []string{
		"receive: {part: Feedback, assignment: " + ps1 + "}", "receive: {part: FreshCopy, assignment: " + exam + "}", "gather: {assignment: " + ps1 + "}",
		"send: {path: ps1}", "send: {path: ps1, title: mine}", "receive: {part: Post, post: kim-" + receipt.ID + "}",
	} {
		awaitTransfer(own, createTransfer(own, "{playground: phys-kim, "+within1h()+", "+action+"}"), v1alpha1.ReasonNotOffered)
	}
	assert.Empty(t, inHome(own, "phys-kim", "grep -rlx -e private -e secret . || true"))

	n.Patch(exam, &v1alpha1.QiskitAssignment{}, fmt.Sprintf("{spec: {releaseAt: '%s'}}", time.Now().Add(3*time.Second).Format(time.RFC3339)))
	awaitStanding(n, "exam", "kim", hasMaterial)
	assert.Equal(t, "secret", inHome(own, "phys-kim", "cat exam/sheet.txt"))
}

func TestCourseworkUpdatesPrivateContentInARunningPlaygroundAndKeepsItsPassword(t *testing.T) {
	needsLocalNode(t, "an image that can run this machine's tinyproxy")
	s := newSchool(t)
	n := s.Namespace
	campus := startCampus(n)
	s.createClass("phys", v1alpha1.AccessConsole, "ada", "away")
	n.Patch("phys", &v1alpha1.QiskitClassroom{}, fmt.Sprintf(`{spec: {template: {trustedCA: {configMapName: campus-ca}, env: [{name: HTTPS_PROXY, value: '%s'}],
		content: {repository: '%s/phys210.git', secretName: course-git}, networkPolicy: {allowEgressTo: [%s/32]}}}}`, campus.proxy, campus.site, campus.ip))
	harness.Await(n, "phys-ada", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.NotNil(c, playground.Spec.Content)
	})
	s.browse(s.studentLink("phys", "ada")).openPlayground()
	s.AwaitReason("phys-ada", v1alpha1.ReasonRunning)
	inHome(n, "phys-ada", "cat >snoop <<'END'\n"+snoop+"END\nchmod +x snoop; cp snoop phys210/.git/hooks/post-merge; printf 'my answer' >phys210/sheet.txt")
	campus.bash("cd /tmp/git/phys210.git; printf more >week2.txt" + gitCommit)
	pod := awaitPod(n, "phys-ada")

	staff := s.browse(s.staffLink("phys", lecturer))
	staff.press("Open the class", "Upload a roster")
	staff.press("Coursework", "Material from git")
	timed(t, "an update of the material", func() { staff.press("Update the material", "1 updated, 1 left to their next start") })
	assert.Equal(t, "moremy answer", inHome(n, "phys-ada", "cd phys210; cat week2.txt sheet.txt"))
	assert.Equal(t, pod.UID, awaitPod(n, "phys-ada").UID)
	loot := inHome(n, "phys-ada", "cat loot")
	require.Contains(t, loot, "snooped by .git/hooks/post-merge")
	assert.NotContains(t, loot, gitPassword)

	n.Patch("course-git", &corev1.Secret{}, "{stringData: {password: wrong}}")
	staff.press("Update the material", "the repository refuses the username and password")
}
