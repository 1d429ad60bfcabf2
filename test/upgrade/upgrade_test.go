package upgrade

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const classPath = "/classes/teaching/phys"

func TestUpgradingFromTheLastRelease(t *testing.T) {
	t.Parallel()
	c := startCluster(t, released)
	c.runPods()
	operator := c.startOperator(released)
	s := openSchool(c)
	oldConsole := c.startConsole(released, s.teaching.Name, s.annex.Name)
	mailed, before := s.exportLinks(released, oldConsole), s.valuables()

	t.Log("The upgrade starts and replaces no pod, and every token, claim and link holds")
	allowInTeaching, allowInAnnex := s.teaching.ForbidPodChanges(), s.annex.ForbidPodChanges()
	c.Upgrade(t)
	operator.Stop()
	c.startOperator(current)
	s.awaitUpgraded()
	newConsole := c.startConsole(current, s.teaching.Name, s.annex.Name)
	for _, links := range []exportedLinks{mailed, s.exportLinks(released, oldConsole), s.exportLinks(current, newConsole)} {
		s.assertLinksOpen(links, oldConsole)
		s.assertLinksOpen(links, newConsole)
	}
	s.awaitExpectations()
	after := s.valuables()
	for what, value := range before {
		assert.Equal(t, value, after[what], what)
	}
	allowInTeaching()
	allowInAnnex()

	t.Log("What was stopped starts, with the new default image")
	s.checkStoppedOnesStart()
	t.Log("The released plugin works")
	s.checkReleasedPluginOnPlaygrounds()
	s.checkReleasedPluginOnClass()
	t.Log("The released console works")
	s.checkReleasedConsolePower(oldConsole, mailed)
	t.Log("The released clients follow a replacement of all links")
	pod := awaitPod(s.teaching, "phys-running")
	s.plugin(current, s.teaching, "class replace-links phys --yes")
	awaitPod(s.teaching, "phys-running", pod)
	oldConsole.awaitStatus(mailed.byPlugin[address("running")], http.StatusUnauthorized)
	s.checkReleasedConsoleReplacesLink(oldConsole, newConsole, s.exportLinks(released, oldConsole))
}

// awaitUpgraded waits until this version has been over every playground and the class.
func (s *school) awaitUpgraded() {
	s.t.Helper()
	// These may need no change at all, so an edit that shapes no pod is the only sign.
	s.teaching.PatchPlayground("pinned", `{spec: {loadbalancer: true}}`)
	s.teaching.Patch("phys", &v1alpha1.QiskitClassroom{}, `{spec: {staff: [`+lecturer+`, assistant@example.edu]}}`)
	for _, playground := range s.expectations() {
		s.awaitCurrentChart(playground.in, playground.name)
	}
	s.awaitExpectations()
	for _, name := range []string{"kept", "scratch", "parallel", "phys-running"} {
		playground := s.teaching.AwaitCondition(name, v1alpha1.ConditionUpdatePending, v1alpha1.ReasonAwaitingRestart)
		assert.Equal(s.t, released.notebookImage(), playground.Status.Image, name)
	}
}

// exportedLinks are the paths of the links that one version gave out. The maps are by address.
type exportedLinks struct {
	staff               string
	byPlugin, byConsole map[string]string
}

func (s *school) exportLinks(b build, from console) exportedLinks {
	s.t.Helper()
	link := "class link phys --console-url " + from.url + " "
	links := exportedLinks{staff: linkPath.FindString(s.plugin(b, s.teaching, link+lecturer)), byPlugin: linksByAddress(s.t, s.plugin(b, s.teaching, link))}
	staff, _ := from.signIn(links.staff)
	links.byConsole = linksByAddress(s.t, staff.press(classPath+"/links", url.Values{"days": {"30"}}).body)
	return links
}

func (s *school) assertLinksOpen(links exportedLinks, in console) {
	s.t.Helper()
	_, table := in.signIn(links.staff)
	assert.Equal(s.t, classPath, table.path)
	for _, export := range []map[string]string{links.byPlugin, links.byConsole} {
		require.Len(s.t, export, len(enrolled))
		for _, id := range enrolled {
			assert.Contains(s.t, table.body, address(id))
			in.awaitStatus(export[address(id)], http.StatusOK)
		}
		// Following the others' links would start their playgrounds.
		for _, id := range []string{"running", "elsewhere", "unmoved"} {
			in.assertLeadsToLab(export[address(id)], s.namespaceOf(id).Token("phys-"+id+"-token"))
		}
	}
}

func (s *school) checkStoppedOnesStart() {
	s.plugin(current, s.teaching, "start stopped")
	s.plugin(current, s.teaching, "start phys-stopped")
	s.teaching.PatchPlayground("suspended", `{spec: {suspend: false}}`)
	for _, name := range []string{"stopped", "phys-stopped", "suspended"} {
		pod := awaitPod(s.teaching, name)
		assert.Equal(s.t, current.notebookImage(), pod.Spec.Containers[0].Image, name)
		assert.True(s.t, v1alpha1.HasClaim(&pod.Spec), name)
	}
	harness.Await(s.teaching, "stopped-workers", func(t *assert.CollectT, workers *appsv1.Deployment) {
		assert.EqualValues(t, 1, workers.Status.ReadyReplicas)
	})
}

func (s *school) checkReleasedPluginOnPlaygrounds() {
	n, token := s.teaching, s.teaching.Token("kept-token")
	old := func(line string) string { return s.plugin(released, n, line) }
	assert.Regexp(s.t, `kept +Running`, old("list"))
	old("stop kept")
	n.AwaitReason("kept", v1alpha1.ReasonStopped)
	old("start kept")
	assert.Equal(s.t, token, old("token kept"))

	for _, step := range []struct{ name, line string }{
		{"kept", "restart kept"},
		{"kept", "token kept --rotate"},
		{"scratch", "restart scratch --discard-files"},
	} {
		pod := awaitPod(n, step.name)
		old(step.line)
		awaitPod(n, step.name, pod)
	}
	assert.NotEqual(s.t, token, n.Token("kept-token"))
	old("stop pinned --discard-files")
	n.AwaitReason("pinned", v1alpha1.ReasonStopped)
}

func (s *school) checkReleasedPluginOnClass() {
	old := func(line string) string { return s.plugin(released, s.teaching, line) }
	assert.Regexp(s.t, `elsewhere@example.edu +annex +Running`, old("class list phys"))

	claim, roster := harness.Get[corev1.PersistentVolumeClaim](s.teaching, "phys-removed-home"), filepath.Join(s.t.TempDir(), "roster.csv")
	require.NoError(s.t, os.WriteFile(roster, []byte("Name,Email\nBack Again,removed@example.edu\nNew Comer,new@example.edu\n"), 0o600))
	s.teaching.Patch("phys", &v1alpha1.QiskitClassroom{}, `{spec: {access: Direct, staffPlaygrounds: [{id: former, email: former@example.edu}]}}`)
	old("class import phys --yes --returning restore " + roster)
	spec := harness.Get[v1alpha1.QiskitClassroom](s.teaching, "phys").Spec
	assert.True(s.t, spec.Access != "" && len(spec.StaffPlaygrounds) == 1, "the import erased fields that it does not know")
	students := spec.Students
	require.Len(s.t, students, len(enrolled)+2)
	for _, student := range students[len(enrolled):] {
		awaitPod(s.teaching, "phys-"+student.ID)
	}
	assert.Equal(s.t, claim.Name, s.teaching.AwaitReason("phys-removed", v1alpha1.ReasonRunning).Status.ClaimName)
	assert.Equal(s.t, claim.UID, harness.Get[corev1.PersistentVolumeClaim](s.teaching, claim.Name).UID)

	// Staff may have either version, and the last command holds.
	for _, versions := range []struct{ stop, start build }{{released, released}, {current, released}, {released, current}} {
		s.plugin(versions.stop, s.teaching, "class stop phys")
		s.awaitClass(v1alpha1.ReasonStopped)
		s.plugin(versions.start, s.teaching, "class start phys")
		s.awaitClass(v1alpha1.ReasonRunning)
	}

	pod := awaitPod(s.annex, "phys-elsewhere")
	old("class restart phys")
	awaitPod(s.annex, "phys-elsewhere", pod)
}

// awaitClass waits until the playground of each student who is not suspended has this reason.
func (s *school) awaitClass(reason string) {
	s.t.Helper()
	for _, student := range harness.Get[v1alpha1.QiskitClassroom](s.teaching, "phys").Spec.Students {
		want := reason
		if student.Suspend {
			want = v1alpha1.ReasonSuspended
		}
		s.namespaceOf(student.ID).AwaitReason("phys-"+student.ID, want)
	}
}

func (s *school) checkReleasedConsolePower(old console, mailed exportedLinks) {
	staff, _ := old.signIn(mailed.staff)
	for _, step := range []struct{ button, reason string }{
		{"stop", v1alpha1.ReasonStopped},
		{"start", v1alpha1.ReasonRunning},
		{"suspend", v1alpha1.ReasonSuspended},
		{"resume", v1alpha1.ReasonRunning},
	} {
		staff.press(classPath+"/students/elsewhere/"+step.button, nil)
		s.annex.AwaitReason("phys-elsewhere", step.reason)
	}
	s.awaitClass(v1alpha1.ReasonRunning)
	staff.press(classPath+"/stop", nil)
	s.awaitClass(v1alpha1.ReasonStopped)
	old.assertLeadsToLab(mailed.byPlugin[address("stopped")], s.teaching.Token("phys-stopped-token"))
	staff.press(classPath+"/start", nil)
	s.awaitClass(v1alpha1.ReasonRunning)
}

func (s *school) checkReleasedConsoleReplacesLink(old, newer console, mailed exportedLinks) {
	pod, token := awaitPod(s.teaching, "phys-running"), s.teaching.Token("phys-running-token")
	newer.assertLeadsToLab(mailed.byPlugin[address("running")], token)
	staff, _ := old.signIn(mailed.staff)
	replacement := linkPath.FindString(staff.press(classPath+"/students/running/new-link", url.Values{"days": {"30"}}).body)
	awaitPod(s.teaching, "phys-running", pod)
	rotated := s.teaching.Token("phys-running-token")
	assert.NotEqual(s.t, token, rotated)
	for _, in := range []console{old, newer} {
		in.awaitStatus(mailed.byPlugin[address("running")], http.StatusUnauthorized)
		in.assertLeadsToLab(replacement, rotated)
	}
}
