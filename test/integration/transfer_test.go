package integration

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const stoppedHome = `{image: notebook:1, storage: {}, suspend: true, networkPolicy: {allowEgressTo: [10.20.0.0/16]}, env: [{name: LD_PRELOAD, value: x}]}`

func (w *world) createStopped(names ...string) {
	for _, name := range names {
		w.CreatePlayground(name, stoppedHome)
	}
	for _, name := range names {
		w.AwaitReason(name, v1alpha1.ReasonSuspended)
	}
}

func TestATransferIsAdmittedOnlyWithOneHomeAndOneAction(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	restoring := "playground: p, " + expiringIn(time.Hour)
	for spec, advice := range map[string]string{
		"playground: p":                                            "exactly one action",
		"playground: p, list: {}, snapshot: {}":                    "exactly one action",
		"playground: p, claim: c, list: {}":                        "either playground or claim",
		"snapshot: {}":                                             "either playground or claim",
		"playground: p, restore: {snapshot: latest}":               "set expiresAt too",
		"playground: p, list: {home: ../other}":                    "spec.list.home",
		restoring + ", restore: {snapshot: --delete}":              "like 4f9c1e07",
		restoring + ", restore: {snapshot: latest, path: /a}":      "as seen from the home",
		restoring + ", restore: {snapshot: latest, path: a/../..}": "as seen from the home",
	} {
		require.ErrorContains(t, tryTransfer(w.Namespace, "t", spec), advice, spec)
	}
	askForTransfer(w.Namespace, "t", restoring, "restore: {snapshot: latest, path: .hidden/a..b}")
	transfer := harness.Get[v1alpha1.QiskitTransfer](w.Namespace, "t")
	assert.Equal(t, v1alpha1.TransferPending, transfer.Status.Phase)
	assert.ErrorContains(t, w.Client.Patch(t.Context(), transfer, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"restore":{"inPlace":true}}}`))), "cannot be changed")
}

func TestATransferThatCannotRunSaysWhy(t *testing.T) {
	w := withBucket(t)
	w.createStopped("lab")
	w.Create(&corev1.PersistentVolumeClaim{ObjectMeta: w.Meta("database"), Spec: w.claim("lab").Spec})
	for i, test := range []struct{ spec, reason, message string }{
		{"playground: lab, snapshot: {}", v1alpha1.ReasonStoreNotFound, "store.enabled"},
		{"playground: lab, snapshot: {}, store: {secretName: typo}", v1alpha1.ReasonStoreNotFound, `no Secret "typo"`},
		{"playground: lab, snapshot: {}, useClassStore: true", v1alpha1.ReasonStoreNotFound, "No class has this home"},
		{"playground: gone, snapshot: {}, " + inBucket, v1alpha1.ReasonClaimNotFound, `no playground "gone"`},
		{"claim: database, snapshot: {}, " + inBucket, v1alpha1.ReasonClaimNotFound, "not a playground's home"},
		{"playground: lab, restore: {snapshot: latest}, " + inBucket + ", " + expiringIn(-time.Minute), v1alpha1.ReasonExpired, "before its expiresAt"},
		{"playground: lab, restore: {snapshot: latest}, " + inBucket + ", " + expiringIn(48*time.Hour), v1alpha1.ReasonExpired, "more than 24 hours"},
	} {
		askForTransfer(w.Namespace, fmt.Sprint("t", i), test.spec)
		status := awaitTransferReason(w.Namespace, fmt.Sprint("t", i), test.reason)
		assert.Equal(t, v1alpha1.TransferFailed, status.Phase)
		assert.Contains(t, status.Message, test.message)
	}
	assert.Empty(t, jobsIn(w.Namespace))

	w.operator.Kill()
	old := harness.Get[v1alpha1.QiskitTransfer](w.Namespace, "t0")
	old.Status.FinishedAt.Time = time.Now().Add(-2 * time.Hour)
	require.NoError(t, w.Client.Status().Update(t.Context(), old))
	w.restart()
	w.AwaitGone("t0", old)
}

func TestATransfersJobIsClosedInAndOutlivesInterruptions(t *testing.T) {
	w := withBucket(t)
	w.createStopped("lab")
	w.Patch("lab-home", &corev1.PersistentVolumeClaim{}, `{metadata: {annotations: {`+v1alpha1.AnnotationArchived+`: x}}}`)
	askForTransfer(w.Namespace, "t", "playground: lab", inBucket, expiringIn(time.Hour), `restore: {snapshot: latest, path: "$(QISKIT_SECRET_secretKey)"}`)
	job := awaitJobOf(w.Namespace, "t", 0)
	pod := job.Spec.Template.Spec
	assert.Equal(t, w.deployment("lab").Spec.Template.Spec.SecurityContext, pod.SecurityContext)
	assert.False(t, *pod.AutomountServiceAccountToken)
	assert.Equal(t, "transfer:1", pod.Containers[0].Image)
	assert.NotRegexp(t, `LD_PRELOAD|\$\(`, fmt.Sprint(pod.Containers[0].Env))
	assert.Equal(t, "$(QISKIT_SECRET_secretKey)", taskOf(t, job).Spec.Restore.Path)
	assert.Equal(t, v1alpha1.HomeIDOf(w.claim("lab")), taskOf(t, job).Home)
	assert.NotContains(t, w.claim("lab").Annotations, v1alpha1.AnnotationArchived)
	assert.Contains(t, w.claim("lab").Annotations, v1alpha1.AnnotationLastWrite)
	policy := harness.Get[networkingv1.NetworkPolicy](w.Namespace, job.Name).Spec
	assert.Empty(t, policy.Ingress)
	assert.Contains(t, policy.Egress[0].To, networkingv1.NetworkPolicyPeer{IPBlock: &networkingv1.IPBlock{CIDR: "10.20.0.0/16"}})

	givePod(w.Namespace, job, corev1.PodFailed, corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{ExitCode: 137}})
	job = awaitJobOf(w.Namespace, "t", 1)
	require.NoError(t, w.Client.Delete(t.Context(), job, client.PropagationPolicy("Background")))
	job = awaitJobOf(w.Namespace, "t", 2)

	w.operator.Kill()
	report := jobCompleted
	report.Adopt, report.Result.Folder = v1alpha1.NewHomeID(), "restored"
	endJob(w.Namespace, job, report)
	w.start(testenv.Operator{Env: transferImage})
	assert.Equal(t, "restored", awaitTransferReason(w.Namespace, "t", v1alpha1.ReasonCompleted).Folder)
	assert.Equal(t, report.Adopt, v1alpha1.HomeIDOf(w.claim("lab")))
	w.Eventually(func(c *assert.CollectT) { assert.Empty(c, jobsIn(w.Namespace)) })
}

func TestTransfersArePacedAndAPersonGoesFirst(t *testing.T) {
	w := withBucket(t, "--max-transfers=2")
	w.createStopped("a", "b", "c")
	const backup = "snapshot: {}, background: true, " + inBucket
	askForTransfer(w.Namespace, "backup-a", "playground: a", backup)
	first := awaitJobOf(w.Namespace, "backup-a", 0)
	askForTransfer(w.Namespace, "backup-b", "playground: b", backup)
	askForTransfer(w.Namespace, "restore-a", "claim: a-home, restore: {snapshot: latest}", inBucket, expiringIn(time.Hour))
	awaitTransferReason(w.Namespace, "restore-a", v1alpha1.ReasonQueued) // Its claim has a Job.
	askForTransfer(w.Namespace, "snapshot-c", "playground: c, snapshot: {}", inBucket)
	awaitJobOf(w.Namespace, "snapshot-c", 0) // In the place that background work leaves free.

	endJob(w.Namespace, first, jobCompleted)
	restore := awaitJobOf(w.Namespace, "restore-a", 0)
	assert.Len(t, jobsIn(w.Namespace), 2)
	endJob(w.Namespace, restore, jobCompleted)
	w.Delete("snapshot-c", &v1alpha1.QiskitTransfer{})
	awaitJobOf(w.Namespace, "backup-b", 0)
	assert.Len(t, jobsIn(w.Namespace), 1)
}

func TestAStartTakesTheClaimFromAJobWhichThenGoesToItsNode(t *testing.T) {
	w := withBucket(t, "--transfer-limits=memory=2Gi")
	w.createStopped("lab")
	askForTransfer(w.Namespace, "t", "playground: lab, snapshot: {}", inBucket)
	job := awaitJobOf(w.Namespace, "t", 0)
	assert.Nil(t, job.Spec.Template.Spec.Affinity)

	w.PatchPlayground("lab", `{spec: {suspend: false}}`)
	awaitTransferReason(w.Namespace, "t", v1alpha1.ReasonClaimBusy)
	w.AwaitGone(job.Name, &batchv1.Job{})
	testenv.StartPod(w.Namespace, "lab")
	pod := harness.Get[corev1.Pod](w.Namespace, "lab-pod")
	require.NoError(t, w.Client.SubResource("binding").Create(t.Context(), pod, &corev1.Binding{Target: corev1.ObjectReference{Name: "node-2"}}))
	job = awaitJobOf(w.Namespace, "t", 0)
	assert.Contains(t, job.Spec.Template.Spec.Affinity.String(), "node-2")
	assert.Equal(t, "2Gi", job.Spec.Template.Spec.Containers[0].Resources.Limits.Memory().String())
}

func TestAStudentsNamespaceGetsAGatewayAndNeverTheBucketsKeys(t *testing.T) {
	t.Parallel()
	w, own := newWorld(t, plain), harness.NewNamespace(t, plain.Client)
	w.operator = testenv.Operator{Binary: binary, Config: w.proxy.Config, Namespace: w.Name + "," + own.Name, Env: transferImage}.Start(t)
	w.createBucket()
	w.consent(own, w.Name)
	require.NoError(t, w.tryClassroom("phys", `{`+inBucket+`, template: {image: notebook:1, suspend: true}, students: [`+jose+`, {id: s1, email: kim@example.edu, namespace: `+own.Name+`}]}`))
	own.AwaitReason("phys-s1", v1alpha1.ReasonSuspended)

	classmates := harness.Await[corev1.PersistentVolumeClaim](w.Namespace, "phys-s2-home")
	forged := &corev1.PersistentVolumeClaim{ObjectMeta: own.Meta(classmates.Name), Spec: classmates.Spec}
	forged.Labels = classmates.Labels
	own.Create(forged)
	askForTransfer(own, "forged", "claim: phys-s2-home, list: {}, useClassStore: true")
	awaitTransferReason(own, "forged", v1alpha1.ReasonStoreNotFound)

	askForTransfer(own, "t", "playground: phys-s1, snapshot: {}")
	w.Eventually(func(c *assert.CollectT) { assert.Len(c, jobsIn(w.Namespace), 1) })
	gateway := &jobsIn(w.Namespace)[0]
	assert.True(t, taskOf(t, gateway).IsGateway)
	assert.Equal(t, w.Key("phys-s1"), taskOf(t, gateway).Owner)
	assert.Empty(t, jobsIn(own))
	givePod(w.Namespace, gateway, corev1.PodRunning, corev1.ContainerState{Running: &corev1.ContainerStateRunning{}})

	job := awaitJobOf(own, "t", 0)
	assert.Equal(t, "127.0.0.2:8000", taskOf(t, job).Gateway)
	credentials := harness.Get[corev1.Secret](own, job.Spec.Template.Spec.Containers[0].EnvFrom[0].SecretRef.Name)
	assert.Len(t, credentials.Data, 2)
	assert.NotContains(t, fmt.Sprintf("%s", credentials.Data), bucketKey)
	assert.Len(t, harness.Get[networkingv1.NetworkPolicy](own, job.Name).Spec.Egress, 1)

	endJob(own, job, jobCompleted)
	harness.Await(w.Namespace, gateway.Name, func(c *assert.CollectT, job *batchv1.Job) { assert.NotNil(c, job.DeletionTimestamp) })
}
