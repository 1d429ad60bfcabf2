package console

import (
	"archive/zip"
	"html"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	bucketstore "github.com/qiskit-playground/qiskit-playground-operator/internal/store"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/restic"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// shelf is a real store, whose homes several worlds can share. The tests stand in for the transfers' controller.
type shelf struct {
	*testenv.Store
	bucket *bucketstore.Bucket
}

func newShelf(t *testing.T) *shelf {
	t.Helper()
	s := &shelf{Store: testenv.StartStore(t)}
	var err error
	s.bucket, err = bucketstore.Read(s.Secret(""))
	require.NoError(t, err)
	return s
}

// backUp makes a home with one snapshot of these files. Content that begins with "-> " makes a link.
func (s *shelf) backUp(t *testing.T, files map[string]string) v1alpha1.Snapshot {
	t.Helper()
	dir, id := t.TempDir(), v1alpha1.NewHomeID()
	for name, content := range files {
		file := filepath.Join(dir, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(file), 0o755))
		if target, isLink := strings.CutPrefix(content, "-> "); isLink {
			require.NoError(t, os.Symlink(target, file))
		} else {
			require.NoError(t, os.WriteFile(file, []byte(content), 0o644))
		}
	}
	require.NoError(t, s.bucket.Home(id).Init(t.Context()))
	taken, _, err := s.bucket.Home(id).Backup(t.Context(), restic.Backup{Dir: dir, Progress: func(v1alpha1.Progress) {}})
	require.NoError(t, err)
	return v1alpha1.Snapshot{ID: taken.ShortID(), Home: id, Time: metav1.NewTime(taken.Time), Files: taken.Files, Bytes: taken.Bytes}
}

// newWorld has Kim and José running, and the store as its console's.
func (s *shelf) newWorld(t *testing.T) *world {
	t.Helper()
	w := newWorld(t, kim, jose)
	w.launch(kim.ID)
	w.launch(jose.ID)
	w.Create(&corev1.Secret{ObjectMeta: w.Meta("store"), Data: s.Secret("")})
	var consoles corev1.ConfigMapList
	require.NoError(t, w.Client.List(t.Context(), &consoles, client.InNamespace(w.Name), client.MatchingLabels{v1alpha1.LabelName: v1alpha1.ConsoleAppName}))
	w.Patch(consoles.Items[0].Name, &corev1.ConfigMap{}, `{data: {store: store}}`)
	return w
}

// give makes each home the student's in turn, so that the last is that of their claim.
func (s *shelf) give(w *world, id string, homes ...v1alpha1.HomeID) {
	w.t.Helper()
	for _, home := range homes {
		require.NoError(w.t, s.bucket.PrepareHome(w.t.Context(), bucketstore.StudentOwner(w.classroom().StudentRef(id)), home))
		w.setHomeID(id, home)
	}
}

// setHomeID writes on a student's claim, and waits until the console sees the id in their Secret too.
func (w *world) setHomeID(id string, home v1alpha1.HomeID) {
	w.t.Helper()
	ref := w.classroom().StudentRef(id)
	w.Patch(ref.ClaimName(), &corev1.PersistentVolumeClaim{}, `{metadata: {annotations: {`+v1alpha1.AnnotationHomeID+`: "`+string(home)+`"}}}`)
	w.Eventually(func(c *assert.CollectT) {
		claim, secret := &corev1.PersistentVolumeClaim{}, &corev1.Secret{}
		require.NoError(c, w.console.store.Get(w.t.Context(), w.Key(ref.ClaimName()), claim))
		require.NoError(c, w.console.store.Get(w.t.Context(), w.Key(ref.SecretName()), secret))
		assert.Equal(c, home, v1alpha1.HomeIDOf(claim))
		assert.Contains(c, class.HomeIDsIn(nil, secret), home)
	})
}

func (w *world) transfers() []v1alpha1.QiskitTransfer {
	w.t.Helper()
	var list v1alpha1.QiskitTransferList
	require.NoError(w.t, w.Client.List(w.t.Context(), &list, client.InNamespace(w.Name)))
	return list.Items
}

// transferAt is the one that a page follows.
func (w *world) transferAt(page string) *v1alpha1.QiskitTransfer {
	w.t.Helper()
	return harness.Get[v1alpha1.QiskitTransfer](w.Namespace, filepath.Base(page))
}

func (w *world) reportTransfer(page string, status v1alpha1.TransferStatus) {
	w.t.Helper()
	transfer := w.transferAt(page)
	if transfer.Status = status; transfer.IsFinished() {
		transfer.Status.FinishedAt = new(metav1.Now())
	}
	require.NoError(w.t, w.Client.Status().Update(w.t.Context(), transfer))
}

func succeeded(result v1alpha1.TransferResult) v1alpha1.TransferStatus {
	return v1alpha1.TransferStatus{Phase: v1alpha1.TransferSucceeded, Reason: v1alpha1.ReasonCompleted, TransferResult: result}
}

func failed(reason string) v1alpha1.TransferStatus {
	return v1alpha1.TransferStatus{Phase: v1alpha1.TransferFailed, Reason: reason, Message: "The operator's own words."}
}

var labelledTarget = regexp.MustCompile(`(?:href|formaction)="([^"]*)" aria-label="([^"]*)"`)

// target is where the link or the button with this label leads.
func (a answer) target(t testing.TB, label string) string {
	t.Helper()
	for _, match := range labelledTarget.FindAllStringSubmatch(a.body, -1) {
		if html.UnescapeString(match[2]) == label {
			return html.UnescapeString(match[1])
		}
	}
	require.Failf(t, "no such link or button", "%q in\n%s", label, a.body)
	return ""
}

// unzip returns the files of a download, and not its folders.
func (a answer) unzip(t testing.TB) map[string]string {
	t.Helper()
	require.Equal(t, http.StatusOK, a.status, a.body)
	archive, err := zip.NewReader(strings.NewReader(a.body), int64(len(a.body)))
	require.NoError(t, err)
	files := map[string]string{}
	for _, file := range archive.File {
		opened, err := file.Open()
		require.NoError(t, err)
		content, err := io.ReadAll(opened)
		require.NoError(t, err)
		if !file.FileInfo().IsDir() {
			files[file.Name] = string(content)
		}
	}
	return files
}
