package console

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

const (
	maxLinkDays = 366
	timeLayout  = "2006-01-02 15:04 MST"
)

var errNotReplaced = &refusal{http.StatusConflict, "The link has not been replaced", "The console still accepts the student's earlier link. Open their page, and press Replace link again."}

// postedExpiry is when the links that a form asks for end.
func (c *call) postedExpiry() (time.Time, error) {
	days, err := strconv.Atoi(c.r.PostFormValue("days"))
	if err != nil || days < 1 || days > maxLinkDays {
		return time.Time{}, errBadForm
	}
	return time.Now().UTC().AddDate(0, 0, days), nil
}

func showExportForm(call *call) error {
	return call.render(http.StatusOK, "export", "Export links", nil)
}

func (c *Console) exportLinks(call *call) error {
	expires, err := call.postedExpiry()
	if err != nil {
		return err
	}
	key, keyErr := class.LoadLinkKey(call.ctx, c.store, call.classroom)
	members, membersErr := class.Members(call.ctx, c.store, call.classroom)
	if err := errors.Join(keyErr, membersErr); err != nil {
		return err
	}
	if !class.AreLinksReplaced(members) {
		return errLinksPending
	}
	rows := [][]string{{"Name", "Email", "Link", "Expires", "Note"}}
	for _, member := range members {
		switch address := key.StudentURL(c.options.URL, member, expires); {
		case address == "":
			rows = append(rows, []string{member.Name, member.Email, "", "", "No playground yet; export again later"})
		case member.IsUnconfirmed():
			rows = append(rows, []string{member.Name, member.Email, address, expires.Format(timeLayout), "Joined as " + member.Address()})
		case isPastTerm(member):
			rows = append(rows, []string{member.Name, member.Email, address, expires.Format(timeLayout), "The term has ended; the link only downloads files"})
		case member.IsSuspended():
			rows = append(rows, []string{member.Name, member.Email, address, expires.Format(timeLayout), "Suspended"})
		default:
			rows = append(rows, []string{member.Name, member.Email, address, expires.Format(timeLayout), ""})
		}
	}
	return call.attachCSV("links", rows)
}

func requestStudentLink(call *call) error {
	expires, err := call.postedExpiry()
	if err != nil {
		return err
	}
	return call.redirectToLink(expires, url.Values{})
}

// redirectToLink leads to a page that shows the same link however often it is loaded.
func (c *call) redirectToLink(expires time.Time, query url.Values) error {
	query.Set("expires", strconv.FormatInt(expires.Unix(), 10))
	return c.redirect(studentPath(c.classroom, c.member.ID) + "/link?" + query.Encode())
}

type linkView struct {
	// To is the address of the one whose link it is.
	To, Address, Expiry string
	Replaced            bool
}

func (c *Console) showStudentLink(call *call) error {
	query := call.r.URL.Query()
	seconds, err := strconv.ParseInt(query.Get("expires"), 10, 64)
	// The extra day allows for the clock of the replica that made the address.
	if now := time.Now(); err != nil || seconds <= now.Unix() || seconds > now.AddDate(0, 0, maxLinkDays+1).Unix() {
		return call.redirect(studentPath(call.classroom, call.member.ID))
	}
	if query.Has("replaced") {
		if err := c.awaitReplacement(call, query.Get("replaced")); err != nil {
			return err
		}
	}
	key, err := class.LoadLinkKey(call.ctx, c.store, call.classroom)
	if err != nil {
		return err
	}
	expires := time.Unix(seconds, 0).UTC()
	view := linkView{Address: key.StudentURL(c.options.URL, *call.member, expires), Expiry: class.FormatTime(expires, class.ZoneOf(call.classroom)), Replaced: query.Has("replaced")}
	if call.member.AwaitsNewLinks() {
		return errLinksPending
	} else if view.Address == "" {
		return errNoPlayground
	}
	view.To = call.member.Address()
	call.note(history.LinkShown, history.LinkDetail("", expires))
	return call.render(http.StatusOK, "link", "Personal link", view)
}

// linkRevision changes when a student's links are replaced.
func linkRevision(member *class.Member) string {
	if member.Playground == nil {
		return ""
	}
	return digest(member.Playground.Annotations[v1alpha1.AnnotationEnrolment])
}

// awaitReplacement keeps a replica whose cache lags from showing the old link as the new one.
func (c *Console) awaitReplacement(call *call, oldRevision string) error {
	if pollCache(call.ctx, func(context.Context) (bool, error) {
		err := c.admitMember(call, call.member.ID)
		return linkRevision(call.member) != oldRevision, err
	}) != nil {
		return errNotReplaced
	}
	return nil
}

func confirmReplaceLink(call *call) error {
	if call.member.Playground == nil {
		return errNoPlayground
	}
	return call.render(http.StatusOK, "replace-link", "Replace this student's link?", linkRevision(call.member))
}

// replaceStudentLink ends the links that the form was shown for, and the sessions that came from
// them. If those have ended already, it leaves the newer ones alone, so a second press does no harm.
func (c *Console) replaceStudentLink(call *call) error {
	expires, err := call.postedExpiry()
	if err != nil {
		return err
	}
	revision := call.postedOr("revision", linkRevision(call.member))
	if revision == linkRevision(call.member) {
		err = c.act(call.ctx, *call.member, func(member class.Member, ctx context.Context, writer client.Writer) (*v1alpha1.QiskitPlayground, error) {
			return member.ReplaceLinks(ctx, writer, rand.Text())
		})
	} else {
		err = class.ErrLinksReplaced
	}
	query := url.Values{"replaced": {revision}}
	switch {
	case errors.Is(err, class.ErrLinksReplaced):
		query.Set("done", "already-replaced")
	case err != nil:
		return err
	default:
		call.note(history.LinkReplaced, "")
	}
	return call.redirectToLink(expires, query)
}
