package plugin

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

func newClassMail(a *app) *cobra.Command {
	var on, off bool
	var student string
	command := &cobra.Command{
		Use:   "mail CLASS",
		Short: "Have the console mail students their links, or show how far that is",
		Long: `Have the console mail students their links, or show how far that is. The console's chart needs smtp.

With --on, each student is mailed their link once, and so are those who come later or get a new link.`,
		Example: "  kubectl qiskit class mail phys --on\n  kubectl qiskit class mail phys --student kim@example.edu",
	}
	command.Flags().BoolVar(&on, "on", false, "Mail everyone who has not had their present link, from now on")
	command.Flags().BoolVar(&off, "off", false, "Stop doing that")
	command.Flags().StringVar(&student, "student", "", "Mail the student with this address or id once more")
	command.MarkFlagsMutuallyExclusive("on", "off", "student")
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
		if sends, err := s.hasMail(ctx, classroom); err != nil {
			return err
		} else if !off && !sends {
			return fmt.Errorf("no console sends mail for the namespace %q; set smtp in the chart qiskit-console, or send the links of `kubectl qiskit class link` yourself", classroom.Namespace)
		}
		if on || off {
			return a.setMailing(ctx, s, classroom, on)
		}
		if err := a.awaitEnrolled(ctx, s, classroom); err != nil {
			return err
		}
		key, err := class.LoadLinkKey(ctx, s, classroom)
		if err != nil {
			return err
		} else if student != "" {
			return a.askForMail(ctx, s, key, classroom, student)
		}
		return a.listMails(ctx, s, key, classroom)
	})
}

func (s *session) hasMail(ctx context.Context, classroom *v1alpha1.QiskitClassroom) (bool, error) {
	consoles, err := class.FindConsoles(ctx, s, classroom.Namespace)
	return slices.ContainsFunc(consoles, func(console class.Console) bool { return console.SendsMail }), err
}

func (a *app) setMailing(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, on bool) error {
	_, err := a.editClass(ctx, s, classroom, func(newest *v1alpha1.QiskitClassroom) error {
		class.SetMailsLinks(newest, on)
		return nil
	})
	if err == nil && on {
		a.result("Asked the console to mail the links. `kubectl qiskit class mail %s` shows how far that is.", kubectl.Args(classroom))
	} else if err == nil {
		a.result("No more links are mailed by themselves.")
	}
	return err
}

func (a *app) askForMail(ctx context.Context, s *session, key class.LinkKey, classroom *v1alpha1.QiskitClassroom, who string) error {
	id, err := studentID(classroom, who)
	if err != nil {
		return err
	}
	member, err := class.FindMember(ctx, s, classroom, id)
	if err == nil {
		_, err = key.AskForMail(ctx, s, member)
	}
	if err == nil {
		a.record(ctx, s, classroom, history.Of(member, history.MailAsked, ""))
		a.result("Asked the console to mail %s their link.", mailbox(member.Name, member.Email))
	}
	return err
}

func (a *app) listMails(ctx context.Context, s *session, key class.LinkKey, classroom *v1alpha1.QiskitClassroom) error {
	members, err := class.Members(ctx, s, classroom)
	if err != nil {
		return err
	}
	rows := [][]any{{"ID", "EMAIL", "MAIL", "AGE", "CAUSE"}}
	for _, member := range members {
		mail, age := key.MailOf(member), ""
		if mail.State != "" {
			age = ago(mail.At)
		} else if key.IsMailDue(member, time.Now()) {
			mail.State = class.MailWanted
		}
		rows = append(rows, []any{member.ID, member.Address(), mail.State, age, mail.Cause})
	}
	if !class.MailsLinks(classroom) {
		a.say("Links are not mailed by themselves; --on starts that.")
	}
	return a.printTable(rows)
}
