package plugin

import (
	"fmt"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/duration"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func newList(a *app) *cobra.Command {
	var (
		everywhere, kept bool
		selector         string
	)
	command := &cobra.Command{Use: "list", Aliases: []string{"ls"}, Short: "List playgrounds, or the PersistentVolumeClaims that they left", Args: arguments(0), ValidArgsFunction: cobra.NoFileCompletions}
	format := addOutputFlag(command, "wide", "name")
	command.Flags().BoolVarP(&everywhere, "all-namespaces", "A", false, "List those of every namespace")
	command.Flags().StringVarP(&selector, "selector", "l", "", "List only those whose labels match, such as team=a")
	command.Flags().BoolVar(&kept, "kept", false, "List the claims that have no playground instead, with their owner, size and age")
	command.RunE = func(command *cobra.Command, _ []string) error {
		matching, err := labels.Parse(selector)
		if err != nil {
			return fmt.Errorf("--selector: %w", err)
		}
		s, err := a.connect()
		if err != nil {
			return err
		}
		where := s.scope(everywhere)
		if kept {
			return a.listKept(command.Context(), s, where, matching, format)
		}
		var list v1alpha1.QiskitPlaygroundList
		if err := s.List(command.Context(), &list, where, client.MatchingLabelsSelector{Selector: matching}); err != nil {
			return err
		}
		switch {
		case format.isData():
			for i := range list.Items {
				list.Items[i].SetGroupVersionKind(v1alpha1.PlaygroundKind)
			}
			return a.print(s, format, &list)
		case len(list.Items) == 0:
			a.say("Found no playground in %s. `kubectl qiskit create NAME` makes one.", where)
		case format.format == "name":
			for _, playground := range list.Items {
				a.result("%s", playground.Name)
			}
		default:
			return a.printTable(where.trim(playgroundRows(list.Items, format.format == "wide")))
		}
		return nil
	}
	return command
}

func playgroundRows(playgrounds []v1alpha1.QiskitPlayground, wide bool) [][]any {
	rows := [][]any{{"NAMESPACE", "NAME", "STATUS", "CLAIM", "IDLE-STOP", "URL", "AGE"}}
	if wide {
		rows[0] = append(rows[0], "UPDATE", "IMAGE", "MESSAGE", "DEGRADED", "BACKUP")
	}
	for _, playground := range playgrounds {
		ready, idleStop := playground.Readiness(), ""
		if playground.DeletionTimestamp != nil {
			ready.Reason, ready.Message = "Terminating", "The playground is being deleted. If that lasts, check that the operator runs."
		}
		if due := playground.Status.IdleStopAt; due != nil {
			idleStop = duration.HumanDuration(max(0, time.Until(due.Time)))
		}
		row := []any{playground.Namespace, playground.Name, ready.Reason, playground.ClaimName(), idleStop, playground.PublicURL(), ago(playground.CreationTimestamp.Time)}
		if wide {
			row = append(row, playground.PendingUpdate().Reason, playground.Status.Image, ready.Message, playground.Degradation().Reason, backupState(&playground))
		}
		rows = append(rows, row)
	}
	return rows
}

// backupState is the reason of the condition BackedUp. It is empty for a playground that has no backups.
func backupState(playground *v1alpha1.QiskitPlayground) string {
	if condition := meta.FindStatusCondition(playground.Status.Conditions, v1alpha1.ConditionBackedUp); condition != nil {
		return condition.Reason
	}
	return ""
}
