package console

import (
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/session"
)

// identity is who one sign-in proves someone to be, as of this request.
type identity struct {
	signIn session.SignIn
	email  string
	// onlyClass is the class of the link by which they came. It is zero after OIDC.
	onlyClass types.NamespacedName
	// onlyStudent is the id in a student's link.
	onlyStudent string
	// onlyAssists marks an assistant's link.
	onlyAssists bool
}

func (i identity) teaches(classroom *v1alpha1.QiskitClassroom) bool {
	return i.helps(classroom) && !i.onlyAssists && class.HasStaff(classroom, i.email)
}

// helps is true of the class's staff, and of its assistants.
func (i identity) helps(classroom *v1alpha1.QiskitClassroom) bool {
	return i.mayEnter(classroom) && i.onlyStudent == "" && (class.HasStaff(classroom, i.email) || class.HasAssistant(classroom, i.email)) && !i.isSignedOutOf(classroom)
}

// roleIn is for someone who helps.
func (i identity) roleIn(classroom *v1alpha1.QiskitClassroom) string {
	if i.teaches(classroom) {
		return "Staff"
	}
	return "Assistant"
}

// owns reports whether a playground is this person's. A link for staff is never a student's.
func (i identity) owns(member class.Member) bool {
	hasAddress := class.FoldEmail(member.Email) == class.FoldEmail(i.email)
	switch {
	case member.Playground != nil && i.isSignedOutOf(member.Playground):
		return false
	case member.IsStaff:
		return hasAddress && i.teaches(member.Classroom)
	case i.cameByLink():
		return i.mayEnter(member.Classroom) && i.onlyStudent == member.ID
	default:
		return hasAddress
	}
}

// mayVisit reports whether this person may open a playground as staff. No one visits a colleague's.
func (i identity) mayVisit(member class.Member) bool {
	return !member.IsStaff && i.helps(member.Classroom)
}

func (i identity) cameByLink() bool { return i.onlyClass != types.NamespacedName{} }

func (i identity) mayEnter(classroom *v1alpha1.QiskitClassroom) bool {
	return !i.cameByLink() || i.onlyClass == client.ObjectKeyFromObject(classroom)
}

func (i identity) isSignedOutOf(object client.Object) bool {
	return class.IsSignedOut(object, i.signIn.ID, i.signIn.Expiry())
}

// playgroundsOf are this person's in a class, as a student or as staff.
func (c *Console) playgroundsOf(ctx context.Context, who identity, classroom *v1alpha1.QiskitClassroom) (members []class.Member, err error) {
	ids := []string{who.onlyStudent, class.StaffPlaygroundID(classroom, who.email)}
	if !who.cameByLink() {
		for _, student := range class.WithEmail(classroom, who.email) {
			ids = append(ids, student.ID)
		}
	}
	for _, id := range ids {
		member, err := class.FindMember(ctx, c.store, classroom, id)
		if err == nil && who.owns(member) {
			members = append(members, member)
		} else if err != nil && !errors.Is(err, class.ErrNotEnrolled) {
			return nil, err
		}
	}
	return members, nil
}

// staffID is what the log calls a member of staff.
func (c *Console) staffID(email string) string {
	return hex.EncodeToString(c.keys.Digest("staff", class.FoldEmail(email))[:6])
}

// visitor has the sign-ins of a browser that still hold, oldest first.
type visitor []identity

// as returns the newest identity that fits.
func (v visitor) as(fits func(identity) bool) (identity, bool) {
	for _, who := range slices.Backward(v) {
		if fits(who) {
			return who, true
		}
	}
	return identity{}, false
}

func (v visitor) session() (signIns session.Session) {
	for _, who := range v {
		signIns = append(signIns, who.signIn)
	}
	return signIns
}

// identify finds the visitor. If no sign-in holds, it says why the newest does not.
func (c *Console) identify(call *call) error {
	signIns, _ := c.session.Get(call.r)
	var refused *refusal
	call.visitor = nil
	for _, signIn := range signIns {
		if who, err := c.checkSignIn(call.ctx, signIn); err == nil {
			call.visitor, call.identity = append(call.visitor, who), who
		} else if refused = asRefusal(err); refused == nil {
			return err
		}
	}
	if call.visitor == nil {
		return cmp.Or(refused, errSignedOut)
	}
	return nil
}

// identifyIfSignedIn is identify for a route that is open to those who are not.
func (c *Console) identifyIfSignedIn(call *call) error {
	if err := c.identify(call); asRefusal(err) == nil {
		return err
	}
	return nil
}

func (c *Console) checkSignIn(ctx context.Context, signIn session.SignIn) (who identity, err error) {
	switch {
	case !time.Now().Before(signIn.Expiry()):
		err = errSignedOut
	case signIn.Link != "":
		who, _, err = c.checkLink(ctx, signIn.Link)
	case c.provider != nil:
		who.email = signIn.Email
	default:
		err = errSignedOut
	}
	who.signIn = signIn
	return who, err
}

// checkLink returns the owner of a link, and their class.
func (c *Console) checkLink(ctx context.Context, token string) (identity, *v1alpha1.QiskitClassroom, error) {
	link, err := class.ParseLink(token)
	if err != nil {
		return identity{}, nil, errDeadLink
	}
	classroom, err := c.store.classroom(ctx, link.Classroom)
	if err != nil {
		return identity{}, nil, linkRefusal(err)
	}
	c.store.awaitOwn(ctx, classroom, link.StudentID)
	owner := identity{onlyClass: link.Classroom, onlyStudent: link.StudentID, onlyAssists: link.IsAssistant}
	if owner.email, err = link.Verify(ctx, c.store, classroom, time.Now()); err != nil {
		return identity{}, nil, linkRefusal(err)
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
