package plugin

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

// staffLinkLife is short, since such a link opens the whole class.
const staffLinkLife = 7 * day

func newClassLink(a *app) *cobra.Command {
	var (
		life    time.Duration
		console string
	)
	command := &cobra.Command{
		Use:   "link CLASS [EMAIL-or-ID]",
		Short: "Print someone's personal link to the console, or all students' links as CSV",
		Example: `  kubectl qiskit class link phys lecturer@example.edu
  kubectl qiskit class link phys --expires 30d >links.csv`,
		Args:              argumentsBetween(1, 2),
		ValidArgsFunction: a.completeClass(cobra.ShellCompDirectiveNoFileComp),
	}
	command.Flags().Var(durationFlag{&life, false}, "expires", "How long the link works, such as 30d or 8h (default: 120d for a student or an assistant, 7d for staff)")
	command.Flags().StringVar(&console, "console-url", "", "The console's address (default: that of the console in the class's namespace)")
	command.RunE = func(command *cobra.Command, args []string) error {
		ctx := command.Context()
		s, classroom, err := a.findClass(ctx, args[0])
		if err != nil {
			return err
		}
		links := linker{app: a, classroom: classroom, life: life, note: func(event history.Event) { a.record(ctx, s, classroom, event) }}
		if links.base, err = s.consoleURL(ctx, classroom, console); err != nil {
			return err
		}
		if err := a.awaitEnrolled(ctx, s, classroom); err != nil {
			return err
		}
		if links.key, err = class.LoadLinkKey(ctx, s, classroom); err != nil {
			return err
		}
		if len(args) == 1 {
			if links.members, err = s.awaitNewLinks(ctx, classroom); err != nil {
				return err
			}
			return links.export()
		}
		if links.members, err = class.Members(ctx, s, classroom); err != nil {
			return err
		}
		return links.printFor(args[1])
	}
	return command
}

// consoleURL has no slash at its end.
func (s *session) consoleURL(ctx context.Context, classroom *v1alpha1.QiskitClassroom, given string) (string, error) {
	if given == "" {
		found, err := class.FindConsoles(ctx, s, s.namespace)
		switch given = found.URLFor(classroom.Spec.Domain); {
		case err != nil:
			return "", fmt.Errorf("%w; pass --console-url", err)
		case len(found) == 0:
			return "", fmt.Errorf("found no console in the namespace %q; install the chart qiskit-console there, or pass --console-url", s.namespace)
		case given == "":
			return "", fmt.Errorf("the namespace %q has consoles at %q; choose one with --console-url", s.namespace, found.URLs())
		}
	}
	address, err := url.Parse(given)
	if err != nil || !slices.Contains([]string{"http", "https"}, address.Scheme) || address.Host == "" || strings.ContainsAny(given, "?#") {
		return "", fmt.Errorf("the console's address %q is not of the form https://HOST; pass one with --console-url", given)
	}
	return strings.TrimRight(address.String(), "/"), nil
}

// linker prints the links of one class.
type linker struct {
	*app
	classroom *v1alpha1.QiskitClassroom
	members   []class.Member
	key       class.LinkKey
	base      string
	// life is 0 for the default.
	life time.Duration
	// note records that links were given out.
	note func(history.Event)
}

func (l linker) expiry(usual time.Duration) time.Time { return time.Now().Add(cmp.Or(l.life, usual)) }

func (l linker) printFor(who string) error {
	if class.HasStaff(l.classroom, who) {
		l.printForStaff(who)
		return nil
	}
	if class.HasAssistant(l.classroom, who) {
		l.printForAssistant(who)
		return nil
	}
	student, err := findStudent(l.classroom, who)
	if err != nil {
		return err
	} else if student == nil {
		return fmt.Errorf("%q is neither staff nor a student of the class %q; `kubectl qiskit class list %s` shows the students", who, l.classroom.Name, kubectl.Args(l.classroom))
	}
	member := l.members[slices.IndexFunc(l.members, func(member class.Member) bool { return member.ID == student.ID })]
	if member.AwaitsNewLinks() {
		return fmt.Errorf("the class's links are being replaced, and the operator has yet to reach %s; try again in a moment", mailbox(student.Name, student.Email))
	}
	expires := l.expiry(class.StudentLinkLife)
	address := l.key.StudentURL(l.base, member, expires)
	if address == "" {
		return l.noLink([]v1alpha1.Student{*student})
	}
	l.note(history.Of(member, history.LinkShown, history.LinkDetail("", expires)))
	l.result("%s", address)
	l.say("Whoever has this link signs in as %s, until %s.", mailbox(student.Name, student.Email), expires.Format(time.DateTime+" MST"))
	return nil
}

func (l linker) printForStaff(email string) {
	expires := l.expiry(staffLinkLife)
	l.printForHelper(email, l.key.StaffURL(l.base, email, expires), "manages the class", expires)
}

func (l linker) printForAssistant(email string) {
	expires := l.expiry(class.StudentLinkLife)
	l.printForHelper(email, l.key.AssistantURL(l.base, email, expires), "is an assistant of the class", expires)
}

func (l linker) printForHelper(email, address, role string, expires time.Time) {
	l.note(history.Event{Action: history.LinkShown, Detail: history.LinkDetail(email, expires)})
	l.result("%s", address)
	l.say("Whoever has this link %s, until %s.", role, expires.Format(time.DateTime+" MST"))
	if students := class.WithEmail(l.classroom, email); len(students) > 0 {
		l.say("The address is a student's too; their id, %s, gives that link.", students[0].ID)
	}
}

func (l linker) export() error {
	var without []v1alpha1.Student
	expires, rows := l.expiry(class.StudentLinkLife), [][]string{{"name", "email", "link"}}
	for _, member := range l.members {
		address := l.key.StudentURL(l.base, member, expires)
		if address == "" {
			without = append(without, member.Student)
		}
		rows = append(rows, []string{member.Name, member.Email, address})
	}
	l.note(history.Event{Action: history.LinksExported, Detail: history.LinkDetail("", expires)})
	if err := l.printCSV(rows); err != nil {
		return err
	}
	l.say("Each link signs in as its student, until %s. Send everyone only their own.", expires.Format(time.DateTime+" MST"))
	if without != nil {
		return l.noLink(without)
	}
	return nil
}

func (l linker) noLink(students []v1alpha1.Student) error {
	return fmt.Errorf("there is no link for %s with no playground, such as %s; `kubectl qiskit class list %s` says why",
		counted(len(students), "student"), mailbox(students[0].Name, students[0].Email), kubectl.Args(l.classroom))
}
