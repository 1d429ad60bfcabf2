package integration

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// backdateBackups waits for a reason of BackedUp, and makes it older. The schedule goes by that time.
func (w *world) backdateBackups(name, reason string, age time.Duration) {
	w.t.Helper()
	harness.Await(w.Namespace, name, func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		condition := meta.FindStatusCondition(playground.Status.Conditions, v1alpha1.ConditionBackedUp)
		require.NotNil(c, condition)
		require.Equal(c, []any{metav1.ConditionFalse, reason}, []any{condition.Status, condition.Reason})
		condition.LastTransitionTime = metav1.NewTime(time.Now().Add(-age))
		require.NoError(c, w.Client.Status().Update(w.t.Context(), playground))
	})
}

func (w *world) awaitBackedUp(name, reason string) *v1alpha1.QiskitPlayground {
	w.t.Helper()
	return w.AwaitCondition(name, v1alpha1.ConditionBackedUp, reason)
}

// firstSnapshot has a playground's first snapshot fall due, and returns its transfer.
func (w *world) firstSnapshot(name string) *v1alpha1.QiskitTransfer {
	w.t.Helper()
	w.backdateBackups(name, v1alpha1.ReasonAwaitingFirstBackup, 5*time.Minute)
	return awaitOpenTransfer(w.Namespace, name+"-scheduled")
}

func TestBackupsAreScheduledRetriedAndReported(t *testing.T) {
	w := running(t)
	w.standInForTransfers()
	w.launch("demo", `{image: notebook:1, storage: {}, backup: {keep: {daily: 0}}}`)
	first := w.firstSnapshot("demo")
	assert.Equal(t, v1alpha1.TransferSpec{
		Playground: "demo", Background: true, Snapshot: &v1alpha1.SnapshotAction{Keep: &v1alpha1.Keep{Daily: new(int32(0)), Weekly: new(int32(8))}},
	}, first.Spec)

	w.restart()
	failTransfer(w.Namespace, first, v1alpha1.ReasonWrongKey)
	assert.Contains(t, message(w.awaitBackedUp("demo", v1alpha1.ReasonWrongKey), v1alpha1.ConditionBackedUp), failureText)
	w.Delete(first.Name, &v1alpha1.QiskitTransfer{})
	second := awaitOpenTransfer(w.Namespace, first.Name)
	assert.Nil(t, w.awaitBackedUp("demo", v1alpha1.ReasonWrongKey).Status.LastBackup)

	taken := completeTransfer(w.Namespace, second)
	assert.Equal(t, &taken.Time, w.awaitBackedUp("demo", v1alpha1.ReasonUpToDate).Status.LastBackup)
	w.Delete(first.Name, &v1alpha1.QiskitTransfer{})
	w.restart()
	w.forcePass("demo")
	assert.Equal(t, &taken.Time, w.awaitBackedUp("demo", v1alpha1.ReasonUpToDate).Status.LastBackup)

	w.PatchPlayground("demo", stopIt)
	w.awaitReplicas("demo-deployment", 0)
	w.endPod("demo")
	w.Delete("demo-home", &corev1.PersistentVolumeClaim{})
	w.releaseClaim("demo-home")
	assert.Nil(t, w.awaitBackedUp("demo", v1alpha1.ReasonAwaitingFirstBackup).Status.LastBackup)
}

func TestBackupsCostAPlaygroundNoPassAndNoPod(t *testing.T) {
	w := running(t)
	w.standInForTransfers()
	w.launch("demo", `{image: notebook:1, storage: {}, workers: {size: 1}}`)
	w.forcePass("demo")
	requests := w.requestsDuring(func() {
		w.PatchPlayground("demo", `{spec: {backup: {}}}`)
		w.firstSnapshot("demo")
		w.PatchPlayground("demo", `{spec: {backup: {every: 48h, keep: {weekly: 52}}}}`)
		harness.Await(w.Namespace, "demo-scheduled", func(c *assert.CollectT, transfer *v1alpha1.QiskitTransfer) {
			assert.Equal(c, int32(52), *transfer.Spec.Snapshot.Keep.Weekly)
		})
		w.PatchPlayground("demo", `{spec: {backup: null}}`)
		w.AwaitGone("demo-scheduled", &v1alpha1.QiskitTransfer{})
		assert.Nil(t, meta.FindStatusCondition(w.AwaitReason("demo", v1alpha1.ReasonRunning).Status.Conditions, v1alpha1.ConditionBackedUp))
	})
	assert.NotRegexp(t, `deployments|sh\.helm`, strings.Join(requests, "\n"))

	w.PatchPlayground("demo", `{spec: {backup: {}}}`)
	transfer := w.firstSnapshot("demo")
	requests = w.requestsDuring(func() {
		for files := range int64(20) {
			transfer.Status = v1alpha1.TransferStatus{Phase: v1alpha1.TransferRunning, Progress: &v1alpha1.Progress{Files: files}}
			writeTransferStatus(w.Namespace, transfer)
		}
		completeTransfer(w.Namespace, transfer)
		w.awaitBackedUp("demo", v1alpha1.ReasonUpToDate)
	})
	requests = slices.DeleteFunc(requests, func(request string) bool {
		return !strings.Contains(request, "qiskitplaygrounds") && !strings.Contains(request, "deployments")
	})
	assert.Equal(t, []string{http.MethodPut + " /apis/qiskit.ibm.com/v1alpha1/namespaces/" + w.Name + "/qiskitplaygrounds/demo/status"}, requests)
}

func TestAStoppedHomeNeedsASnapshotOnlyIfItWasUsed(t *testing.T) {
	w := running(t)
	w.standInForTransfers()
	w.Create(w.newClaim("mine"))
	w.launch("used", withStorage)
	w.PatchPlayground("used", suspendIt)
	w.awaitReplicas("used-deployment", 0)
	w.endPod("used")
	w.CreatePlayground("unused", `{image: notebook:1, storage: {}, suspend: true}`)
	for _, claim := range []string{"mine", "used-home", "unused-home"} {
		harness.Await(w.Namespace, claim, func(c *assert.CollectT, claim *corev1.PersistentVolumeClaim) {
			claim.Status.Phase = corev1.ClaimBound
			require.NoError(c, w.Client.Status().Update(t.Context(), claim))
		})
	}
	w.CreatePlayground("named", `{image: notebook:1, pvc: mine, suspend: true}`)
	w.CreatePlayground("missing", `{image: notebook:1, pvc: missing, suspend: true}`)
	for name, want := range map[string]metav1.ConditionStatus{"used": "False", "named": "False", "unused": "Unknown", "missing": "Unknown"} {
		w.PatchPlayground(name, `{spec: {backup: {}}}`)
		conditions := w.awaitBackedUp(name, v1alpha1.ReasonAwaitingFirstBackup).Status.Conditions
		assert.Equal(t, want, meta.FindStatusCondition(conditions, v1alpha1.ConditionBackedUp).Status, name)
	}
	completeTransfer(w.Namespace, w.firstSnapshot("named"))
	w.awaitBackedUp("named", v1alpha1.ReasonUpToDate)
}

func TestASnapshotOnRequestCountsUnlessItGoesToAnotherStore(t *testing.T) {
	w := running(t)
	w.standInForTransfers()
	w.launch("demo", withStorage)
	take := func(name string, spec v1alpha1.TransferSpec, ahead time.Duration) metav1.Time {
		spec.Snapshot = &v1alpha1.SnapshotAction{}
		transfer := &v1alpha1.QiskitTransfer{ObjectMeta: w.Meta(name), Spec: spec}
		w.Create(transfer)
		return completeTransferAt(w.Namespace, transfer, time.Now().Add(ahead)).Time
	}
	take("elsewhere", v1alpha1.TransferSpec{Playground: "demo", Store: &v1alpha1.Store{SecretName: "other"}}, time.Hour)
	counted := take("by-claim", v1alpha1.TransferSpec{Claim: "demo-home"}, 0)
	harness.Await(w.Namespace, "demo", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.Equal(c, &counted, playground.Status.LastBackup)
	})
}

func TestAClassAndTheMetricsTellOfBackupsInTrouble(t *testing.T) {
	m := runningWithMetrics(t)
	m.standInForTransfers()
	m.createClass(kim, jose)
	for _, name := range m.enrolled() {
		testenv.StartPod(m.Namespace, name)
	}
	m.patchClass(`{spec: {template: {backup: {every: 1h}}}}`)
	failTransfer(m.Namespace, m.firstSnapshot("phys-s1"), v1alpha1.ReasonStoreFull)
	m.backdateBackups("phys-s2", v1alpha1.ReasonAwaitingFirstBackup, time.Hour)
	m.awaitProblems("s1 "+v1alpha1.ReasonStoreFull, "s2 "+v1alpha1.ReasonBackupOverdue)
	m.awaitSamples(samples{
		`qiskit_playground_backups{state="Failing"}`: 1, `qiskit_playground_backups{state="Overdue"}`: 1, `qiskit_playground_backups{state="UpToDate"}`: 0,
		`qiskit_transfers{phase="Failed"}`: 1, `qiskit_transfers{phase="Pending"}`: 1,
	})
	m.patchClass(`{spec: {template: {backup: null}}}`)
	m.awaitProblems()
}
