package console

import (
	"bytes"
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

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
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
	IsStaff bool
	Class   *v1alpha1.QiskitClassroom
	Student *studentState
	// IsPosted and IsRestorable are for assets/history.js.
	IsPosted, IsRestorable bool
	// View is the page's own data.
	View any
}

// ClassPath and StudentPath are for pages that have a class or a student.
func (p page) ClassPath() string { return classPath(p.Class) }

func (p page) StudentPath() string { return studentPath(p.Class, p.Student.ID) }

// templates holds each page by name, joined with the layout and the shared parts.
var templates = sync.OnceValue(func() map[string]*template.Template {
	shared := template.Must(template.New("layout.html").Funcs(template.FuncMap{
		"asset":    func(name string) string { return "/assets/" + name + "?v=" + assetVersion() },
		"students": countStudents,
		"home":     describeHome,
		"time":     func(at time.Time) string { return at.UTC().Format(timeLayout) },
	}).ParseFS(files, "templates/shared/*.html"))
	names, _ := fs.Glob(files, "templates/*.html") // The pattern is well formed.
	pages := map[string]*template.Template{}
	for _, name := range names {
		pages[strings.TrimSuffix(path.Base(name), ".html")] = template.Must(template.Must(shared.Clone()).ParseFS(files, name))
	}
	return pages
})

func countStudents(count int) string {
	if count == 1 {
		return "1 student"
	}
	return fmt.Sprintf("%d students", count)
}

// render writes nothing if the template fails.
func (c *call) render(status int, name, title string, view any) error {
	data := page{
		Title: title, Notice: notices[c.r.URL.Query().Get("done")], Visitor: c.identity.email, IsStaff: c.isStaff, Class: c.classroom,
		IsPosted: c.r.Method == http.MethodPost, IsRestorable: c.isStaff && name != refusalPage, View: view,
	}
	if c.member != nil {
		data.Student = new(c.console.stateOf(c.ctx, *c.member))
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
