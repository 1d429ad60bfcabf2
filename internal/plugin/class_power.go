package plugin

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/lifecycle"
)

// patchesAtOnce is how many students' playgrounds are changed together.
const patchesAtOnce = 8

func newClassStart(a *app) *cobra.Command {
	command := &cobra.Command{Use: "start CLASS", Short: "Start the playgrounds of all students who are not suspended"}
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
		return a.annotateClass(ctx, s, classroom, "Starting", nil, func(playground *v1alpha1.QiskitPlayground) bool {
			return playground.WantsStop() && !playground.Spec.Suspend
		})
	})
}

func newClassStop(a *app) *cobra.Command {
	command := &cobra.Command{Use: "stop CLASS", Short: "Stop all students' playgrounds; their files stay, and they can start them again"}
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
		return a.annotateClass(ctx, s, classroom, "Stopping", v1alpha1.StoppedByStaff, func(playground *v1alpha1.QiskitPlayground) bool {
			_, stopped := playground.Annotations[v1alpha1.AnnotationStopped]
			return !stopped
		})
	})
}

func newClassRestart(a *app) *cobra.Command {
	command := &cobra.Command{Use: "restart CLASS", Short: "Replace all running pods, so that a change of the template arrives at once"}
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
		if err := s.Annotate(ctx, classroom, lifecycle.Annotations{v1alpha1.AnnotationRestart: v1alpha1.NewRestartMark()}); err != nil {
			return err
		}
		a.result("Restarting the running playgrounds of the class %q.", classroom.Name)
		return nil
	})
}

// annotateClass sets AnnotationStopped, or removes it for nil, wherever it is needed. One failure stops no other change.
func (a *app) annotateClass(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, doing string, stopped any, needs func(*v1alpha1.QiskitPlayground) bool) error {
	if err := a.awaitEnrolled(ctx, s, classroom); err != nil {
		return err
	}
	playgrounds, err := s.playgroundsOf(ctx, classroom)
	if err != nil {
		return err
	}
	var chosen []*v1alpha1.QiskitPlayground
	for _, student := range classroom.Spec.Students {
		if playground := playgrounds[student.ID]; playground != nil && needs(playground) {
			chosen = append(chosen, playground)
		}
	}
	var group errgroup.Group
	group.SetLimit(patchesAtOnce)
	var failed atomic.Int32
	for _, playground := range chosen {
		group.Go(func() error {
			err := client.IgnoreNotFound(s.Annotate(ctx, playground, lifecycle.Annotations{v1alpha1.AnnotationStopped: stopped}))
			if err != nil {
				failed.Add(1)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return fmt.Errorf("%d of %s could not be changed; run the command again. The first failure: %w", failed.Load(), counted(len(chosen), "playground"), err)
	}
	a.result("%s %s of the class %q.", doing, counted(len(chosen), "playground"), classroom.Name)
	if missing := len(classroom.Spec.Students) - len(playgrounds); missing > 0 {
		a.say("Left out %s with no playground that you can see.", counted(missing, "student"))
	}
	return nil
}
