//go:build bench

package bench

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// someDigest is that of every parcel.
var someDigest = v1alpha1.Digest(strings.Repeat("a", 64))

// jobRunner does for transfers' Jobs what the Job controller, a node and the garbage collector would, but copies nothing.
// It counts from a watch, which misses no Job however short its life.
type jobRunner struct {
	ns *harness.Namespace
	// release lets Jobs end. Until then they have no pod.
	release func()

	mu sync.Mutex
	// started are the Jobs as they were created, in that order.
	started    []metav1.ObjectMeta
	live, most int
}

func newJobRunner(t *testing.T, server *testenv.Server, ns *harness.Namespace) *jobRunner {
	t.Helper()
	ctx, api := t.Context(), kubernetes.NewForConfigOrDie(server.Config).BatchV1().Jobs(ns.Name)
	list, err := api.List(ctx, metav1.ListOptions{})
	require.NoError(t, err)
	events, err := watchtools.NewRetryWatcherWithContext(ctx, list.ResourceVersion, &cache.ListWatch{WatchFuncWithContext: api.Watch})
	require.NoError(t, err)
	released, release := context.WithCancel(ctx)
	j := &jobRunner{ns: ns, release: release}
	var work sync.WaitGroup
	t.Cleanup(work.Wait)
	do := func(step func(context.Context, *batchv1.Job) error, job *batchv1.Job) {
		work.Go(func() {
			<-released.Done()
			if err := step(ctx, job); ctx.Err() == nil {
				assert.NoError(t, err)
			}
		})
	}
	work.Go(func() {
		for event := range events.ResultChan() {
			job, isJob := event.Object.(*batchv1.Job)
			if !isJob {
				continue
			}
			j.count(event.Type, job)
			if event.Type == watch.Deleted {
				do(j.collect, job)
			} else if !*job.Spec.Suspend && job.Status.Succeeded == 0 {
				do(j.finish, job)
			}
		}
	})
	return j
}

func (j *jobRunner) count(event watch.EventType, job *batchv1.Job) {
	j.mu.Lock()
	defer j.mu.Unlock()
	switch event {
	case watch.Added:
		j.started = append(j.started, job.ObjectMeta)
		j.live++
		j.most = max(j.most, j.live)
	case watch.Deleted:
		j.live--
	}
}

func claimOf(job *batchv1.Job) string {
	for _, volume := range job.Spec.Template.Spec.Volumes {
		if volume.PersistentVolumeClaim != nil {
			return volume.PersistentVolumeClaim.ClaimName
		}
	}
	return ""
}

// finish gives the Job a pod that has succeeded.
func (j *jobRunner) finish(ctx context.Context, job *batchv1.Job) error {
	claim := &corev1.PersistentVolumeClaim{}
	if err := j.ns.Client.Get(ctx, j.ns.Key(claimOf(job)), claim); err != nil {
		return err
	}
	var work task.Task
	if err := json.Unmarshal([]byte(job.Spec.Template.Spec.Containers[0].Env[0].Value), &work); err != nil {
		return err
	}
	result := v1alpha1.TransferResult{Snapshot: &v1alpha1.Snapshot{ID: string(job.UID[:8]), Home: v1alpha1.HomeIDOf(claim), Time: metav1.Now()}}
	if work.Spec.IsCoursework() {
		result = v1alpha1.TransferResult{Parcel: &v1alpha1.Parcel{Digest: someDigest, Files: 1, ChangedAt: &metav1.Time{Time: time.Now().Add(-time.Hour)}}}
	}
	report, err := json.Marshal(task.Report{Phase: v1alpha1.TransferSucceeded, Reason: v1alpha1.ReasonCompleted, Result: result})
	pod := &corev1.Pod{ObjectMeta: j.ns.Meta(job.Name), Spec: job.Spec.Template.Spec}
	pod.Labels = job.Spec.Template.Labels
	if err := errors.Join(err, j.ns.Client.Create(ctx, pod)); err != nil {
		return err
	}
	pod.Status.Phase, pod.Status.ContainerStatuses = corev1.PodSucceeded, []corev1.ContainerStatus{{
		Name: pod.Spec.Containers[0].Name, State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Message: string(report)}},
	}}
	if err := j.ns.Client.Status().Update(ctx, pod); err != nil {
		return err
	}
	job.Status.Succeeded = 1
	return client.IgnoreNotFound(j.ns.Client.Status().Update(ctx, job)) // The operator may have seen the pod first.
}

func (j *jobRunner) collect(ctx context.Context, job *batchv1.Job) error {
	return errors.Join(
		j.ns.Client.Delete(ctx, &corev1.Pod{ObjectMeta: j.ns.Meta(job.Name)}),
		j.ns.Client.Delete(ctx, &networkingv1.NetworkPolicy{ObjectMeta: j.ns.Meta(job.Name)}),
		client.IgnoreNotFound(j.ns.Client.Delete(ctx, &corev1.Secret{ObjectMeta: j.ns.Meta(job.Name)})),
	)
}

// await calls check with the lock held.
func (j *jobRunner) await(check func(*assert.CollectT)) {
	j.ns.T.Helper()
	j.ns.Eventually(func(c *assert.CollectT) {
		j.mu.Lock()
		defer j.mu.Unlock()
		check(c)
	})
}

func (j *jobRunner) awaitStarted(n int) {
	j.ns.T.Helper()
	j.await(func(c *assert.CollectT) { assert.GreaterOrEqual(c, len(j.started), n) })
}

// startedBefore waits for the Job of a transfer that was just created, and counts the Jobs that were made between the two.
// This API server keeps all kinds in one etcd, so their versions are in one order.
func (j *jobRunner) startedBefore(transfer *v1alpha1.QiskitTransfer) (count int) {
	j.ns.T.Helper()
	j.await(func(c *assert.CollectT) {
		own := slices.IndexFunc(j.started, func(job metav1.ObjectMeta) bool { return job.Labels[v1alpha1.LabelTransfer] == string(transfer.UID) })
		require.GreaterOrEqual(c, own, 0)
		for _, job := range j.started[:own] {
			if order, _ := resourceversion.CompareResourceVersion(job.ResourceVersion, transfer.ResourceVersion); order > 0 {
				count++
			}
		}
	})
	return count
}

func (j *jobRunner) mostAtOnce() int {
	j.mu.Lock()
	defer j.mu.Unlock()
	return j.most
}
