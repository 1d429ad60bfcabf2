package console

import "net/http"

// question is a page that asks before a change that interrupts people. Its form posts to its own address.
type question struct {
	Title, Button string
	Points        []string
}

var (
	stopAllQuestion = question{"Stop every playground?", "Stop all", []string{
		"Calculations that are running end, and unsaved changes may be lost.",
		"Saved files stay.",
		"Students can start their playgrounds again by themselves.",
	}}
	restartAllQuestion = question{"Restart every running playground?", "Restart all", []string{
		"Each comes back with the class's latest software, settings and course material.",
		"Calculations that are running end, and unsaved changes may be lost.",
		"Saved files stay, and stopped playgrounds stay stopped.",
	}}
	removeQuestion = question{"Remove this student?", "Remove student", []string{
		"Their link stops working, and their playground is shut down.",
		"Their files stay. If you add the same e-mail address again, you can give them back.",
	}}
)

func confirm(q question) func(*call) error {
	return func(call *call) error { return call.render(http.StatusOK, "confirm", q.Title, q) }
}

// subjectQuestion is about an assignment or a post. Its way back is the call's wayOut.
type subjectQuestion struct {
	question
	Subject string
}

func (c *call) confirmAbout(q question, subject string) error {
	return c.render(http.StatusOK, "confirm-about", q.Title, subjectQuestion{q, subject})
}
