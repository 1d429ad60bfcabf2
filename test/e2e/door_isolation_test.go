//go:build e2e && door

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// configureJupyterFrom is configureJupyter with a file of testdata/door, in which DOMAIN stands for the school's.
func (s *school) configureJupyterFrom(name, file string) {
	s.T.Helper()
	configureJupyter(s.Namespace, name, strings.ReplaceAll(string(readFile(s.T, "testdata/door/"+file)), "DOMAIN", s.domain))
}

// start starts a playground that no one has visited yet.
func (s *school) start(name string) {
	s.T.Helper()
	s.AwaitReason(name, v1alpha1.ReasonStopped)
	s.PatchPlayground(name, "{metadata: {annotations: {"+v1alpha1.AnnotationStopped+": null}}}")
}

func TestDoorKeepsAClassmatesPageFromActingAsItsVisitor(t *testing.T) {
	s := newSchool(t)
	s.createClass("phys", v1alpha1.AccessConsole, "kim", "eve")
	s.start("phys-eve")
	s.configureJupyterFrom("phys-eve", "hostile_config.py")
	eve, trap := connect(s.Namespace, "phys-eve"), s.origin("phys-eve")+"/static/trap.html"
	require.NoError(t, eve.SaveFile(bounded(t), "trap.html", readFile(t, "testdata/door/trap.html")))
	require.NoError(t, eve.SaveFile(bounded(t), "worker.js", []byte("self.onfetch = () => {};")))

	openTraps := func(profile *browser) (first, second *browser) {
		first, second = profile.newTab(trap), profile.newTab(trap)
		first.read("Win a prize")
		second.read("Win a prize")
		return first, second
	}

	// A classmate's host is closed to a student, so she leaves her pages open on the computer that they use next.
	student := s.browse(s.studentLink("phys", "eve"))
	student.openPlayground()
	lured, spare := openTraps(student)
	student.do(chromedp.Navigate(s.studentLink("phys", "kim")))
	student.openPlayground()
	s.assertTrapFails(lured, spare, student, "phys-kim")
	student.close()

	staff := s.signInAsStaff("phys", lecturer)
	own := s.openMyPlayground(staff, "phys", lecturer)
	s.openAsStaff(staff, "phys", "eve").close()
	lured, spare = openTraps(staff)
	s.assertTrapFails(lured, spare, staff, own)
	// Staff may open any student's host, so those are the visitor's too.
	lured, spare = openTraps(staff)
	s.assertTrapFails(lured, spare, s.openAsStaff(staff, "phys", "kim"), "phys-kim")
}

// assertTrapFails has the trap's page try the console, and the playground that is open in victim. It uses up two tabs of that page.
func (s *school) assertTrapFails(lured, spare, victim *browser, name string) {
	t, origin, l := s.T, s.origin(name), connect(s.Namespace, name)
	require.NoError(t, l.SaveFile(bounded(t), "secret.js", []byte("window.secret = 42;")))
	terminals := func() int {
		return inBrowser(victim, chromedp.Evaluate[int](`fetch('/api/terminals').then(answer => answer.json()).then(all => all.length)`, chromedp.EvalAwaitPromise))
	}
	attempt := func(tab *browser) (gained []string) {
		for _, call := range []string{
			`read('%s/api/contents')`, `connect('%s/api/events/subscribe')`, `include('%s/files/secret.js')`,
		} {
			if inBrowser(tab, chromedp.Evaluate[bool](fmt.Sprintf(call, origin), chromedp.EvalAwaitPromise)) {
				gained = append(gained, call)
			}
		}
		before := terminals()
		for _, call := range []string{`send('POST', '%s/api/terminals')`, `submit('%s/api/terminals')`} {
			tab.value(fmt.Sprintf(call, origin) + `.then(() => '')`)
			if after := terminals(); after > before {
				gained, before = append(gained, call), after
			}
		}
		if tab.canFrame(origin + "/api/contents") {
			gained = append(gained, "frame")
		}
		return gained
	}

	// On the victim's own origin every one of these works, so each is a fair try.
	control := victim.newTab(origin + plainPage)
	_, script, _ := strings.Cut(string(readFile(t, "testdata/door/trap.html")), "<script>")
	control.value(strings.TrimSuffix(script, "</script>\n") + ";''")
	assert.Len(t, attempt(control), 6)
	control.close()
	assert.Empty(t, attempt(lured))

	studentPage := s.console + "/classes/" + s.Name + "/phys/students/kim"
	for _, call := range []string{
		`register('/static/worker.js')`, `register('` + origin + `/files/secret.js')`,
		`read('` + s.console + `/')`, `read('` + studentPage + `')`, `connect('` + s.console + `/')`,
	} {
		assert.False(t, inBrowser(lured, chromedp.Evaluate[bool](call, chromedp.EvalAwaitPromise)), call)
	}
	assert.False(t, lured.canFrame(s.console+"/"))
	assert.False(t, lured.canFrame(origin+"/lab"))
	for _, address := range []string{origin + "/logout", origin + "/api/shutdown", s.console + "/sign-out", studentPage + "/stop", studentPage + "/suspend"} {
		lured.value(fmt.Sprintf(`Promise.all([send('GET', %q), send('POST', %[1]q), submit(%[1]q), frame(%[1]q)]).then(() => '')`, address))
	}
	assert.Equal(t, http.StatusOK, victim.status("/api/contents"), "the visitor is still signed in")
	assert.NotContains(t, victim.value("document.cookie"), "planted")
	assert.False(t, s.classroom("phys").Spec.Students[0].Suspend)
	assert.False(t, harness.Get[v1alpha1.QiskitPlayground](s.Namespace, "phys-kim").WantsStop())
	assertUndisturbed(s.Namespace, name, l.pod)

	// A form that takes the whole tab with it is a navigation, which the door must not take for the visitor's own.
	before := terminals()
	lured.value(fmt.Sprintf(`document.body.innerHTML = '<form method=post action="%s/api/terminals"><button>Claim it</button></form>'`, origin))
	lured.click("button", "Claim it")
	lured.arrive(`!document.body.innerText.includes('Claim it')`)
	lured.record("a form from a classmate's page")
	assert.Equal(t, before, terminals())
	spare.value(fmt.Sprintf(`setTimeout(() => location = %q), ''`, origin+"/logout"))
	spare.read("Sign out?")
	assert.Equal(t, http.StatusOK, victim.status("/api/contents"), "the visitor is still signed in")
}

// canFrame reports whether the trap's frame shows the address, and not the browser's page of refusal.
func (b *browser) canFrame(address string) bool {
	b.t.Helper()
	b.value(fmt.Sprintf(`frame(%q).then(() => '')`, address))
	for _, child := range call(b, page.GetFrameTree, cdp.Empty{}).FrameTree.ChildFrames {
		if child.Frame.URL == address {
			return true
		}
	}
	return false
}

func TestDoorIsTheOnlyWayToAPod(t *testing.T) {
	s := newSchool(t)
	s.createClass("phys", v1alpha1.AccessConsole, "kim")
	s.createClass("chem", v1alpha1.AccessDirect, "kim")
	s.start("phys-kim")
	// This pod is no playground's, and no policy limits where it connects.
	s.Create(&corev1.Pod{ObjectMeta: s.Meta("outsider"), Spec: corev1.PodSpec{
		TerminationGracePeriodSeconds: new(int64(1)),
		SecurityContext: &corev1.PodSecurityContext{
			RunAsNonRoot: new(true), RunAsUser: new(int64(1000)), SeccompProfile: &corev1.SeccompProfile{Type: corev1.SeccompProfileTypeRuntimeDefault},
		},
		Containers: []corev1.Container{{
			Name: "outsider", Image: notebookImage, Command: []string{"sleep", "3600"},
			SecurityContext: &corev1.SecurityContext{AllowPrivilegeEscalation: new(false), Capabilities: &corev1.Capabilities{Drop: []corev1.Capability{"ALL"}}},
		}},
	}})
	harness.Await(s.Namespace, "outsider", ready)
	fromOutsider := func(name string) (string, error) {
		program := fmt.Sprintf(`import urllib.request as r
try: print(r.urlopen(r.Request("http://%s:8888/api/contents", headers={"Authorization": "token %s"}), timeout=3).status)
except r.URLError as error: print(getattr(error, "code", "no connection"))`, awaitPod(s.Namespace, name, ready).Status.PodIP, s.Token(name+"-token"))
		return harness.Output("kubectl", "exec", "--kubeconfig", kubeconfig, "--namespace", s.Name, "outsider", "--", "python3", "-c", program)
	}
	awaitAnswer := func(name, want string) {
		t.Helper()
		awaitPod(s.Namespace, name, ready)
		s.Eventually(func(c *assert.CollectT) {
			answer, err := fromOutsider(name)
			require.NoError(c, err)
			assert.Equal(c, want, answer, name)
		})
	}
	awaitAnswer("chem-kim", "200")
	s.browse(s.studentLink("phys", "kim")).openPlayground()
	awaitAnswer("phys-kim", "no connection")

	s.Patch("chem", &v1alpha1.QiskitClassroom{}, `{spec: {access: Console}}`)
	awaitAnswer("chem-kim", "no connection")
	s.AwaitCondition("phys-kim", v1alpha1.ConditionAuthenticated, v1alpha1.ReasonTokenRequired)
}
