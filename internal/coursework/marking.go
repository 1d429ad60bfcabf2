package coursework

import (
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/submitted"
)

// ForMarking lists the standings of one assignment as they go to a marker.
func ForMarking(classroom *v1alpha1.QiskitClassroom, assignment *v1alpha1.QiskitAssignment, standings []Standing) submitted.List {
	list := submitted.List{Classroom: client.ObjectKeyFromObject(classroom), Folder: assignment.Spec.Folder}
	zone := class.ZoneOf(classroom)
	for _, standing := range standings {
		item := submitted.Item{ID: standing.ID, Name: standing.Name, Email: standing.Email, State: string(standing.State()), Due: standing.Due.In(zone), Note: standing.Remark()}
		if trouble := standing.Collection.Trouble; trouble != nil {
			item.Note = strings.TrimSpace(item.Note + " The collection failed: " + trouble.Message)
		}
		if work := standing.Work; work != nil {
			item.Parcel, item.IsHandIn, item.At, item.Stamp = &work.Parcel, work.IsHandIn, work.At.In(zone), work.At
			switch {
			case standing.isLate(work):
				item.Stamp = work.ChangedAt.Time
			case standing.IsDue(work.At):
				item.Stamp = standing.Due // nbgrader would otherwise take off points for the time that the queue took.
			}
		}
		list.Items = append(list.Items, item)
	}
	return list
}
