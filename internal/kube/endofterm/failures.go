package endofterm

import (
	"cmp"
	"fmt"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// Failure says why one home is not archived, or not purged.
type Failure struct {
	// Playground is the one that the home is or was of.
	Playground client.ObjectKey
	Owner      class.Person
	Err        error
}

// Failures is the error of a step that failed for some homes.
type Failures []Failure

func (f Failures) Error() string {
	if len(f) == 1 {
		return "1 home has a problem"
	}
	return fmt.Sprint(len(f), " homes have a problem")
}

func (f Failures) orNil() error {
	if len(f) == 0 {
		return nil
	}
	slices.SortFunc(f, func(a, b Failure) int { return cmp.Compare(a.Playground.Name, b.Playground.Name) })
	return f
}
