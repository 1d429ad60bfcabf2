package console

import (
	"bytes"
	"crypto/rand"
	"net/http"
	"strconv"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/roster"
)

const maxLinkDays = 366

// linkSigner makes students' links that all expire together.
type linkSigner struct {
	prefix  string
	key     class.LinkKey
	expires time.Time
}

func (c *Console) newLinkSigner(call *call) (linkSigner, error) {
	days, err := strconv.Atoi(call.r.PostFormValue("days"))
	if err != nil || days < 1 || days > maxLinkDays {
		return linkSigner{}, errBadForm
	}
	key, err := class.LoadLinkKey(call.ctx, c.store.cache, call.classroom)
	return linkSigner{prefix: c.options.URL + class.LinkPath, key: key, expires: time.Now().UTC().AddDate(0, 0, days)}, err
}

// link is empty for a student whose playground is yet to be made.
func (m linkSigner) link(playground *v1alpha1.QiskitPlayground) string {
	if playground == nil || playground.Annotations[v1alpha1.AnnotationEnrolment] == "" {
		return ""
	}
	return m.prefix + m.key.ForStudent(playground, m.expires)
}

func (m linkSigner) expiry() string { return m.expires.Format("2006-01-02 15:04 MST") }

func showExportForm(call *call) error {
	return call.render(http.StatusOK, "export", "Export links", nil)
}

func (c *Console) exportLinks(call *call) error {
	signer, err := c.newLinkSigner(call)
	if err != nil {
		return err
	}
	studentStates, err := c.studentStates(call)
	if err != nil {
		return err
	}
	rows := [][]string{{"Name", "Email", "Link", "Expires", "Note"}}
	for _, s := range studentStates {
		switch address := signer.link(s.playground); {
		case address == "":
			rows = append(rows, []string{s.Name, s.Email, "", "", "No playground yet; export again later"})
		case s.State == stateSuspended:
			rows = append(rows, []string{s.Name, s.Email, address, signer.expiry(), "Suspended"})
		default:
			rows = append(rows, []string{s.Name, s.Email, address, signer.expiry(), ""})
		}
	}
	var file bytes.Buffer
	if err := roster.WriteCSV(&file, rows); err != nil {
		return err
	}
	call.w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	call.w.Header().Set("Content-Disposition", `attachment; filename="`+call.classroom.Name+`-links.csv"`)
	_, _ = file.WriteTo(call.w) // A browser that has left cannot be told.
	return nil
}

type linkView struct {
	Address, Expiry string
	Replaced        bool
}

func (c *Console) showStudentLink(call *call) error {
	signer, err := c.newLinkSigner(call)
	if err != nil {
		return err
	}
	return call.renderLink(linkView{Address: signer.link(call.playground), Expiry: signer.expiry()})
}

// replaceStudentLink ends all the student's earlier links, and the sessions that came from them.
func (c *Console) replaceStudentLink(call *call) error {
	signer, err := c.newLinkSigner(call)
	if err != nil {
		return err
	}
	enrolment := rand.Text()
	if err := c.annotateStudent(call, v1alpha1.AnnotationEnrolment, enrolment); err != nil {
		return err
	}
	renewed := call.playground.DeepCopy()
	renewed.Annotations = map[string]string{v1alpha1.AnnotationEnrolment: enrolment}
	return call.renderLink(linkView{Address: signer.link(renewed), Expiry: signer.expiry(), Replaced: true})
}

func (c *call) renderLink(view linkView) error {
	if view.Address == "" {
		return errNoPlayground
	}
	return c.render(http.StatusOK, "link", "Personal link", view)
}
