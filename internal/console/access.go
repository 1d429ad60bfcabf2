package console

import (
	"context"
	"errors"
	"net/http"
	"time"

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
	errNotYours = &refusal{http.StatusForbidden, "This page is not yours", "You are signed in, but not as someone who may see it. A personal link opens one class only."}
)

// visitor is who a session proves someone to be, as of this request.
type visitor struct {
	email string
	// onlyClass is the class of the link by which they came. It is zero after OIDC.
	onlyClass types.NamespacedName
	// onlyStudent is the id in a student's link.
	onlyStudent string
}

func (v visitor) teaches(classroom *v1alpha1.QiskitClassroom) bool {
	return v.mayEnter(classroom) && v.onlyStudent == "" && class.HasStaff(classroom, v.email)
}

// is reports whether the visitor is this student. A link for staff is never a student's.
func (v visitor) is(classroom *v1alpha1.QiskitClassroom, student v1alpha1.Student) bool {
	if v.cameByLink() {
		return v.mayEnter(classroom) && v.onlyStudent == student.ID
	}
	return class.FoldEmail(student.Email) == class.FoldEmail(v.email)
}

func (v visitor) cameByLink() bool { return v.onlyClass != types.NamespacedName{} }

func (v visitor) mayEnter(classroom *v1alpha1.QiskitClassroom) bool {
	return !v.cameByLink() || v.onlyClass == types.NamespacedName{Namespace: classroom.Namespace, Name: classroom.Name}
}

func (c *Console) identify(call *call) (err error) {
	switch session, _ := c.session.get(call.r); {
	case session.Link != "":
		call.visitor, _, err = c.checkLink(call.ctx, session.Link)
	case session.Email != "" && c.provider != nil:
		call.visitor = visitor{email: session.Email}
	default:
		err = errSignedOut
	}
	return err
}

// checkLink returns the owner of a link, and their class.
func (c *Console) checkLink(ctx context.Context, token string) (visitor, *v1alpha1.QiskitClassroom, error) {
	link, err := class.ParseLink(token)
	if err != nil {
		return visitor{}, nil, errDeadLink
	}
	classroom, err := c.store.classroom(ctx, link.Classroom)
	if err != nil {
		return visitor{}, nil, linkRefusal(err)
	}
	owner := visitor{onlyClass: link.Classroom, onlyStudent: link.StudentID}
	if owner.email, err = link.Verify(ctx, c.store, classroom, time.Now()); err != nil {
		return visitor{}, nil, linkRefusal(err)
	}
	return owner, classroom, nil
}

func linkRefusal(err error) error {
	switch {
	case errors.Is(err, class.ErrLinkExpired):
		return errExpiredLink
	case errors.Is(err, class.ErrLinkInvalid) || apierrors.IsNotFound(err):
		return errDeadLink
	default:
		return err
	}
}

func anyone(*call) error { return nil }

// staff admits the staff of the class in the path.
func (c *Console) staff(call *call) error {
	classroom, err := c.classInPath(call)
	if err != nil {
		return err
	}
	if !call.visitor.teaches(classroom) {
		return errNotYours
	}
	call.classroom, call.isStaff = classroom, true
	id := call.r.PathValue("id")
	if id == "" {
		return nil
	}
	// Another replica may have led here, to a student whom this one's cache has yet to see.
	if classroom.Student(id) == nil {
		newest := &v1alpha1.QiskitClassroom{}
		if err := c.store.live.Get(call.ctx, client.ObjectKeyFromObject(classroom), newest); err != nil {
			return err
		}
		call.classroom = newest
	}
	return c.admitMember(call, id)
}

func (c *Console) admitMember(call *call, id string) error {
	member, err := class.FindMember(call.ctx, c.store, call.classroom, id)
	if err == nil {
		call.member = &member
	}
	return err
}

// thatStudent admits the student in the path, and not their staff.
func (c *Console) thatStudent(call *call) error {
	classroom, err := c.classInPath(call)
	if err != nil {
		return err
	}
	student := classroom.Student(call.r.PathValue("id"))
	if student == nil || !call.visitor.is(classroom, *student) {
		return errNotYours
	}
	call.classroom = classroom
	return c.admitMember(call, student.ID)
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
