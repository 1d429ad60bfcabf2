package assignment

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
)

const (
	// errandLife is how long a transfer may wait for its turn before it is made anew.
	errandLife = 23 * time.Hour
	// The pause after a failure doubles from firstPause. Someone who is working can mend the cause, so they are tried more often.
	firstPause      = 10 * time.Second
	maxPauseRunning = 5 * time.Minute
	maxPauseStopped = time.Hour
	// contentTries is few, since the next start tries again, and the cause is mostly the same for a whole class.
	contentTries = 3
)

// orders are what is to be done for a member, once their record is stored.
type orders struct {
	create, remove []*v1alpha1.QiskitTransfer
	// wake is when to look again, or zero.
	wake time.Time
}

func (o *orders) wakeAt(moment, now time.Time) {
	if moment.After(now) && (o.wake.IsZero() || moment.Before(o.wake)) {
		o.wake = moment
	}
}

// plan also changes the record, for what can be settled without a Job.
func (d *desk) plan() (o orders) {
	wanted := map[string]*v1alpha1.QiskitTransfer{}
	want := func(errand coursework.Errand, assignment, wish string, trouble *coursework.Trouble) {
		if retry := d.retryAt(wish, trouble); retry.After(d.now) {
			o.wakeAt(retry, d.now)
		} else {
			transfer := d.newTransfer(errand, assignment, wish)
			wanted[transfer.Name] = transfer
		}
	}
	for _, assignment := range d.assignments {
		d.change(assignment.Name, func(standing *coursework.Standing) {
			for _, errand := range []coursework.Errand{coursework.ErrandCollection, coursework.ErrandMaterial, coursework.ErrandFeedback} {
				if wish, needsJob := d.settle(standing, errand); needsJob {
					want(errand, assignment.Name, wish, standing.ProgressOf(errand).Trouble)
				}
			}
			o.wakeAt(standing.Due, d.now)
		})
		if release := assignment.Spec.ReleaseAt; release != nil {
			o.wakeAt(release.Time, d.now)
		}
	}
	if wish, needsJob := d.settleContent(); needsJob {
		want(coursework.ErrandContent, "", wish, d.record.Content.Trouble)
	}
	for _, transfer := range d.transfers {
		if errand, _ := errandOf(transfer); errand != "" && isSpent(transfer, wanted[transfer.Name]) {
			o.remove = append(o.remove, transfer)
		}
		delete(wanted, transfer.Name) // Its going brings another call.
	}
	for _, transfer := range wanted {
		o.create = append(o.create, transfer)
	}
	return o
}

// isSpent is true of a transfer that waits and is not wanted as it is: one for a member who has started since is to go ahead of background work.
func isSpent(transfer, wanted *v1alpha1.QiskitTransfer) bool {
	return transfer.IsFinished() || transfer.Status.Phase == v1alpha1.TransferPending && (wanted == nil || transfer.Spec.Background && !wanted.Spec.Background)
}

// settle reports whether an errand needs a Job now.
func (d *desk) settle(standing *coursework.Standing, errand coursework.Errand) (wish string, needsJob bool) {
	progress := standing.ProgressOf(errand)
	wish, isWanted := standing.Wish(errand, d.now)
	switch {
	case !isWanted || errand == coursework.ErrandMaterial && class.HasEnded(d.member.Classroom, d.now):
		progress.Trouble = nil
		return wish, false
	case errand == coursework.ErrandMaterial && progress.Done != "" && standing.IsDue(d.now) && standing.IsToBeCollected(d.now):
		return wish, false // A correction would make the work look late.
	case errand != coursework.ErrandCollection:
		return wish, d.mayWriteHome()
	case d.member.Playground == nil:
		if problem := d.member.Problem(); problem != nil {
			progress.Trouble = &coursework.Trouble{Reason: problem.Reason, Wish: wish, Message: "They have no playground to collect from. " + problem.Message}
		}
		return wish, false
	case !d.hasVolume && standing.Material.Done != "":
		progress.Trouble = &coursework.Trouble{Reason: v1alpha1.ReasonClaimNotFound, Wish: wish, Message: "The claim that got the material has gone."}
		return wish, false
	case !d.hasVolume:
		*progress = coursework.Progress{Done: wish, At: d.now.UTC().Truncate(time.Second), Message: "The playground had never been started."}
		return wish, false
	default:
		return wish, !slices.ContainsFunc(d.transfers, func(transfer *v1alpha1.QiskitTransfer) bool { return isHandingIn(transfer, standing) })
	}
}

// mayWriteHome is false while a write would outdate an archive or a move. And a Job must not be what makes the volume, perhaps where the notebook cannot run.
func (d *desk) mayWriteHome() bool {
	problem := d.member.Problem()
	return d.hasVolume && d.member.Playground != nil && !d.member.Classroom.Spec.Template.Suspend && (problem == nil || problem.Reason != v1alpha1.ReasonMoving)
}

func isHandingIn(transfer *v1alpha1.QiskitTransfer, standing *coursework.Standing) bool {
	errand, assignment := errandOf(transfer)
	return errand == "" && transfer.Spec.Send != nil && assignment == standing.Assignment.Name && !transfer.IsFinished() && !standing.IsDue(transfer.CreationTimestamp.Time)
}

// settleContent waits for a playground that is starting, which may have fetched the content before the press.
func (d *desk) settleContent() (wish string, needsJob bool) {
	wish, progress, playground := coursework.ContentWish(d.member.Classroom), &d.record.Content, d.member.Playground
	switch trouble := progress.Trouble; {
	case wish == "" || wish == progress.Done || playground == nil:
		return wish, false
	case playground.WantsStop() || playground.Spec.Content == nil:
		*progress = coursework.Progress{Done: wish, Transfer: progress.Transfer} // Its next start fetches it.
		return wish, false
	case slices.ContainsFunc(d.assignments, func(assignment *v1alpha1.QiskitAssignment) bool {
		standing := coursework.NewStanding(assignment, d.member.Student, d.record.Entries[assignment.Name])
		return standing.IsDue(d.now) && standing.IsBeingCollected(d.now)
	}):
		return wish, false // The repository's folder may be the one that is due.
	default:
		return wish, d.member.State() == class.StateRunning && (trouble == nil || trouble.Wish != wish || trouble.Tries < contentTries)
	}
}

// retryAt is zero for an errand that has not failed for this wish.
func (d *desk) retryAt(wish string, trouble *coursework.Trouble) time.Time {
	if trouble == nil || trouble.Wish != wish {
		return time.Time{}
	}
	longest := maxPauseRunning
	if d.member.Playground.WantsStop() {
		longest = maxPauseStopped
	}
	return trouble.At.Add(min(firstPause<<min(max(trouble.Tries-1, 0), 10), longest))
}

func (d *desk) newTransfer(errand coursework.Errand, assignment, wish string) *v1alpha1.QiskitTransfer {
	playground, name := d.member.Playground, v1alpha1.DNSName(assignment)
	transfer := &v1alpha1.QiskitTransfer{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: playground.Namespace, Name: coursework.ErrandName(playground.Name, errand, assignment),
			Labels: map[string]string{v1alpha1.LabelErrand: string(errand)}, Annotations: map[string]string{annotationWish: wish},
			OwnerReferences: []metav1.OwnerReference{playground.OwnerReference()},
		},
		Spec: v1alpha1.TransferSpec{Playground: v1alpha1.DNSName(playground.Name), Background: playground.WantsStop(), ExpiresAt: &metav1.Time{Time: d.now.Add(errandLife)}},
	}
	switch errand {
	case coursework.ErrandCollection:
		transfer.Spec.Send = &v1alpha1.SendAction{Assignment: name}
	case coursework.ErrandMaterial:
		transfer.Spec.Receive = &v1alpha1.ReceiveAction{Part: v1alpha1.PartMaterial, Assignment: name}
	case coursework.ErrandFeedback:
		transfer.Spec.Receive = &v1alpha1.ReceiveAction{Part: v1alpha1.PartFeedback, Assignment: name}
	case coursework.ErrandContent:
		transfer.Spec.Content = &v1alpha1.ContentAction{}
	}
	return transfer
}
