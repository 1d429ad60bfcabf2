package console

import (
	"net/http"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/link"
)

const callbackPath = "/oidc/callback"

// route is one thing that the console answers. A GET changes nothing in the cluster.
type route struct {
	pattern string
	// admit refuses those who may not use the route, and fills in what the path names.
	admit  func(*call) error
	handle func(*call) error
}

func (c *Console) routes() []route {
	const (
		class   = "/classes/{namespace}/{class}"
		student = class + "/students/{id}"
		lab     = "/lab/{namespace}/{class}/{id}"
	)
	return []route{
		{"GET /healthz", anyone, health},
		{"GET /assets/{file}", anyone, asset},
		{"GET /", anyone, func(*call) error { return errNoPage }},
		{"GET /{$}", anyone, c.home},
		{"GET " + link.Path + "{token}", anyone, c.showLink},
		{"POST " + link.Path + "{token}", anyone, c.followLink},
		{"POST /oidc/start", anyone, c.startOIDC},
		{"GET " + callbackPath, anyone, c.finishOIDC},
		{"POST /sign-out", anyone, c.signOut},

		{"GET " + lab, c.thatStudent, c.showLab},
		{"POST " + lab, c.thatStudent, c.wakeLab},
		{"GET " + lab + "/opening", c.thatStudent, c.openLab},

		{"GET " + class, c.staff, c.showClass},
		{"POST " + class + "/start", c.staff, c.startClass},
		{"GET " + class + "/stop", c.staff, confirm(stopAllQuestion)},
		{"POST " + class + "/stop", c.staff, c.stopClass},
		{"GET " + class + "/restart", c.staff, confirm(restartAllQuestion)},
		{"POST " + class + "/restart", c.staff, c.restartClass},
		{"GET " + class + "/roster", c.staff, showRosterForm},
		{"POST " + class + "/roster", c.staff, c.previewRoster},
		{"POST " + class + "/roster/apply", c.staff, c.applyRoster},
		{"GET " + class + "/add", c.staff, showAddForm},
		{"POST " + class + "/add", c.staff, c.addStudent},
		{"GET " + class + "/links", c.staff, showExportForm},
		{"POST " + class + "/links", c.staff, c.exportLinks},

		{"GET " + student, c.staff, showStudent},
		{"POST " + student, c.staff, c.editStudent},
		{"POST " + student + "/start", c.staff, c.startStudent},
		{"POST " + student + "/stop", c.staff, c.stopStudent},
		{"POST " + student + "/restart", c.staff, c.restartStudent},
		{"POST " + student + "/suspend", c.staff, c.setSuspended(true, "suspended")},
		{"POST " + student + "/resume", c.staff, c.setSuspended(false, "resumed")},
		{"POST " + student + "/link", c.staff, c.showStudentLink},
		{"POST " + student + "/new-link", c.staff, c.replaceStudentLink},
		{"GET " + student + "/remove", c.staff, confirm(removeQuestion)},
		{"POST " + student + "/remove", c.staff, c.removeStudent},
	}
}

func classPath(class *v1alpha1.QiskitClassroom) string {
	return "/classes/" + class.Namespace + "/" + class.Name
}

func studentPath(class *v1alpha1.QiskitClassroom, id string) string {
	return classPath(class) + "/students/" + id
}

func labPath(class *v1alpha1.QiskitClassroom, id string) string {
	return "/lab/" + class.Namespace + "/" + class.Name + "/" + id
}

func health(c *call) error {
	c.w.WriteHeader(http.StatusOK)
	return nil
}
