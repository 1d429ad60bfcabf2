package console

import (
	"net/http"
	"strconv"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

var errNoAssistant = &refusal{http.StatusConflict, "That is no assistant of this class", "They may just have been removed. You can get a link for an assistant, or for yourself."}

// peopleView is the page about who gets into the class, and how.
type peopleView struct {
	typedForm
	// Mail is nil if the console sends none.
	Mail *mailProgress
	joinState
	// Seats, Until and Domains are the join link's bounds, for a form.
	Seats, Until, Domains string
	CanConfirm            bool
}

// joinState is how many have come by the join link, and why no one else can. That is empty while they can.
type joinState struct {
	Taken int
	Shut  string
}

func joinStateOf(classroom *v1alpha1.QiskitClassroom) joinState {
	shut := map[error]string{class.ErrJoinFull: "Every seat is taken.", class.ErrJoinClosed: "It enrols no one any more."}
	return joinState{Taken: class.SeatsTaken(classroom), Shut: shut[class.CheckSeat(classroom, time.Now())]}
}

// canConfirm reports whether the console has a way to tell that an address is someone's.
func (c *Console) canConfirm() bool { return c.provider != nil || c.options.Mail.IsSet() }

func (c *Console) showPeople(call *call) error {
	return c.renderPeople(call, http.StatusOK, typedForm{})
}

func (c *Console) renderPeople(call *call, status int, form typedForm) (err error) {
	classroom := call.classroom
	view := peopleView{typedForm: form, joinState: joinStateOf(classroom), Seats: "30", Domains: class.JoinDomains(classroom), CanConfirm: c.canConfirm()}
	if join := classroom.Spec.Join; join != nil {
		view.Seats, view.Until = strconv.Itoa(int(join.Seats)), inField(join.Until, class.ZoneOf(classroom))
	}
	if c.options.Mail.IsSet() {
		if view.Mail, err = c.mailProgressOf(call); err != nil {
			return err
		}
	}
	return call.render(status, "people", "People", view)
}

func (c *Console) addAssistant(call *call) error {
	return call.orShowAgain("assistant", c.editSection(call, "people", "assistant-added", func(classroom *v1alpha1.QiskitClassroom) error {
		return class.AddAssistant(classroom, call.r.PostFormValue("email"))
	}), c.renderPeople)
}

func (c *Console) removeAssistant(call *call) error {
	return c.editSection(call, "people", "assistant-removed", func(classroom *v1alpha1.QiskitClassroom) error {
		class.RemoveAssistant(classroom, call.r.PostFormValue("assistant"))
		return nil
	})
}

// showHelperLink gives staff an assistant's link, or a new one of their own. No one gets a colleague's.
func (c *Console) showHelperLink(call *call) error {
	expires, err := call.postedExpiry()
	if err != nil {
		return err
	}
	key, err := class.LoadLinkKey(call.ctx, c.store, call.classroom)
	if err != nil {
		return err
	}
	view := linkView{To: call.r.PostFormValue("assistant"), Expiry: class.FormatTime(expires, class.ZoneOf(call.classroom))}
	switch {
	case view.To == "":
		view.To, view.Address = call.identity.email, key.StaffURL(c.options.URL, call.identity.email, expires)
	case class.HasAssistant(call.classroom, view.To):
		view.Address = key.AssistantURL(c.options.URL, view.To, expires)
	default:
		return errNoAssistant
	}
	call.note(history.LinkShown, history.LinkDetail(view.To, expires))
	return call.render(http.StatusOK, "link", "Personal link", view)
}

func (c *Console) setJoin(call *call) error {
	form := call.r.PostForm
	if form.Has("close") {
		return c.editSection(call, "people", "join-closed", func(classroom *v1alpha1.QiskitClassroom) error {
			classroom.Spec.Join = nil
			return nil
		})
	}
	return call.orShowAgain("join", c.editSection(call, "people", "join-saved", func(classroom *v1alpha1.QiskitClassroom) error {
		seats, _ := strconv.Atoi(class.Tidy(form.Get("seats"))) // No number is as wrong as 0.
		err := class.OpenJoin(classroom, seats, form.Get("until"), form.Get("domains"), time.Now())
		if err == nil && class.JoinDomains(classroom) != "" && !c.canConfirm() {
			return class.Refuse("This console can neither send mail nor sign people in through your institution, so it cannot confirm an address. Leave the domains empty.")
		}
		return err
	}), c.renderPeople)
}
