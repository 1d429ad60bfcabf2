//go:build bench

package bench

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// writeFiles is Python that writes so many files of 100 KB, on average, which do not compress. One in a thousand is large.
const writeFiles = `
import os
for i in range(%d):
    os.makedirs(f'data/{i %% 100}', exist_ok=True)
    open(f'data/{i %% 100}/{i}', 'wb').write(os.urandom(50_000_000 if i %% 1000 == 999 else 50_050))`

// plainResticPod has the label that the store's network policy admits, and no limits. Its arguments are the image, the repository and the claim.
const plainResticPod = `
metadata: {generateName: plain-, labels: {app.kubernetes.io/name: qiskit-transfer}}
spec:
  restartPolicy: Never
  securityContext: {runAsNonRoot: true, runAsUser: 1000, runAsGroup: 100, seccompProfile: {type: RuntimeDefault}}
  containers:
    - name: restic
      image: %q
      command: [/restic, --quiet, --cache-dir=/tmp, "--repo=s3:$(endpoint)/$(bucket)/%s"]
      workingDir: /home
      envFrom: [{secretRef: {name: console-store}}]
      env:
        - {name: AWS_ACCESS_KEY_ID, value: $(accessKey)}
        - {name: AWS_SECRET_ACCESS_KEY, value: $(secretKey)}
        - {name: RESTIC_PASSWORD, value: $(password)}
      securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
      volumeMounts: [{name: home, mountPath: /home}, {name: tmp, mountPath: /tmp}]
  volumes: [{name: home, persistentVolumeClaim: {claimName: %q}}, {name: tmp, emptyDir: {}}]`

// TestTransferAgainstRestic has transfers and plain restic take turns on one home and the built-in store.
func TestTransferAgainstRestic(t *testing.T) {
	node := startNode(t)
	node.installStore(t)
	node.ns.CreatePlayground("lab", "storage: {}")
	node.ns.AwaitReason("lab", v1alpha1.ReasonRunning)
	inHome := func(script string) {
		node.kubectl(t, "cd "+v1alpha1.HomePath+"\n"+script, "exec", "--stdin", "deployment/lab-deployment", "--container", "qiskit", "--", "bash", "-e")
	}
	// A store that has just started keeps its first writer waiting.
	node.timeRestic(t, "warm-up", "init")
	files := scaled(t, 10_000)
	inHome("python - <<'PYTHON'" + fmt.Sprintf(writeFiles, files) + "\nPYTHON\nsync")

	took := map[string][]time.Duration{}
	record := func(what string, duration time.Duration) {
		took[what] = append(took[what], duration)
		inHome("for copy in restored-*; do [[ ! -d $copy ]] || { diff -r data $copy/data; rm -r $copy; }; done; sync")
	}
	for turn := range scaled(t, 3) {
		// Each turn fills new repositories, so that nothing is deduplicated.
		repository := fmt.Sprint("plain-", turn)
		node.ns.Patch("lab-home", &corev1.PersistentVolumeClaim{}, fmt.Sprintf("{metadata: {annotations: {%s: %q}}}", v1alpha1.AnnotationHomeID, v1alpha1.NewHomeID()))
		for range scaled(t, 3) {
			record("start", node.timeRestic(t, repository, "version"))
		}
		record("snapshot", node.timeTransfer(t, v1alpha1.TransferSpec{Snapshot: &v1alpha1.SnapshotAction{}}))
		record("plain init", node.timeRestic(t, repository, "init"))
		record("plain backup", node.timeRestic(t, repository, "backup", "."))
		record("restore", node.timeTransfer(t, v1alpha1.TransferSpec{Restore: &v1alpha1.RestoreAction{Snapshot: "latest"}, ExpiresAt: &metav1.Time{Time: time.Now().Add(time.Hour)}}))
		record("plain restore", node.timeRestic(t, repository, "restore", "latest", "--target=restored-plain"))
	}
	start := median(took["start"])
	net := func(what string) time.Duration { return median(took[what]) - start }
	report := func(action string, plain time.Duration) {
		ratio := net(action).Seconds() / plain.Seconds()
		// On a busy machine a pod's start varies by more than the copy takes, and the figures mean nothing.
		met := plain > 0 && ratio > 0 && ratio <= 1.3
		results.target(fmt.Sprintf("A %s of %d files and %d MB, against plain restic", action, files, files/10), "at most 1.3 times, plus a pod's start", met,
			"%.2f times (%s against %s), plus %s", ratio, seconds(net(action)), seconds(plain), seconds(start))
	}
	report("snapshot", net("plain init")+net("plain backup"))
	report("restore", net("plain restore"))
}

// timeTransfer runs from the creation of a transfer for the playground "lab" until its status says that it is done.
func (n *node) timeTransfer(t *testing.T, spec v1alpha1.TransferSpec) time.Duration {
	t.Helper()
	spec.Playground = "lab"
	transfer := &v1alpha1.QiskitTransfer{ObjectMeta: metav1.ObjectMeta{Namespace: n.ns.Name, GenerateName: "bench-"}, Spec: spec}
	start := time.Now()
	n.ns.Create(transfer)
	transfer = harness.Await(n.ns, transfer.Name, func(c *assert.CollectT, transfer *v1alpha1.QiskitTransfer) { assert.True(c, transfer.IsFinished()) })
	require.Equal(t, v1alpha1.ReasonCompleted, transfer.Status.Reason, transfer.Status.Message)
	return time.Since(start)
}

// timeRestic runs from the creation of a pod with the image's own restic until its status says that it is done.
func (n *node) timeRestic(t *testing.T, repository string, args ...string) time.Duration {
	t.Helper()
	return n.timeResticOn(t, "lab-home", repository, args...)
}

func (n *node) timeResticOn(t *testing.T, claim, repository string, args ...string) time.Duration {
	t.Helper()
	pod := &corev1.Pod{}
	require.NoError(t, yaml.UnmarshalStrict(fmt.Appendf(nil, plainResticPod, n.operatorImage, repository, claim), pod))
	pod.Namespace, pod.Spec.Containers[0].Args = n.ns.Name, args
	start := time.Now()
	n.ns.Create(pod)
	ended := harness.Await(n.ns, pod.Name, func(c *assert.CollectT, pod *corev1.Pod) {
		require.NotEmpty(c, pod.Status.ContainerStatuses)
		assert.NotNil(c, pod.Status.ContainerStatuses[0].State.Terminated)
	}).Status.ContainerStatuses[0].State.Terminated
	took := time.Since(start)
	require.Zero(t, ended.ExitCode, n.kubectl(t, "", "logs", pod.Name))
	n.ns.Delete(pod.Name, &corev1.Pod{})
	return took
}
