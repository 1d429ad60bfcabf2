package console

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/roster"
)

// The most that a request's body may hold.
const (
	maxForm = 16 << 10
	// maxStaffForm has room for a preview, which carries its file in base64 and a full class's people in percent-encoding.
	maxStaffForm = roster.MaxSize*4/3 + 4<<20
)

// call is one request, and what is known about it so far.
type call struct {
	console *Console
	w       http.ResponseWriter
	r       *http.Request
	ctx     context.Context

	// The rest is set on admission. The objects are the cache's own: copy one before changing it.
	visitor visitor
	// identity is the one of the visitor's under which they were admitted.
	identity identity
	// isStaff is true of an assistant too.
	isStaff, isAssistant bool
	classroom            *v1alpha1.QiskitClassroom
	member               *class.Member
	// assignment is the one in the path.
	assignment *v1alpha1.QiskitAssignment
	// bringsFiles leaves the body, which may be large, for the handler to read.
	bringsFiles bool
	// wayOut, if set, is where a refusal leads.
	wayOut link
	// events are for the class's history, and actor is who to name there if that is not the identity.
	events []history.Event
	actor  string
	// isRefused is set once a page has said no.
	isRefused bool
}

// Playgrounds run their users' own pages on sibling hosts, which browsers count
// as the same site. So nothing here relies on SameSite.
func setSecurityHeaders(header http.Header) {
	header.Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'")
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Origin-Agent-Cluster", "?1")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("X-Frame-Options", "DENY")
	header.Set("X-Robots-Tag", "noindex")
	header.Set("Cache-Control", "no-store")
}

// guard runs a route's checks and then its handler.
func (c *Console) guard(route route) http.HandlerFunc {
	serve := func(call *call) error {
		if c.origins.Check(call.r) != nil {
			return errForged
		}
		if err := route.admit(call); err != nil {
			return err
		}
		if call.r.Method == http.MethodPost && !call.bringsFiles {
			if err := call.readForm(); err != nil {
				return err
			}
		}
		return route.handle(call)
	}
	return func(w http.ResponseWriter, r *http.Request) {
		call := &call{console: c, w: w, r: r, ctx: r.Context()}
		err := serve(call)
		c.recordEvents(call)
		c.log(call, route, err)
		if err == nil {
			return
		}
		if errors.Is(err, errCutShort) {
			panic(http.ErrAbortHandler) // Ending the answer properly would make it look complete.
		}
		refused := cmp.Or(asRefusal(err), errInternal)
		if err := call.render(refused.status, refusalPage, refused.Title, refused); err != nil {
			http.Error(w, refused.Title, refused.status)
		}
	}
}

// readForm parses the body in memory.
func (c *call) readForm() error {
	limit := int64(maxForm)
	if c.isStaff {
		limit = maxStaffForm
	}
	c.r.Body = http.MaxBytesReader(c.w, c.r.Body, limit)
	err := c.r.ParseForm()
	if err == nil && strings.HasPrefix(c.r.Header.Get("Content-Type"), "multipart/") {
		err = c.r.ParseMultipartForm(limit)
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errTooLarge
	} else if err != nil {
		return errBadForm
	}
	return nil
}

// postedOr is a field of the form, or fallback for a form without it.
func (c *call) postedOr(field, fallback string) string {
	if c.r.PostForm.Has(field) {
		return c.r.PostForm.Get(field)
	}
	return fallback
}

// log notes changes and failures. It names the route, never the path or the query, which may hold a link or a name.
func (c *Console) log(call *call, route route, err error) {
	refused := asRefusal(err)
	if call.r.Method != http.MethodPost && (err == nil || refused != nil) || errors.Is(err, context.Canceled) {
		return
	}
	log := c.options.Log.With("route", route.pattern)
	if call.classroom != nil {
		log = log.With("class", call.classroom.Namespace+"/"+call.classroom.Name)
	}
	if call.member != nil && !call.member.IsStaff {
		log = log.With("student", call.member.ID)
	}
	if call.isStaff {
		log = log.With("staff", c.staffID(call.identity.email))
	}
	switch {
	case err == nil:
		log.Info("Served")
	case refused != nil:
		log.Info("Refused", "why", refused.Title)
	case apierrors.IsInvalid(err):
		log.Error("Failed", "error", "the API server found the change invalid") // Its message quotes the roster.
	default:
		log.Error("Failed", "error", err)
	}
}

func (c *call) redirect(path string) error {
	http.Redirect(c.w, c.r, path, http.StatusSeeOther)
	return nil
}

// leaveFor has the browser go on to another origin from the page that follows.
// A redirect would break the policy's form-action whenever a form led here.
func (c *call) leaveFor(address string) { c.w.Header().Set("Refresh", "0; url="+address) }
