//go:build e2e && backup

package e2e

import (
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestBackupNamesAStoreThatHasStoppedAndRecovers(t *testing.T) {
	t.Parallel()
	s := newStoreWithLab(t)
	n := s.Namespace
	defer n.ForbidPodChanges()()
	before := runTransfer(n, snapshotOfLab).Snapshot
	inHome(n, "lab", holdJobs)
	underWay := createTransfer(n, snapshotOfLab)
	awaitCopying(n, underWay)

	s.stop()
	inHome(n, "lab", releaseJobs)
	awaitTransfer(n, underWay, v1alpha1.ReasonStoreUnreachable)
	awaitTransfer(n, createTransfer(n, "{playground: lab, restore: {snapshot: latest, inPlace: true}}"), v1alpha1.ReasonStoreUnreachable)
	inHome(n, "lab", "test -s "+workFile)

	s.start()
	s.assertWorkIn(runTransfer(n, snapshotOfLab).Snapshot)
	s.assertWorkIn(before)
	s.restic(before.Home, "check", "--read-data")
}

func TestBackupNamesAStoreThatIsFullAndRecovers(t *testing.T) {
	needsLocalNode(t, "a volume that can be filled")
	t.Parallel()
	s := newStoreWithLab(t, "store.storage.storageClassName=tiny,store.storage.size=60Mi")
	n := s.Namespace
	inStore := func(script string) {
		runCommand(t, "kubectl", "exec", "--namespace", n.Name, s.pod().Name, "--", "sh", "-c", script)
	}
	before := runTransfer(n, snapshotOfLab).Snapshot
	inStore("! cat /dev/zero >/data/ballast")
	inHome(n, "lab", "head --bytes 10M /dev/urandom >results.bin")
	awaitTransfer(n, createTransfer(n, snapshotOfLab), v1alpha1.ReasonStoreFull)
	restored := runTransfer(n, "{playground: lab, restore: {snapshot: latest, path: "+workFile+"}}")
	inHome(n, "lab", "cmp "+workFile+" "+restored.Folder+"/"+workFile)

	// This stands for a larger claim. The store looks at its free space once a minute.
	inStore("rm /data/ballast")
	after := createTransfer(n, snapshotOfLab)
	for attempt := 1; attempt < 4 && awaitFinished(n, after).Reason == v1alpha1.ReasonStoreFull; attempt++ {
		after = createTransfer(n, snapshotOfLab)
	}
	assert.Greater(t, awaitTransfer(n, after, v1alpha1.ReasonCompleted).Snapshot.Bytes, int64(10<<20))
	s.assertWorkIn(before)
	s.restic(before.Home, "check", "--read-data")
}

func TestBackupNamesAWrongKeyOrPasswordAndRecovers(t *testing.T) {
	t.Parallel()
	s := newStoreWithLab(t)
	n := s.Namespace
	before := runTransfer(n, snapshotOfLab).Snapshot
	const withCopy = "{playground: lab, store: {secretName: copy}, snapshot: {keep: {daily: 0, weekly: 0}}}"
	copied := &corev1.Secret{ObjectMeta: n.Meta("copy")}
	n.Create(copied)
	for key, reason := range map[string]string{"accessKey": v1alpha1.ReasonWrongKey, "secretKey": v1alpha1.ReasonWrongKey, "password": v1alpha1.ReasonWrongPassword} {
		copied.Data = s.secret().Data
		copied.Data[key] = []byte("mistyped")
		require.NoError(t, n.Client.Update(t.Context(), copied))
		assert.NotContains(t, awaitTransfer(n, createTransfer(n, withCopy), reason).Message, "mistyped")
	}
	copied.Data = s.secret().Data
	require.NoError(t, n.Client.Update(t.Context(), copied))
	s.assertWorkIn(runTransfer(n, withCopy).Snapshot)
	s.assertWorkIn(before)
}

func TestBackupIsTakenBesideSomeoneElsesLock(t *testing.T) {
	t.Parallel()
	s := newStoreWithLab(t)
	n := s.Namespace
	home := runTransfer(n, snapshotOfLab).Snapshot.Home

	// An administrator's restic, which waits for its input until it is killed.
	laptop := exec.CommandContext(t.Context(), plainRestic(t), "--no-cache", "backup", "--stdin")
	laptop.Env = append(os.Environ(), s.resticEnv(home)...)
	_, err := laptop.StdinPipe()
	require.NoError(t, err)
	require.NoError(t, laptop.Start())
	n.Eventually(func(c *assert.CollectT) { assert.NotEmpty(c, s.restic(home, "list", "locks", "--no-lock")) })
	require.NoError(t, laptop.Process.Kill())
	require.Error(t, laptop.Wait())

	status := awaitTransfer(n, createTransfer(n, snapshotOfLab), v1alpha1.ReasonNotThinned)
	assert.Equal(t, v1alpha1.TransferSucceeded, status.Phase)
	s.assertWorkIn(status.Snapshot)
	s.restic(home, "unlock")
	runTransfer(n, snapshotOfLab)
}
