package assignment

import (
	"path"
	"slices"

	"k8s.io/utils/ptr"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
)

// annotationWish, on an errand's transfer, is the wish that it was made for.
const annotationWish = "qiskit.ibm.com/wish"

// recordResults takes the finished transfers in the order in which they ended. One that is in the record already changes nothing.
func (d *desk) recordResults() {
	for _, transfer := range d.transfers {
		errand, name := errandOf(transfer)
		switch send := transfer.Spec.Send; {
		case !transfer.IsFinished():
		case errand == coursework.ErrandContent:
			d.record.Content = after(d.record.Content, transfer, transfer.Annotations[annotationWish])
		case errand != "":
			d.change(name, func(standing *coursework.Standing) { d.recordErrand(standing, errand, transfer) })
		case send == nil || transfer.Status.Phase != v1alpha1.TransferSucceeded || transfer.Status.Parcel == nil:
		case send.Title != "":
			d.recordPost(transfer)
		default:
			d.change(name, func(standing *coursework.Standing) { recordHandIn(standing, transfer) })
		}
	}
}

// errandOf is empty for a transfer that a person has asked for. It also returns the name of the assignment, if there is one.
func errandOf(transfer *v1alpha1.QiskitTransfer) (errand coursework.Errand, assignment string) {
	switch spec := transfer.Spec; {
	case spec.Send != nil:
		errand, assignment = coursework.ErrandCollection, string(spec.Send.Assignment)
	case spec.Receive != nil:
		errand = map[v1alpha1.Part]coursework.Errand{v1alpha1.PartMaterial: coursework.ErrandMaterial, v1alpha1.PartFeedback: coursework.ErrandFeedback}[spec.Receive.Part]
		assignment = string(spec.Receive.Assignment)
	default:
		errand = coursework.ErrandContent
	}
	if transfer.Name != coursework.ErrandName(string(transfer.Spec.Playground), errand, assignment) {
		return "", assignment
	}
	return errand, assignment
}

// change edits the entry of an assignment, unless that has been deleted, or the entry is damaged.
func (d *desk) change(name string, edit func(*coursework.Standing)) {
	if assignment := d.assignments.Named(name); assignment != nil && !d.record.IsDamaged(name) {
		standing := coursework.NewStanding(assignment, d.member.Student, d.record.Entries[name])
		edit(&standing)
		d.record.Entries[name] = standing.Entry
	}
}

func (d *desk) recordErrand(standing *coursework.Standing, errand coursework.Errand, transfer *v1alpha1.QiskitTransfer) {
	progress, status := standing.ProgressOf(errand), transfer.Status
	switch {
	case progress.Transfer == transfer.UID:
	case errand != coursework.ErrandCollection && status.Parcel != nil:
		*progress = after(*progress, transfer, string(status.Parcel.Digest)) // That may be newer than the wish.
	case errand != coursework.ErrandCollection:
		*progress = after(*progress, transfer, transfer.Annotations[annotationWish])
	case !standing.IsToBeCollected(d.now):
		progress.Transfer = transfer.UID // The student has handed in meanwhile, or has got an extension.
	default:
		*progress = after(*progress, transfer, transfer.Annotations[annotationWish])
		if status.Parcel != nil {
			standing.Accept(coursework.Work{Parcel: *status.Parcel, At: finishOf(transfer)})
		} else if progress.Trouble == nil && standing.Material.Done == "" && standing.Assignment.Spec.Material != "" {
			progress.Message = "The material had not reached the playground by then."
		}
	}
}

// after is the progress once a transfer has ended. A collection that finds no folder has done its job.
func after(progress coursework.Progress, transfer *v1alpha1.QiskitTransfer, wish string) coursework.Progress {
	status := transfer.Status
	if progress.Transfer == transfer.UID {
		return progress
	}
	if status.Phase == v1alpha1.TransferSucceeded || status.Reason == v1alpha1.ReasonPathNotFound {
		// The start, since that is what says whether it can have seen all that was saved by the due time.
		began := ptr.Deref(status.StartedAt, transfer.CreationTimestamp).UTC()
		return coursework.Progress{Done: wish, At: began, Message: status.Message, Folder: status.Folder, Transfer: transfer.UID}
	}
	trouble := &coursework.Trouble{Reason: status.Reason, Message: status.Message, At: finishOf(transfer), Wish: wish, Tries: 1}
	if earlier := progress.Trouble; earlier != nil && earlier.Wish == wish {
		trouble.Tries += earlier.Tries
	}
	progress.Transfer, progress.Trouble = transfer.UID, trouble
	return progress
}

// recordHandIn can go by the second, since a home has one Job at a time, and each takes longer than that.
func recordHandIn(standing *coursework.Standing, transfer *v1alpha1.QiskitTransfer) {
	if !finishOf(transfer).After(standing.LastHandIn) {
		return
	}
	work := coursework.Work{Parcel: *transfer.Status.Parcel, IsHandIn: true, At: transfer.CreationTimestamp.UTC()}
	standing.HandIns, standing.HandedBytes, standing.LastHandIn = standing.HandIns+1, standing.HandedBytes+work.Bytes, finishOf(transfer)
	standing.Accept(work)
}

func (d *desk) recordPost(transfer *v1alpha1.QiskitTransfer) {
	post := coursework.Post{Parcel: *transfer.Status.Parcel, Title: class.Tidy(transfer.Spec.Send.Title), Name: path.Base(transfer.Spec.Send.Path), At: finishOf(transfer)}
	if !slices.ContainsFunc(d.record.Posts, func(other coursework.Post) bool { return other.ID == post.ID }) {
		d.record.Posts = append(d.record.Posts, post)
	}
}
