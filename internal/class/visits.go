package class

import (
	"context"
	"slices"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const (
	// VisitLength is how long staff may stay in a student's playground on one record.
	VisitLength = 2 * time.Hour
	// sameVisit is how long a further press by the same person adds no record.
	sameVisit = 10 * time.Minute
	// maxVisits takes one person a third of a day to fill, so that no one can hide a visit behind a few more.
	maxVisits = 50
)

// Visit records that a member of staff opened a student's playground.
type Visit struct {
	Email string `json:"email"`
	// StaffID is what the console's log calls them.
	StaffID string    `json:"staffID"`
	At      time.Time `json:"at"`
}

var visitsFormat = ListFormat[Visit]{Field: "visits", Version: 1}

// Visits returns the last visits to the student, newest first.
func (m Member) Visits(ctx context.Context, c client.Reader) ([]Visit, error) {
	return m.visitLedger().Read(ctx, c)
}

// VisitEnd is when the last visit of a member of staff ends or has ended. It is zero if they made none.
func VisitEnd(visits []Visit, email string) time.Time {
	if last := lastVisit(visits, email); last != nil {
		return last.At.Add(VisitLength)
	}
	return time.Time{}
}

func lastVisit(visits []Visit, email string) *Visit {
	if i := slices.IndexFunc(visits, func(visit Visit) bool { return FoldEmail(visit.Email) == FoldEmail(email) }); i >= 0 {
		return &visits[i]
	}
	return nil
}

// RecordVisit adds a visit, unless it repeats one of a moment ago. The client must not read from a cache.
func (m Member) RecordVisit(ctx context.Context, c client.Client, visit Visit) error {
	visit.At = visit.At.UTC().Truncate(time.Second)
	return m.visitLedger().Update(ctx, c, func(visits []Visit) ([]Visit, error) {
		if last := lastVisit(visits, visit.Email); last != nil && visit.At.Sub(last.At) < sameVisit {
			return visits, nil
		}
		return append([]Visit{visit}, visits[:min(len(visits), maxVisits-1)]...), nil
	})
}

func visitsName(ref v1alpha1.StudentRef) string { return ref.PlaygroundName() + "-visits" }

func (m Member) visitLedger() Ledger[Visit] {
	return Ledger[Visit]{ListFormat: visitsFormat, Classroom: m.Classroom, Name: visitsName(m.Ref()), StudentID: m.ID}
}
