package integration

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/watches"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// overtaking queues bulk work while the operator's writes are held up, and then does single, which should get this
// priority. It counts the other Deployments that are written from then until the one of the playground name is.
func (m *metered) overtaking(name string, priority int, bulk, single func()) int {
	m.t.Helper()
	var mu sync.Mutex
	var written []string
	var held atomic.Int32
	proceed, arrived := make(chan struct{}), make(chan struct{})
	release, arrive := sync.OnceFunc(func() { close(proceed) }), sync.OnceFunc(func() { close(arrived) })
	defer release()
	m.proxy.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		// The metrics need their reviews of tokens to get through.
		isWrite := r.Method != http.MethodGet && strings.Contains(r.URL.Path, "/namespaces/") && !strings.Contains(r.URL.Path, "/events")
		if isWrite {
			held.Add(1)
			<-proceed
		}
		if isWrite && strings.Contains(r.URL.Path, "/deployments") {
			mu.Lock()
			written = append(written, r.URL.Path)
			mu.Unlock()
		}
		next.ServeHTTP(rw, r)
		if r.Method == http.MethodPatch && strings.HasSuffix(r.URL.Path, "/"+name+"-deployment") {
			arrive()
		}
	})
	// On a busy machine bulk takes longer than the operator waits for a write that is held up.
	m.operator.Pause(m.t, bulk)
	watch, err := watches.Embedded()
	require.NoError(m.t, err)
	m.Eventually(func(c *assert.CollectT) {
		assert.GreaterOrEqual(c, int(held.Load()), watch.Workers, "workers that are busy")
	})
	single()
	m.Eventually(func(c *assert.CollectT) {
		_, body := m.scrape(c, m.reader)
		assert.Contains(c, body, fmt.Sprintf(`name="qiskitplayground",priority="%d"} 1`, priority))
	})
	release()
	m.await(arrived)
	mu.Lock()
	defer mu.Unlock()
	return slices.IndexFunc(written, func(path string) bool { return strings.HasSuffix(path, "/"+name+"-deployment") })
}

func TestAPersonWhoIsWaitingGoesFirst(t *testing.T) {
	const students, mostAhead = 200, 20
	m := runningWithMetrics(t)
	m.Patience *= 5
	// A start of one with the user's own token needs a pass of Helm, which stops could overtake.
	m.Create(&corev1.Secret{ObjectMeta: m.Meta("mine"), StringData: map[string]string{"token": "sesame"}})
	const ownToken = `{image: notebook:1, storage: {}, auth: {existingSecret: mine}}`
	for _, name := range []string{"import", "edit", "stops", "suspended"} {
		m.launch(name, ownToken)
		if name != "suspended" {
			m.PatchPlayground(name, stopIt)
			m.awaitServing(name, v1alpha1.ReasonStopping)
			m.endPod(name)
			m.awaitServing(name, v1alpha1.ReasonStopped)
		}
	}
	each := func(act func(id string)) func() {
		return func() {
			for i := range students {
				act(fmt.Sprint("s", i))
			}
		}
	}
	patchAll := func(patch string) func() { return each(func(id string) { m.PatchPlayground("c-"+id, patch) }) }
	check := func(name string, priority int, bulk func(), patch, settled string) {
		t.Helper()
		ahead := m.overtaking(name, priority, bulk, func() { m.PatchPlayground(name, patch) })
		t.Logf("%s: %d went ahead", name, ahead)
		assert.LessOrEqual(t, ahead, mostAhead, name)
		if patch != suspendIt {
			testenv.StartPod(m.Namespace, name)
			m.awaitServing(name, v1alpha1.ReasonRunning)
		}
		each(func(id string) { m.AwaitReason("c-"+id, settled) })()
	}
	const (
		wake       = `{metadata: {annotations: {qiskit.ibm.com/stopped: null, qiskit.ibm.com/waiting-since: now}}}`
		stopClass  = `{metadata: {annotations: {qiskit.ibm.com/stopped: staff, qiskit.ibm.com/class-power: stop}}}`
		startClass = `{metadata: {annotations: {qiskit.ibm.com/stopped: null, qiskit.ibm.com/class-power: start}}}`
	)
	check("import", 30, each(func(id string) { m.Create(m.studentsPlayground(id)) }), wake, v1alpha1.ReasonStarting)
	check("edit", 20, patchAll(`{spec: {image: notebook:2}}`), startIt, v1alpha1.ReasonStarting)
	check("stops", 30, patchAll(stopClass), wake, v1alpha1.ReasonStopped)
	check("suspended", 10, patchAll(startClass), suspendIt, v1alpha1.ReasonStarting)
}
