package console

import (
	"context"
	"io"
	"net/http"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/submitted"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
	bucket "github.com/qiskit-playground/qiskit-playground-operator/internal/store"
)

var (
	errNoWork   = &refusal{http.StatusConflict, "No work is in yet", "Work comes in when students hand it in, at the due time, and when you press Collect now."}
	errNoParcel = &refusal{http.StatusNotFound, "There are no such files", "The assignment's page shows what there is."}
)

// attachParcel passes a zip on from the store. It is only ever saved, never shown.
func (c *Console) attachParcel(call *call, name string, place bucket.Place, digest v1alpha1.Digest) error {
	if digest == "" {
		return errNoParcel
	}
	shelf, err := c.openShelf(call)
	if err != nil {
		return err
	}
	return call.attach(attachment{name: name + ".zip", fill: func(ctx context.Context, w io.Writer) error { return shelf.Bucket.CopyParcel(ctx, w, place, digest) }})
}

func (c *Console) downloadMaterial(call *call) error {
	spec := call.assignment.Spec
	return c.attachParcel(call, spec.Folder, bucket.MaterialPlace(client.ObjectKeyFromObject(call.classroom), spec.Material), spec.Material)
}

// downloadPart gives the work or the feedback of the call's member, to them or to their staff.
func (c *Console) downloadPart(call *call) error {
	standing, err := c.standingInPath(call)
	if err != nil {
		return err
	}
	part, name := call.r.PathValue("part"), call.assignment.Spec.Folder
	if call.isVisit() {
		name += "-" + call.member.ID
	}
	if part == "feedback.zip" {
		return c.attachParcel(call, name+"-feedback", bucket.FeedbackPlace(call.member.Ref(), standing.FeedbackDigest()), standing.FeedbackDigest())
	}
	work := map[string]*coursework.Work{"work.zip": standing.Work, "earlier.zip": standing.Earlier}[part]
	if work == nil {
		return errNoParcel
	}
	return c.attachParcel(call, name+"-"+work.ID, bucket.SentPlace(call.member.Ref(), work.ID), work.Digest)
}

// workOf fails if no one's is in.
func (c *Console) workOf(call *call) (submitted.List, error) {
	records, err := coursework.RecordsOf(call.ctx, c.store, call.classroom)
	list := coursework.ForMarking(call.classroom, call.assignment, records.Standings(call.classroom, call.assignment))
	if students, _ := list.Size(); students == 0 && err == nil {
		err = errNoWork
	}
	return list, err
}

func (c *Console) downloadCollected(call *call) error {
	list, err := c.workOf(call)
	if err != nil {
		return err
	}
	shelf, err := c.openShelf(call)
	if err != nil {
		return err
	}
	return c.spool(func() error {
		return call.attach(attachment{name: coursework.CollectedName(call.assignment) + ".zip", action: history.WorkTaken, fill: func(ctx context.Context, w io.Writer) error {
			_, err := list.WriteZip(ctx, w, shelf.Bucket, shelf.TempDir) // Its manifest names what could not be read.
			return err
		}})
	})
}

func (c *Console) gather(call *call) error {
	if _, err := c.workOf(call); err != nil {
		return err
	}
	own, name, err := c.askForOwn(call, class.Request{Purpose: class.PurposeGather, Gather: v1alpha1.GatherAction{Assignment: v1alpha1.DNSName(call.assignment.Name)}})
	if err != nil {
		return err
	}
	return call.redirect(requestPath(*own, name))
}
