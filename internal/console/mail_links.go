package console

import (
	"cmp"
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/mail"
)

// mailInterval is how soon a link is mailed that no press of this replica's staff has asked for.
const mailInterval = 10 * time.Second

// mailProgress counts a class's students by what became of the mail with their present link.
type mailProgress struct {
	IsOn          bool
	Sent, Waiting int
	// Troubled are those whose mail has failed, with the cause.
	Troubled []troubledMail
}

type troubledMail struct {
	class.Member
	class.LinkMail
}

func (c *Console) mailProgressOf(call *call) (*mailProgress, error) {
	progress := &mailProgress{IsOn: class.MailsLinks(call.classroom)}
	key, err := class.LoadLinkKey(call.ctx, c.store, call.classroom)
	if err != nil {
		return progress, client.IgnoreNotFound(err) // A class that the operator has not seen has had no mail.
	}
	members, err := class.Members(call.ctx, c.store, call.classroom)
	for _, member := range members {
		switch sent := key.MailOf(member); {
		case sent.State == class.MailSent:
			progress.Sent++
		case sent.State == class.MailFailed || sent.State == class.MailRefused:
			progress.Troubled = append(progress.Troubled, troubledMail{member, sent})
		case sent.State != "" || progress.IsOn && !member.IsUnconfirmed() && !member.IsSuspended():
			progress.Waiting++
		}
	}
	return progress, err
}

func (c *Console) setMailing(call *call) error {
	isOn, notice := !call.r.PostForm.Has("off"), "mailing"
	if !isOn {
		notice = "mailing-off"
	}
	defer c.wantMail()
	return c.editSection(call, "people", notice, func(classroom *v1alpha1.QiskitClassroom) error {
		class.SetMailsLinks(classroom, isOn)
		return nil
	})
}

func (c *Console) mailStudent(call *call) error {
	key, err := class.LoadLinkKey(call.ctx, c.store, call.classroom)
	if err != nil {
		return err
	}
	defer c.wantMail()
	return call.back("mailing-one", c.act(call.ctx, *call.member, func(member class.Member, ctx context.Context, writer client.Writer) (*v1alpha1.QiskitPlayground, error) {
		return key.AskForMail(ctx, writer, member)
	}))
}

func (c *Console) wantMail() {
	select {
	case c.mailWanted <- struct{}{}:
	default: // A round is about to begin.
	}
}

func (c *Console) keepMailingLinks(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-c.mailWanted:
		case <-time.After(mailInterval):
		}
		classes, _ := c.store.classes(ctx) // A cache that has been filled always answers.
		for i := range classes {
			key := client.ObjectKeyFromObject(&classes[i])
			if err := c.mailDueLinks(ctx, key); client.IgnoreNotFound(err) != nil && ctx.Err() == nil {
				c.options.Log.Error("Could not mail a class's links yet", "class", key.String(), "error", err)
			}
		}
	}
}

// mailDueLinks ends its round when the class changes, since staff may have turned the mailing off or corrected an address, and when the server fails.
func (c *Console) mailDueLinks(ctx context.Context, name client.ObjectKey) error {
	classroom, err := c.store.classroom(ctx, name)
	if err != nil {
		return err
	}
	key, keyErr := class.LoadLinkKey(ctx, c.store, classroom)
	members, membersErr := class.Members(ctx, c.store, classroom)
	if err := cmp.Or(keyErr, membersErr); err != nil {
		return err
	}
	for _, member := range members {
		if !key.IsMailDue(member, time.Now()) {
			continue
		}
		if newest, err := c.store.classroom(ctx, name); err != nil || newest.Generation != classroom.Generation || class.MailsLinks(newest) != class.MailsLinks(classroom) {
			c.wantMail()
			return err
		}
		if err := c.mailLink(ctx, key, member); err != nil {
			return err
		}
	}
	return nil
}

func (c *Console) mailLink(ctx context.Context, key class.LinkKey, member class.Member) error {
	if _, err := key.NoteMail(ctx, c.store.live, member, class.MailSending, ""); apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return nil // Another replica has it, or the next round will.
	} else if err != nil {
		return err
	}
	expires := time.Now().Add(class.StudentLinkLife)
	failed := c.options.Mail.Send(ctx, member.Email, "Your Qiskit playground for "+member.Classroom.Name, fmt.Sprintf(
		"This link opens your own JupyterLab with Qiskit, for the class %s:\n\n%s\n\nKeep it to yourself: whoever has it can open your files. It works until %s.\nIf you lose it, you can ask for another way in at %s\n",
		member.Classroom.Name, key.StudentURL(c.options.URL, member, expires), expires.Format("2 January 2006"), c.options.URL))
	state := class.MailSent
	if failed != nil {
		if state = class.MailFailed; failed.IsFinal {
			state = class.MailRefused
		}
	}
	_, err := key.NoteMail(context.WithoutCancel(ctx), c.store.live, member, state, cmp.Or(failed, &mail.Failure{}).Cause)
	if err == nil && failed != nil && !failed.IsOfAddress {
		return failed
	}
	return err
}
