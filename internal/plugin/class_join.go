package plugin

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"rsc.io/qr"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

type joinFlags struct {
	seats                   int
	until, domains, console string
	close, qr               bool
}

func newClassJoin(a *app) *cobra.Command {
	var flags joinFlags
	command := &cobra.Command{
		Use:   "join CLASS",
		Short: "Open, print or close the link by which people enrol themselves",
		Example: `  kubectl qiskit class join workshop --seats 40 --until 2027-03-05 --qr
  kubectl qiskit class join workshop --close`,
	}
	command.Flags().IntVar(&flags.seats, "seats", 0, "Open the link for this many people, or change their number")
	command.Flags().StringVar(&flags.until, "until", "", `Its last day, or a day and a time, in the class's time zone; "" is no end`)
	command.Flags().StringVar(&flags.domains, "email-domains", "", `Give seats only to confirmed addresses at these, such as example.edu; "" is anyone`)
	command.Flags().BoolVar(&flags.close, "close", false, "End the link for good; those who have joined stay")
	command.Flags().BoolVar(&flags.qr, "qr", false, "Also draw the link as a QR code")
	command.Flags().StringVar(&flags.console, "console-url", "", "The console's address (default: that of the console in the class's namespace)")
	for _, other := range []string{"seats", "until", "email-domains", "qr"} {
		command.MarkFlagsMutuallyExclusive("close", other)
	}
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) (err error) {
		if !flags.close {
			if flags.console, err = s.consoleURL(ctx, classroom, flags.console); err != nil {
				return err
			}
		}
		written, err := a.editClass(ctx, s, classroom, func(newest *v1alpha1.QiskitClassroom) error { return flags.apply(newest, command.Flags().Changed) })
		if err != nil {
			return err
		} else if flags.close {
			a.result("The class %q has no join link now.", written.Name)
			return nil
		}
		return a.printJoinLink(ctx, s, written, flags)
	})
}

// apply keeps each bound whose flag was not given.
func (f joinFlags) apply(classroom *v1alpha1.QiskitClassroom, isGiven func(flag string) bool) error {
	current := classroom.Spec.Join
	switch {
	case f.close:
		classroom.Spec.Join = nil
		return nil
	case current == nil && !isGiven("seats"):
		return fmt.Errorf("the class %q has no join link; --seats opens one", classroom.Name)
	case current == nil:
		return class.OpenJoin(classroom, f.seats, f.until, f.domains, time.Now())
	}
	if !isGiven("seats") {
		f.seats = int(current.Seats)
	}
	if !isGiven("email-domains") {
		f.domains = class.JoinDomains(classroom)
	}
	err := class.OpenJoin(classroom, f.seats, f.until, f.domains, time.Now())
	if !isGiven("until") {
		classroom.Spec.Join.Until = current.Until
	}
	return err
}

func (a *app) printJoinLink(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, flags joinFlags) error {
	if err := s.awaitObserved(ctx, classroom); err != nil {
		return err
	}
	key, err := class.LoadLinkKey(ctx, s, classroom)
	if err != nil {
		return err
	} else if classroom.Spec.Join == nil {
		return errors.New("someone has closed the join link meanwhile")
	}
	a.result("%s", key.JoinURL(flags.console))
	a.say("%d of %s taken.", class.SeatsTaken(classroom), counted(int(classroom.Spec.Join.Seats), "seat"))
	if err := class.CheckSeat(classroom, time.Now()); err != nil {
		a.say("warning: whoever opens it now is told: %v", err)
	}
	if class.JoinDomains(classroom) != "" {
		if sends, err := s.hasMail(ctx, classroom); err == nil && !sends {
			a.say("warning: no console here sends mail, so unless it has OIDC it can confirm no address, and no one can join.")
		}
	}
	if flags.qr {
		return a.drawQR(key.JoinURL(flags.console))
	}
	return nil
}

// drawQR sets both colours, since a scanner needs dark on light whatever the terminal's theme. Each character is two modules high.
func (a *app) drawQR(text string) error {
	const margin = 4
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return err
	}
	blocks := map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}
	for y := -margin; y < code.Size+margin; y += 2 {
		var line strings.Builder
		for x := -margin; x < code.Size+margin; x++ {
			line.WriteString(blocks[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		a.result("\x1b[30;107m%s\x1b[0m", line.String())
	}
	return nil
}
