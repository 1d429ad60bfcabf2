package plugin

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/utils/ptr"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

func newClassList(a *app) *cobra.Command {
	var everywhere bool
	command := &cobra.Command{
		Use:               "list [CLASS]",
		Aliases:           []string{"ls"},
		Short:             "List classes, or the students of one",
		Args:              argumentsBetween(0, 1),
		ValidArgsFunction: a.completeClass(cobra.ShellCompDirectiveNoFileComp),
	}
	format := addOutputFlag(command)
	command.Flags().BoolVarP(&everywhere, "all-namespaces", "A", false, "List the classes of every namespace")
	command.RunE = func(command *cobra.Command, args []string) error {
		switch {
		case len(args) == 0:
			return a.listClasses(command.Context(), everywhere, format)
		case everywhere:
			return fmt.Errorf("-A lists classes; for the students of %q, name its namespace with -n", args[0])
		default:
			return a.listStudents(command.Context(), args[0], format)
		}
	}
	return command
}

func (a *app) listClasses(ctx context.Context, everywhere bool, format *output) error {
	s, err := a.connect()
	if err != nil {
		return err
	}
	where := s.scope(everywhere)
	var list v1alpha1.QiskitClassroomList
	if err := s.List(ctx, &list, where); err != nil {
		return err
	}
	if format.isData() {
		for i := range list.Items {
			list.Items[i].SetGroupVersionKind(v1alpha1.ClassroomKind)
		}
		return a.print(s, format, &list)
	}
	if len(list.Items) == 0 {
		a.say("Found no class in %s. `kubectl qiskit class create CLASS` makes one.", where)
		return nil
	}
	rows := [][]any{{"NAMESPACE", "NAME", "STUDENTS", "RUNNING", "STARTING", "STOPPED", "FAILED", "AGE"}}
	for _, classroom := range list.Items {
		status := classroom.Status
		rows = append(rows, []any{classroom.Namespace, classroom.Name, len(classroom.Spec.Students), status.Running, status.Starting, status.Stopped, status.Failed, ago(classroom.CreationTimestamp.Time)})
	}
	return a.printTable(where.trim(rows))
}

func (a *app) listStudents(ctx context.Context, name string, format *output) error {
	s, classroom, err := a.findClass(ctx, name)
	if err != nil {
		return err
	}
	if format.isData() {
		return a.print(s, format, classroom)
	}
	if staff := len(classroom.Spec.StaffPlaygrounds); staff > 0 {
		a.say("This leaves out %s; `kubectl qiskit list%s` shows all.", counted(staff, "staff playground"), a.namespaceFlag(classroom.Namespace))
	}
	if len(classroom.Spec.Students) == 0 {
		a.say("The class %q has no students. `kubectl qiskit class import %s FILE` enrols some.", name, kubectl.Args(classroom))
		return nil
	}
	members, err := class.Members(ctx, s, classroom)
	if err != nil {
		return err
	}
	rows := [][]any{{"ID", "NAME", "EMAIL", "NAMESPACE", "STATUS", "LAST-ACTIVE", "PROBLEM"}}
	for _, member := range members {
		rows = append(rows, studentRow(member))
	}
	return a.printTable(rows)
}

func studentRow(member class.Member) []any {
	problem := ptr.Deref(member.Problem(), v1alpha1.StudentProblem{})
	namespace, status, active := member.Classroom.NamespaceOf(member.Student), problem.Reason, ""
	if playground := member.Playground; playground != nil {
		// The playground's reason is shown where it says more than the state.
		namespace, status = playground.Namespace, playground.Readiness().Reason
		state := member.State()
		if hasFailed := state == class.StateFailed && playground.Status.Phase == v1alpha1.PhaseFailed; !hasFailed && status != v1alpha1.ReasonClaimPending && !member.WaitsForRoom() {
			status = string(state)
		}
		if last := playground.Status.LastActivity; last != nil {
			active = ago(last.Time)
		}
	}
	return []any{member.ID, member.Name, member.Address(), namespace, status, active, problem.Message}
}
