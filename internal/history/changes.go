package history

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
)

// Edit is class.Edit that also returns the events of what it changed, for the caller to Record.
func Edit(ctx context.Context, c client.Client, classroom *v1alpha1.QiskitClassroom, edit func(*v1alpha1.QiskitClassroom) error) (written *v1alpha1.QiskitClassroom, events []Event, err error) {
	written, err = class.Edit(ctx, c, client.ObjectKeyFromObject(classroom), func(newest *v1alpha1.QiskitClassroom) error {
		before := newest.DeepCopy()
		err := edit(newest)
		events = Changes(before, newest)
		return err
	})
	if err != nil {
		return nil, nil, err
	}
	return written, events, nil
}

// Changes are the events that tell one version of a classroom from the next.
func Changes(before, after *v1alpha1.QiskitClassroom) []Event {
	old, current := before.Spec, after.Spec
	events := slices.Concat(studentChanges(before, after),
		listChanges(old.Assistants, current.Assistants, AssistantAdded, AssistantRemoved),
		listChanges(lessons(old.Timetable), lessons(current.Timetable), LessonAdded, LessonRemoved))
	add := func(changed bool, action Action, detail string) {
		if changed {
			events = append(events, Event{Action: action, Detail: detail})
		}
	}
	add(old.TimeZone != current.TimeZone, TimeZoneSet, current.TimeZone)
	add(old.Sharing != current.Sharing, SharingSet, onOrOff(current.Sharing))
	add(!equality.Semantic.DeepEqual(old.ProfileChoice, current.ProfileChoice), ProfileChosen, choice(after, current.ProfileChoice))
	add(current.Join != nil && !equality.Semantic.DeepEqual(old.Join, current.Join), JoinOpened, joinBounds(after))
	add(current.Join == nil && old.Join != nil, JoinClosed, "")
	add(len(current.StaffPlaygrounds) > len(old.StaffPlaygrounds), StaffPlaygroundAdded, "")
	add(class.MailsLinks(before) != class.MailsLinks(after), MailingSet, onOrOff(class.MailsLinks(after)))
	add(before.Annotations[v1alpha1.AnnotationRestart] != after.Annotations[v1alpha1.AnnotationRestart], RestartAll, "")
	return events
}

func studentChanges(before, after *v1alpha1.QiskitClassroom) (events []Event) {
	left, idOf := map[string]v1alpha1.Student{}, map[string]string{}
	for _, student := range before.Spec.Students {
		left[student.ID], idOf[student.Email] = student, student.ID
	}
	for _, student := range after.Spec.Students {
		id := student.ID
		if _, stays := left[id]; !stays && after.Student(idOf[student.Email]) == nil {
			id = idOf[student.Email] // Another home means another id.
		}
		member := class.Member{Student: student, Classroom: after}
		if old, wasEnrolled := left[id]; wasEnrolled {
			events = append(events, memberChanges(class.Member{Student: old, Classroom: before}, member)...)
			delete(left, id)
		} else if student.Joined {
			events = append(events, Of(member, StudentJoined, ""))
		} else {
			events = append(events, Of(member, StudentAdded, ""))
		}
	}
	for _, student := range before.Spec.Students {
		if _, hasLeft := left[student.ID]; hasLeft {
			events = append(events, Of(class.Member{Student: student}, StudentRemoved, ""))
		}
	}
	return events
}

func memberChanges(old, current class.Member) (events []Event) {
	if old.Student == current.Student {
		return nil
	}
	add := func(changed bool, action Action, detail string) {
		if changed {
			events = append(events, Of(current, action, detail))
		}
	}
	add(about(old) != about(current), StudentChanged, "was "+about(old))
	add(old.ID != current.ID || old.InheritHome != current.InheritHome, HomeChosen, "had the id "+old.ID)
	add(!old.Suspend && current.Suspend, Suspended, "")
	add(old.Suspend && !current.Suspend, Resumed, "")
	add(!equality.Semantic.DeepEqual(old.ProfileChoice, current.ProfileChoice), ProfileChosen, choice(current.Classroom, current.ProfileChoice))
	return events
}

func listChanges(before, after []string, added, removed Action) (events []Event) {
	for _, item := range before {
		if !slices.Contains(after, item) {
			events = append(events, Event{Action: removed, Detail: item})
		}
	}
	for _, item := range after {
		if !slices.Contains(before, item) {
			events = append(events, Event{Action: added, Detail: item})
		}
	}
	return events
}

func lessons(timetable []v1alpha1.Lesson) (descriptions []string) {
	for _, lesson := range timetable {
		descriptions = append(descriptions, class.DescribeLesson(lesson))
	}
	return descriptions
}

func choice(classroom *v1alpha1.QiskitClassroom, chosen v1alpha1.ProfileChoice) string {
	return cmp.Or(class.DescribeChoice(chosen, class.ZoneOf(classroom)), "back to the default")
}

func joinBounds(classroom *v1alpha1.QiskitClassroom) string {
	join := cmp.Or(classroom.Spec.Join, &v1alpha1.Join{})
	text := fmt.Sprint("seats: ", join.Seats)
	if join.Until != nil {
		text += "; until " + class.FormatTime(join.Until.Time, class.ZoneOf(classroom))
	}
	if domains := class.JoinDomains(classroom); domains != "" {
		text += "; only " + domains
	}
	return text
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// TimesOf is the detail of an event about an assignment: when it is released, and due for the class or for the student with this id.
func TimesOf(classroom *v1alpha1.QiskitClassroom, assignment *v1alpha1.QiskitAssignment, id string) string {
	text, zone := "no due time", class.ZoneOf(classroom)
	if due := coursework.DueFor(assignment, id); !due.IsZero() {
		text = "due " + class.FormatTime(due, zone)
	}
	if !coursework.IsReleased(assignment, time.Now()) {
		text += "; to be released " + class.FormatTime(assignment.Spec.ReleaseAt.Time, zone)
	}
	return text
}
