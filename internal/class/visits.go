package class

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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

	visitsKey     = "visits.json"
	visitsVersion = 1
)

// Visit records that a member of staff opened a student's playground.
type Visit struct {
	Email string `json:"email"`
	// StaffID is what the console's log calls them.
	StaffID string    `json:"staffID"`
	At      time.Time `json:"at"`
}

type storedVisits struct {
	Version int     `json:"version"`
	Visits  []Visit `json:"visits"`
}

// Visits returns the last visits to the student, newest first. They are kept in a ConfigMap beside the classroom, where no student can write.
func (m Member) Visits(ctx context.Context, c client.Reader) ([]Visit, error) {
	_, visits, err := m.loadVisits(ctx, c)
	return visits, err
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
	return RetryRaces(func() error {
		record, visits, err := m.loadVisits(ctx, c)
		if last := lastVisit(visits, visit.Email); err != nil || last != nil && visit.At.Sub(last.At) < sameVisit {
			return err
		}
		record.Data = encodeVisits(append([]Visit{visit}, visits[:min(len(visits), maxVisits-1)]...))
		// The record goes with the class. A restore gives that another UID.
		record.OwnerReferences = []metav1.OwnerReference{m.Classroom.OwnerReference()}
		if record.UID == "" {
			return c.Create(ctx, record)
		}
		return c.Update(ctx, record)
	})
}

func visitsName(ref v1alpha1.StudentRef) string { return ref.PlaygroundName() + "-visits" }

func (m Member) loadVisits(ctx context.Context, c client.Reader) (*corev1.ConfigMap, []Visit, error) {
	key, record := client.ObjectKey{Namespace: m.Classroom.Namespace, Name: visitsName(m.Ref())}, &corev1.ConfigMap{}
	switch err := c.Get(ctx, key, record); {
	case apierrors.IsNotFound(err):
		return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name, Labels: m.Ref().Labels()}}, nil, nil
	case err != nil:
		return nil, nil, err
	case v1alpha1.StudentOf(record).ID != m.ID:
		return nil, nil, fmt.Errorf("the ConfigMap %q has the name of a student's record of visits, and is something else; rename it", key.Name)
	}
	visits, err := decodeVisits(record)
	return record, visits, err
}

func encodeVisits(visits []Visit) map[string]string {
	encoded, _ := json.Marshal(storedVisits{Version: visitsVersion, Visits: visits}) // Strings and present times always encode.
	return map[string]string{visitsKey: string(encoded)}
}

func decodeVisits(record *corev1.ConfigMap) ([]Visit, error) {
	var stored storedVisits
	if err := json.Unmarshal([]byte(record.Data[visitsKey]), &stored); err != nil {
		return nil, fmt.Errorf("the key %s of the ConfigMap %q is damaged (%w); put it back from a backup, or delete the ConfigMap", visitsKey, record.Name, err)
	}
	if stored.Version != visitsVersion {
		return nil, fmt.Errorf("the ConfigMap %q has version %d of its format, and this release reads version %d; upgrade", record.Name, stored.Version, visitsVersion)
	}
	return stored.Visits, nil
}
