package plugin

import (
	"context"
	"errors"
	"fmt"
	"sync"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/endofterm"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/transfer"
)

func newClassArchive(a *app) *cobra.Command {
	var purge, yes bool
	command := &cobra.Command{
		Use:   "archive CLASS",
		Short: "End the term: suspend everyone, and put every home in the class's store",
		Long: `End the term: suspend every playground of the class, and put every home in its store, with a manifest of whose
is which. That includes staff and former students. Each snapshot is read back, and is never thinned.

--purge then empties the roster, and deletes the claims, the personal data and the namespaces that the operator
made, unless any home has failed.
After an interruption, run it again: what is verified is not copied again.

"class manifest" lists what is archived, and "class reopen" lifts the suspension.`,
		Example: "  kubectl qiskit class archive phys\n  kubectl qiskit class archive phys --purge",
	}
	command.Flags().BoolVar(&purge, "purge", false, "Once every home is verified, free the PersistentVolumeClaims and erase names and addresses from the cluster")
	command.Flags().BoolVarP(&yes, "yes", "y", false, "Do not ask before purging into the built-in store")
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
		view := &archiveView{app: a, said: map[string]bool{}}
		archiver := &endofterm.Archiver{
			Runner:    transfer.Runner{Cluster: s.Cluster, Timeout: s.Timeout, Observe: view.observe},
			Classroom: classroom, Purges: purge, Say: view.say,
		}
		store, err := archiver.Check(ctx)
		if err != nil {
			return fmt.Errorf("nothing was changed: %w", err)
		}
		if err := a.warnOfBuiltInStore(ctx, store, purge, yes); err != nil {
			return err
		}
		return a.archive(ctx, s, archiver, store)
	})
}

func (a *app) warnOfBuiltInStore(ctx context.Context, store endofterm.Store, purge, yes bool) error {
	const warning = "The class's store is the built-in one, which does not survive the cluster."
	switch {
	case !store.IsBuiltIn:
		return nil
	case purge:
		return a.confirm(ctx, warning+" After the purge it has the only copy of every home, and of the roster.", "--yes", yes)
	default:
		a.say("warning: %s", warning)
		return nil
	}
}

func (a *app) archive(ctx context.Context, s *session, archiver *endofterm.Archiver, store endofterm.Store) error {
	name := archiver.Classroom.Name
	args := name + a.namespaceFlag(archiver.Classroom.Namespace)
	result, err := archiver.Archive(ctx)
	if archiver.Classroom.Spec.Template.Suspend {
		a.record(ctx, s, archiver.Classroom, history.Event{Action: history.Archived, Detail: archivedDetail(result, err)})
	}
	if err == nil || len(result.Archived) > 0 {
		a.sayArchived(name, store, result)
	}
	if err != nil {
		a.sayFailures(err)
		var state string
		if archiver.Classroom.Spec.Template.Suspend && !errors.Is(err, endofterm.ErrReopened) {
			state = fmt.Sprintf(" The class stays suspended until `kubectl qiskit class reopen %s`.", args)
		}
		return fmt.Errorf("the archive is not complete, and nothing was purged: %w.%s Run this again to go on", err, state)
	}
	if !archiver.Purges {
		a.say("Everyone stays suspended until `kubectl qiskit class reopen %s`. `class manifest %[1]s` lists the archive, and --purge frees the claims.", args)
		return nil
	}
	return a.purgeClass(ctx, s, archiver, store, result)
}

func archivedDetail(result endofterm.Result, err error) string {
	if err != nil {
		return "not complete; " + counted(len(result.Archived), "home") + " so far"
	}
	return counted(len(result.Archived), "home")
}

func (a *app) purgeClass(ctx context.Context, s *session, archiver *endofterm.Archiver, store endofterm.Store, result endofterm.Result) error {
	freed, err := archiver.Purge(ctx)
	var namespaces int
	if err == nil {
		namespaces, err = archiver.RemoveNamespaces(ctx)
	}
	classroom := archiver.Classroom
	if !errors.Is(err, endofterm.ErrNothingPurged) {
		detail := "freed " + counted(freed, "home")
		if err != nil {
			detail = "only in part: " + detail
		}
		a.record(ctx, s, classroom, history.Event{Action: history.Purged, Detail: detail})
	}
	if a.sayFailures(err); errors.Is(err, endofterm.ErrNothingPurged) {
		return fmt.Errorf("%w. Run this again to go on", err)
	} else if err != nil {
		return fmt.Errorf("the purge is not complete: %w. Run this again to finish it", err)
	}
	var except string
	if len(result.Lost) > 0 {
		except = fmt.Sprintf(", but for the %s named above", counted(len(result.Lost), "Secret"))
	}
	a.result("Freed %s, and erased the roster, the records of visits and the students' Secrets%s.", counted(freed, "claim"), except)
	if namespaces > 0 {
		a.result("Deleted %s that the operator had made.", counted(namespaces, "namespace"))
	}
	if err := a.flushHistory(ctx, s, classroom); err != nil {
		a.say("warning: the ConfigMap %q still has part of the class's history, with names, until a console puts that in the store: %v", classroom.HistoryName(), err)
	}
	args := classroom.Name + a.namespaceFlag(classroom.Namespace)
	a.say("The class stays, empty and suspended. `kubectl qiskit class manifest %s --store %s` lists the archive, even once the class is deleted. Keep that Secret.", args, store.SecretName)
	return nil
}

func (a *app) sayArchived(name string, store endofterm.Store, result endofterm.Result) {
	var files, bytes int64
	for _, entry := range result.Archived {
		files, bytes = files+entry.Files, bytes+entry.Bytes
	}
	a.result("Archived %s of the class %q, with %s, in the store %q. Of those, %d needed no new snapshot. Skipped %d with no volume.",
		counted(len(result.Archived), "home"), name, filesAndBytes(files, bytes), store.SecretName, result.Reused, result.Empty)
	for _, lost := range result.Lost {
		a.say("warning: the files of %s are not in the archive, because their claim is gone. They may have backups: `kubectl qiskit restore NAME --home %s --snapshot latest` "+
			"brings those into a playground. A purge leaves the Secret %s, which says whose they are.", mailbox(lost.Owner.Name, lost.Owner.Email), lost.Home, lost.Secret)
	}
	if len(result.Copies) > 0 {
		var names []string
		for _, key := range result.Copies {
			names = append(names, key.String())
		}
		a.say("warning: not archived or purged, as copies from moves and not anyone's home: %s. `kubectl qiskit list --kept -A` shows them.", home.Sample(names))
	}
}

func (a *app) sayFailures(err error) {
	failures, _ := errors.AsType[endofterm.Failures](err)
	for _, failure := range failures {
		who := failure.Playground.String()
		if failure.Owner.Email != "" {
			who += ", of " + mailbox(failure.Owner.Name, failure.Owner.Email)
		}
		a.say("%s: %s.", who, plain(failure.Err.Error()))
	}
}

// archiveView shows the stages of many homes at once.
type archiveView struct {
	app  *app
	lock sync.Mutex
	// said has the stages that were told already.
	said map[string]bool
}

func (v *archiveView) say(format string, args ...any) {
	v.lock.Lock()
	defer v.lock.Unlock()
	v.app.say(format, args...)
}

// observe tells once of each stage in which a transfer has stood for so long that the operator was asked.
func (v *archiveView) observe(seen *v1alpha1.QiskitTransfer, operator transfer.Operator) {
	v.lock.Lock()
	defer v.lock.Unlock()
	if stage := transferStage(seen, operator); operator != transfer.OperatorUnasked && !v.said[stage] {
		v.said[stage] = true
		v.app.say("%s", stage)
	}
}
