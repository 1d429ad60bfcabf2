package integration

import (
	"fmt"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const consoleURL = "https://console.example.edu"

// announceConsole makes the ConfigMap that the chart of a console in the namespace "door" would.
func announceConsole(served *harness.Namespace, domains string) {
	console := &corev1.ConfigMap{ObjectMeta: served.Meta("console"), Data: map[string]string{"url": consoleURL, "namespace": "door", "domains": domains}}
	console.Labels = map[string]string{v1alpha1.LabelName: v1alpha1.ConsoleAppName}
	served.Create(console)
}

// createClassBehindConsole creates the classroom "phys", and a console that serves it.
func (w *world) createClassBehindConsole(students ...string) {
	w.t.Helper()
	announceConsole(w.Namespace, "other.example.edu,lab.example.edu")
	require.NoError(w.t, w.tryClassroom("phys", `{access: Console, domain: lab.example.edu, staff: [t@example.edu], template: {image: notebook:1}}`))
	w.setStudents(students...)
}

func (w *world) awaitClassReason(reason string) *v1alpha1.QiskitClassroom {
	w.t.Helper()
	return harness.Await(w.Namespace, "phys", func(c *assert.CollectT, classroom *v1alpha1.QiskitClassroom) {
		require.Equal(c, classroom.Generation, classroom.Status.ObservedGeneration)
		assert.Equal(c, reason, classroom.Status.Conditions[0].Reason)
	})
}

func (w *world) member(id string) class.Member {
	w.t.Helper()
	member, err := class.FindMember(w.t.Context(), w.Client, w.phys(), id)
	require.NoError(w.t, err)
	return member
}

// visit starts a playground that waits for its first visit.
func (w *world) visit(id string) *v1alpha1.QiskitPlayground {
	w.t.Helper()
	require.Equal(w.t, v1alpha1.StoppedNew, w.AwaitReason("phys-"+id, v1alpha1.ReasonStopped).Annotations[v1alpha1.AnnotationStopped])
	_, err := w.member(id).Start(w.t.Context(), w.Client)
	require.NoError(w.t, err)
	return w.AwaitReason("phys-"+id, v1alpha1.ReasonStarting)
}

// signOut ends a sign-in on a playground, and returns a check of whether that holds on another.
func (w *world) signOut(playground *v1alpha1.QiskitPlayground) func(*v1alpha1.QiskitPlayground) bool {
	w.t.Helper()
	expires := time.Now().Add(time.Hour)
	require.NoError(w.t, class.SignOut(w.t.Context(), w.Client, playground, &v1alpha1.QiskitPlayground{}, "one", expires, expires))
	return func(other *v1alpha1.QiskitPlayground) bool { return class.IsSignedOut(other, "one", expires) }
}

func (w *world) awaitSignInURL(want string) {
	w.t.Helper()
	harness.Await(w.Namespace, "phys-s1-student", func(c *assert.CollectT, secret *corev1.Secret) {
		assert.Equal(c, want, string(secret.Data[v1alpha1.ConsoleURLKey]))
	})
}

func (w *world) awaitConsoleIn(name, namespace string) {
	w.t.Helper()
	harness.Await(w.Namespace, name+"-network", func(c *assert.CollectT, policy *networkingv1.NetworkPolicy) {
		require.Len(c, policy.Spec.Ingress, 3)
		assert.Equal(c, namespace, policy.Spec.Ingress[2].From[0].NamespaceSelector.MatchLabels[corev1.LabelMetadataName])
	})
}

func TestARunningClassGoesBehindAConsoleAndBack(t *testing.T) {
	w := running(t)
	w.createClass(kim)
	testenv.StartPod(w.Namespace, "phys-s1")
	w.AwaitReason("phys-s1", v1alpha1.ReasonRunning)
	link, token, claim, generation := w.link("s1"), w.Token("phys-s1-token"), w.claim("phys-s1"), w.deployment("phys-s1").Generation
	assert.Contains(t, fmt.Sprint(notebook(w.deployment("phys-s1")).Env), "QISKIT_CONSOLE_URL")
	w.ForbidPodChanges()

	announceConsole(w.Namespace, "other.example.edu")
	w.awaitSignInURL(consoleURL)
	w.patchClass(`{spec: {access: Console, students: [` + kim + `, ` + jose + `]}}`)
	assert.Contains(t, w.awaitClassReason(v1alpha1.ReasonConsoleNotFound).Status.Conditions[0].Message, "`domains`")
	w.AwaitReason("phys-s2", v1alpha1.ReasonStopped)
	w.AwaitGone("phys-s2-ingress", &networkingv1.Ingress{})
	assert.Nil(t, w.playground("phys-s1").Spec.Expose.Console, "a way in was given up for a console that is not there")

	w.Patch("console", &corev1.ConfigMap{}, `{data: {domains: "other.example.edu,lab.example.edu"}}`)
	w.awaitClassReason(v1alpha1.ReasonEnrolled)
	w.awaitConsoleIn("phys-s1", "door")
	w.awaitConsoleIn("phys-s2", "door")
	w.AwaitGone("phys-s1-ingress", &networkingv1.Ingress{})
	w.awaitSignInURL("")
	assert.Equal(t, "https://phys-s1.lab.example.edu", w.AwaitReason("phys-s1", v1alpha1.ReasonRunning).Status.URL)

	pod := harness.Get[corev1.Pod](w.Namespace, "phys-s1-pod")
	pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	require.NoError(t, w.Client.Status().Update(t.Context(), pod))
	w.pluginRefuses("open phys-s1 --no-browser --timeout 1m", "forwarding a port") // This server has no node to forward to.

	w.Delete("console", &corev1.ConfigMap{})
	w.awaitClassReason(v1alpha1.ReasonConsoleNotFound)
	assert.Equal(t, "door", w.playground("phys-s1").Spec.Expose.Console.Namespace)

	w.patchClass(`{spec: {access: Direct}}`)
	ingress := harness.Await[networkingv1.Ingress](w.Namespace, "phys-s1-ingress")
	assert.Equal(t, networkingv1.IngressTLS{Hosts: []string{"phys-s1.lab.example.edu"}, SecretName: "tls"}, ingress.Spec.TLS[0])
	assert.Equal(t, v1alpha1.ReasonUpToDate, w.AwaitReason("phys-s1", v1alpha1.ReasonRunning).PendingUpdate().Reason)
	require.NoError(t, w.verify(link))
	assert.Equal(t, []any{token, claim.UID, generation}, []any{w.Token("phys-s1-token"), w.claim("phys-s1").UID, w.deployment("phys-s1").Generation})
}

// IMPORT_SIZE=2000 tries the largest class.
func TestAnImportBehindAConsoleStartsNoPodAndMakesNoIngress(t *testing.T) {
	size := 5
	if text := os.Getenv("IMPORT_SIZE"); text != "" {
		var err error
		size, err = strconv.Atoi(text)
		require.NoError(t, err)
	}
	w := running(t)
	w.Patience += time.Duration(size) * time.Second
	announceConsole(w.Namespace, "lab.example.edu")
	created := w.answering(nil, "class create phys --image notebook:1 --domain lab.example.edu")
	assert.Contains(t, created.errOut, "access: Console")
	assert.NotContains(t, created.errOut, "in the clear")
	w.plugin("class start phys")
	w.ForbidPodChanges()

	lines := make([]string, size)
	for i := range lines {
		lines[i] = fmt.Sprintf(",%d@example.edu", i)
	}
	w.plugin("class import phys --yes " + w.rosterFile(lines...))
	states := map[class.State]bool{}
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		members, err := class.Members(t.Context(), w.Client, w.phys())
		require.NoError(c, err)
		settled := 0
		for _, member := range members {
			states[member.State()] = true
			if member.Playground != nil && member.Playground.Status.Phase == v1alpha1.PhaseStopped {
				settled++
			}
		}
		assert.Equal(c, size, settled)
	}, w.Patience, time.Duration(size)*5*time.Millisecond)
	assert.Equal(t, map[class.State]bool{class.StateStopped: true}, states)
	assert.EqualValues(t, size, w.awaitProblems().Status.Stopped)

	var deployments appsv1.DeploymentList
	var ingresses networkingv1.IngressList
	require.NoError(t, w.Client.List(t.Context(), &deployments, client.InNamespace(w.Name)))
	require.NoError(t, w.Client.List(t.Context(), &ingresses, client.InNamespace(w.Name)))
	assert.Len(t, deployments.Items, size)
	assert.Empty(t, ingresses.Items)
}

func TestBehindAConsoleOnlyAVisitOrALaterStartAllStarts(t *testing.T) {
	w := running(t)
	w.createClassBehindConsole(kim, jose)
	old := w.visit("s1")
	isSignedOut := w.signOut(old)
	w.Delete("phys-s1", &v1alpha1.QiskitPlayground{})
	assert.True(t, isSignedOut(w.awaitRemade(old, v1alpha1.ReasonStarting)), "a sign-out was undone")
	assert.Equal(t, []string{"s2"}, w.stoppedOnceTold())

	const third, fourth = `{id: s3, email: s3@example.edu}`, `{id: s4, email: s4@example.edu}`
	w.operator.Kill()
	w.setPower(class.PowerStart)
	w.setStudents(kim, jose, third)
	w.restart()
	assert.Empty(t, w.stoppedOnceTold(), "a Start all that was still on its way")
	w.setStudents(kim, jose, third, fourth)
	assert.Equal(t, []string{"s4"}, w.stoppedOnceTold())

	w.AwaitReason("phys-s2", v1alpha1.ReasonStarting)
	w.AwaitReason("phys-s3", v1alpha1.ReasonStarting)
	w.AwaitReason("phys-s4", v1alpha1.ReasonStopped)
	backup := w.backUpCluster()
	w.loseCluster(backup)
	w.restoreCluster(backup.withoutPlaygrounds(), false)
	assert.Equal(t, []string{"s4"}, w.stoppedOnceTold(), "after a restore")
}

func TestAStudentWhoMovesBehindAConsoleKeepsRunningAndNeedsItThere(t *testing.T) {
	w, own := withSecondNamespace(t)
	w.consent(own, w.Name)
	w.createClassBehindConsole(kim)
	isSignedOut := w.signOut(w.AwaitReason("phys-s1", v1alpha1.ReasonStopped))
	w.visit("s1")
	link, copied := w.link("s1"), w.newClaim("phys-s1-home")
	copied.Namespace, copied.Labels = own.Name, w.claim("phys-s1").Labels
	copied.Annotations = map[string]string{v1alpha1.AnnotationMoveNumber: "1"}
	w.Create(copied)
	w.setStudents(`{id: s1, email: kim@example.edu, namespace: ` + own.Name + `}`)
	assert.True(t, isSignedOut(own.AwaitReason("phys-s1", v1alpha1.ReasonStarting)), "a sign-out was undone")
	assert.Contains(t, w.awaitProblems("s1 " + v1alpha1.ReasonConsoleNotFound).Status.Problems[0].Message, own.Name)

	announceConsole(own, "lab.example.edu")
	w.awaitProblems()
	assert.Equal(t, "door", own.AwaitReason("phys-s1", v1alpha1.ReasonStarting).Spec.Expose.Console.Namespace)
	assert.NoError(t, w.verify(link))
}

func TestClassCreateChoosesTheAccess(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	announceConsole(w.Namespace, "lab.example.edu")
	const create = "class create phys --dry-run "
	assert.Contains(t, w.plugin(create+"--domain lab.example.edu"), "access: Console")
	assert.Contains(t, w.plugin(create+"--domain lab.example.edu --access direct"), "access: Direct")
	assert.NotContains(t, w.plugin(create+"--domain sub.lab.example.edu"), "access:")
	assert.Contains(t, w.answering(nil, create+"--domain other.example.edu --access Console").errOut, "no console serves other.example.edu")
	w.pluginRefuses(create+"--access Console", "set domain too")
	w.pluginRefuses(create+"--access proxy", "write Console or Direct")
}
