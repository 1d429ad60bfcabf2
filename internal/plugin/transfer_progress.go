package plugin

import (
	"cmp"
	"fmt"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/transfer"
)

const (
	// operatorPatience is how long the operator may take to look at a transfer before that is worth a word.
	operatorPatience = 5 * time.Second
	// plainProgressEvery is the time between lines of progress where there is no terminal.
	plainProgressEvery = 15 * time.Second
	// stallPatience is how long a copy's status may stay the same before that is worth a word.
	stallPatience = 5 * time.Minute
)

// transferView shows what one transfer after another waits for or does, and how far it has come.
type transferView struct {
	*app
	bar bar
	// stage is the last one that was shown.
	stage string
	// name and version are those of the transfer as it was last read.
	name, version           string
	changedAt, progressedAt time.Time
}

// transfers returns a runner that shows its transfers. Call done before printing anything else.
func (a *app) transfers(s *session) (_ transfer.Runner, done func()) {
	view := &transferView{app: a}
	return transfer.Runner{Cluster: s.Cluster, Timeout: s.Timeout, Observe: func(seen *v1alpha1.QiskitTransfer) { view.show(seen, time.Now()) }}, view.endBar
}

func (v *transferView) show(seen *v1alpha1.QiskitTransfer, now time.Time) {
	if seen.Name != v.name || seen.ResourceVersion != v.version {
		v.name, v.version, v.changedAt = seen.Name, seen.ResourceVersion, now
	}
	if stage := transferStage(seen, now.Sub(v.changedAt)); stage != "" && stage != v.stage {
		v.endBar()
		v.stage, v.progressedAt = stage, now
		v.say("%s", plain(stage))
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
	} else if now.Sub(v.progressedAt) >= plainProgressEvery && v.changedAt.After(v.progressedAt) {
		v.progressedAt = now
		v.say("%s of %s, in %d of %s.", byteSize(progress.Bytes), byteSize(progress.TotalBytes), progress.Files, counted(int(progress.TotalFiles), "file"))
	}
}

func (v *transferView) endBar() {
	v.bar.Close()
	v.bar = bar{}
}

// transferStage words a status that has stayed the same for so long. It is empty while there is nothing to say.
func transferStage(seen *v1alpha1.QiskitTransfer, unchanged time.Duration) string {
	switch status := seen.Status; {
	case !transfer.IsSeen(seen) && unchanged < operatorPatience:
		return ""
	case !transfer.IsSeen(seen):
		return fmt.Sprintf("Waiting for the operator, which has not looked at the transfer %q. It may be down, or not serve this namespace.", seen.Name)
	case unchanged >= stallPatience:
		return fmt.Sprintf("The transfer %q has said %s for %d minutes. `kubectl get qt -A` shows whether others move; if none does, check that the operator runs.",
			seen.Name, status.Reason, int(stallPatience.Minutes()))
	default:
		return cmp.Or(status.Message, status.Reason+".")
	}
}

// warnOfOutcome repeats what the operator says of a transfer that has succeeded only in part.
func (a *app) warnOfOutcome(finished *v1alpha1.QiskitTransfer) {
	if finished.Status.Reason != v1alpha1.ReasonCompleted {
		a.say("warning: %s", plain(finished.Status.Message))
	}
}
