// Package history records who did what to a class. Events name people, so they are kept in the class's store and never logged.
package history

import (
	"cmp"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// Event is one thing that was done. Its JSON is a stored format.
type Event struct {
	// ID tells an event that was stored twice from two that are alike.
	ID string    `json:"id"`
	At time.Time `json:"at"`
	Actor
	Action Action `json:"action"`
	// Student is the id of the one whom it concerns, if any, and About their name and address at the time.
	Student string `json:"student,omitempty"`
	About   string `json:"about,omitempty"`
	Detail  string `json:"detail,omitempty"`
}

// Actor is who did it: an address in the console, or a user of the cluster in the plugin.
type Actor struct {
	Who string `json:"who"`
	Via string `json:"via"`
}

// The values of Via.
const (
	ViaConsole = "console"
	ViaPlugin  = "plugin"
)

// Of is an event that concerns a member, or the whole class for the zero Member.
func Of(member class.Member, action Action, detail string) Event {
	return Event{Action: action, Student: member.ID, About: about(member), Detail: detail}
}

// LinkDetail is the detail of LinkShown. The owner's address is empty for a student, whom the event is about.
func LinkDetail(owner string, expires time.Time) string {
	detail := "until " + expires.UTC().Format("2006-01-02 15:04 MST")
	if owner != "" {
		return "of " + class.FoldEmail(owner) + ", " + detail
	}
	return detail
}

func about(member class.Member) string {
	if member.Name == "" {
		return member.Address()
	}
	return member.Name + ", " + member.Address()
}

// What is the event's action in words. One of a later release shows as it is stored.
func (e Event) What() string { return cmp.Or(wording[e.Action], string(e.Action)) }

// Concerns reports whether the event is about the student who had this id or address at the time.
func (e Event) Concerns(who string) bool {
	return e.Student == who || strings.HasSuffix(" "+class.FoldEmail(e.About), " "+class.FoldEmail(who))
}

// Text is all that a search looks at.
func (e Event) Text() string {
	return strings.Join([]string{e.Who, e.What(), string(e.Action), e.Student, e.About, e.Detail}, " ")
}

// Table is a header and a row for each event, for a file.
func Table(events []Event) [][]string {
	table := [][]string{{"time", "who", "via", "action", "student", "about", "detail"}}
	for _, e := range events {
		table = append(table, []string{e.At.UTC().Format(time.RFC3339), e.Who, e.Via, string(e.Action), e.Student, e.About, e.Detail})
	}
	return table
}
