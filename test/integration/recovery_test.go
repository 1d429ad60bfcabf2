package integration

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	helmrelease "helm.sh/helm/v3/pkg/release"
	appsv1 "k8s.io/api/apps/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

func (w *world) plantStatus(name string, status helmrelease.Status) {
	w.t.Helper()
	releases := w.helm().Releases
	last, err := releases.Last(name)
	require.NoError(w.t, err)
	last.Info.Status = status
	require.NoError(w.t, releases.Update(last))
}

func (w *world) corruptRecord(name string) {
	w.t.Helper()
	w.Patch(w.records(name)[0].Name, &corev1.Secret{}, `{data: {release: bm90IGEgcmVsZWFzZQ==}}`)
}

// stall holds the first request that matches, and closes the channel when it arrives.
func (w *world) stall(method, pathSuffix string) <-chan struct{} {
	return w.stallNth(1, method, pathSuffix)
}

func (w *world) stallNth(n int32, method, pathSuffix string) <-chan struct{} {
	arrived := make(chan struct{})
	var matches atomic.Int32
	w.proxy.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method != method || !strings.HasSuffix(r.URL.Path, pathSuffix) || matches.Add(1) != n {
			next.ServeHTTP(rw, r)
			return
		}
		close(arrived)
		testenv.Hang(r)
	})
	return arrived
}

func (w *world) await(arrived <-chan struct{}) {
	w.t.Helper()
	select {
	case <-arrived:
	case <-time.After(w.Patience):
		w.t.Fatal("the request never came")
	}
}

// refuse answers every request that matches as an admission policy would.
func (w *world) refuse(method, pathSuffix string) {
	w.proxy.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method == method && strings.HasSuffix(r.URL.Path, pathSuffix) {
			http.Error(rw, "denied by policy", http.StatusForbidden)
			return
		}
		next.ServeHTTP(rw, r)
	})
}

// assertBacksOff waits for four attempts, and checks that they came no faster
// than the schedule, whose two-minute total is a unit test. Load can only slow them.
func (w *world) assertBacksOff(method, pathSuffix string) {
	w.t.Helper()
	attempts := func() int {
		return len(slices.DeleteFunc(w.proxy.Requests(), func(request string) bool {
			return !strings.HasPrefix(request, method) || !strings.HasSuffix(request, pathSuffix)
		}))
	}
	before, start := attempts(), time.Now()
	w.Eventually(func(c *assert.CollectT) { assert.GreaterOrEqual(c, attempts(), before+3) })
	assert.Greater(w.t, time.Since(start), 5*time.Second)
}

func TestAReleaseInAnyStateConvergesAndCanBeDeleted(t *testing.T) {
	w := running(t)
	damage := map[string]func(name string){"corrupt": w.corruptRecord, "unrecorded": func(name string) {
		w.Delete(w.records(name)[0].Name, &corev1.Secret{})
	}}
	for _, status := range []helmrelease.Status{
		helmrelease.StatusPendingInstall, helmrelease.StatusPendingUpgrade, helmrelease.StatusPendingRollback,
		helmrelease.StatusUninstalling, helmrelease.StatusUninstalled, helmrelease.StatusFailed, helmrelease.StatusSuperseded,
	} {
		damage[status.String()] = func(name string) { w.plantStatus(name, status) }
	}
	identity := func(name string) []any {
		return []any{w.claim(name).UID, w.Token(name + "-token"), w.deployment(name).UID, w.deployment(name).Generation}
	}
	before := map[string][]any{}
	for name := range damage {
		w.install(name, withStorage)
		w.install(name+"-deleted", withStorage)
		before[name] = identity(name)
	}
	w.operator.Kill()
	for name, apply := range damage {
		apply(name)
		apply(name + "-deleted")
		w.Delete(name+"-deleted", &v1alpha1.QiskitPlayground{})
	}

	w.restart()
	for name := range damage {
		w.awaitDeployed(name)
		assert.Equal(t, before[name], identity(name), name)
		w.AwaitGone(name+"-deleted", &v1alpha1.QiskitPlayground{})
		w.AwaitGone(name+"-deleted-deployment", &appsv1.Deployment{})
		assert.Empty(t, w.records(name+"-deleted"), name)
	}
}

func TestAnInstallThatIsKilledAtAnyStepIsFinished(t *testing.T) {
	w := running(t)
	for name, step := range map[string]struct {
		nth      int32
		resource string
	}{
		"before-service":    {1, "/services"},
		"before-deployment": {1, "/deployments"},
		"before-record":     {2, "/secrets"}, // The first is the token.
	} {
		arrived := w.stallNth(step.nth, http.MethodPost, step.resource)
		w.CreatePlayground(name, withStorage)
		w.await(arrived)
		claim, token := w.claim(name).UID, w.Token(name+"-token")

		w.restart()
		w.AwaitReason(name, v1alpha1.ReasonStarting)
		w.awaitDeployed(name)
		assert.Equal(t, claim, w.claim(name).UID)
		assert.Equal(t, token, w.Token(name+"-token"))
	}
}

func TestTheSecondReplicaFinishesWhatTheLeaderBegan(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	replica := testenv.Operator{Binary: binary, Config: w.proxy.Config, Namespace: w.Name, Args: []string{"--leader-elect", "--leader-election-namespace=" + w.Name}}
	leader := replica.Start(t)
	first := harness.Await[coordinationv1.Lease](w.Namespace, "qiskit-operator.qiskit.ibm.com")
	replica.Start(t)

	arrived := w.stall(http.MethodPost, "/deployments")
	w.CreatePlayground("demo", withStorage)
	w.await(arrived)
	token := w.Token("demo-token")
	leader.Kill()

	w.AwaitReason("demo", v1alpha1.ReasonStarting)
	w.awaitDeployed("demo")
	assert.Equal(t, token, w.Token("demo-token"))
	assert.NotEqual(t, first.Spec.HolderIdentity, harness.Get[coordinationv1.Lease](w.Namespace, first.Name).Spec.HolderIdentity)
}

func TestARefusedUpdateBacksOffWithoutARollback(t *testing.T) {
	w := running(t)
	w.launch("demo", withStorage)
	generation := w.deployment("demo").Generation

	w.refuse(http.MethodPatch, "/demo-service")
	w.PatchPlayground("demo", `{spec: {loadbalancer: true}}`)
	assert.Regexp(t, `Service "demo-service".*denied by policy`, w.AwaitReason("demo", v1alpha1.ReasonReleaseFailed).Readiness().Message)
	w.assertBacksOff(http.MethodPatch, "/demo-service")
	assert.LessOrEqual(t, len(w.records("demo")), 3)

	w.proxy.Intercept(nil)
	w.AwaitReason("demo", v1alpha1.ReasonRunning)
	assert.Equal(t, corev1.ServiceTypeLoadBalancer, harness.Get[corev1.Service](w.Namespace, "demo-service").Spec.Type)
	assert.Equal(t, generation, w.deployment("demo").Generation, "the pod was replaced")
}

func TestWhatAnInterruptedUpgradeAddedIsRemovedAgain(t *testing.T) {
	w := running(t)
	w.install("demo", withStorage)
	arrived := w.stall(http.MethodPut, ".v1")
	w.PatchPlayground("demo", `{spec: {nodeSelector: {disk: fast}}}`)
	w.await(arrived)
	w.operator.Kill()
	require.NotEmpty(t, w.deployment("demo").Spec.Template.Spec.NodeSelector)

	w.PatchPlayground("demo", `{spec: {nodeSelector: null}}`)
	w.restart()
	w.AwaitReason("demo", v1alpha1.ReasonStarting)
	assert.Empty(t, w.deployment("demo").Spec.Template.Spec.NodeSelector)
}

func TestDriftIsMended(t *testing.T) {
	w := running(t)
	w.launch("demo", withStorage)

	w.Delete("demo-service", &corev1.Service{})
	harness.Await[corev1.Service](w.Namespace, "demo-service")

	deployment := w.deployment("demo")
	deployment.Spec.Template.Spec.Containers[0].Image = "tampered"
	require.NoError(t, w.Client.Update(context.Background(), deployment))
	w.awaitImage("demo", "notebook:1")

	w.Patch("demo-deployment", &appsv1.Deployment{}, `{metadata: {labels: null}, spec: {replicas: 2}}`)
	harness.Await(w.Namespace, "demo-deployment", func(c *assert.CollectT, d *appsv1.Deployment) {
		assert.Equal(c, new(int32(1)), d.Spec.Replicas)
	})

	token, template := w.Token("demo-token"), w.deployment("demo").Spec.Template
	w.Delete("demo-token", &corev1.Secret{})
	assert.NotEqual(t, token, w.Token("demo-token"))
	harness.Await(w.Namespace, "demo-deployment", func(c *assert.CollectT, d *appsv1.Deployment) {
		assert.NotEqual(c, template.Annotations, d.Spec.Template.Annotations, "the pod still has the old token")
	})
}
