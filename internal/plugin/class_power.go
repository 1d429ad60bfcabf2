package plugin

import (
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

func newClassStart(a *app) *cobra.Command {
	command := &cobra.Command{Use: "start CLASS", Short: "Start the playgrounds of all students who are not suspended"}
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
		if err := checkTermLasts(classroom); err != nil {
			return err
		}
		if classroom.Spec.Template.Suspend {
			a.say("warning: the whole class is suspended, so no playground starts before `kubectl qiskit class reopen %s%s`.", classroom.Name, a.namespaceFlag(classroom.Namespace))
		}
		return a.setPower(ctx, s, classroom, class.PowerStart, "Starting", func(member class.Member) bool { return member.IsToldToStop() && !member.IsSuspended() })
	})
}

func newClassStop(a *app) *cobra.Command {
	command := &cobra.Command{Use: "stop CLASS", Short: "Stop all students' playgrounds; their files stay, and they can start them again"}
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
		return a.setPower(ctx, s, classroom, class.PowerStop, "Stopping", func(member class.Member) bool { return !member.IsToldToStop() })
	})
}

func newClassRestart(a *app) *cobra.Command {
	command := &cobra.Command{Use: "restart CLASS", Short: "Replace all running pods, so that a change of the template arrives at once"}
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
		if _, err := class.Restart(ctx, s, classroom); err != nil {
			return err
		}
		a.record(ctx, s, classroom, history.Event{Action: history.RestartAll})
		a.result("Restarting the running playgrounds of the class %q.", classroom.Name)
		return nil
	})
}

// setPower returns once the operator has told every playground, and says how many of them that changes.
func (a *app) setPower(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, power class.Power, doing string, changes func(class.Member) bool) error {
	members, err := class.Members(ctx, s, classroom)
	if err != nil {
		return err
	}
	changed := slices.DeleteFunc(members, func(member class.Member) bool { return !changes(member) })
	written, err := class.SetPower(ctx, s, classroom, power)
	if err != nil {
		return err
	}
	a.record(ctx, s, classroom, history.Event{Action: map[class.Power]history.Action{class.PowerStart: history.StartAll, class.PowerStop: history.StopAll}[power]})
	if err := s.awaitClass(ctx, written, func() bool { return class.PowerOf(written) != power || class.IsPowerObserved(written) }); err != nil {
		return fmt.Errorf("the class %q is marked to %s, but not every playground has been told: %w", classroom.Name, power, err)
	}
	if class.PowerOf(written) != power {
		return fmt.Errorf("someone else started or stopped the class %q meanwhile, and that holds", classroom.Name)
	}
	if err := checkAllTold(ctx, s, written); err != nil {
		return err
	}
	a.result("%s %s of the class %q.", doing, counted(len(changed), "playground"), classroom.Name)
	return nil
}

// checkAllTold fails if the cluster kept the operator from passing the word on to a playground.
func checkAllTold(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
	members, err := class.Members(ctx, s, classroom)
	untold := slices.DeleteFunc(members, func(member class.Member) bool {
		return member.Playground == nil || !member.IsBehindClass() || member.Problem() == nil
	})
	if len(untold) > 0 {
		return fmt.Errorf("%s could not be changed, and the operator keeps trying. The first failure: %s", counted(len(untold), "playground"), untold[0].Problem().Message)
	}
	return err
}
