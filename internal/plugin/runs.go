package plugin

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/mount"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/runs"
)

func newRuns(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "runs NAME",
		Short: "List the runs that a playground keeps, without starting it",
		Long: `List the runs that a playground keeps, oldest first. A stopped playground stays stopped.

"run NAME --attach ID" follows one, or gets its notebook. NOTEBOOK is where Lab shows it.`,
	}
	return a.onPlayground(command, func(ctx context.Context, s *session, playground *v1alpha1.QiskitPlayground) error {
		records, err := a.listRuns(ctx, s, playground)
		switch {
		case err != nil:
			return err
		case len(records) == 0:
			a.say("The playground %q keeps no run. `kubectl qiskit run %[1]s NOTEBOOK.ipynb%s` starts one.", playground.Name, a.namespaceFlag(playground.Namespace))
			return nil
		default:
			return a.printTable(runRows(records))
		}
	})
}

func runsIn(mounted *mount.Mount) runs.Client {
	return runs.Client{Exec: mounted.Exec, Home: mounted.Path, Spare: "/tmp"}
}

func (a *app) listRuns(ctx context.Context, s *session, playground *v1alpha1.QiskitPlayground) ([]runs.Record, error) {
	mounted, err := s.mounter().Nearest(ctx, playground, mount.ReadOnly)
	if err != nil {
		return nil, err
	}
	defer mounted.Close()
	records, problems, err := runsIn(mounted).List(ctx)
	for _, problem := range problems {
		a.say("warning: %s", plain(problem))
	}
	slices.SortFunc(records, func(a, b runs.Record) int {
		return cmp.Or(cmp.Compare(a.Started, b.Started), cmp.Compare(a.Updated, b.Updated))
	})
	return records, err
}

func runRows(records []runs.Record) [][]any {
	rows := [][]any{{"ID", "STATUS", "CELLS", "DURATION", "AGE", "NOTEBOOK"}}
	for _, record := range records {
		where := record.Path()
		if record.HomeProblem != "" {
			where = fmt.Sprintf("not in the home: %s", record.HomeProblem)
		}
		rows = append(rows, []any{record.ID, record.State, fmt.Sprint(record.Ran, "/", record.Cells),
			duration.HumanDuration(record.Duration()), ago(time.Unix(record.Started, 0)), where})
	}
	return rows
}

// completeRuns offers nothing for a stopped playground, since reaching its home would take a pod.
func (a *app) completeRuns(command *cobra.Command, args []string, _ string) (ids []string, _ cobra.ShellCompDirective) {
	if len(args) == 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	ctx, cancel := a.completionContext(command.Context())
	defer cancel()
	if s, playground, err := a.find(ctx, args[0]); err == nil {
		if mounted, _ := s.mounter().Notebook(ctx, playground); mounted != nil {
			records, _, _ := runsIn(mounted).List(ctx)
			for _, record := range records {
				if runs.IsID(record.ID) {
					ids = append(ids, cobra.CompletionWithDesc(record.ID, plain(string(record.State))))
				}
			}
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}
