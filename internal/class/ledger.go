package class

import (
	"context"
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// MaxLedgerBytes is what a ledger's entries may take of the 1 MiB that a ConfigMap holds.
const MaxLedgerBytes = 900_000

// ListFormat is a stored list of the form {"version": N, FIELD: [...]}.
type ListFormat[T any] struct {
	Field   string
	Version int
}

// Encode writes entries that came from JSON, or are as plain.
func (f ListFormat[T]) Encode(entries []T) []byte {
	encoded, _ := json.Marshal(entries)
	return fmt.Appendf(nil, `{"version":%d,%q:%s}`, f.Version, f.Field, encoded)
}

// Decode's errors read on from the name of what held the data.
func (f ListFormat[T]) Decode(data []byte) (entries []T, _ error) {
	var fields map[string]json.RawMessage
	err := json.Unmarshal(data, &fields)
	if version := string(fields["version"]); err == nil && version != fmt.Sprint(f.Version) {
		return nil, fmt.Errorf("has version %.10s of its format, and this release reads version %d; upgrade", version, f.Version)
	} else if err == nil {
		err = json.Unmarshal(fields[f.Field], &entries)
	}
	if err != nil {
		return nil, fmt.Errorf("is damaged (%w); put it back from a backup, or delete it", err)
	}
	return entries, nil
}

// Ledger is a list in a ConfigMap beside a classroom, where no student can write. Its client must not read from a cache.
type Ledger[T any] struct {
	ListFormat[T]
	Classroom *v1alpha1.QiskitClassroom
	Name      string
	// StudentID is set if the list is about one student.
	StudentID string
}

func (l Ledger[T]) key() string { return l.Field + ".json" }

// Read is empty if there is no ConfigMap yet.
func (l Ledger[T]) Read(ctx context.Context, c client.Reader) ([]T, error) {
	_, entries, err := l.load(ctx, c)
	return entries, err
}

// Update stores what change returns, and calls it again if someone else wrote first.
func (l Ledger[T]) Update(ctx context.Context, c client.Client, change func([]T) ([]T, error)) error {
	return RetryRaces(func() error {
		stored, entries, err := l.load(ctx, c)
		if err != nil {
			return err
		}
		if entries, err = change(entries); err != nil {
			return err
		}
		encoded := string(l.Encode(entries))
		if encoded == stored.Data[l.key()] {
			return nil
		}
		// The ledger goes with the class. A restore gives that another UID.
		stored.Data, stored.OwnerReferences = map[string]string{l.key(): encoded}, []metav1.OwnerReference{l.Classroom.OwnerReference()}
		if stored.UID == "" {
			return c.Create(ctx, stored)
		}
		return c.Update(ctx, stored)
	})
}

func (l Ledger[T]) load(ctx context.Context, c client.Reader) (*corev1.ConfigMap, []T, error) {
	key, stored := client.ObjectKey{Namespace: l.Classroom.Namespace, Name: l.Name}, &corev1.ConfigMap{}
	switch err := c.Get(ctx, key, stored); {
	case apierrors.IsNotFound(err):
		return &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name, Labels: l.Classroom.StudentRef(l.StudentID).Labels()}}, nil, nil
	case err != nil:
		return nil, nil, err
	case stored.Labels[v1alpha1.LabelClassroom] != l.Classroom.Name || v1alpha1.StudentOf(stored).ID != l.StudentID:
		return nil, nil, fmt.Errorf("the ConfigMap %q has the name of a class's record of %s, and is something else; rename it", key.Name, l.Field)
	}
	entries, err := l.Decode([]byte(stored.Data[l.key()]))
	if err != nil {
		return nil, nil, fmt.Errorf("the ConfigMap %q %w", key.Name, err)
	}
	return stored, entries, nil
}
