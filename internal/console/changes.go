package console

import (
	"context"
	"net/url"
	"time"

	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

// editClass is class.Edit for a visitor who is still on the staff of the newest classroom.
func (c *Console) editClass(call *call, edit func(*v1alpha1.QiskitClassroom) error) error {
	_, err := c.editedClass(call, edit)
	return err
}

// editedClass is editClass that returns the classroom as written.
func (c *Console) editedClass(call *call, edit func(*v1alpha1.QiskitClassroom) error) (*v1alpha1.QiskitClassroom, error) {
	return c.editAsAnyone(call, func(classroom *v1alpha1.QiskitClassroom) error {
		if !call.identity.teaches(classroom) {
			return errNotYours
		}
		return edit(classroom)
	})
}

// editAsAnyone leaves it to edit to refuse the visitor.
func (c *Console) editAsAnyone(call *call, edit func(*v1alpha1.QiskitClassroom) error) (*v1alpha1.QiskitClassroom, error) {
	written, events, err := history.Edit(call.ctx, c.store.live, call.classroom, edit)
	if err == nil {
		call.events = append(call.events, events...)
		c.store.awaitCache(call.ctx, written, &v1alpha1.QiskitClassroom{})
	}
	return written, err
}

// editSection is editClass for a form on one of the class's pages, to which it returns with a notice.
func (c *Console) editSection(call *call, section, notice string, edit func(*v1alpha1.QiskitClassroom) error) error {
	if err := c.editClass(call, edit); err != nil {
		return err
	}
	return call.redirect(classPath(call.classroom) + "/" + section + "?done=" + notice)
}

// awaitCache lets the next page show what was just written. It overwrites scratch.
func (s *store) awaitCache(ctx context.Context, written, scratch client.Object) {
	// The write has succeeded, so running out of time costs only a stale page.
	_ = pollCache(ctx, func(ctx context.Context) (bool, error) {
		if err := s.cache.Get(ctx, client.ObjectKeyFromObject(written), scratch, client.UnsafeDisableDeepCopy); err != nil {
			return false, err
		}
		order, err := resourceversion.CompareResourceVersion(scratch.GetResourceVersion(), written.GetResourceVersion())
		return order >= 0, err
	})
}

func pollCache(ctx context.Context, hasCaughtUp wait.ConditionWithContextFunc) error {
	return wait.PollUntilContextTimeout(ctx, 5*time.Millisecond, 5*time.Second, true, hasCaughtUp)
}

// back ends a change. Unless it failed, it returns with a notice to the student's
// page, or to the view of the table that the form names.
func (c *call) back(notice string, err error) error {
	if err != nil {
		return err
	}
	path, query := classPath(c.classroom), url.Values{"done": {notice}}
	if c.member != nil && !c.r.PostForm.Has("show") {
		path = studentPath(c.classroom, c.member.ID)
	}
	for _, key := range []string{"q", "show", "page"} {
		if value := c.r.PostFormValue(key); value != "" {
			query.Set(key, value)
		}
	}
	return c.redirect(path + "?" + query.Encode())
}
