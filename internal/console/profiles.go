package console

import (
	"context"
	"errors"
	"net/http"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

// profilesView offers the profiles for the class, or for the student in the path.
type profilesView struct {
	typedForm
	// Options begin with the one that takes the choice back.
	Options []profileOption
	Chosen  v1alpha1.ProfileChoice
	// Until is the day of Chosen's end, for a form.
	Until string
	// Exceptions are the students who have a choice of their own.
	Exceptions []class.Member
	// Waiting counts the running playgrounds that a change has yet to reach.
	Waiting int
}

type profileOption struct {
	v1alpha1.Profile
	class.Size
}

func (c *Console) showProfiles(call *call) error {
	return c.renderProfiles(call, http.StatusOK, typedForm{})
}

func (c *Console) renderProfiles(call *call, status int, form typedForm) error {
	classroom, now := call.classroom, time.Now()
	view, fallback := profilesView{typedForm: form, Chosen: class.InForce(classroom.Spec.ProfileChoice, now)}, v1alpha1.Profile{}
	members, err := class.Members(call.ctx, c.store, classroom)
	if err != nil {
		return err
	}
	if call.member != nil {
		fallback, _ = class.FindProfile(classroom, view.Chosen.Profile)
		view.Chosen, members = class.InForce(call.member.ProfileChoice, now), []class.Member{*call.member}
	}
	if until := view.Chosen.ProfileUntil; until != nil {
		view.Until = until.In(class.ZoneOf(classroom)).Format(time.DateOnly)
	}
	view.Options = []profileOption{{Size: class.SizeOf(classroom, fallback)}}
	for _, profile := range classroom.Spec.Profiles {
		view.Options = append(view.Options, profileOption{profile, class.SizeOf(classroom, profile)})
	}
	for _, member := range members {
		if call.member == nil && class.InForce(member.ProfileChoice, now).Profile != "" {
			view.Exceptions = append(view.Exceptions, member)
		}
		if newStudentState(member).UpdateWaits() {
			view.Waiting++
		}
	}
	return call.render(status, "profiles", "Profile", view)
}

func (c *Console) chooseProfile(call *call) error {
	form, id := call.r.PostForm, call.r.PathValue("id")
	if !form.Has("profile") {
		return errBadForm
	}
	isNow := form.Has("now")
	written, err := c.editedClass(call, func(classroom *v1alpha1.QiskitClassroom) error {
		if isNow && id == "" {
			class.RestartWithEdit(classroom)
		}
		return class.ChooseProfile(classroom, id, form.Get("profile"), form.Get("until"), time.Now())
	})
	if err != nil {
		return call.orShowAgain("profile", err, c.renderProfiles)
	}
	page, notice := classPath(call.classroom)+"/profile", "profile"
	if isNow {
		notice = "profile-now"
	}
	if call.member != nil {
		if page = studentPath(call.classroom, id); isNow {
			err = c.restartOncePassedOn(call, written)
		}
	}
	if wait.Interrupted(err) {
		notice = "profile-not-passed-on"
	} else if err != nil {
		return err
	}
	return call.redirect(page + "?done=" + notice)
}

// restartOncePassedOn waits for the operator, since a restart that came first would bring the old profile back.
func (c *Console) restartOncePassedOn(call *call, written *v1alpha1.QiskitClassroom) error {
	err := wait.PollUntilContextTimeout(call.ctx, 20*time.Millisecond, enrolmentWait, true, func(ctx context.Context) (bool, error) {
		newest, err := c.store.classroom(ctx, client.ObjectKeyFromObject(written))
		return err == nil && newest.Status.ObservedGeneration >= written.Generation, err
	})
	if err == nil {
		err = c.act(call.ctx, *call.member, class.Member.Restart)
	}
	if err == nil {
		call.note(history.Restart, "")
	} else if errors.Is(err, class.ErrNoPlayground) {
		return nil
	}
	return err
}
