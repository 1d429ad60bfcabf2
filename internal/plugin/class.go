package plugin

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

func newClass(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "class",
		Aliases: []string{"classroom"},
		Short:   "Give each student of a class a playground",
		Example: `  kubectl qiskit class create phys --staff you@example.edu --domain lab.example.edu --tls-secret lab-tls --roster students.xlsx
  kubectl qiskit class link phys >links.csv`,
	}
	return family(a, command, newClassCreate, newClassImport, newClassList, newClassLink, newClassStart, newClassStop, newClassRestart)
}

// findClass connects, and reads a classroom.
func (a *app) findClass(ctx context.Context, name string) (*session, *v1alpha1.QiskitClassroom, error) {
	s, err := a.connect()
	if err != nil {
		return nil, nil, err
	}
	classroom, err := s.Classroom(ctx, s.key(name))
	return s, classroom, err
}

// onClass completes a command whose one argument names a class that must exist.
func (a *app) onClass(command *cobra.Command, run func(context.Context, *session, *v1alpha1.QiskitClassroom) error) *cobra.Command {
	command.Args, command.ValidArgsFunction = arguments(1), a.completeClass(cobra.ShellCompDirectiveNoFileComp)
	command.RunE = func(command *cobra.Command, args []string) error {
		s, classroom, err := a.findClass(command.Context(), args[0])
		if err != nil {
			return err
		}
		return run(command.Context(), s, classroom)
	}
	return command
}

// awaitEnrolled waits until the operator has been through the roster, so that a verb that follows an import misses no one.
func (a *app) awaitEnrolled(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
	wanted := classroom.Generation
	if classroom.Status.ObservedGeneration >= wanted {
		return nil
	}
	a.say("Waiting for the operator to enrol the students.")
	err := kube.Poll(ctx, s.Timeout, func() (bool, error) {
		fresh, err := s.Classroom(ctx, client.ObjectKeyFromObject(classroom))
		return err == nil && fresh.Status.ObservedGeneration >= wanted, err
	})
	if errors.Is(err, kube.ErrTimeout) {
		return fmt.Errorf("%w; check that the operator runs, and serves the namespace %q", err, classroom.Namespace)
	}
	return err
}

// completeClass completes a class's name, and leaves any later argument to rest.
func (a *app) completeClass(rest cobra.ShellCompDirective) cobra.CompletionFunc {
	return func(command *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, rest
		}
		return a.names(command.Context(), &v1alpha1.QiskitClassroomList{}), cobra.ShellCompDirectiveNoFileComp
	}
}

// playgroundsOf finds the students' playgrounds, by id. In mid-move, it takes the one that the roster names.
func (s *session) playgroundsOf(ctx context.Context, classroom *v1alpha1.QiskitClassroom) (map[string]*v1alpha1.QiskitPlayground, error) {
	var list v1alpha1.QiskitPlaygroundList
	if err := class.ListMembers(ctx, s, classroom, &list); err != nil {
		return nil, err
	}
	playgrounds := map[string]*v1alpha1.QiskitPlayground{}
	for i := range list.Items {
		playground := &list.Items[i]
		owner := v1alpha1.StudentOf(playground)
		student := classroom.Student(owner.ID)
		if student != nil && playground.Name == owner.PlaygroundName() && playground.DeletionTimestamp == nil &&
			(playgrounds[owner.ID] == nil || playground.Namespace == classroom.NamespaceOf(*student)) {
			playgrounds[owner.ID] = playground
		}
	}
	return playgrounds, nil
}
