package console

import (
	"bytes"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const (
	domain     = "lab.example.edu"
	consoleURL = "https://console." + domain
	lecturer   = "lecturer@example.edu"
	assistant  = "sam@example.edu"
)

var (
	kim  = v1alpha1.Student{ID: "s1", Name: "Kim Lee", Email: "kim@example.edu"}
	jose = v1alpha1.Student{ID: "s2", Name: "José Núñez", Email: "jose@example.edu"}
)

// world is a namespace with the class "phys", and a console that has only the rights that its chart gives it.
type world struct {
	*harness.Namespace
	t       testing.TB
	console *Console
	log     lockedBuffer
	// path is the class's page.
	path string
	// access is that of the classes that it makes. With Console, its consoles serve their domain.
	access v1alpha1.Access
	// viaAPI, if set, changes how its next consoles reach the API server.
	viaAPI func(*rest.Config) *rest.Config
}

type lockedBuffer struct {
	sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(data []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.buffer.Write(data)
}

// newWorld makes a test parallel. Afterwards it checks that nothing personal or secret was logged.
func newWorld(t testing.TB, students ...v1alpha1.Student) *world {
	t.Helper()
	return newWorldWith(t, "", students)
}

func newWorldWith(t testing.TB, access v1alpha1.Access, students []v1alpha1.Student) *world {
	t.Helper()
	if test, ok := t.(*testing.T); ok {
		test.Parallel()
	}
	return newWorldIn(harness.NewNamespace(t, server.Client), access, students)
}

func newWorldIn(namespace *harness.Namespace, access v1alpha1.Access, students []v1alpha1.Student) *world {
	t := namespace.T
	t.Helper()
	w := &world{Namespace: namespace, t: t, access: access}
	w.path = "/classes/" + w.Name + "/phys"
	w.serve(nil)
	w.createClass("phys", lecturer, students...)
	t.Cleanup(func() {
		assert.NotRegexp(t, `@example|Kim|Núñez|\.phys\.|token-of`, w.logged())
		if t.Failed() {
			t.Log(w.logged())
		}
	})
	return w
}

func (w *world) logged() string {
	w.log.Lock()
	defer w.log.Unlock()
	return w.log.buffer.String()
}

// serve replaces the console with a new one, as a restart or another replica would.
func (w *world) serve(configure func(*Options)) {
	w.t.Helper()
	options := Options{URL: consoleURL, Namespaces: []string{w.Name}, SessionKey: strings.Repeat("k", 32), Log: slog.New(slog.NewTextHandler(&w.log, nil))}
	if w.access == v1alpha1.AccessConsole {
		options.Domains = []string{domain}
	}
	if configure != nil {
		configure(&options)
	}
	objects, err := testenv.RenderConsole(w.Name, `{image: i, url: "`+consoleURL+`", namespaces: [`+strings.Join(options.Namespaces, ",")+`], domains: [`+strings.Join(options.Domains, ",")+`]}`)
	require.NoError(w.t, err)
	for _, object := range objects {
		if w.Client.Get(w.t.Context(), client.ObjectKeyFromObject(object), object) != nil {
			w.Create(object)
		}
	}
	config := rest.CopyConfig(server.Config)
	config.Impersonate.UserName = "system:serviceaccount:" + w.Name + ":console"
	if w.viaAPI != nil {
		config = w.viaAPI(config)
	}
	w.console, err = New(w.t.Context(), config, options)
	require.NoError(w.t, err)
}

// twoReplicas starts a second console beside the first.
func (w *world) twoReplicas() []*Console {
	first := w.console
	w.serve(nil)
	return []*Console{first, w.console}
}

// setOperatorDown decides whether the controller sees the class.
func (w *world) setOperatorDown(down bool) {
	w.t.Helper()
	w.Patch("phys", &v1alpha1.QiskitClassroom{}, `{metadata: {labels: {`+labelUnattended+`: `+map[bool]string{true: `"true"`, false: "null"}[down]+`}}}`)
}

func (w *world) createClass(name, staff string, students ...v1alpha1.Student) {
	w.t.Helper()
	w.Create(&v1alpha1.QiskitClassroom{ObjectMeta: w.Meta(name), Spec: v1alpha1.ClassroomSpec{Staff: []string{staff}, Domain: domain, Access: w.access, Students: students}})
	w.awaitEnrolled(name)
}

// awaitEnrolled waits until the console sees the class's current roster, its key and all its playgrounds.
func (w *world) awaitEnrolled(name string) {
	w.t.Helper()
	generation := harness.Get[v1alpha1.QiskitClassroom](w.Namespace, name).Generation
	w.Eventually(func(c *assert.CollectT) {
		classroom, err := w.console.store.classroom(w.t.Context(), w.Key(name))
		require.NoError(c, err)
		require.GreaterOrEqual(c, classroom.Status.ObservedGeneration, generation)
		_, err = class.LoadLinkKey(w.t.Context(), w.console.store.cache, classroom)
		require.NoError(c, err)
		members, err := class.Members(w.t.Context(), w.console.store, classroom)
		require.NoError(c, err)
		for _, member := range members {
			require.NotNil(c, member.Playground)
		}
	})
}

func (w *world) classroom() *v1alpha1.QiskitClassroom {
	w.t.Helper()
	return harness.Get[v1alpha1.QiskitClassroom](w.Namespace, "phys")
}

func (w *world) patchClass(patch string) {
	w.t.Helper()
	w.Patch("phys", &v1alpha1.QiskitClassroom{}, patch)
	w.awaitEnrolled("phys")
}

func (w *world) playground(id string) *v1alpha1.QiskitPlayground {
	w.t.Helper()
	return harness.Get[v1alpha1.QiskitPlayground](w.Namespace, "phys-"+id)
}

func (w *world) isStopped(id string) bool {
	w.t.Helper()
	_, stopped := w.playground(id).Annotations[v1alpha1.AnnotationStopped]
	return stopped
}

// report writes a playground's status, and waits until the console has seen it.
// With no further conditions, it is the status that version 0.1.0 of the operator writes.
func (w *world) report(id string, phase v1alpha1.Phase, reason string, further ...metav1.Condition) {
	w.t.Helper()
	playground := harness.Await(w.Namespace, "phys-"+id, func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		playground.Status = v1alpha1.PlaygroundStatus{
			ObservedGeneration: playground.Generation, Phase: phase, URL: "https://" + string(playground.Spec.Expose.Host),
			Conditions: append(further, condition(v1alpha1.ConditionReady, reason == v1alpha1.ReasonRunning, reason)),
		}
		require.NoError(c, w.Client.Status().Update(w.t.Context(), playground))
	})
	w.console.store.awaitCache(w.t.Context(), playground, &v1alpha1.QiskitPlayground{})
}

func condition(kind string, holds bool, reason string) metav1.Condition {
	status := metav1.ConditionFalse
	if holds {
		status = metav1.ConditionTrue
	}
	return metav1.Condition{Type: kind, Status: status, Reason: reason, Message: "The operator's own words.", LastTransitionTime: metav1.NewTime(time.Now().Add(-time.Minute))}
}

func serving(reason string) metav1.Condition {
	return condition(v1alpha1.ConditionServing, reason == v1alpha1.ReasonRunning, reason)
}

func degraded(reason string) metav1.Condition {
	return condition(v1alpha1.ConditionDegraded, true, reason)
}

// stateTag is how a page shows a state.
func stateTag(state class.State) string { return `class="state ` + string(state) + `"` }

// remove takes a student off the roster, and waits until their playground is gone.
func (w *world) remove(staff *browser, id string) {
	w.t.Helper()
	staff.change(w.path+"/students/"+id+"/remove", nil)
	w.AwaitGone("phys-"+id, &v1alpha1.QiskitPlayground{})
}

// launch gives a student the token "token-of-ID", a claim, and a running playground.
func (w *world) launch(id string) {
	w.t.Helper()
	playground := w.playground(id)
	secret := &corev1.Secret{ObjectMeta: w.Meta(playground.GeneratedTokenName()), StringData: map[string]string{v1alpha1.TokenKey: "token-of-" + id}}
	secret.Labels = map[string]string{v1alpha1.LabelPlayground: playground.Name}
	claim := &corev1.PersistentVolumeClaim{ObjectMeta: w.Meta(playground.HomeClaimName()), Spec: corev1.PersistentVolumeClaimSpec{
		AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
		Resources:   corev1.VolumeResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}},
	}}
	claim.Labels = v1alpha1.StudentOf(playground).Labels()
	w.Create(secret, claim)
	w.Eventually(func(c *assert.CollectT) {
		assert.NoError(c, w.console.store.cache.Get(w.t.Context(), w.Key(claim.Name), claim))
		assert.NoError(c, w.console.store.cache.Get(w.t.Context(), w.Key(playground.Name+"-student"), &corev1.Secret{}))
	})
	w.report(id, v1alpha1.PhaseRunning, v1alpha1.ReasonRunning)
}

func (w *world) key(classroom string) class.LinkKey {
	w.t.Helper()
	key, err := class.LoadLinkKey(w.t.Context(), w.Client, harness.Get[v1alpha1.QiskitClassroom](w.Namespace, classroom))
	require.NoError(w.t, err)
	return key
}

func (w *world) staffLink(classroom, email string) string {
	return class.LinkPath + w.key(classroom).ForStaff(email, time.Now().Add(time.Hour))
}

func (w *world) studentLink(id string) string {
	return class.LinkPath + w.key("phys").ForStudent(w.playground(id), time.Now().Add(time.Hour))
}

func (w *world) labPath(id string) string { return "/lab/" + w.Name + "/phys/" + id }

func (w *world) staff() *browser { return w.follow(w.staffLink("phys", lecturer)) }

func (w *world) student(id string) *browser { return w.follow(w.studentLink(id)) }

// assistant adds one to the class, and signs them in.
func (w *world) assistant() *browser {
	w.t.Helper()
	w.patchClass(`{spec: {assistants: [` + assistant + `]}}`)
	return w.follow(w.key("phys").AssistantURL("", assistant, time.Now().Add(time.Hour)))
}
