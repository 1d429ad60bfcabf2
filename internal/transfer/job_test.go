package transfer

import (
	"encoding/pem"
	"fmt"
	"maps"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const completed = v1alpha1.ReasonCompleted

func TestJob(t *testing.T) {
	store := testenv.StartStore(t)
	for name, test := range map[string]func(*testing.T, *home){
		"gives a lost home back as it was, and only on purpose": lostHome,
		"brings back one path, beside or in place":              onePath,
		"thins past a killed Job's lock":                        thinning,
		"takes an empty home, after an interrupted init":        emptyHome,
		"names what is wrong with the Secret":                   wrongSecret,
		"serves a student only their own home":                  throughGateway,
		"corrects material, and never the student's edits":      correction,
		"delivers nothing through a symlink":                    deliveryInTheWay,
		"knows what version 1 handed out":                       goldenHandedOut,
		"sends a folder once, and says what it left out":        sending,
		"gathers all the work that can be read":                 gathering,
		"opens what version 1 stored":                           golden,
	} {
		t.Run(name, func(t *testing.T) { test(t, newHome(t, store)) })
	}
}

func lostHome(t *testing.T, h *home) {
	for _, name := range []string{"notes/Übung 1.ipynb", "latin-\xe9.txt", "-rf", ".hidden/lost+found/kept", "lost+found/not-the-users", strings.Repeat("n", 255)} {
		h.write(name, name)
	}
	require.NoError(t, os.Symlink("/etc/passwd", h.path("outside")))
	require.NoError(t, os.Link(h.path("-rf"), h.path("twin")))
	require.NoError(t, syscall.Mkfifo(h.path("pipe"), 0o600))
	require.NoError(t, os.Chmod(h.path("-rf"), 0o500))
	taken := h.run(completed, "snapshot: {verify: true}").Result
	assert.Equal(t, "-rf", h.restic("dump", taken.Snapshot.ID, "twin"), "plain restic reads it")
	require.NoError(t, os.RemoveAll(h.path("lost+found")))

	fresh := h.replaced()
	listed := fresh.run(completed, "list: {}").Result
	assert.Empty(t, listed.Snapshots)
	assert.EqualValues(t, 1, listed.EarlierHomes)
	fresh.run(v1alpha1.ReasonSnapshotNotFound, "restore: {snapshot: latest}")

	fresh.write("stale", "from an earlier copy")
	restore := fmt.Sprintf("restore: {snapshot: %q, inPlace: true, checksum: %q}", taken.Snapshot.ID, taken.Checksum)
	fresh.run(v1alpha1.ReasonChecksumMismatch, restore)
	assert.FileExists(t, fresh.path("stale"), "nothing is deleted from a claim that is more than a copy")
	fresh.IsCopy = true
	assert.Equal(t, h.Home, fresh.run(completed, restore).Adopt)
	assert.Empty(t, h.tree("").Differences(fresh.tree("")))

	stranger := h.replaced()
	stranger.Owner.Name = "phys-s2"
	assert.Zero(t, stranger.run(completed, "list: {earlier: true}").Result)
	stranger.run(v1alpha1.ReasonSnapshotNotFound, restore)
}

func onePath(t *testing.T, h *home) {
	h.write("week:1/a[1]*.txt", "first")
	h.write("week:1/a1b.txt", "what the name would match as a pattern")
	h.write("data/x", "data")
	h.run(completed, "snapshot: {}")
	h.write("week:1/a[1]*.txt", "edited")
	h.write(stagingFolder+"/left/by-a-killed-job", "")
	require.NoError(t, os.Chmod(h.path(stagingFolder+"/left"), 0o500))

	const beside = `restore: {snapshot: latest, path: "week:1/a[1]*.txt"}`
	folder := h.run(completed, beside).Result.Folder
	assert.Regexp(t, `^restored-\d{4}-\d\d-\d\d-\d{4}$`, folder)
	assert.Len(t, h.tree(folder), 2, "the file and its folder")
	assert.Equal(t, "first", h.read(folder+"/week:1/a[1]*.txt"))
	assert.Equal(t, "edited", h.read("week:1/a[1]*.txt"))
	assert.Equal(t, folder+"-2", h.run(completed, beside).Result.Folder)
	assert.NoDirExists(t, h.path(stagingFolder))
	h.run(v1alpha1.ReasonExpired, "{expiresAt: '2020-01-01T00:00:00Z', restore: {snapshot: latest, inPlace: true}}")
	h.run(v1alpha1.ReasonPathNotFound, "restore: {snapshot: latest, path: data/x/y, inPlace: true}")

	outside := t.TempDir()
	require.NoError(t, os.RemoveAll(h.path("data")))
	require.NoError(t, os.Symlink(outside, h.path("data")))
	assert.Contains(t, h.run(v1alpha1.ReasonTransferFailed, "restore: {snapshot: latest, path: data/x, inPlace: true}").Message, "symlink")
	assert.Empty(t, h.run(completed, "restore: {snapshot: latest, inPlace: true}").Adopt)
	assert.NoFileExists(t, outside+"/x")
	assert.Equal(t, "data", h.read("data/x"))
	assert.Equal(t, "first", h.read("week:1/a[1]*.txt"))
}

func thinning(t *testing.T, h *home) {
	h.write("a", "a")
	first := h.run(completed, "snapshot: {}").Result.Snapshot
	for _, old := range [][]string{{"--time=2020-01-01 10:00:00", "--tag=archive"}, {"--time=2020-02-01 10:00:00"}} {
		h.restic(append([]string{"backup", "."}, old...)...)
	}
	// It waits for its input, with its lock taken.
	killed := h.plainRestic("backup", "--stdin")
	input, err := killed.StdinPipe()
	require.NoError(t, err)
	defer input.Close()
	require.NoError(t, killed.Start())
	defer killed.Wait() //nolint:errcheck // It was killed.
	hasLock := assert.Eventually(t, func() bool { return len(h.objects("homes/"+string(h.Home)+"/locks/")) > 0 }, 3*time.Minute, 100*time.Millisecond)
	// Until it is waited for, its process id stays in use, as it would in a new pod. So restic alone would not take the lock for stale.
	require.NoError(t, killed.Process.Kill())
	require.True(t, hasLock)

	second := h.run(completed, "snapshot: {keep: {daily: 0, weekly: 0}}").Result.Snapshot
	kept := h.run(completed, "list: {}").Result.Snapshots
	require.Len(t, kept, 3)
	assert.Equal(t, []string{second.ID, first.ID}, []string{kept[0].ID, kept[1].ID}, "those of the last day stay")
	assert.True(t, kept[2].Archive)
}

func emptyHome(t *testing.T, h *home) {
	h.put(h.key("homes/"+string(h.Home)+"/keys/"+strings.Repeat("0", 64)), []byte("{}"))
	assert.Zero(t, h.run(completed, "snapshot: {verify: true}").Result.Snapshot.Files)
	h.run(completed, "restore: {snapshot: latest, inPlace: true}")
	assert.Empty(t, h.tree(""))

	h.put(h.key("homes/"+string(h.Home)+"/snapshots/"+strings.Repeat("0", 64)), []byte("damaged, and perhaps the newest"))
	assert.Contains(t, h.run(v1alpha1.ReasonTransferFailed, "restore: {snapshot: latest, inPlace: true}").Message, "cannot be read")

	damaged := h.replaced()
	damaged.put(h.key("homes/"+string(damaged.Home)+"/snapshots/"+strings.Repeat("0", 64)), []byte("{}"))
	assert.Contains(t, damaged.run(v1alpha1.ReasonStoreInvalid, "snapshot: {}").Message, "lost its file config")
}

func wrongSecret(t *testing.T, h *home) {
	h.loadGolden()
	good := h.Secret
	for _, test := range []struct{ key, value, reason, message string }{
		{"password", string(good["password"]) + "\r\n", completed, "Snapshots found: 1"},
		{"password", "another", v1alpha1.ReasonWrongPassword, "does not open"},
		{"secretKey", "another", v1alpha1.ReasonWrongKey, "refuses the keys"},
		{"accessKey", "", v1alpha1.ReasonStoreInvalid, "lacks accessKey"},
		{"endpoint", "https://user:hunter2@127.0.0.1", v1alpha1.ReasonStoreInvalid, "no user, bucket or path"},
		{"endpoint", string(good["endpoint"]) + "/notebooks", v1alpha1.ReasonStoreInvalid, "no user, bucket or path"},
		{"bucket", "s3://notebooks", v1alpha1.ReasonStoreInvalid, "the name alone"},
		{"ca.crt", "junk", v1alpha1.ReasonStoreInvalid, "PEM"},
	} {
		h.Secret = maps.Clone(good)
		h.Secret[test.key] = []byte(test.value)
		message := h.run(test.reason, "list: {}").Message
		assert.Contains(t, message, test.message)
		assert.NotContains(t, message, "hunter2")
	}

	plain, err := url.Parse(string(good["endpoint"]))
	require.NoError(t, err)
	secure := httptest.NewTLSServer(httputil.NewSingleHostReverseProxy(plain))
	defer secure.Close()
	h.Secret = maps.Clone(good)
	h.Secret["endpoint"] = []byte(secure.Listener.Addr().String())
	assert.Contains(t, h.run(v1alpha1.ReasonStoreInvalid, "list: {}").Message, "as ca.crt")
	h.Secret["ca.crt"] = pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: secure.Certificate().Raw})
	assert.Len(t, h.run(completed, "list: {}").Result.Snapshots, 1)
}
