package transfer

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/submitted"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

var phys = types.NamespacedName{Namespace: "teaching", Name: "phys"}

func (h *home) runWith(ticket store.Ticket, digest v1alpha1.Digest, reason, spec string) task.Report {
	h.t.Helper()
	job := h.job(spec)
	job.Secret, job.Folder, job.Digest = ticket, "ps1", digest
	report := job.Run(h.t.Context())
	require.Equal(h.t, reason, report.Reason, report.Message)
	assert.NoDirExists(h.t, h.path(stagingFolder))
	return report
}

// receive stores material, and has the folder ps1 get it.
func (h *home) receive(reason string, part v1alpha1.Part, material map[string]string) task.Report {
	h.t.Helper()
	var files []parcel.File
	for path, text := range material {
		files = append(files, parcel.TextFile(path, text))
	}
	packed, err := parcel.Pack(files, h.t.TempDir())
	require.NoError(h.t, err)
	defer packed.Close()
	bucket, err := store.Read(h.Secret)
	require.NoError(h.t, err)
	require.NoError(h.t, bucket.PutParcel(h.t.Context(), store.MaterialPlace(phys, packed.Digest), packed))
	require.Contains(h.t, h.objects("coursework"), h.key("coursework/teaching/phys/material/"+string(packed.Digest)+".zip"))
	ticket, err := store.TicketToRead(h.t.Context(), h.Secret, store.MaterialPlace(phys, packed.Digest))
	require.NoError(h.t, err)
	return h.runWith(ticket, packed.Digest, reason, "receive: {part: "+string(part)+"}")
}

func (h *home) deliver(material map[string]string) string {
	h.t.Helper()
	return h.receive(v1alpha1.ReasonCompleted, v1alpha1.PartMaterial, material).Message
}

// send has the folder ps1 sent as a student's parcel.
func (h *home) send(reason, student, id string) task.Report {
	h.t.Helper()
	ticket, err := store.TicketToWrite(h.t.Context(), h.Secret, store.SentPlace(v1alpha1.StudentRef{Classroom: phys, ID: student}, id), true)
	require.NoError(h.t, err)
	return h.runWith(ticket, "", reason, "send: {assignment: ps1}")
}

func (h *home) files(folder string) map[string]string {
	files := map[string]string{}
	require.NoError(h.t, fs.WalkDir(os.DirFS(h.path(folder)), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			files[name] = h.read(filepath.Join(folder, name))
		}
		return err
	}))
	return files
}

func correction(t *testing.T, h *home) {
	h.write("ps1/own.txt", "mine")
	first := map[string]string{"own.txt": "1", "left.txt": "1", "edited.txt": "1", "steady.txt": "1", "deleted.txt": "1", "dropped.txt": "1", "dropped-edited.txt": "1", "data": "1"}
	assert.Contains(t, h.deliver(first), `"own (handed out).txt"`)
	for _, name := range []string{"edited.txt", "steady.txt", "dropped-edited.txt"} {
		h.write("ps1/"+name, "mine")
	}
	require.NoError(t, os.Remove(h.path("ps1/deleted.txt")))

	second := map[string]string{"own.txt": "1", "left.txt": "2", "edited.txt": "2", "steady.txt": "1", "deleted.txt": "1", "data/new.txt": "2"}
	want := map[string]string{
		"own.txt": "mine", "own (handed out).txt": "1", "left.txt": "2", "edited.txt": "mine", "edited (corrected).txt": "2", "steady.txt": "mine", "dropped-edited.txt": "mine", "data/new.txt": "2",
	}
	before := h.read(handedOutPath("ps1"))
	assert.Contains(t, h.deliver(second), `"edited (corrected).txt"`)
	assert.Equal(t, want, h.files("ps1"))
	h.write(handedOutPath("ps1"), before) // As if the Job had been killed at its very end.
	h.deliver(second)
	assert.Equal(t, want, h.files("ps1"))

	h.write("ps1/edited (corrected).txt", "mine too")
	second["edited.txt"], want["edited (corrected).txt"], want["edited (corrected 2).txt"] = "3", "mine too", "3"
	h.deliver(second)
	assert.Equal(t, want, h.files("ps1"))

	assert.Equal(t, "ps1-2", h.receive(v1alpha1.ReasonCompleted, v1alpha1.PartFreshCopy, second).Result.Folder)
	assert.Equal(t, second, h.files("ps1-2"))
	require.NoError(t, os.RemoveAll(h.path("ps1")))
	h.deliver(second)
	assert.Equal(t, second, h.files("ps1"))
}

func deliveryInTheWay(t *testing.T, h *home) {
	h.write("thesis/sheet.txt", "mine")
	require.NoError(t, os.Symlink("thesis", h.path("ps1")))
	material := map[string]string{"sheet.txt": "question"}
	assert.Contains(t, h.receive(v1alpha1.ReasonPathInUse, v1alpha1.PartMaterial, material).Message, `"ps1" must be a folder`)

	require.NoError(t, errors.Join(os.Remove(h.path("ps1")), os.Mkdir(h.path("ps1"), 0o755), os.Symlink("../thesis/sheet.txt", h.path("ps1/sheet.txt"))))
	h.deliver(material)
	assert.Equal(t, map[string]string{"sheet (handed out).txt": "question"}, h.files("ps1"))
	assert.Equal(t, map[string]string{"sheet.txt": "mine"}, h.files("thesis"))
}

func goldenHandedOut(t *testing.T, h *home) {
	golden, err := os.ReadFile("testdata/handed-out-v1.json")
	require.NoError(t, err)
	h.write(".qiskit-coursework/ps1.json", string(golden))
	h.write("ps1/sheet.txt", "question")
	h.deliver(map[string]string{"sheet.txt": "better"})
	assert.Equal(t, map[string]string{"sheet.txt": "better"}, h.files("ps1"))
}

func sending(t *testing.T, h *home) {
	assert.Contains(t, h.send(v1alpha1.ReasonPathNotFound, "kim", "0").Message, `The playground has no "ps1"`)
	require.NoError(t, os.Symlink(t.TempDir(), h.path("ps1")))
	assert.Contains(t, h.send(v1alpha1.ReasonPathNotFound, "kim", "0").Message, "symlink")
	require.NoError(t, os.Remove(h.path("ps1")))

	h.deliver(map[string]string{"sheet.txt": "question"})
	h.write("ps1/.ipynb_checkpoints/sheet-checkpoint.txt", "question")
	assert.True(t, h.send(v1alpha1.ReasonCompleted, "kim", "1").Result.Parcel.Untouched)

	h.write("ps1/sheet.txt", "answer")
	longAgo := time.Now().AddDate(-1, 0, 0)
	require.NoError(t, errors.Join(os.Chtimes(h.path("ps1/sheet.txt"), longAgo, longAgo), os.Symlink("/proc/self/environ", h.path("ps1/keys"))))
	sent := h.send(v1alpha1.ReasonCompleted, "kim", "2").Result.Parcel
	assert.False(t, sent.Untouched)
	assert.True(t, sent.ChangedAt.After(longAgo.AddDate(0, 1, 0)), "a student cannot backdate a file")
	assert.Contains(t, sent.LeftOut, `"keys"`)
	assert.EqualValues(t, 1, sent.Files)

	h.write("ps1/sheet.txt", "a later answer")
	h.send(v1alpha1.ReasonStoreInvalid, "kim", "2")
	bucket, err := store.Read(h.Secret)
	require.NoError(t, err)
	require.NoError(t, bucket.CopyParcel(t.Context(), &strings.Builder{}, store.SentPlace(v1alpha1.StudentRef{Classroom: phys, ID: "kim"}, "2"), sent.Digest), "a ticket cannot be used twice")

	require.NoError(t, os.Truncate(h.path("ps1/sheet.txt"), parcel.Max.Bytes+1))
	h.send(v1alpha1.ReasonTooLarge, "kim", "3")
}

func gathering(t *testing.T, h *home) {
	h.write("ps1/sheet.txt", "answer")
	h.write("ps1/timestamp.txt", "1999")
	stamp := time.Date(2027, time.March, 5, 17, 0, 0, 0, time.UTC)
	list := submitted.List{Classroom: phys, Folder: "ps1", Items: []submitted.Item{{ID: "altered"}, {ID: "lost"}, {ID: "kim", Name: "=1+1", Stamp: stamp}, {ID: "none", State: "missing"}}}
	for i, item := range list.Items[:3] {
		list.Items[i].Parcel = h.send(v1alpha1.ReasonCompleted, item.ID, "1").Result.Parcel
		list.Items[i].Parcel.ID = "1"
	}
	h.put(h.key("coursework/teaching/phys/sent/altered/1.zip"), []byte("other"))
	list.Items[1].Parcel.ID = "2"

	h.ManifestDir, h.Folder = t.TempDir(), "collected"
	require.NoError(t, os.WriteFile(filepath.Join(h.ManifestDir, task.WorkKey), list.Encode(), 0o644))
	assert.Contains(t, h.run(v1alpha1.ReasonIncomplete, "gather: {}").Message, `1 of 4 students. That of "altered", "lost" cannot be read`)
	assert.Equal(t, map[string]string{
		"kim/ps1/sheet.txt": "answer", "kim/ps1/timestamp.txt": "2027-03-05 17:00:00.000000 UTC", "kim/ps1/" + string(list.Items[2].Parcel.Digest[:8]) + "-timestamp.txt": "1999",
	}, h.files("collected/submitted"))
	assert.Regexp(t, `(?s)altered,,,unreadable,.*checksum differs.*lost,,,unreadable,.*\nkim,'=1\+1,.*\nnone,,,missing,`, h.read("collected/manifest.csv"))
}
