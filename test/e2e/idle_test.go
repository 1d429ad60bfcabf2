//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const idleTimeout = 30 * time.Second

// awaitIdleStop returns the playground once it has been stopped for being idle.
func awaitIdleStop(n *harness.Namespace, name string) *v1alpha1.QiskitPlayground {
	n.T.Helper()
	stopped := n.AwaitReason(name, v1alpha1.ReasonStopped)
	assert.Equal(n.T, v1alpha1.StoppedIdle, stopped.Annotations[v1alpha1.AnnotationStopped])
	assert.Nil(n.T, stopped.Status.IdleStopAt)
	return stopped
}

// These scenes spend their time waiting, so they share one test and run side by side.
func TestOnlyAPlaygroundThatIsNotInUseIsStopped(t *testing.T) {
	t.Parallel()
	n := newNamespace(t)
	names := []string{"cell", "terminal", "files", "tab", "unknown"}
	for _, name := range names {
		n.CreatePlayground(name, spec(small, "storage: {}", "networkPolicy: {enabled: true}"))
	}
	configureJupyter(n, "unknown", "c.IdentityProvider.token = 'one-that-the-operator-does-not-know'")
	openBrowser(t, connect(n, "tab").link("/lab/tree/"+bellNotebook)).await(`document.querySelector('.jp-Notebook-ExecutionIndicator[data-status="idle"]')`)
	files, typeKey, cell := connect(n, "files"), openTerminal(connect(n, "terminal")), connect(n, "cell")
	cellEnds := startSilentCell(cell, 2*time.Minute)

	// Only now, since setting the scene on a busy node can take longer than the timeout.
	for _, name := range names {
		n.PatchPlayground(name, "spec: {idleTimeout: "+idleTimeout.String()+"}")
	}
	for tick := time.Tick(3 * time.Second); time.Now().Before(cellEnds); <-tick {
		typeKey()
		files.saveWork()
	}
	for _, name := range []string{"cell", "terminal", "files", "unknown"} {
		assert.False(t, harness.Get[v1alpha1.QiskitPlayground](n, name).WantsStop(), "%s was stopped", name)
	}
	n.AwaitCondition("unknown", v1alpha1.ConditionActivityKnown, v1alpha1.ReasonProbeFailed)
	awaitIdleStop(n, "tab")

	stoppedAt := awaitIdleStop(n, "cell").Readiness().LastTransitionTime.Time
	t.Logf("stopped %.0f s after the cell ended", stoppedAt.Sub(cellEnds).Seconds())
	assert.False(t, stoppedAt.Before(cellEnds.Add(idleTimeout).Truncate(time.Second)), "the stop came less than a timeout after the cell")
	var warnings corev1.EventList
	require.NoError(t, cluster.List(t.Context(), &warnings, client.InNamespace(n.Name), client.MatchingFields{"involvedObject.name": "cell", "reason": "IdleStopScheduled"}))
	assert.NotEmpty(t, warnings.Items)

	// A start, with the last activity a year ago.
	n.AwaitGone(cell.pod.Name, &corev1.Pod{})
	harness.Await(n, "cell", func(c *assert.CollectT, stopped *v1alpha1.QiskitPlayground) {
		stopped.Status.LastActivity = &metav1.Time{Time: time.Now().AddDate(-1, 0, 0)}
		require.NoError(c, cluster.Status().Update(t.Context(), stopped))
	})
	n.PatchPlayground("cell", "metadata: {annotations: {qiskit.ibm.com/stopped: null}}")
	started := n.AwaitCondition("cell", v1alpha1.ConditionActivityKnown, v1alpha1.ReasonProbeSucceeded)
	n.PatchPlayground("cell", "spec: {idleTimeout: null}")
	again := connect(n, "cell")
	assert.False(t, started.Status.IdleStopAt.Time.Before(again.pod.Status.StartTime.Add(idleTimeout)), "less than a full idle period")
	_, err := again.ReadFile(bounded(t), "finished")
	assert.NoError(t, err, "the cell did not finish")
}

func TestAServerWhoseUserTurnedAuthenticationOffIsReported(t *testing.T) {
	t.Parallel()
	n := newNamespace(t)
	n.CreatePlayground("lab", spec(small, "storage: {}"))
	configureJupyter(n, "lab", "c.IdentityProvider.token = ''")
	n.AwaitCondition("lab", v1alpha1.ConditionAuthenticated, v1alpha1.ReasonDisabledByUser)
}

// startSilentCell leaves a cell running with nothing connected to its kernel. It returns the earliest time at which that can end.
func startSilentCell(l *lab, length time.Duration) time.Time {
	l.t.Helper()
	k := l.startKernel()
	ctx, disconnect := context.WithCancel(bounded(l.t))
	defer disconnect()
	ends := time.Now().Add(length)
	go func() {
		_, _ = k.Execute(ctx, fmt.Sprintf("import time; open('started', 'w').close(); time.sleep(%g); open('finished', 'w').close()", length.Seconds()))
	}()
	require.Eventually(l.t, func() bool {
		_, err := l.ReadFile(ctx, "started")
		return err == nil
	}, patience, 100*time.Millisecond)
	return ends
}

// openTerminal returns a function that types one key in a new terminal.
func openTerminal(l *lab) (typeKey func()) {
	l.t.Helper()
	require.Equal(l.t, http.StatusOK, l.status(http.MethodPost, "/api/terminals", l.token, "{}"))
	socket, _, err := websocket.Dial(bounded(l.t), l.link("/terminals/websocket/1"), nil) //nolint:bodyclose // The library does.
	require.NoError(l.t, err)
	l.t.Cleanup(func() { _ = socket.CloseNow() })
	go func() {
		for err := error(nil); err == nil; {
			_, _, err = socket.Read(context.Background())
		}
	}()
	return func() {
		require.NoError(l.t, socket.Write(bounded(l.t), websocket.MessageText, []byte(`["stdin", "x"]`)))
	}
}

// configureJupyter does what a user can do in their own home, and restarts the server.
func configureJupyter(n *harness.Namespace, name, setting string) {
	n.T.Helper()
	connect(n, name).run("import os; os.makedirs('.jupyter', exist_ok=True); print(" + strconv.Quote(setting) + ", file=open('.jupyter/jupyter_server_config.py', 'w'), flush=True)")
	restartPod(n, name)
}
