package transfer

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestWhatAJobsPodMeans(t *testing.T) {
	const (
		pending, running, failed = v1alpha1.TransferPending, v1alpha1.TransferRunning, v1alpha1.TransferFailed
		noRoom                   = `{phase: Pending, conditions: [{reason: Unschedulable, message: "0/3 nodes. preemption: none"}]}`
	)
	in := func(state string) string { return "{containerStatuses: [{name: transfer, state: " + state + "}]}" }
	for name, test := range map[string]struct {
		pod, warning    string
		age             time.Duration
		phase           v1alpha1.TransferPhase
		reason, message string
	}{
		"no pod yet":         {"", "", 0, running, v1alpha1.ReasonStarting, "Waiting for its pod"},
		"a full quota":       {"", "exceeded quota: pods", time.Minute, failed, v1alpha1.ReasonQuotaExceeded, "exceeded quota: pods"},
		"a node may come":    {noRoom, "", time.Minute, running, v1alpha1.ReasonStarting, "0/3 nodes."},
		"none has come":      {noRoom, "", time.Hour, failed, v1alpha1.ReasonUnschedulable, "0/3 nodes."},
		"a stuck volume":     {"{phase: Pending}", "Multi-Attach error", time.Hour, failed, v1alpha1.ReasonTransferFailed, "Multi-Attach error"},
		"no image":           {in("{waiting: {reason: ImagePullBackOff}}"), "", 0, failed, v1alpha1.ReasonImagePullFailed, "imagePullSecrets"},
		"another image":      {in("{terminated: {exitCode: 128, reason: StartError}}"), "", 0, failed, v1alpha1.ReasonTransferFailed, "RELATED_IMAGE_TRANSFER"},
		"out of memory":      {in("{terminated: {exitCode: 137, reason: OOMKilled}}"), "", 0, failed, v1alpha1.ReasonOutOfMemory, "number of files"},
		"an eviction":        {"{phase: Failed, reason: Evicted}", "", 0, pending, v1alpha1.ReasonInterrupted, "Evicted"},
		"the deadline":       {in("{terminated: {exitCode: 137}}"), "", deadline, failed, v1alpha1.ReasonTransferFailed, "12 hours"},
		"a result read late": {in(`{terminated: {message: '{"phase":"Succeeded","reason":"Completed"}'}}`), "", 2 * deadline, v1alpha1.TransferSucceeded, v1alpha1.ReasonCompleted, ""},
		"a long copy":        {in("{running: {}}"), "", time.Hour, "", "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			var pod *corev1.Pod
			if test.pod != "" {
				pod = &corev1.Pod{}
				require.NoError(t, yaml.UnmarshalStrict([]byte(test.pod), &pod.Status))
			}
			report := judge(&batchv1.Job{}, pod, test.warning, time.Time{}.Add(test.age))
			assert.Equal(t, test.phase, report.Phase)
			assert.Equal(t, test.reason, report.Reason)
			assert.Contains(t, report.Message, test.message)
		})
	}
}

func TestAJobThatKeepsBeingKilledIsGivenUp(t *testing.T) {
	var status v1alpha1.TransferStatus
	for range maxInterruptions {
		status = after(status, interrupted("Its pod was killed."))
		assert.Equal(t, v1alpha1.TransferPending, status.Phase)
	}
	status = after(status, interrupted("Its pod was killed."))
	assert.Equal(t, v1alpha1.TransferFailed, status.Phase)
	assert.Equal(t, "Its pod was killed. That has happened 4 times, so it is not tried again.", status.Message)
}

func TestAPodIsReadAgainOnlyIfItsJobKnowsMore(t *testing.T) {
	in := func(phase corev1.PodPhase) *corev1.Pod { return &corev1.Pod{Status: corev1.PodStatus{Phase: phase}} }
	for name, test := range map[string]struct {
		pod  *corev1.Pod
		job  batchv1.JobStatus
		want bool
	}{
		"no pod yet":            {nil, batchv1.JobStatus{}, false},
		"a pod that is unseen":  {nil, batchv1.JobStatus{Active: 1}, true},
		"a result that is lost": {nil, batchv1.JobStatus{Succeeded: 1}, true},
		"a copy under way":      {in(corev1.PodRunning), batchv1.JobStatus{Active: 1}, false},
		"an end that is unseen": {in(corev1.PodRunning), batchv1.JobStatus{Failed: 1}, true},
		"an end":                {in(corev1.PodSucceeded), batchv1.JobStatus{Succeeded: 1}, false},
	} {
		assert.Equal(t, test.want, isBehind(test.pod, &batchv1.Job{Status: test.job}), name)
	}
}
