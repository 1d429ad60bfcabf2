package console

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"embed"
	"fmt"
	"html/template"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

//go:embed templates assets
var files embed.FS

const refusalPage = "message"

// page is what every template is given.
type page struct {
	Title  string
	Notice notice
	// Visitor is the address of whoever is signed in.
	Visitor string
	// IsStaff is true of an assistant too, and Teaches is not.
	IsStaff, Teaches bool
	Tabs             []tab
	Class            *v1alpha1.QiskitClassroom
	Student          *studentState
	Assignment       *v1alpha1.QiskitAssignment
	// MemberPath is this visitor's page about Student, and IsVisit is true if that is a page for staff.
	MemberPath string
	IsVisit    bool
	WayOut     link
	// IsPosted and IsRestorable are for assets/history.js.
	IsPosted, IsRestorable bool
	// View is the page's own data.
	View any
}

// ClassPath and StudentPath are for pages that have a class or a student.
func (p page) ClassPath() string { return classPath(p.Class) }

func (p page) StudentPath() string { return studentPath(p.Class, p.Student.ID) }

// AssignmentPath is the staff's page about Assignment.
func (p page) AssignmentPath() string { return assignmentPath(p.Class, p.Assignment) }

// Zone is the class's time zone. Times of coursework are shown in it, and not in the browser's, so that everyone reads the same.
func (p page) Zone() *time.Location { return class.ZoneOf(p.Class) }

// HasEnded is true after the end of the class's term.
func (p page) HasEnded() bool { return hasEnded(p.Class) }

// templates holds each page by name, joined with the layout and the shared parts.
var templates = sync.OnceValue(func() map[string]*template.Template {
	shared := template.Must(template.New("layout.html").Funcs(template.FuncMap{
		"asset":        func(name string) string { return "/assets/" + name + "?v=" + assetVersion() },
		"students":     countStudents,
		"count":        count,
		"size":         func(size int64) string { return humanize.Bytes(uint64(max(size, 0))) },
		"newKey":       rand.Text,
		"snapshotPath": snapshotPath,
		"home":         describeHome,
		"at":           class.FormatTime,
		"lesson":       class.DescribeLesson,
		"choice":       class.DescribeChoice,
		"hours":        func(hours v1alpha1.Hours) string { return humanize.FormatFloat("#,###.#", hours.Float()) },
		"explain":      explainCoursework,
		"placeholder":  class.IsPlaceholder,
		"time":         func(at time.Time) string { return at.UTC().Format(timeLayout) },
		"datetime":     func(at time.Time) string { return at.UTC().Format(time.RFC3339) },
	}).ParseFS(files, "templates/shared/*.html"))
	names, _ := fs.Glob(files, "templates/*.html") // The pattern is well formed.
	pages := map[string]*template.Template{}
	for _, name := range names {
		pages[strings.TrimSuffix(path.Base(name), ".html")] = template.Must(template.Must(shared.Clone()).ParseFS(files, name))
	}
	return pages
})

func countStudents(students int) string { return count(int64(students), "student") }

func count(number int64, noun string) string {
	if number == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", number, noun)
}

// render writes nothing if the template fails.
func (c *call) render(status int, name, title string, view any) error {
	data := page{
		Title: title, Notice: notices[c.r.URL.Query().Get("done")], Visitor: c.visitorAddress(), IsStaff: c.isStaff, Teaches: c.isStaff && !c.isAssistant, Tabs: c.tabs(), Class: c.classroom,
		IsPosted: c.r.Method == http.MethodPost, IsRestorable: c.isStaff && name != refusalPage, WayOut: c.wayOut, Assignment: c.assignment, View: view,
	}
	c.isRefused = status >= http.StatusBadRequest
	if c.member != nil {
		data.Student, data.MemberPath, data.IsVisit = new(c.console.stateOf(c.ctx, *c.member)), c.memberPath(), c.isVisit()
	}
	var body bytes.Buffer
	if err := templates()[name].Execute(&body, data); err != nil {
		return err
	}
	c.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	c.w.WriteHeader(status)
	_, _ = body.WriteTo(c.w) // A browser that has left cannot be told.
	return nil
}

// assetVersion changes with any asset, so that browsers may keep them for good.
var assetVersion = sync.OnceValue(func() string {
	digest := sha256.New()
	names, _ := fs.Glob(files, "assets/*") // The pattern is well formed, and embedded files can be read.
	for _, name := range names {
		content, _ := files.ReadFile(name)
		digest.Write(content)
	}
	return fmt.Sprintf("%.6x", digest.Sum(nil))
})

func asset(c *call) error {
	name := "assets/" + c.r.PathValue("file")
	if info, err := fs.Stat(files, name); err != nil || info.IsDir() {
		return errNoPage
	}
	// During an upgrade, an old replica may be asked for the new version.
	if c.r.URL.Query().Get("v") == assetVersion() {
		c.w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	}
	http.ServeFileFS(c.w, c.r, files, name)
	return nil
}
