package console

import (
	"errors"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

var (
	errSignedOut   = &refusal{http.StatusUnauthorized, "You are not signed in", "Open your personal link again, or sign in from the start page. The console needs cookies."}
	errDeadLink    = &refusal{http.StatusUnauthorized, "This link does not work", "It may be incomplete, it may have been replaced, or you may no longer be in the class. Ask your teacher for a new one."}
	errExpiredLink = &refusal{http.StatusUnauthorized, "This link has expired", "Your files are safe. Ask whoever sent you the link for a new one."}
	// errNotYours is also the answer for a class that does not exist, so that no one can tell the two apart.
	errNotYours  = &refusal{http.StatusForbidden, "This page is not yours", "You are signed in, but not as someone who may see it. Each class has its own personal links."}
	errStaffOnly = &refusal{http.StatusForbidden, "That is for the class's staff", "Assistants can look, start and restart playgrounds, visit students and collect work. Nothing was changed."}
)

func anyone(*call) error { return nil }

// admitAs lets the call go on under an identity that fits.
func (c *call) admitAs(fits func(identity) bool) error {
	who, found := c.visitor.as(fits)
	if !found {
		return errNotYours
	}
	c.identity = who
	return nil
}

// staff admits the staff of the class in the path.
func (c *Console) staff(call *call) error {
	err := c.helper(call)
	if call.isAssistant {
		return errStaffOnly
	}
	return err
}

// helper admits its assistants too.
func (c *Console) helper(call *call) error {
	classroom, err := c.classInPath(call)
	if err != nil {
		return err
	}
	if call.admitAs(func(who identity) bool { return who.teaches(classroom) }) != nil {
		if err := call.admitAs(func(who identity) bool { return who.helps(classroom) }); err != nil {
			return err
		}
		call.isAssistant = true
	}
	call.classroom, call.isStaff = classroom, true
	id := call.r.PathValue("id")
	if id == "" {
		return nil
	}
	if call.classroom, err = c.classWith(call, classroom, id); err != nil {
		return err
	}
	if call.classroom.Student(id) == nil {
		return class.ErrNotEnrolled
	}
	return c.admitMember(call, id)
}

// classWith reads a class afresh if it lacks an id. Another replica may have led staff to someone whom this one's cache has yet to see.
func (c *Console) classWith(call *call, classroom *v1alpha1.QiskitClassroom, id string) (*v1alpha1.QiskitClassroom, error) {
	if _, found := class.MemberWithID(classroom, id); found {
		return classroom, nil
	}
	newest := &v1alpha1.QiskitClassroom{}
	if err := c.store.live.Get(call.ctx, client.ObjectKeyFromObject(classroom), newest); err != nil {
		return classroom, err
	}
	return newest, nil
}

func (c *Console) admitMember(call *call, id string) error {
	member, err := class.FindMember(call.ctx, c.store, call.classroom, id)
	if err == nil {
		call.member = &member
	}
	return err
}

// owner admits the one whose playground is in the path, and not their staff.
func (c *Console) owner(call *call) error {
	classroom, err := c.classInPath(call)
	if err != nil {
		return err
	}
	id := call.r.PathValue("id")
	if _, teaches := call.visitor.as(func(who identity) bool { return who.teaches(classroom) }); teaches {
		if classroom, err = c.classWith(call, classroom, id); err != nil {
			return err
		}
	}
	member, err := class.FindMember(call.ctx, c.store, classroom, id)
	if errors.Is(err, class.ErrNotEnrolled) {
		return errNotYours
	} else if err != nil {
		return err
	}
	if err := call.admitAs(func(who identity) bool { return who.owns(member) }); err != nil {
		return err
	}
	call.classroom, call.member, call.isStaff = classroom, &member, member.IsStaff
	return nil
}

func (c *Console) classInPath(call *call) (*v1alpha1.QiskitClassroom, error) {
	if err := c.identify(call); err != nil {
		return nil, err
	}
	classroom, err := c.store.classroom(call.ctx, types.NamespacedName{Namespace: call.r.PathValue("namespace"), Name: call.r.PathValue("class")})
	if apierrors.IsNotFound(err) {
		return nil, errNotYours
	}
	return classroom, err
}
