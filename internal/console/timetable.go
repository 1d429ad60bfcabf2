package console

import (
	"net/http"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// timetableView is a class's lessons, and how far the present one has come.
type timetableView struct {
	typedForm
	Week []time.Weekday
	// LeadMinutes is how long before a lesson its playgrounds begin to be started.
	LeadMinutes  int64
	HasWrongZone bool
	// Current is being prepared or is under way, and Next is the first after it. Each may be nil.
	Current, Next         *class.Meeting
	HasBegun, IsCalledOff bool
	Running               int
}

func (c *Console) showTimetable(call *call) error {
	return c.renderTimetable(call, http.StatusOK, typedForm{})
}

func (c *Console) renderTimetable(call *call, status int, form typedForm) error {
	classroom, now := call.classroom, time.Now()
	members, err := class.Members(call.ctx, c.store, classroom)
	if err != nil {
		return err
	}
	_, zoneErr := class.LoadZone(classroom.Spec.TimeZone)
	view := timetableView{typedForm: form, Week: class.Week, LeadMinutes: int64(class.Lead(classroom).Round(time.Minute).Minutes()), HasWrongZone: zoneErr != nil}
	if current, isOn := class.CurrentMeeting(classroom, now); isOn {
		view.Current, view.HasBegun, view.IsCalledOff = &current, !now.Before(current.Start), current.IsCalledOff(classroom)
	}
	for _, meeting := range class.Meetings(classroom, now) {
		if view.Next == nil && now.Before(meeting.Prepare) {
			view.Next = &meeting
		}
	}
	for _, member := range members {
		if member.State() == class.StateRunning {
			view.Running++
		}
	}
	return call.render(status, "timetable", "Timetable", view)
}

func (c *Console) addLesson(call *call) error {
	form := call.r.PostForm
	return call.orShowAgain("lesson", c.editSection(call, "timetable", "lesson-added", func(classroom *v1alpha1.QiskitClassroom) error {
		length, err := class.LengthBetween(form.Get("from"), form.Get("to"))
		if err != nil {
			return err
		}
		lesson, err := class.ParseLesson(form["day"], form.Get("from"), length)
		if err != nil {
			return err
		}
		return class.AddLesson(classroom, lesson)
	}), c.renderTimetable)
}

func (c *Console) removeLesson(call *call) error {
	return c.editSection(call, "timetable", "lesson-removed", func(classroom *v1alpha1.QiskitClassroom) error {
		class.RemoveLesson(classroom, call.r.PostFormValue("lesson"))
		return nil
	})
}

func (c *Console) saveTimeZone(call *call) error {
	return call.orShowAgain("zone", c.editSection(call, "timetable", "settings", func(classroom *v1alpha1.QiskitClassroom) error {
		return class.SetTimeZone(classroom, call.r.PostFormValue("timeZone"))
	}), c.renderTimetable)
}
