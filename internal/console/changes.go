package console

import (
	"context"
	"encoding/json"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// conflicts allows for the operator, which writes the status of a busy class several times a second.
var conflicts = wait.Backoff{Steps: 10, Duration: 20 * time.Millisecond, Factor: 1.5, Jitter: 0.5}

// editClass applies edit to the class as the API server has it now, again if someone else gets in between.
func (s *store) editClass(call *call, edit func(*v1alpha1.QiskitClassroom) error) error {
	return retry.RetryOnConflict(conflicts, func() error {
		current := &v1alpha1.QiskitClassroom{}
		if err := s.live.Get(call.ctx, client.ObjectKeyFromObject(call.classroom), current); err != nil {
			return err
		}
		if !call.visitor.teaches(current) {
			return errNotYours
		}
		edited := current.DeepCopy()
		if err := edit(edited); err != nil {
			return err
		}
		if err := s.live.Patch(call.ctx, edited, client.MergeFromWithOptions(current, client.MergeFromWithOptimisticLock{})); err != nil {
			return err
		}
		s.awaitCache(call.ctx, edited, current)
		return nil
	})
}

// annotate sets an annotation on playgrounds, or removes it if value is nil. It
// carries on if the browser leaves or one of them fails, so that a class is not left half done.
func (s *store) annotate(ctx context.Context, key string, value *string, playgrounds ...*v1alpha1.QiskitPlayground) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Minute)
	defer cancel()
	patch, err := json.Marshal(map[string]any{"metadata": map[string]any{"annotations": map[string]*string{key: value}}})
	if err != nil {
		return err
	}
	var group errgroup.Group
	group.SetLimit(16)
	for i, playground := range playgrounds {
		group.Go(func() error {
			patched := &v1alpha1.QiskitPlayground{ObjectMeta: metav1.ObjectMeta{Namespace: playground.Namespace, Name: playground.Name}}
			err := s.live.Patch(ctx, patched, client.RawPatch(types.MergePatchType, patch))
			if err == nil && i == len(playgrounds)-1 {
				s.awaitCache(ctx, patched, &v1alpha1.QiskitPlayground{})
			}
			return client.IgnoreNotFound(err)
		})
	}
	return group.Wait()
}

// awaitCache lets the next page show what was just written. It overwrites scratch.
func (s *store) awaitCache(ctx context.Context, written, scratch client.Object) {
	// The write has succeeded, so running out of time costs only a stale page.
	_ = wait.PollUntilContextTimeout(ctx, 5*time.Millisecond, 5*time.Second, true, func(ctx context.Context) (bool, error) {
		if err := s.cache.Get(ctx, client.ObjectKeyFromObject(written), scratch); err != nil {
			return false, err
		}
		order, err := resourceversion.CompareResourceVersion(scratch.GetResourceVersion(), written.GetResourceVersion())
		return order >= 0, err
	})
}
