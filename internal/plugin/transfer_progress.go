package plugin

import (
	"fmt"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/transfer"
)

// plainProgressEvery is the time between lines of progress where there is no terminal.
const plainProgressEvery = 15 * time.Second

// transferView shows what a transfer waits for or does, and how far it has come.
type transferView struct {
	*app
	bar bar
	// stage and progress are the last that were said, and saidAt is when.
	stage    string
	progress v1alpha1.Progress
	saidAt   time.Time
}

// transfers returns a runner that shows its transfer. Call done before printing anything else.
func (a *app) transfers(s *session) (_ transfer.Runner, done func()) {
	view := &transferView{app: a}
	observe := func(seen *v1alpha1.QiskitTransfer, operator transfer.Operator) { view.show(seen, operator, time.Now()) }
	return transfer.Runner{Cluster: s.Cluster, Timeout: s.Timeout, Observe: observe}, view.endBar
}

func (v *transferView) show(seen *v1alpha1.QiskitTransfer, operator transfer.Operator, now time.Time) {
	if stage := transferStage(seen, operator); stage != "" && stage != v.stage {
		if v.endBar(); v.stage == "" {
			v.say("Following the transfer %q.", seen.Name)
		}
		v.stage, v.saidAt = stage, now
		v.say("%s", stage)
	}
	progress := seen.Status.Progress
	if progress == nil || progress.TotalBytes == 0 || seen.Status.Reason != v1alpha1.ReasonCopying {
		return
	}
	if v.bar.shown == nil {
		v.bar = v.newBar("", progress.TotalBytes)
	}
	if v.bar.shown != nil {
		v.bar.set(progress.Bytes, progress.TotalBytes)
	} else if now.Sub(v.saidAt) >= plainProgressEvery && *progress != v.progress {
		v.progress, v.saidAt = *progress, now
		v.say("%s of %s, in %d of %s.", byteSize(progress.Bytes), byteSize(progress.TotalBytes), progress.Files, counted(int(progress.TotalFiles), "file"))
	}
}

// endBar erases the bar, whose last reading is some seconds short of the end.
func (v *transferView) endBar() {
	if v.bar.shown != nil {
		_ = v.bar.shown.Clear() // It fails only if the terminal is gone.
	}
	v.bar = bar{}
}

// transferStage is empty while there is nothing to say. A transfer in the queue may have no message.
func transferStage(seen *v1alpha1.QiskitTransfer, operator transfer.Operator) string {
	switch {
	case operator == transfer.OperatorSilent:
		return fmt.Sprintf("Waiting for the operator, which does not answer. It may be down, or not serve the namespace %q.", seen.Namespace)
	case operator == transfer.OperatorAnswers && seen.Status.Message == "":
		return "Waiting in the operator's queue. `kubectl get qt -A` shows the transfers that run."
	default:
		return plain(seen.Status.Message)
	}
}

// warnOfOutcome repeats what the operator says of a transfer that has succeeded only in part.
func (a *app) warnOfOutcome(finished *v1alpha1.QiskitTransfer) {
	if finished.Status.Reason != v1alpha1.ReasonCompleted {
		a.say("warning: %s", plain(finished.Status.Message))
	}
}
