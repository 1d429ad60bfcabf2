//go:build bench

package bench

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// mostAhead is how many changes to others may go ahead of a person who is waiting.
const mostAhead = 20

const wokenDeployment = "small-s0-deployment"

// bulkChange is something that staff do to the class "big", whose students are big-s0 and so on.
type bulkChange struct {
	name string
	make func()
	// asked and applied tell whether it has reached a student's playground, and their Deployment.
	asked   func(*v1alpha1.QiskitPlayground) bool
	applied func(*appsv1.Deployment) bool
}

// TestWaiting wakes the one student of a small class in the midst of each bulk change to a large one.
func TestWaiting(t *testing.T) {
	// A class of mostAhead or fewer could not miss the target.
	n := max(scaled(t, 200), 2*mostAhead)
	server := testenv.StartFor(t)
	ns, proxy := harness.NewNamespace(t, server.Client), testenv.NewProxy(t, server.OperatorConfig)
	ns.Patience = patience
	process := testenv.Operator{Binary: build(t, "./cmd/qiskit-operator"), Config: proxy.Config, Namespace: ns.Name}.Start(t)
	ns.Create(newClassroom(ns, "small", 1))
	ns.AwaitReason("small-s0", v1alpha1.ReasonStarting)

	for _, change := range bulkChanges(ns, n) {
		ns.PatchPlayground("small-s0", fmt.Sprintf("metadata: {annotations: {%s: idle}}", v1alpha1.AnnotationStopped))
		ns.AwaitReason("small-s0", v1alpha1.ReasonStopped)
		subject{pid: process.PID()}.awaitIdle(t)

		release := holdDeployments(t, proxy)
		change.make()
		awaitAsked(ns, n, change)
		ns.PatchPlayground("small-s0", fmt.Sprintf("metadata: {annotations: {%s: null, %s: %s}}", v1alpha1.AnnotationStopped, v1alpha1.AnnotationWaiting, change.name))
		ahead := countAhead(t, server.Client, ns, n, change, release)
		results.count(t, "Changes to others that go ahead of a wake, during "+change.name, fmt.Sprint("at most ", mostAhead), ahead <= mostAhead, "%d of %d", ahead, n)
	}
}

func bulkChanges(ns *harness.Namespace, n int) []bulkChange {
	const newImage = "notebook:2"
	return []bulkChange{{
		name:    "an import",
		make:    func() { ns.Create(newClassroom(ns, "big", n)) },
		asked:   func(*v1alpha1.QiskitPlayground) bool { return true },
		applied: func(*appsv1.Deployment) bool { return true },
	}, {
		name:    "a template edit",
		make:    func() { ns.Patch("big", &v1alpha1.QiskitClassroom{}, "spec: {template: {image: '"+newImage+"'}}") },
		asked:   func(playground *v1alpha1.QiskitPlayground) bool { return playground.Spec.Image == newImage },
		applied: func(d *appsv1.Deployment) bool { return d.Spec.Template.Spec.Containers[0].Image == newImage },
	}, {
		name:    "another class's stop",
		make:    func() { stopClass(ns, "big") },
		asked:   (*v1alpha1.QiskitPlayground).WantsStop,
		applied: isScaledDown,
	}}
}

// holdDeployments keeps the operator's writes to Deployments waiting until release is called.
// Its workers then stand still while a backlog builds up, however fast the machine is.
func holdDeployments(t *testing.T, proxy *testenv.Proxy) (release func()) {
	released := make(chan struct{})
	proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method != http.MethodGet && strings.Contains(r.URL.Path, "/deployments") {
			<-released
		}
		next.ServeHTTP(w, r)
	})
	release = sync.OnceFunc(func() { close(released) })
	t.Cleanup(release)
	return release
}

func awaitAsked(ns *harness.Namespace, n int, change bulkChange) {
	ns.Eventually(func(c *assert.CollectT) {
		var list v1alpha1.QiskitPlaygroundList
		require.NoError(c, ns.Client.List(ns.T.Context(), &list, client.InNamespace(ns.Name), client.MatchingLabels{v1alpha1.LabelClassroom: "big"}))
		require.Len(c, list.Items, n)
		for _, playground := range list.Items {
			require.True(c, change.asked(&playground), playground.Name)
		}
	})
}

// countAhead calls release, and follows the Deployments in the order of their changes until the whole backlog is done.
func countAhead(t *testing.T, c client.WithWatch, ns *harness.Namespace, n int, change bulkChange, release func()) (ahead int) {
	var before appsv1.DeploymentList
	require.NoError(t, c.List(t.Context(), &before, client.InNamespace(ns.Name)))
	for _, deployment := range before.Items {
		require.False(t, deployment.Name != wokenDeployment && change.applied(&deployment), "%s left the backlog before the wake", deployment.Name)
	}
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	events, err := c.Watch(ctx, &appsv1.DeploymentList{}, &client.ListOptions{Namespace: ns.Name, Raw: &metav1.ListOptions{ResourceVersion: before.ResourceVersion}})
	require.NoError(t, err)
	defer events.Stop()
	release()
	for woken, done := false, map[string]bool{}; !woken || len(done) < n; {
		deployment, ok := (<-events.ResultChan()).Object.(*appsv1.Deployment)
		require.True(t, ok, "the watch ended after %d of %d changes", len(done), n)
		if deployment.Name == wokenDeployment {
			woken = !isScaledDown(deployment)
		} else if change.applied(deployment) {
			done[deployment.Name] = true
		}
		if !woken {
			ahead = len(done)
		}
	}
	return ahead
}
