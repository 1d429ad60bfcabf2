//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// The staff of every class.
const lecturer, tutor = "lecturer@example.edu", "tutor@example.edu"

// school is a namespace with two replicas of the console, which are the front door of a domain, behind Traefik and HTTPS.
type school struct {
	*harness.Namespace
	domain string
	// console is the console's origin.
	console string
	via     *http.Client
}

// newSchool also makes the test parallel. Each of values is for the console's chart, as after --set.
func newSchool(t *testing.T, values ...string) *school {
	t.Helper()
	needsLocalNode(t, "Traefik")
	t.Parallel()
	n := newNamespace(t)
	s := &school{Namespace: n, domain: n.Name + ".test"}
	s.console, s.via = s.origin("console"), viaTraefik(t, createCertificate(n, "*."+s.domain))
	exposed := fmt.Sprintf("replicas=2,expose.tlsSecret=tls,expose.host=console.%s,domains={%[1]s},image=%s", s.domain, operatorImage)
	helm(n, helm4, "install", "console", harness.Path("helm-charts", "qiskit-console"), "--wait", "--timeout", patience.String(),
		"--set", strings.Join(append([]string{exposed}, values...), ","))
	s.awaitOK(s.console + "/healthz")
	return s
}

func (s *school) origin(label string) string { return "https://" + label + "." + s.domain }

func (s *school) awaitOK(address string) {
	s.T.Helper()
	s.Eventually(func(c *assert.CollectT) {
		response, err := s.via.Get(address)
		require.NoError(c, err)
		defer response.Body.Close()
		assert.Equal(c, http.StatusOK, response.StatusCode)
	})
}

// awaitDirect waits until Jupyter itself answers a stranger at a playground's host, and returns that origin.
func (s *school) awaitDirect(name string) string {
	s.T.Helper()
	s.awaitOK(s.origin(name) + "/api")
	return s.origin(name)
}

// createClass enrols a student for each id, at ID@example.edu.
func (s *school) createClass(name string, access v1alpha1.Access, ids ...string) {
	s.T.Helper()
	classroom := &v1alpha1.QiskitClassroom{ObjectMeta: s.Meta(name)}
	require.NoError(s.T, yaml.UnmarshalStrict(fmt.Appendf(nil, "{template: {%s, expose: {tlsSecret: tls}}}", small), &classroom.Spec))
	classroom.Spec.Staff, classroom.Spec.Domain, classroom.Spec.Access = []string{lecturer, tutor}, v1alpha1.DNSName(s.domain), access
	for _, id := range ids {
		classroom.Spec.Students = append(classroom.Spec.Students, v1alpha1.Student{ID: id, Email: id + "@example.edu"})
	}
	s.Create(classroom)
}

func (s *school) classroom(name string) *v1alpha1.QiskitClassroom {
	s.T.Helper()
	return harness.Get[v1alpha1.QiskitClassroom](s.Namespace, name)
}

func (s *school) linkKey(name string) (key class.LinkKey) {
	s.T.Helper()
	classroom := s.classroom(name)
	s.Eventually(func(c *assert.CollectT) {
		var err error
		key, err = class.LoadLinkKey(s.T.Context(), s.Client, classroom)
		assert.NoError(c, err)
	})
	return key
}

func (s *school) staffLink(name, email string) string {
	s.T.Helper()
	return s.linkKey(name).StaffURL(s.console, email, time.Now().Add(time.Hour))
}

func (s *school) studentLink(name, id string) (link string) {
	s.T.Helper()
	key, classroom := s.linkKey(name), s.classroom(name)
	s.Eventually(func(c *assert.CollectT) {
		member, err := class.FindMember(s.T.Context(), s.Client, classroom, id)
		require.NoError(c, err)
		link = key.StudentURL(s.console, member, time.Now().Add(time.Hour))
		assert.NotEmpty(c, link)
	})
	return link
}

// browse follows a link in a new profile.
func (s *school) browse(link string) *browser {
	s.T.Helper()
	return openBrowser(s.T, link, browseViaTraefik(s.Namespace, s.domain)...)
}

// openPlayground presses the button on a student's page, and waits for Lab.
func (b *browser) openPlayground() {
	b.t.Helper()
	b.read("Open my playground")
	b.click("button", "Open my playground")
	b.arrive(labIsShown)
}

// stopAsIdle does what the operator does when idleTimeout has passed, and waits until the pod has gone.
func (s *school) stopAsIdle(name string) {
	s.T.Helper()
	pod := awaitPod(s.Namespace, name)
	s.PatchPlayground(name, fmt.Sprintf("{metadata: {annotations: {%s: %s}}}", v1alpha1.AnnotationStopped, v1alpha1.StoppedIdle))
	s.AwaitGone(pod.Name, &corev1.Pod{})
	s.AwaitReason(name, v1alpha1.ReasonStopped)
}

// assertUnused checks that the class's students are enrolled, and have neither pods nor Ingresses.
func (s *school) assertUnused(name string) {
	s.T.Helper()
	students := s.classroom(name).Spec.Students
	require.NotEmpty(s.T, students)
	for _, student := range students {
		playground := s.AwaitReason(name+"-"+student.ID, v1alpha1.ReasonStopped)
		var events corev1.EventList
		require.NoError(s.T, s.Client.List(s.T.Context(), &events, client.InNamespace(s.Name), client.MatchingFields{"involvedObject.name": playground.DeploymentName()}))
		assert.Empty(s.T, events.Items, "%s was scaled up", playground.Name)
		var pods corev1.PodList
		require.NoError(s.T, s.Client.List(s.T.Context(), &pods, client.InNamespace(s.Name), selector(playground.Name)))
		assert.Empty(s.T, pods.Items)
		assert.True(s.T, apierrors.IsNotFound(s.Client.Get(s.T.Context(), s.Key(playground.IngressName()), &networkingv1.Ingress{})), "%s has an Ingress", playground.Name)
	}
}

// assertNoTokenIn checks every address that the browser has requested or shown, its websockets' included.
func (s *school) assertNoTokenIn(b *browser, tokens ...string) {
	s.T.Helper()
	assert.NotEmpty(s.T, b.traffic.addresses(func(entry trafficEntry) bool { return strings.HasPrefix(entry.address, "wss:") }))
	for _, token := range append(tokens, "token=") {
		assert.Empty(s.T, b.traffic.addresses(func(entry trafficEntry) bool { return strings.Contains(entry.address, token) }))
	}
}
