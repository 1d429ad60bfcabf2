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
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

func newClass(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "class",
		Aliases: []string{"classroom"},
		Short:   "Give each student of a class a playground",
		Example: `  kubectl qiskit class create phys --staff you@example.edu --domain lab.example.edu --tls-secret lab-tls --roster students.xlsx
  kubectl qiskit class link phys >links.csv`,
	}
	addGroups(a, family(a, command), []group{
		{"People", []verb{newClassCreate, newClassImport, newClassList, newClassLink, newClassMail, newClassReplaceLinks, newClassJoin, newClassAssistants, newClassHome}},
		{"Playgrounds", []verb{newClassStart, newClassStop, newClassRestart, newClassSuspend, newClassResume, newClassTimetable, newClassProfile}},
		{"Coursework", []verb{newClassHandout, newClassCollect, newClassReturn}},
		{"Records and the end of term", []verb{newClassUsage, newClassHistory, newClassArchive, newClassManifest, newClassReopen}},
	})
	return command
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
	if classroom.Status.ObservedGeneration >= classroom.Generation {
		return nil
	}
	a.say("Waiting for the operator to enrol the students.")
	return s.awaitObserved(ctx, classroom)
}

// awaitObserved reads the classroom anew until the operator has acted on the spec that it has now.
func (s *session) awaitObserved(ctx context.Context, classroom *v1alpha1.QiskitClassroom) error {
	wanted := classroom.Generation
	return s.awaitClass(ctx, classroom, func() bool { return classroom.Status.ObservedGeneration >= wanted })
}

// awaitClass reads the classroom anew until done.
func (s *session) awaitClass(ctx context.Context, classroom *v1alpha1.QiskitClassroom, done func() bool) error {
	err := kube.Poll(ctx, s.Timeout, func() (bool, error) {
		fresh, err := s.Classroom(ctx, client.ObjectKeyFromObject(classroom))
		if err != nil {
			return false, err
		}
		*classroom = *fresh
		return done(), nil
	})
	if errors.Is(err, kube.ErrTimeout) {
		return fmt.Errorf("%w; check that the operator runs, is of this plugin's version or later, and serves the namespace %q", err, classroom.Namespace)
	}
	return err
}

// findStudent takes an id or an address. It returns nil if no student has it.
func findStudent(classroom *v1alpha1.QiskitClassroom, who string) (*v1alpha1.Student, error) {
	switch students := class.WithEmail(classroom, who); len(students) {
	case 0:
		return classroom.Student(who), nil
	case 1:
		return &students[0], nil
	default:
		return nil, fmt.Errorf("the students %s and %s both have the address %q; give an id", students[0].ID, students[1].ID, who)
	}
}

// enrolledStudent is findStudent for someone who must be there.
func enrolledStudent(classroom *v1alpha1.QiskitClassroom, who string) (*v1alpha1.Student, error) {
	student, err := findStudent(classroom, who)
	if student == nil && err == nil {
		err = fmt.Errorf("%q is not a student of the class %q; `kubectl qiskit class list %s` shows those who are", who, classroom.Name, kubectl.Args(classroom))
	}
	return student, err
}

// studentID takes the flag --student, and is empty if that is.
func studentID(classroom *v1alpha1.QiskitClassroom, who string) (string, error) {
	if who == "" {
		return "", nil
	}
	student, err := enrolledStudent(classroom, who)
	if err != nil {
		return "", err
	}
	return student.ID, nil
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
