package integration

import (
	"encoding/json"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const (
	bucketKey = "the-bucket's-secret-key"
	// inBucket is part of a transfer's spec.
	inBucket = "store: {secretName: bucket}"
)

var transferImage = []string{"RELATED_IMAGE_TRANSFER=transfer:1"}

// withBucket is a world whose operator runs Jobs. The tests play the Job controller and the kubelet.
func withBucket(t *testing.T, args ...string) *world {
	t.Helper()
	t.Parallel()
	w := newWorld(t, plain)
	w.start(testenv.Operator{Args: args, Env: transferImage})
	w.createBucket()
	return w
}

func (w *world) createBucket() {
	w.Create(&corev1.Secret{ObjectMeta: w.Meta("bucket"), StringData: map[string]string{"secretKey": bucketKey, "password": bucketKey}})
}

func expiringIn(span time.Duration) string {
	return "expiresAt: '" + time.Now().Add(span).Format(time.RFC3339) + "'"
}

func tryTransfer(in *harness.Namespace, name string, spec ...string) error {
	object := &unstructured.Unstructured{}
	require.NoError(in.T, yaml.Unmarshal(fmt.Appendf(nil, `{apiVersion: %s, kind: QiskitTransfer, metadata: {namespace: %s, name: %s}, spec: {%s}}`,
		v1alpha1.GroupVersion, in.Name, name, strings.Join(spec, ", ")), object))
	return in.Client.Create(in.T.Context(), object)
}

func askForTransfer(in *harness.Namespace, name string, spec ...string) {
	in.T.Helper()
	require.NoError(in.T, tryTransfer(in, name, spec...))
}

func awaitTransferReason(in *harness.Namespace, name, reason string) v1alpha1.TransferStatus {
	in.T.Helper()
	return harness.Await(in, name, func(c *assert.CollectT, transfer *v1alpha1.QiskitTransfer) {
		assert.Equal(c, reason, transfer.Status.Reason, transfer.Status.Message)
		assert.NotEmpty(c, transfer.Status.Message)
	}).Status
}

// awaitJobOf returns the Job that status names, once the transfer has been interrupted so often.
func awaitJobOf(in *harness.Namespace, name string, interruptions int32) *batchv1.Job {
	in.T.Helper()
	transfer := harness.Await(in, name, func(c *assert.CollectT, transfer *v1alpha1.QiskitTransfer) {
		assert.NotEmpty(c, transfer.Status.Job, transfer.Status.Message)
		assert.Equal(c, interruptions, transfer.Status.Interruptions)
	})
	return harness.Get[batchv1.Job](in, strings.TrimPrefix(transfer.Status.Job, in.Name+"/"))
}

func jobsIn(in *harness.Namespace) []batchv1.Job {
	var jobs batchv1.JobList
	require.NoError(in.T, in.Client.List(in.T.Context(), &jobs, client.InNamespace(in.Name)))
	return jobs.Items
}

func taskOf(t *testing.T, job *batchv1.Job) (work task.Task) {
	require.NoError(t, json.Unmarshal([]byte(job.Spec.Template.Spec.Containers[0].Env[0].Value), &work))
	return work
}

// givePod makes the Job's pod, in this state.
func givePod(in *harness.Namespace, job *batchv1.Job, phase corev1.PodPhase, state corev1.ContainerState) {
	in.T.Helper()
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: job.Namespace, Name: job.Name, Labels: maps.Clone(job.Spec.Template.Labels)}, Spec: job.Spec.Template.Spec}
	in.Create(pod)
	pod.Status = corev1.PodStatus{Phase: phase, PodIP: "127.0.0.2", ContainerStatuses: []corev1.ContainerStatus{{Name: "transfer", State: state, Ready: state.Running != nil}}}
	require.NoError(in.T, in.Client.Status().Update(in.T.Context(), pod))
}

func endJob(in *harness.Namespace, job *batchv1.Job, report task.Report) {
	in.T.Helper()
	message, err := json.Marshal(report)
	require.NoError(in.T, err)
	givePod(in, job, corev1.PodSucceeded, corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Message: string(message)}})
}

var jobCompleted = task.Report{Phase: v1alpha1.TransferSucceeded, Reason: v1alpha1.ReasonCompleted, Message: "Done."}
