package console

import (
	"context"
	"errors"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// List implements client.Reader. It reaches students' own namespaces only for a list that asks for one class's objects.
func (s *store) List(ctx context.Context, list client.ObjectList, options ...client.ListOption) error {
	classroom, isOfClass := classAskedFor(options)
	if !isOfClass {
		return s.cache.List(ctx, list, options...)
	}
	namespaces := slices.Concat(s.namespaces, s.own.of(classroom))
	if len(namespaces) == 1 { // This spares a copy of every object.
		return s.listIn(ctx, namespaces[0], classroom, list, options)
	}
	var items []runtime.Object
	for _, namespace := range namespaces {
		listErr := s.listIn(ctx, namespace, classroom, list, options)
		more, err := meta.ExtractList(list)
		if err := errors.Join(listErr, err); err != nil {
			return err
		}
		items = append(items, more...)
	}
	return meta.SetList(list, items)
}

func (s *store) listIn(ctx context.Context, namespace string, classroom types.NamespacedName, list client.ObjectList, options []client.ListOption) error {
	found := s.viewOf(namespace)
	if found == nil {
		return meta.SetList(list, nil)
	}
	options = append(slices.Clip(options), client.InNamespace(namespace))
	if _, isIndexed := list.(*v1alpha1.QiskitPlaygroundList); isIndexed && found == s.view {
		options = append(options, client.MatchingFields{playgroundsByClass: classroom.String()})
	}
	return found.cache.List(ctx, list, options...)
}

// playgroundsByClass is an index, so that a class's pages cost the same however many other classes there are.
const playgroundsByClass = "class"

func classOfPlayground(playground client.Object) []string {
	return []string{v1alpha1.StudentOf(playground).Classroom.String()}
}

// classAskedFor is the class whose labels a list across namespaces selects.
func classAskedFor(options []client.ListOption) (classroom types.NamespacedName, found bool) {
	asked := new(client.ListOptions).ApplyOptions(options)
	if asked.Namespace != "" || asked.LabelSelector == nil {
		return classroom, false
	}
	classroom.Namespace, _ = asked.LabelSelector.RequiresExactMatch(v1alpha1.LabelClassroomNamespace)
	classroom.Name, found = asked.LabelSelector.RequiresExactMatch(v1alpha1.LabelClassroom)
	return classroom, found && classroom.Namespace != ""
}
