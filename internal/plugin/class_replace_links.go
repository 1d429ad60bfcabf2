package plugin

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

func newClassReplaceLinks(a *app) *cobra.Command {
	var yes bool
	command := &cobra.Command{Use: "replace-links CLASS", Short: "End all students' links at once, as when someone who had them has left the staff"}
	command.Flags().BoolVarP(&yes, "yes", "y", false, "Do not ask first")
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
		warning := fmt.Sprintf("The links of %s will stop working, so you will have to send new ones. Running playgrounds restart, which ends their kernels; files stay.",
			counted(len(classroom.Spec.Students), "student"))
		if err := a.confirm(ctx, warning, "--yes", yes); err != nil {
			return err
		}
		written, err := class.ReplaceAllLinks(ctx, s, classroom, class.LinksRevision(classroom))
		if errors.Is(err, class.ErrLinksReplaced) {
			return fmt.Errorf("someone else replaced the links of the class %q meanwhile, so they were not replaced again", classroom.Name)
		} else if err != nil {
			return err
		}
		a.record(ctx, s, classroom, history.Event{Action: history.LinksReplaced})
		if _, err := s.awaitNewLinks(ctx, written); err != nil {
			return err
		}
		a.result("Replaced the students' links of the class %q.", classroom.Name)
		a.say("`kubectl qiskit class link %s` prints the new ones.", kubectl.Args(classroom))
		return nil
	})
}

// awaitNewLinks returns the students once the last replacement of all links has reached them. It reads the classroom anew if it has to wait.
func (s *session) awaitNewLinks(ctx context.Context, classroom *v1alpha1.QiskitClassroom) (members []class.Member, err error) {
	key := s.key(classroom.Name)
	err = kube.Poll(ctx, s.Timeout, func() (done bool, err error) {
		if members, err = class.Members(ctx, s, classroom); err != nil || class.AreLinksReplaced(members) {
			return true, err
		}
		classroom, err = s.Classroom(ctx, key)
		return false, err
	})
	if errors.Is(err, kube.ErrTimeout) {
		return nil, fmt.Errorf("the class is marked to replace its links, but not every student has a new one: %w; "+
			"check that the operator runs and is of this plugin's version or later, and see `kubectl qiskit class list %s -n %s`", err, key.Name, key.Namespace)
	}
	return members, err
}
