package console

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	bucketstore "github.com/qiskit-playground/qiskit-playground-operator/internal/store"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// give submits a form of files, with fields as names and values in turn.
func (b *browser) give(path string, files map[string]string, typed ...string) answer {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name, content := range files {
		file, _ := form.CreateFormFile("files", name) // A buffer takes all.
		_, _ = io.WriteString(file, content)
	}
	for pair := range slices.Chunk(typed, 2) {
		_ = form.WriteField(pair[0], pair[1])
	}
	_ = form.Close()
	return b.send(http.MethodPost, path, http.Header{"Content-Type": {form.FormDataContentType()}}, &body)
}

func zipped(t testing.TB, files map[string]string) string {
	var made strings.Builder
	archive := zip.NewWriter(&made)
	for name, content := range files {
		_, err := parcel.TextFile(name, content).AddTo(archive, time.Now())
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return made.String()
}

// handOut returns the staff's page about the assignment.
func (b *browser) handOut(files map[string]string, typed ...string) string {
	b.w.t.Helper()
	got := b.give(b.w.path+"/hand-out", files, typed...)
	require.Equal(b.w.t, http.StatusSeeOther, got.status, got.body)
	page, _, _ := strings.Cut(got.header.Get("Location"), "?")
	return page
}

func (w *world) assignmentAt(page string) *v1alpha1.QiskitAssignment {
	return harness.Get[v1alpha1.QiskitAssignment](w.Namespace, path.Base(page))
}

// bindClaim gives a student a volume, as their first start does.
func (w *world) bindClaim(id string) {
	w.Patch("phys-"+id+"-home", &corev1.PersistentVolumeClaim{}, "{spec: {volumeName: volume}}")
	w.Eventually(func(c *assert.CollectT) {
		hasVolume, err := class.Member{Student: *w.classroom().Student(id), Classroom: w.classroom()}.HasVolume(w.t.Context(), w.console.store)
		require.NoError(c, err)
		assert.True(c, hasVolume)
	})
}

// sendFor stores a parcel as a student's Job would.
func (s *shelf) sendFor(w *world, id, name, content string) v1alpha1.Parcel {
	packed, err := parcel.Pack([]parcel.File{parcel.TextFile(name, content)}, w.t.TempDir())
	require.NoError(w.t, err)
	defer packed.Close()
	packed.ID = string(packed.Digest[:12])
	require.NoError(w.t, s.bucket.PutParcel(w.t.Context(), bucketstore.SentPlace(w.classroom().StudentRef(id), packed.ID), packed))
	return packed.Parcel
}

// record stands in for the operator.
func (w *world) record(id string, record coursework.Record) {
	ref := w.classroom().StudentRef(id)
	secret := &corev1.Secret{ObjectMeta: w.Meta(ref.CourseworkName()), Data: record.Encode()}
	secret.Labels = ref.Labels()
	secret.Labels[v1alpha1.LabelComponent] = v1alpha1.ComponentCoursework
	w.Create(secret)
	w.Eventually(func(c *assert.CollectT) {
		assert.NoError(c, w.console.store.Get(w.t.Context(), w.Key(secret.Name), secret))
	})
}

func TestCoursework(t *testing.T) {
	t.Parallel()
	s := newShelf(t)
	for name, test := range map[string]func(*testing.T, *shelf, *world){
		"is handed out once, however often that is pressed": handingOut,
		"keeps what was typed when it is refused":           refusedHandOut,
		"is corrected file by file":                         correcting,
		"is hidden until released, and closed when due":     handingIn,
		"is marked, and returned only to its owner":         marking,
		"is posted as text, and taken down by few":          posting,
	} {
		t.Run(name, func(t *testing.T) { test(t, s, s.newWorld(t)) })
	}
}

func handingOut(t *testing.T, _ *shelf, w *world) {
	staff := w.staff()
	assert.Contains(t, staff.post(w.path+"/timetable/zone", url.Values{"timeZone": {"Mars/Olympus"}}).text(), "not the name of a time zone")
	staff.change(w.path+"/timetable/zone", url.Values{"timeZone": {" America/New_York "}})
	upload := map[string]string{"Archive.ZIP": zipped(t, map[string]string{"ps1/sheet.txt": "question", "__MACOSX/ps1/._sheet.txt": ""})}
	pages := make([]string, 2)
	staff.atOnce(2, w.twoReplicas(), func(i int, b *browser) {
		pages[i] = b.give(w.path+"/hand-out", upload, "due", "2099-07-01T17:00").header.Get("Location")
	})
	page := staff.handOut(upload, "due", "2099-07-01T17:00")
	assert.Equal(t, []string{page + "?done=handed-out", page + "?done=handed-out"}, pages)
	assert.Equal(t, "2099-07-01T21:00:00Z", w.assignmentAt(page).Spec.DueAt.UTC().Format(time.RFC3339))
	assert.Equal(t, map[string]string{"sheet.txt": "question"}, staff.get(page+"/material.zip").unzip(t))
	assert.Contains(t, staff.get(page).text(), "0 of 2 students have the material", "nothing has been seen to arrive")
	assert.Contains(t, staff.give(w.path+"/hand-out", map[string]string{"ps1.txt": "other"}).text(), `already has an assignment with the folder "ps1"`)

	// Two people have the form open, and each changes one time.
	one, other := staff.get(page), staff.get(page)
	staff.change(page+"/times", one.formWith("release", "", "due", "2099-07-02T17:00"))
	staff.change(page+"/times", other.formWith("release", "2099-06-01T09:00", "due", "2099-07-01T17:00"))
	assert.Regexp(t, `(?s)To be released Mon 1 Jun 2099, 09:00 EDT.*Due Thu 2 Jul 2099, 17:00 EDT`, staff.get(page).text())

	for range 2 {
		assert.Contains(t, staff.press(page+"/delete", nil).text(), "None yet")
	}
}

func refusedHandOut(t *testing.T, _ *shelf, w *world) {
	staff, sheet := w.staff(), map[string]string{"sheet.txt": "question"}
	for cause, got := range map[string]answer{
		"Choose files to upload":    staff.give(w.path+"/hand-out", nil, "folder", "<ps1>"),
		"cannot be a folder's name": staff.give(w.path+"/hand-out", sheet, "folder", "<ps1>"),
		"It is not a zip":           staff.give(w.path+"/hand-out", map[string]string{"ps1.zip": "text"}, "folder", "<ps1>"),
		"not both":                  staff.give(w.path+"/hand-out", sheet, "folder", "<ps1>", "path", "ps1"),
		"Press My playground":       staff.give(w.path+"/hand-out", nil, "folder", "<ps1>", "path", "ps1"),
	} {
		assert.Contains(t, got.text(), cause)
		assert.Contains(t, got.body, `value="&lt;ps1&gt;"`, cause)
	}
	assert.Contains(t, staff.give(w.path+"/hand-out", sheet, "due", "2020-01-01T09:00").text(), "That due time has passed")

	request, recorder := httptest.NewRequest(http.MethodPost, consoleURL+w.path+"/hand-out", iotest.ErrReader(io.ErrClosedPipe)), httptest.NewRecorder()
	request.ContentLength = parcel.MaxZipBytes + 1
	request.AddCookie(staff.cookies()[0])
	w.console.ServeHTTP(recorder, request)
	assert.Equal(t, http.StatusRequestEntityTooLarge, recorder.Code, "it is refused unread")
	assert.Contains(t, staff.get(w.path+"/assignments").text(), "None yet")
}

func correcting(t *testing.T, _ *shelf, w *world) {
	staff := w.staff()
	page := staff.handOut(map[string]string{"sheet.txt": "1", "data.zip": "1"}, "folder", "ps1")
	assert.Contains(t, staff.give(page+"/material", map[string]string{"sheet.txt": "2"}).text(), `Replaced "sheet.txt".`)
	assert.Contains(t, staff.give(page+"/material", map[string]string{"sheet.txt": "2"}).header.Get("Location"), "done=same-material")
	assert.Equal(t, map[string]string{"sheet.txt": "2", "data.zip": "1"}, staff.get(page+"/material.zip").unzip(t))
	assert.Contains(t, staff.give(page+"/material", map[string]string{"sheet.txt": "3"}, "replace", "on").text(), `Took away "data.zip".`)
	assert.Contains(t, staff.give(w.path+"/hand-out", map[string]string{"PS1.txt": "1"}).text(), "differs only in its capitals")
	assert.Equal(t, map[string]string{"sheet.txt": "3"}, staff.get(page+"/material.zip").unzip(t))
}

func handingIn(t *testing.T, _ *shelf, w *world) {
	staff, student := w.staff(), w.student(kim.ID)
	w.bindClaim(kim.ID)
	page := staff.handOut(map[string]string{"exam.txt": "question"}, "release", "2099-01-01T09:00")
	list := w.labPath(kim.ID) + "/assignments"
	own, key := list+"/"+path.Base(page), url.Values{"key": {"1"}}
	assert.NotContains(t, student.get(list).body+student.get(w.labPath(kim.ID)).body, "exam<")
	assert.Equal(t, http.StatusNotFound, student.post(own+"/fresh-copy", key).status)

	setTimes := func(times string) {
		w.Patch(path.Base(page), &v1alpha1.QiskitAssignment{}, "{spec: {releaseAt: null, "+times+"}}")
	}
	setTimes("dueAt: '2099-01-01T09:00:00Z'")
	for i := range class.MaxWaitingRequests {
		w.Create(&v1alpha1.QiskitAssignment{ObjectMeta: w.Meta(fmt.Sprint("other", i)), Spec: v1alpha1.AssignmentSpec{Classroom: "phys", Folder: fmt.Sprint("other", i)}})
		student.change(fmt.Sprint(list, "/other", i, "/fresh-copy"), key)
	}
	progress := student.change(own+"/hand-in", key)
	assert.Equal(t, progress, student.change(own+"/hand-in", key))
	assert.Contains(t, student.get(list).text(), "Your hand-in has not ended yet")
	assert.NotContains(t, student.get(w.labPath(kim.ID)+"/backups").text(), "Backing up")
	w.reportTransfer(progress, failed(v1alpha1.ReasonStoreFull))
	assert.Contains(t, student.get(list).text(), "Your last hand-in failed. The place where coursework is kept is full.")
	assert.NotContains(t, student.get(progress).text(), "The operator's own words")

	setTimes("dueAt: '2020-01-01T09:00:00Z'")
	assert.Contains(t, student.post(own+"/hand-in", url.Values{"key": {"2"}}).text(), "The due time has passed")
	assert.Contains(t, staff.press(page+"/students/"+kim.ID+"/extension", url.Values{"due": {"2099-01-01T09:00"}}).text(), "(extension)")
	assert.NotEqual(t, progress, student.change(own+"/hand-in", url.Values{"key": {"2"}}))
}

func marking(t *testing.T, s *shelf, w *world) {
	staff := w.staff()
	page := staff.handOut(map[string]string{"ps1.txt": "question"})
	name := path.Base(page)
	work := &coursework.Work{Parcel: s.sendFor(w, kim.ID, "ps1.txt", "answer"), IsHandIn: true, At: time.Now()}
	w.record(kim.ID, coursework.Record{Entries: map[string]coursework.Entry{name: {Work: work}}})
	assert.Contains(t, staff.press(page+"/collect", url.Values{"key": {"1"}}).text(), "The work of 1 student is still to be collected")
	assert.NotContains(t, staff.get(page+"?show=in").body, jose.Email)
	assert.NotContains(t, staff.get(page+"?q=nunez").body, kim.Email)
	files := staff.get(page + "/collected.zip").unzip(t)
	assert.Equal(t, "answer", files["submitted/s1/ps1/ps1.txt"])
	assert.Contains(t, files["manifest.csv"], "s2,José Núñez,jose@example.edu,open,")

	returned := staff.give(page+"/feedback", map[string]string{"f.zip": zipped(t, map[string]string{"feedback/s1/ps1/f.html": "good", "feedback/<b>/ps1/f.html": ""})})
	assert.Regexp(t, `(?s)Feedback for 1 student is stored.*none for 1 student.*&lt;b&gt;`, returned.body)
	own := w.student(kim.ID).get(w.labPath(kim.ID) + "/assignments/" + name + "/feedback.zip")
	assert.Equal(t, map[string]string{"f.html": "good"}, own.unzip(t))
	assert.Equal(t, "application/octet-stream", own.header.Get("Content-Type"))
	assert.Equal(t, http.StatusNotFound, w.student(jose.ID).get(w.labPath(jose.ID)+"/assignments/"+name+"/feedback.zip").status)

	w.createClass("chem", "chemist@example.edu")
	chemist := w.follow(w.staffLink("chem", "chemist@example.edu"))
	assert.Equal(t, http.StatusNotFound, chemist.get(strings.Replace(page, "/phys/", "/chem/", 1)+"/material.zip").status, "another class's assignment")

	staff.change(page+"/delete", nil)
	assert.NotContains(t, staff.get(staff.handOut(map[string]string{"ps1.txt": "other"})).text(), "Handed in", "the work for one that was deleted")
}

func posting(t *testing.T, s *shelf, w *world) {
	staff, author, reader := w.staff(), w.student(kim.ID), w.student(jose.ID)
	post := coursework.Post{Parcel: s.sendFor(w, kim.ID, "page.html", "<script>"), Title: "<script>", Name: "<img>", At: time.Now()}
	w.record(kim.ID, coursework.Record{Posts: []coursework.Post{post}})
	w.bindClaim(jose.ID)
	board, key := w.labPath(jose.ID)+"/board", "/s1-"+post.ID
	assert.Contains(t, reader.post(board+key+"/copy", url.Values{"key": {"1"}}).text(), "no longer on the board", "sharing is off")
	staff.change(w.path+"/sharing", url.Values{"sharing": {"on"}})

	shown := reader.get(board)
	assert.Contains(t, shown.body, "&lt;script&gt;")
	assert.NotRegexp(t, `<script>|<img>|kim@`, shown.body)
	assert.Equal(t, "s1-"+post.ID, w.transferAt(reader.change(board+key+"/copy", shown.form())).Spec.Receive.Post)
	assert.Regexp(t, `(?s)Name one file or folder.*value="Mine"`, reader.post(board, shown.formWith("path", "../x", "title", "Mine")).body)
	assert.Equal(t, http.StatusForbidden, reader.post(board+key+"/take-down", nil).status)
	assert.Contains(t, staff.get(w.path+"/board"+key+"/download").header.Get("Content-Disposition"), "attachment")

	for range 2 {
		assert.Contains(t, author.press(w.labPath(kim.ID)+"/board"+key+"/take-down", nil).text(), "There are none")
	}
	_, err := s.bucket.FetchParcel(t.Context(), bucketstore.SentPlace(w.classroom().StudentRef(kim.ID), post.ID), post.Digest, t.TempDir())
	assert.ErrorContains(t, err, "no longer has these files")
}

func TestAConsoleWithAnOlderRoleStillOpensPlaygrounds(t *testing.T) {
	w := newWorld(t, kim)
	var roles rbacv1.RoleList
	require.NoError(t, w.Client.List(t.Context(), &roles, client.InNamespace(w.Name)))
	role := &roles.Items[0]
	role.Rules = slices.DeleteFunc(role.Rules, func(rule rbacv1.PolicyRule) bool { return rule.Resources[0] == "qiskitassignments" })
	require.NoError(t, w.Client.Update(t.Context(), role))
	staff := w.staff()
	w.Eventually(func(c *assert.CollectT) {
		assert.Contains(c, staff.get(w.path+"/assignments").text(), errNoCoursework.Title)
	})
	assert.Contains(t, w.student(kim.ID).get(w.labPath(kim.ID)).text(), "Open my playground")
}
