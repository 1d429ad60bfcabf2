package integration

import (
	"context"
	"net/http"
	"net/http/httptest"
	"path"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const someHome = "0123456789abcdef0123456789abcdef"

var someSnapshot = v1alpha1.Snapshot{ID: "4f9c1e07", Home: someHome, Time: metav1.Date(2026, 3, 4, 12, 0, 0, 0, time.UTC), Files: 3, Bytes: 3 << 20}

// withHomes has the playground "lab" and the kept claim "left-home", and no operator.
func withHomes(t *testing.T) *world {
	t.Helper()
	t.Parallel()
	w := newWorld(t, plain)
	w.CreatePlayground("lab", withStorage)
	w.Create(newHomeClaim(w, "left-home"))
	return w
}

// pluginTransfer runs a command line that makes one transfer, and ends that with status.
func (w *world) pluginTransfer(line string, status v1alpha1.TransferStatus) (v1alpha1.TransferSpec, outcome) {
	w.t.Helper()
	running := w.startPlugin(w.t.Context(), "", line)
	transfer := w.awaitOpenTransfer()
	w.reportTransfer(transfer, status)
	return transfer.Spec, <-running
}

func TestPluginTakesAndListsSnapshots(t *testing.T) {
	w := withHomes(t)
	listed := completedWith(v1alpha1.TransferResult{Snapshots: []v1alpha1.Snapshot{someSnapshot}})
	spec, ended := w.pluginTransfer("snapshots lab", listed)
	assert.Equal(t, v1alpha1.TransferSpec{Playground: "lab", List: &v1alpha1.ListAction{}}, spec)
	assert.Regexp(t, `\n4f9c1e07 +2026-03-0.* 3 +3.0 MiB +- +-\n$`, ended.out)

	spec, ended = w.pluginTransfer("snapshots lab --earlier", listed)
	assert.True(t, spec.List.Earlier)
	assert.Contains(t, ended.out, someHome)

	_, ended = w.pluginTransfer("snapshots lab --store far -o json", completedWith(v1alpha1.TransferResult{EarlierHomes: 1}))
	assert.JSONEq(t, `{"items": []}`, ended.out)
	assert.Contains(t, ended.errOut, "1 earlier home of this name. `kubectl qiskit snapshots lab --earlier --store far -n "+w.Name+"`")
	assert.Empty(t, w.transfersLeft(), "a listing leaves no transfer")

	partial := completedWith(v1alpha1.TransferResult{Snapshot: &someSnapshot})
	partial.Reason, partial.Message = v1alpha1.ReasonIncomplete, "Cannot read \x1b[2Jsecret."
	spec, ended = w.pluginTransfer("snapshot left --store far", partial)
	assert.Equal(t, v1alpha1.TransferSpec{Claim: "left-home", Store: &v1alpha1.Store{SecretName: "far"}, Snapshot: &v1alpha1.SnapshotAction{}}, spec)
	assert.Equal(t, "Took the snapshot 4f9c1e07 of \"left\", with 3 files (3.0 MiB).\n", ended.out)
	assert.Contains(t, ended.errOut, "warning: Cannot read \ufffd[2Jsecret.\n")

	_, ended = w.pluginTransfer("snapshot lab", failedFor(v1alpha1.ReasonStoreFull, "The bucket is full."))
	assert.Equal(t, 1, ended.status)
	assert.Contains(t, ended.errOut, "StoreFull: The bucket is full")
}

func TestPluginRestoresASnapshot(t *testing.T) {
	w := withHomes(t)
	restored := completedWith(v1alpha1.TransferResult{Snapshot: &someSnapshot, Folder: "restored-1"})
	spec, ended := w.pluginTransfer("restore lab --snapshot latest --path ~/course/", restored)
	assert.Equal(t, &v1alpha1.RestoreAction{Snapshot: "latest", Path: "course"}, spec.Restore)
	assert.Contains(t, ended.out, "to ~/restored-1/course")

	spec, ended = w.pluginTransfer("restore left --snapshot 4F9C1E07 --force --home "+someHome, restored)
	assert.Equal(t, &v1alpha1.RestoreAction{Snapshot: "4f9c1e07", Home: someHome, InPlace: true}, spec.Restore)
	assert.Contains(t, ended.out, "in place")

	_, ended = w.pluginTransfer("restore lab --snapshot latest", failedFor(v1alpha1.ReasonSnapshotNotFound, "There is none."))
	assert.Contains(t, ended.errOut, "--earlier")

	w.CreatePlayground("bare", `{image: notebook:1}`)
	before := len(w.transfersLeft())
	for line, why := range map[string]string{
		"restore lab":                               "FILE | --snapshot ID",
		"restore lab a.tgz --snapshot latest":       "either a FILE or --snapshot",
		"restore lab a.tgz --path a":                "need --snapshot",
		"restore lab deadbeef":                      "write --snapshot deadbeef",
		"restore lab --snapshot yesterday":          "like 4f9c1e07",
		"restore lab --snapshot latest --path=":     "--path is empty",
		"restore lab --snapshot latest --path ../a": "outside the home",
		"restore lab --snapshot latest --home 0123": "all 32 digits",
		"restore lost --snapshot latest":            "create its playground again",
		"snapshot bare":                             "has no claim",
	} {
		w.pluginRefuses(line, why)
	}
	assert.Len(t, w.transfersLeft(), before)
}

func TestARestoreExpiresByTheClustersClock(t *testing.T) {
	w := withHomes(t)
	proxy := testenv.NewProxy(t, w.server.Config)
	proxy.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if !r.URL.Query().Has("dryRun") {
			next.ServeHTTP(rw, r)
			return
		}
		answer := httptest.NewRecorder()
		next.ServeHTTP(answer, r)
		rw.Header().Set("Content-Type", "application/json")
		_, _ = rw.Write(regexp.MustCompile(`"creationTimestamp":"[^"]+"`).ReplaceAll(answer.Body.Bytes(), []byte(`"creationTimestamp":"2001-02-03T04:00:00Z"`)))
	})
	spec, _ := w.pluginThrough(proxy.Config).pluginTransfer("restore lab --snapshot latest", completedWith(v1alpha1.TransferResult{}))
	assert.Equal(t, time.Date(2001, 2, 3, 5, 0, 0, 0, time.UTC), spec.ExpiresAt.UTC())
}

func TestPluginTellsAnAbsentOperatorFromAQueue(t *testing.T) {
	w := withHomes(t)
	w.pluginRefuses("snapshot lab --timeout 300ms", "the operator does not answer")
	assert.Empty(t, w.transfersLeft())

	// The operator holds the restore back, since the playground is starting. The plugin reads each probe only once that is answered.
	w.start(testenv.Operator{})
	w.AwaitReason("lab", v1alpha1.ReasonStarting)
	var answered atomic.Int32
	proxy := testenv.NewProxy(t, w.server.Config)
	proxy.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if name := path.Base(r.URL.Path); r.Method == http.MethodGet && strings.HasPrefix(name, "probe-") {
			assert.EventuallyWithT(t, func(c *assert.CollectT) {
				probe := &v1alpha1.QiskitTransfer{}
				if err := w.Client.Get(t.Context(), w.Key(name), probe); !apierrors.IsNotFound(err) {
					assert.Equal(c, v1alpha1.ReasonExpired, probe.Status.Reason)
				}
			}, w.Patience, 50*time.Millisecond)
			answered.Add(1)
		}
		next.ServeHTTP(rw, r)
	})
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	running := w.pluginThrough(proxy.Config).startPlugin(ctx, "", "restore lab --snapshot latest --force --timeout 300ms")
	w.Eventually(func(c *assert.CollectT) { assert.GreaterOrEqual(c, answered.Load(), int32(3)) })
	interrupt()
	ended := <-running
	assert.Equal(t, 130, ended.status)
	assert.Regexp(t, `\nWaiting (?s:.*)\nerror: .*withdrawn.*run it again to finish\n$`, ended.errOut)
	assert.Empty(t, w.transfersLeft())
}

func TestAWaitOutlastsAGapInTheConnection(t *testing.T) {
	w := withHomes(t)
	var readings atomic.Int32
	proxy := testenv.NewProxy(t, w.server.Config)
	proxy.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		if strings.Contains(r.URL.Path, "/qiskittransfers/") && readings.Add(1) <= 2 {
			http.Error(rw, "away", http.StatusBadGateway)
			return
		}
		next.ServeHTTP(rw, r)
	})
	_, ended := w.pluginThrough(proxy.Config).pluginTransfer("snapshot lab -o name", completedWith(v1alpha1.TransferResult{Snapshot: &someSnapshot}))
	assert.Equal(t, "4f9c1e07\n", ended.out, ended.errOut)
}

func TestPluginNamesAnOperatorThatIsTooOldForSnapshots(t *testing.T) {
	w := withHomes(t)
	proxy := testenv.NewProxy(t, w.server.Config)
	proxy.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
		r.Header.Del("Accept-Encoding")
		answer := httptest.NewRecorder()
		next.ServeHTTP(answer, r)
		rw.Header().Set("Content-Type", answer.Header().Get("Content-Type"))
		rw.WriteHeader(answer.Code)
		_, _ = rw.Write([]byte(strings.NewReplacer("QiskitTransfer", "Other", "qiskittransfer", "other").Replace(answer.Body.String())))
	})
	w.pluginThrough(proxy.Config).pluginRefuses("restore lab --snapshot latest", "too old for snapshots")
}

func TestPluginTurnsBackupsOn(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	w.plugin("create daily --wait=false --backup")
	assert.Equal(t, &v1alpha1.Backup{}, w.playground("daily").Spec.Backup)
	w.plugin("class create phys --backup-every 2d --backup-secret near --store far")
	assert.Equal(t, &v1alpha1.Backup{SecretName: "near", Every: &metav1.Duration{Duration: 48 * time.Hour}}, w.phys().Spec.Template.Backup)
	assert.Equal(t, &v1alpha1.Store{SecretName: "far"}, w.phys().Spec.Store)
	w.pluginRefuses("create x --wait=false --backup --no-storage", "storage or pvc")

	playground := w.playground("daily")
	playground.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionBackedUp, Status: metav1.ConditionFalse, Reason: v1alpha1.ReasonWrongKey, LastTransitionTime: metav1.Now()}}
	require.NoError(t, w.Client.Status().Update(t.Context(), playground))
	assert.Regexp(t, `BACKUP\ndaily .* WrongKey\n`, w.plugin("list -o wide"))
}
