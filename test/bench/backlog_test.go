//go:build bench

package bench

import (
	"fmt"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const maxTransfers = 4

// TestBacklog has the backups of a whole class fall due together, and asks for restores while they are worked off.
func TestBacklog(t *testing.T) {
	const restores = 5
	n := max(scaled(t, v1alpha1.MaxStudents), 20*restores)
	server := testenv.StartFor(t)
	c := newContender(t, server, v1alpha1.PlaygroundKind, build(t, "./cmd/qiskit-operator"), fmt.Sprint("--max-transfers=", maxTransfers))
	c.ns.Patience = patience
	runClassWithStore(t, c.ns, n)
	c.ns.CreatePlayground("alone", `{image: `+image+`, storage: {}, suspend: true}`)
	c.ns.AwaitReason("alone", v1alpha1.ReasonSuspended)
	jobs := newJobRunner(t, server, c.ns)

	var overtaken []int
	spent := c.measure(t, func() {
		c.ns.Patch("class", &v1alpha1.QiskitClassroom{}, `{spec: {template: {backup: {}}}}`)
		makeAllDue(t, c.ns, n)
		for i := range n {
			harness.Await[v1alpha1.QiskitTransfer](c.ns, fmt.Sprint("class-s", i, "-scheduled"))
		}
		// With the backlog at its longest, and no Job ending, only the place that is kept free can serve this one.
		overtaken = append(overtaken, jobs.startedBefore(createRestore(c.ns, "first")))
		jobs.release()
		for i := 1; i < restores; i++ {
			jobs.awaitStarted(i * n / (2 * restores))
			overtaken = append(overtaken, jobs.startedBefore(createRestore(c.ns, fmt.Sprint("later", i))))
		}
		jobs.awaitStarted(n + restores)
		for i := range n {
			c.ns.AwaitCondition(fmt.Sprint("class-s", i), v1alpha1.ConditionBackedUp, v1alpha1.ReasonUpToDate)
		}
	})

	results.run("A backup of each student", n, spent)
	most := jobs.mostAtOnce()
	results.count(t, fmt.Sprintf("Jobs at once, when %d backups fall due together", n), fmt.Sprintf("at most --max-transfers, %d", maxTransfers), most <= maxTransfers, "%d", most)
	worst := slices.Max(overtaken)
	results.count(t, "Backups whose Jobs are made while a restore waits", fmt.Sprintf("at most the %d that had their places", maxTransfers-1), worst < maxTransfers, "%v for %d restores", overtaken, restores)
	withinLimit(fmt.Sprint(n, " students and their transfers"), spent.peakMiB, "%.0f MiB", spent.peakMiB)
}

// runClassWithStore ends with every student running on a node. No one connects to the store.
func runClassWithStore(t *testing.T, ns *harness.Namespace, n int) {
	t.Helper()
	classroom := newClassroom(ns, "class", n)
	classroom.Spec.Store = &v1alpha1.Store{SecretName: "store"}
	ns.Create(classroom, &corev1.Secret{ObjectMeta: ns.Meta("store"), StringData: map[string]string{
		"endpoint": "http://127.0.0.1:1", "bucket": "backups", "accessKey": "key", "secretKey": "secret", "password": "password",
	}})
	awaitAll(ns, "class-s", n, v1alpha1.ReasonStarting)
	startPods(t, ns, "class-s", n, "")
	inParallel(t, n, func(i int) error {
		pod := &corev1.Pod{ObjectMeta: ns.Meta(fmt.Sprint("class-s", i, "-pod"))}
		return ns.Client.SubResource("binding").Create(t.Context(), pod, &corev1.Binding{ObjectMeta: pod.ObjectMeta, Target: corev1.ObjectReference{Kind: "Node", Name: "node"}})
	})
	awaitAll(ns, "class-s", n, v1alpha1.ReasonRunning)
}

// makeAllDue takes away the five minutes over which first snapshots are spread, by backdating the condition that they are counted from.
func makeAllDue(t *testing.T, ns *harness.Namespace, n int) {
	t.Helper()
	for i := range n {
		ns.AwaitCondition(fmt.Sprint("class-s", i), v1alpha1.ConditionBackedUp, v1alpha1.ReasonAwaitingFirstBackup)
	}
	inParallel(t, n, func(i int) error {
		return retry.RetryOnConflict(retry.DefaultRetry, func() error {
			playground := &v1alpha1.QiskitPlayground{}
			if err := ns.Client.Get(t.Context(), ns.Key(fmt.Sprint("class-s", i)), playground); err != nil {
				return err
			}
			meta.FindStatusCondition(playground.Status.Conditions, v1alpha1.ConditionBackedUp).LastTransitionTime = metav1.NewTime(time.Now().Add(-5 * time.Minute))
			return ns.Client.Status().Update(t.Context(), playground)
		})
	})
}

// createRestore is for a playground outside the class, since a restore has to wait for a Job on its own claim.
func createRestore(ns *harness.Namespace, name string) *v1alpha1.QiskitTransfer {
	ns.T.Helper()
	transfer := &v1alpha1.QiskitTransfer{ObjectMeta: ns.Meta(name), Spec: v1alpha1.TransferSpec{
		Playground: "alone", ExpiresAt: new(metav1.NewTime(time.Now().Add(time.Hour))),
		Store: &v1alpha1.Store{SecretName: "store"}, Restore: &v1alpha1.RestoreAction{Snapshot: "latest"},
	}}
	ns.Create(transfer)
	return transfer
}
