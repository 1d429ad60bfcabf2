package class

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// LinkPath is what precedes the token in a link.
const LinkPath = "/link/"

// The ways in which a link can fail.
var (
	ErrLinkInvalid = errors.New("this link is not valid, or its owner is no longer in the class")
	ErrLinkExpired = errors.New("this link has expired")
)

// LinkKey signs the links of one class.
type LinkKey struct {
	classroom *v1alpha1.QiskitClassroom
	secret    []byte
}

// LoadLinkKey reads the key that the operator made for classroom.
func LoadLinkKey(ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom) (LinkKey, error) {
	var secret corev1.Secret
	if err := c.Get(ctx, client.ObjectKey{Namespace: classroom.Namespace, Name: classroom.LinkKeyName()}, &secret); err != nil {
		return LinkKey{}, fmt.Errorf("reading the key of the class's links, which the operator makes: %w", err)
	}
	if v1alpha1.StudentOf(&secret) != classroom.StudentRef("") || len(secret.Data[v1alpha1.LinkKeyKey]) < 32 {
		return LinkKey{}, fmt.Errorf("the Secret %q does not hold this class's key; delete it, and the operator makes one", secret.Name)
	}
	return LinkKey{classroom: classroom, secret: secret.Data[v1alpha1.LinkKeyKey]}, nil
}

// ForStudent returns a token for the student whose playground this is. It dies
// with their enrolment, and outlasts a change of their name or address.
func (k LinkKey) ForStudent(playground *v1alpha1.QiskitPlayground, expires time.Time) string {
	return k.token(v1alpha1.StudentOf(playground).ID, playground.Annotations[v1alpha1.AnnotationEnrolment], expires)
}

// ForStaff returns a token for a member of staff. It works while their address is on the staff.
func (k LinkKey) ForStaff(email string, expires time.Time) string {
	return k.token(staffSubject, FoldEmail(email), expires)
}

// staffSubject stands where a student's id would. No id has a capital letter.
const staffSubject = "Staff"

// token signs binding without showing it.
func (k LinkKey) token(subject, binding string, expires time.Time) string {
	text := strings.Join([]string{k.classroom.Namespace, k.classroom.Name, subject, strconv.FormatInt(expires.Unix(), 36)}, ".")
	mac := hmac.New(sha256.New, k.secret)
	mac.Write([]byte(text + "\x00" + binding))
	return text + "." + base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:24])
}

// Link is what a token says of itself. Nothing in it is to be trusted until a LinkKey has checked it.
type Link struct {
	Classroom types.NamespacedName
	// StudentID is empty in a token for staff.
	StudentID string
	Expires   time.Time
	token     string
}

// ParseLink reads a token.
func ParseLink(token string) (Link, error) {
	parts := strings.SplitN(token, ".", 6)
	if len(parts) != 5 || len(token) > 200 || parts[0] == "" || parts[1] == "" || parts[2] == "" {
		return Link{}, ErrLinkInvalid
	}
	expires, err := strconv.ParseInt(parts[3], 36, 64)
	if err != nil {
		return Link{}, ErrLinkInvalid
	}
	link := Link{Classroom: types.NamespacedName{Namespace: parts[0], Name: parts[1]}, Expires: time.Unix(expires, 0), token: token}
	if parts[2] != staffSubject {
		link.StudentID = parts[2]
	}
	return link, nil
}

// CheckStudent checks a student's link against the roster and their playground, which may be nil.
func (k LinkKey) CheckStudent(link Link, playground *v1alpha1.QiskitPlayground, now time.Time) error {
	if playground == nil || playground.DeletionTimestamp != nil || playground.Annotations[v1alpha1.AnnotationEnrolment] == "" ||
		k.classroom.Student(link.StudentID) == nil || v1alpha1.StudentOf(playground) != k.classroom.StudentRef(link.StudentID) {
		return ErrLinkInvalid
	}
	return link.check(k.ForStudent(playground, link.Expires), now)
}

// CheckStaff returns the address of the member of staff whose link this is.
func (k LinkKey) CheckStaff(link Link, now time.Time) (string, error) {
	for _, email := range k.classroom.Spec.Staff {
		if err := link.check(k.ForStaff(email, link.Expires), now); !errors.Is(err, ErrLinkInvalid) {
			return email, err
		}
	}
	return "", ErrLinkInvalid
}

func (l Link) check(genuine string, now time.Time) error {
	switch {
	case !hmac.Equal([]byte(l.token), []byte(genuine)):
		return ErrLinkInvalid
	case !now.Before(l.Expires):
		return ErrLinkExpired
	default:
		return nil
	}
}
