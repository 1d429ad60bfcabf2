package console

import (
	"archive/zip"
	"bytes"
	"crypto/rand"
	"fmt"
	"io"
	"mime"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/minio/minio-go/v7"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const (
	oddFolder = "week [1]: a*"
	oddName   = "-<b>Übung &#?%41 \"2\"\n.html"
	// crowded is more files than a folder's list holds.
	crowded = 5001
)

// stocked is a store with two homes. Kim's has odd names and a crowded folder.
type stocked struct {
	*shelf
	kims, other v1alpha1.Snapshot
}

func TestBackups(t *testing.T) {
	t.Parallel()
	s := stocked{shelf: newShelf(t)}
	files := map[string]string{
		"notes.txt": "mine", "empty": "", ".jupyter/settings": "", "passwords": "-> /etc/passwd", "caf\xe9.txt": "Latin-1",
		oddFolder + "/" + oddName: "<script>alert(1)</script>", "week 1: ab/decoy": "a pattern would match this",
	}
	for i := range crowded {
		files[fmt.Sprintf("shots/%04d", i)] = ""
	}
	s.kims, s.other = s.backUp(t, files), s.backUp(t, map[string]string{"thesis.ipynb": "{}"})

	t.Run("a student walks through them and downloads", s.testBrowsing)
	t.Run("a press gets a file back once", s.testRestoring)
	t.Run("the whole home is downloaded as it is now", s.testWholeHome)
	t.Run("a student cannot fill the store", s.testAllowance)
	t.Run("no one reaches another's", s.testIsolation)
	t.Run("staff reach them during a visit", s.testStaff)
	t.Run("staff download archived homes", s.testArchive)
	t.Run("a store's trouble is named", s.testTrouble)
	t.Run("a long download goes on, and a broken one shows", s.testLongDownload)
}

func (s stocked) testBrowsing(t *testing.T) {
	w := s.newWorld(t)
	s.give(w, kim.ID, s.other.Home, s.kims.Home)
	student, root := w.student(kim.ID), snapshotPath(w.labPath(kim.ID), s.kims)

	current, earlier, _ := strings.Cut(student.get(w.labPath(kim.ID)+"/backups").body, "Backups of an earlier disk")
	assert.Contains(t, current, root)
	assert.Contains(t, earlier, snapshotPath(w.labPath(kim.ID), s.other))
	assert.Contains(t, student.get(snapshotPath(w.labPath(kim.ID), s.other)).body, "a backup of an earlier disk")

	top := student.get(root)
	assert.Regexp(t, `(?s)>shots<.*>empty<.*>\.jupyter<`, top.body)
	assert.Contains(t, top.body, "caf\uFFFD.txt")
	assert.NotContains(t, top.body, "Get back caf")
	assert.NotContains(t, top.body, "Download passwords")
	assert.Equal(t, http.StatusConflict, student.get(root+"/download?path=passwords").status)
	assert.Equal(t, "0", student.get(top.target(t, "Download empty")).header.Get("Content-Length"))
	assert.Equal(t, map[string]string{oddFolder + "/" + oddName: "<script>alert(1)</script>"}, student.get(top.target(t, "Download "+oddFolder)).unzip(t))

	inside := student.get(root + fileQuery(oddFolder))
	assert.NotContains(t, inside.body, "<b>")
	file := student.get(inside.target(t, "Download "+oddName))
	assert.Equal(t, "<script>alert(1)</script>", file.body)
	assert.Equal(t, "application/octet-stream", file.header.Get("Content-Type"))
	disposition, parameters, err := mime.ParseMediaType(file.header.Get("Content-Disposition"))
	require.NoError(t, err)
	assert.Equal(t, []string{"attachment", oddName}, []string{disposition, parameters["filename"]})

	last := student.get(root + "?path=shots&page=99").body
	assert.Contains(t, last, "4801 to 5000 of more than 5000")
	assert.Equal(t, filesPerPage, strings.Count(last, ">Get back<"))

	for _, path := range []string{"..", ".", "/notes.txt", "shots/", "shots/../notes.txt", "notes.txt\x00", "*", "caf\xe9.txt", strings.Repeat("a", 5000)} {
		assert.Equal(t, http.StatusNotFound, student.get(root+"/download"+fileQuery(path)).status, "%q", path)
		assert.Equal(t, http.StatusNotFound, student.post(root+"/restore"+fileQuery(path), top.form()).status, "%q", path)
	}
	assert.Equal(t, http.StatusNotFound, student.get(root+"?path=notes.txt").status, "a file is no folder")
	assert.Equal(t, http.StatusNotFound, student.get(strings.TrimSuffix(root, s.kims.ID)+"latest").status)
	assert.Empty(t, w.transfers())
}

func (s stocked) testRestoring(t *testing.T) {
	w := s.newWorld(t)
	s.give(w, kim.ID, s.kims.Home)
	student, replicas := w.student(kim.ID), w.twoReplicas()
	folder := snapshotPath(w.labPath(kim.ID), s.kims) + fileQuery(oddFolder)
	page := student.get(folder)
	button := page.target(t, "Get back "+oddName)
	student.atOnce(2, replicas, func(_ int, b *browser) { assert.Equal(t, http.StatusSeeOther, b.post(button, page.form()).status) })
	progress := student.change(button, student.get(folder).form()) // Back loads the page afresh.
	require.Len(t, w.transfers(), 1)
	assert.Equal(t, &v1alpha1.RestoreAction{Home: s.kims.Home, Snapshot: s.kims.ID, Path: oddFolder + "/" + oddName}, w.transferAt(progress).Spec.Restore)

	assert.Contains(t, student.get(progress).body, "waiting for its turn")
	assert.Contains(t, student.get(progress).body, `http-equiv="refresh"`)
	w.reportTransfer(progress, v1alpha1.TransferStatus{Phase: v1alpha1.TransferRunning, Progress: &v1alpha1.Progress{Files: 1, TotalFiles: 4, Bytes: 2000, TotalBytes: 8000}})
	assert.Contains(t, student.get(progress).body, "1 of 4 files, 2.0 kB of 8.0 kB")

	w.reportTransfer(progress, failed(v1alpha1.ReasonHomeFull))
	failure := student.get(progress)
	assert.Contains(t, failure.body, "has no room for these files")
	assert.NotContains(t, failure.text(), "operator's own words")
	require.Contains(t, failure.text(), `action="`+button+`"`)
	again := student.change(button, failure.form())

	w.reportTransfer(again, succeeded(v1alpha1.TransferResult{Folder: "restored-1"}))
	done := student.get(again)
	assert.Contains(t, done.body, "<bdi>restored-1</bdi>")
	assert.NotContains(t, done.body, `http-equiv="refresh"`)
	assert.Contains(t, done.text(), withTarget(w.labPath(kim.ID), "/lab/tree/restored-1/week%20%5B1%5D:%20a%2A"))
	assert.Equal(t, again, student.change(button, failure.form()), "the same form, after its transfer has finished")
	assert.Len(t, w.transfers(), 2)
}

func (s stocked) testWholeHome(t *testing.T) {
	w := s.newWorld(t)
	s.give(w, kim.ID, s.other.Home)
	student, lab := w.student(kim.ID), w.labPath(kim.ID)
	download := func() string { return student.change(lab+"/download", newKey()) }
	zipped := snapshotPath(lab, s.other) + "/download"

	progress := download()
	require.NotNil(t, w.transferAt(progress).Spec.Snapshot)
	w.reportTransfer(progress, failed(v1alpha1.ReasonStoreFull))
	failure := student.get(progress)
	assert.Contains(t, failure.body, s.other.Time.UTC().Format(timeLayout))
	assert.Contains(t, failure.body, zipped)
	assert.Empty(t, failure.header.Get("Refresh"), "an older one is for them to choose")

	progress = download()
	w.reportTransfer(progress, succeeded(v1alpha1.TransferResult{Snapshot: &s.other}))
	assert.Equal(t, "0; url="+zipped, student.get(progress).header.Get("Refresh"))
	assert.Equal(t, map[string]string{"thesis.ipynb": "{}"}, student.get(zipped).unzip(t))

	w.staff().change(w.path+"/students/s1/stop", nil)
	stopped := serving(v1alpha1.ReasonStopped)
	stopped.LastTransitionTime = metav1.NewTime(s.other.Time.Add(-time.Minute))
	w.report(kim.ID, v1alpha1.PhaseStopped, v1alpha1.ReasonStopped, stopped)
	assert.Equal(t, zipped, download(), "it has not run since")
	w.reportTransfer(student.change(snapshotPath(lab, s.other)+"/restore", failure.form()), succeeded(v1alpha1.TransferResult{Folder: "restored-1"}))
	assert.Contains(t, download(), "/transfers/", "files have come back since")
}

func (s stocked) testAllowance(t *testing.T) {
	w := s.newWorld(t)
	s.give(w, kim.ID, s.other.Home)
	student, staff, lab := w.student(kim.ID), w.staff(), w.labPath(kim.ID)
	resize := func(capacity string) {
		claim := harness.Get[corev1.PersistentVolumeClaim](w.Namespace, w.classroom().StudentRef(kim.ID).ClaimName())
		claim.Status.Capacity = corev1.ResourceList{corev1.ResourceStorage: resource.MustParse(capacity)}
		require.NoError(t, w.Client.Status().Update(t.Context(), claim))
		w.console.store.awaitCache(t.Context(), claim, &corev1.PersistentVolumeClaim{})
	}

	resize("100")
	assert.Contains(t, student.post(lab+"/snapshots", newKey()).body, errOverAllowance.Title)
	assert.Contains(t, student.post(lab+"/download", newKey()).body, errOverAllowance.Title)
	assert.Empty(t, w.transfers())
	staff.press(w.path+"/students/s1/backups", nil)
	assert.Contains(t, staff.change(w.path+"/students/s1/snapshots", newKey()), "/transfers/")
	resize("1Gi")
	assert.Contains(t, student.change(lab+"/download", newKey()), "/transfers/")
}

func (s stocked) testIsolation(t *testing.T) {
	w := s.newWorld(t)
	s.give(w, kim.ID, s.other.Home)
	owner, classmate, key := w.student(kim.ID), w.student(jose.ID), newKey()
	require.Contains(t, owner.get(snapshotPath(w.labPath(kim.ID), s.other)).body, "thesis") // The cache has it now.
	progress := owner.change(w.labPath(kim.ID)+"/snapshots", key)
	assert.Equal(t, http.StatusNotFound, classmate.get(strings.Replace(progress, "/s1/", "/s2/", 1)).status)

	stolen := snapshotPath(w.labPath(jose.ID), s.other)
	for _, isForged := range []bool{false, true} {
		if isForged {
			w.setHomeID(jose.ID, s.other.Home)
		}
		assert.NotContains(t, classmate.get(w.labPath(jose.ID)+"/backups").body, s.other.ID)
		for _, got := range []answer{classmate.get(stolen), classmate.get(stolen + "/download"), classmate.post(stolen+"/restore", key)} {
			assert.Equal(t, http.StatusNotFound, got.status)
			assert.Contains(t, got.body, errNoSnapshot.Title)
		}
	}
	assert.Len(t, w.transfers(), 1)

	w.staff().change(w.path+"/students/s1/suspend", nil)
	assert.Contains(t, owner.get(snapshotPath(w.labPath(kim.ID), s.other)+"/download").body, errSuspended.Title)
	w.remove(w.staff(), kim.ID)
	assert.Equal(t, http.StatusUnauthorized, owner.get(snapshotPath(w.labPath(kim.ID), s.other)+"/download").status)
}

func (s stocked) testStaff(t *testing.T) {
	w := s.newWorld(t)
	s.give(w, kim.ID, s.other.Home)
	staff, page := w.staff(), w.path+"/students/s1"
	file := snapshotPath(page, s.other) + "/download?path=thesis.ipynb"
	assert.Equal(t, page+"?done=backups-visit-needed", staff.get(file).header.Get("Location"))
	assert.NotContains(t, w.student(kim.ID).get(w.labPath(kim.ID)).body, lecturer)

	list := staff.press(page+"/backups", nil)
	assert.Contains(t, list.body, snapshotPath(page, s.other))
	assert.Contains(t, w.student(kim.ID).get(w.labPath(kim.ID)).body, lecturer)
	assert.Equal(t, "{}", staff.get(file).body)
	progress := staff.change(snapshotPath(page, s.other)+"/restore", list.form())
	w.reportTransfer(progress, failed(v1alpha1.ReasonWrongKey))
	assert.Contains(t, staff.get(progress).text(), "WrongKey: The operator's own words.")

	w.patchClass(`{spec: {staff: [` + lecturer + `, tutor@example.edu]}}`)
	colleague := w.follow(w.staffLink("phys", "tutor@example.edu"))
	assert.Equal(t, http.StatusSeeOther, colleague.get(file).status, "a visit is one person's")
	staff.change(w.path+"/playground", nil)
	own := class.StaffPlaygroundID(w.classroom(), lecturer)
	w.Eventually(func(c *assert.CollectT) { assert.Equal(c, http.StatusOK, staff.get(w.labPath(own)+"/backups").status) })
	assert.Equal(t, http.StatusForbidden, colleague.get(w.labPath(own)+"/backups").status)
	assert.Equal(t, http.StatusNotFound, colleague.post(w.path+"/students/"+own+"/backups", nil).status)
}

func (s stocked) testArchive(t *testing.T) {
	w := s.newWorld(t)
	s.give(w, kim.ID, s.other.Home, s.kims.Home)
	staff := w.staff()
	assert.Contains(t, staff.get(w.path+"/archive").body, "Nothing is archived")
	w.remove(staff, kim.ID)
	_, err := s.bucket.ExtendManifest(t.Context(), w.Key("phys"), manifest.Manifest{
		{Student: kim.ID, Name: "Last Year", Home: s.kims.Home, Snapshot: s.kims.ID, Time: time.Now().AddDate(-1, 0, 0)},
		{Student: kim.ID, Name: kim.Name, Email: kim.Email, Former: true, Home: s.other.Home, Snapshot: s.other.ID, Time: time.Now()},
		{Student: "t1", Email: "tutor@example.edu", Staff: true, Home: v1alpha1.NewHomeID(), Snapshot: "0123abcd", Time: time.Now()},
	})
	require.NoError(t, err)

	list := staff.get(w.path + "/archive")
	assert.NotRegexp(t, "Last Year|tutor", list.body)
	zipped := staff.post(list.target(t, "Download the files of Kim Lee"), nil)
	assert.Equal(t, map[string]string{"thesis.ipynb": "{}"}, zipped.unzip(t))
	assert.Contains(t, zipped.header.Get("Content-Disposition"), kim.Email)
	visits, err := class.Member{Student: kim, Classroom: w.classroom()}.Visits(t.Context(), w.Client)
	require.NoError(t, err)
	assert.Len(t, visits, 1)
	assert.Equal(t, http.StatusNotFound, staff.post(w.path+"/archive/"+string(s.kims.Home)+"/"+s.kims.ID, nil).status)
}

func (s stocked) testTrouble(t *testing.T) {
	w := s.newWorld(t)
	s.give(w, kim.ID, s.other.Home)
	student, staff, lab := w.student(kim.ID), w.staff(), w.labPath(kim.ID)
	gone := httptest.NewServer(nil)
	gone.Close()
	for reason, change := range map[string]map[string]string{
		v1alpha1.ReasonWrongPassword:    {"password": "wrong"},
		v1alpha1.ReasonWrongKey:         {"secretKey": "wrong"},
		v1alpha1.ReasonStoreInvalid:     {"bucket": ""},
		v1alpha1.ReasonStoreUnreachable: {"endpoint": gone.URL},
		v1alpha1.ReasonSecretNotFound:   nil,
	} {
		name := strings.ToLower(reason)
		if change != nil {
			w.Create(&corev1.Secret{ObjectMeta: w.Meta(name), Data: s.Secret(""), StringData: change})
		}
		w.patchClass(`{spec: {store: {secretName: ` + name + `}}}`)
		got := staff.press(w.path+"/students/s1/backups", nil)
		assert.Equal(t, http.StatusServiceUnavailable, got.status, reason)
		assert.Contains(t, got.text(), backupCauses[reason])
		assert.Contains(t, got.text(), "For your administrator: <code>"+reason)
	}
	w.patchClass(`{spec: {store: {secretName: wrongkey}}}`)
	refused := student.get(snapshotPath(lab, s.other) + "/download")
	assert.Contains(t, refused.body, storeRefuses)
	assert.NotContains(t, refused.body, "Secret")
	assert.Empty(t, refused.header.Get("Content-Disposition"))
	w.patchClass(`{spec: {store: null}}`)
	assert.Contains(t, student.get(lab+"/backups").body, s.other.ID)
}

func (s stocked) testLongDownload(t *testing.T) {
	w := s.newWorld(t)
	noise := make([]byte, 48<<20) // That is more than restic and the sockets read ahead.
	_, _ = rand.Read(noise)
	big := s.backUp(t, map[string]string{"big": string(noise), "small": "{}"})
	s.give(w, kim.ID, big.Home)
	student, root := w.student(kim.ID), snapshotPath(w.labPath(kim.ID), big)
	impatient := httptest.NewUnstartedServer(w.console)
	impatient.Config.WriteTimeout = time.Nanosecond
	impatient.Start()
	t.Cleanup(impatient.Close)
	begin := func() *http.Response {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, impatient.URL+root+"/download", nil)
		require.NoError(t, err)
		request.AddCookie(student.cookies()[0])
		response, err := impatient.Client().Do(request)
		require.NoError(t, err)
		require.Equal(t, http.StatusOK, response.StatusCode)
		return response
	}

	whole := begin()
	defer whole.Body.Close()
	assert.Contains(t, student.get(root).body, "Download big", "they can browse meanwhile")
	assert.Equal(t, "{}", student.get(root+"/download?path=small").body)
	assert.Equal(t, http.StatusTooManyRequests, student.get(root+"/download").status)
	saved, err := io.ReadAll(whole.Body)
	require.NoError(t, err)
	assert.True(t, bytes.Equal(noise, []byte(answer{status: http.StatusOK, body: string(saved)}.unzip(t)["big"])))

	broken := begin()
	defer broken.Body.Close()
	for object := range s.Client.ListObjectsIter(t.Context(), s.Bucket, minio.ListObjectsOptions{Prefix: "qiskit-v1/homes/" + string(big.Home) + "/data/", Recursive: true}) {
		require.NoError(t, s.Client.RemoveObject(t.Context(), s.Bucket, object.Key, minio.RemoveObjectOptions{}))
	}
	saved, err = io.ReadAll(broken.Body)
	require.ErrorIs(t, err, io.ErrUnexpectedEOF)
	_, err = zip.NewReader(bytes.NewReader(saved), int64(len(saved)))
	assert.ErrorIs(t, err, zip.ErrFormat, "what was saved must not open")
}
