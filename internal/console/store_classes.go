package console

import (
	"context"
	"errors"
	"slices"
	"sync"

	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// classIndex finds a class by the name in a host. The cache could only search every namespace, and each student may have one.
type classIndex struct {
	mutex            sync.RWMutex
	namespacesByName map[string][]string
	// classesChanged has a value if a classroom has changed since it was last read.
	classesChanged chan struct{}
}

func (i *classIndex) indexClasses(ctx context.Context, from cache.Informers) error {
	i.namespacesByName, i.classesChanged = map[string][]string{}, make(chan struct{}, 1)
	informer, err := from.GetInformer(ctx, &v1alpha1.QiskitClassroom{})
	if err != nil {
		return err
	}
	registration, err := informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
		AddFunc:    func(object any) { i.note(object, true) },
		UpdateFunc: func(_, object any) { i.note(object, true) },
		DeleteFunc: func(object any) { i.note(object, false) },
	})
	if err == nil && !toolscache.WaitForCacheSync(ctx.Done(), registration.HasSynced) {
		return errors.New("ran out of time while reading the classrooms")
	}
	return err
}

func (i *classIndex) note(object any, exists bool) {
	name, _ := toolscache.DeletionHandlingObjectToName(object) // An informer's objects all have names.
	i.mutex.Lock()
	defer i.mutex.Unlock()
	namespaces := slices.DeleteFunc(slices.Clone(i.namespacesByName[name.Name]), func(namespace string) bool { return namespace == name.Namespace })
	if exists {
		namespaces = append(namespaces, name.Namespace)
	}
	if i.namespacesByName[name.Name] = namespaces; len(namespaces) == 0 {
		delete(i.namespacesByName, name.Name)
	}
	select {
	case i.classesChanged <- struct{}{}:
	default:
	}
}

func (i *classIndex) namespacesWithClass(name string) []string {
	i.mutex.RLock()
	defer i.mutex.RUnlock()
	return i.namespacesByName[name]
}
