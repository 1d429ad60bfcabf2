// Package link signs and checks the personal links by which students and staff
// sign in to the console. A link holds no name or address.
package link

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

// Path is what precedes the token in a link.
const Path = "/link/"

// The ways in which a link can fail.
var (
	ErrInvalid = errors.New("this link is not valid, or its owner is no longer in the class")
	ErrExpired = errors.New("this link has expired")
)

// Key signs the links of one class.
type Key struct {
	classroom *v1alpha1.QiskitClassroom
	secret    []byte
}

// LoadKey reads the key that the operator made for classroom.
func LoadKey(ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom) (Key, error) {
	var secret corev1.Secret
	if err := c.Get(ctx, client.ObjectKey{Namespace: classroom.Namespace, Name: classroom.LinkKeyName()}, &secret); err != nil {
		return Key{}, fmt.Errorf("reading the key of the class's links, which the operator makes: %w", err)
	}
	if v1alpha1.OwnerOf(&secret) != classroom.Owner("") || len(secret.Data[v1alpha1.LinkKeyKey]) < 32 {
		return Key{}, fmt.Errorf("the Secret %q does not hold this class's key; delete it, and the operator makes one", secret.Name)
	}
	return Key{classroom: classroom, secret: secret.Data[v1alpha1.LinkKeyKey]}, nil
}

// ForStudent returns a token for the student whose playground this is. It dies
// with their enrolment, and outlasts a change of their name or address.
func (k Key) ForStudent(playground *v1alpha1.QiskitPlayground, expires time.Time) string {
	return k.token(v1alpha1.OwnerOf(playground).ID, playground.Annotations[v1alpha1.AnnotationEnrolment], expires)
}

// ForStaff returns a token for a member of staff. It works while their address is on the staff.
func (k Key) ForStaff(email string, expires time.Time) string {
	return k.token(staffSubject, v1alpha1.FoldEmail(email), expires)
}

// staffSubject stands where a student's id would. No id has a capital letter.
const staffSubject = "Staff"

// token signs binding without showing it.
func (k Key) token(subject, binding string, expires time.Time) string {
	text := strings.Join([]string{k.classroom.Namespace, k.classroom.Name, subject, strconv.FormatInt(expires.Unix(), 36)}, ".")
	mac := hmac.New(sha256.New, k.secret)
	mac.Write([]byte(text + "\x00" + binding))
	return text + "." + base64.RawURLEncoding.EncodeToString(mac.Sum(nil)[:24])
}

// Claim is what a token says of itself. Nothing in it is to be trusted until a Key has checked it.
type Claim struct {
	Classroom types.NamespacedName
	// StudentID is empty in a token for staff.
	StudentID string
	Expires   time.Time
	token     string
}

// Parse reads a token.
func Parse(token string) (Claim, error) {
	parts := strings.SplitN(token, ".", 6)
	if len(parts) != 5 || len(token) > 200 || parts[0] == "" || parts[1] == "" || parts[2] == "" {
		return Claim{}, ErrInvalid
	}
	expires, err := strconv.ParseInt(parts[3], 36, 64)
	if err != nil {
		return Claim{}, ErrInvalid
	}
	claim := Claim{Classroom: types.NamespacedName{Namespace: parts[0], Name: parts[1]}, Expires: time.Unix(expires, 0), token: token}
	if parts[2] != staffSubject {
		claim.StudentID = parts[2]
	}
	return claim, nil
}

// CheckStudent checks a student's claim against the roster and their playground, which may be nil.
func (k Key) CheckStudent(claim Claim, playground *v1alpha1.QiskitPlayground, now time.Time) error {
	if playground == nil || playground.DeletionTimestamp != nil || playground.Annotations[v1alpha1.AnnotationEnrolment] == "" ||
		k.classroom.Student(claim.StudentID) == nil || v1alpha1.OwnerOf(playground) != k.classroom.Owner(claim.StudentID) {
		return ErrInvalid
	}
	return claim.check(k.ForStudent(playground, claim.Expires), now)
}

// CheckStaff returns the address of the member of staff whose claim this is.
func (k Key) CheckStaff(claim Claim, now time.Time) (string, error) {
	for _, email := range k.classroom.Spec.Staff {
		if err := claim.check(k.ForStaff(email, claim.Expires), now); !errors.Is(err, ErrInvalid) {
			return email, err
		}
	}
	return "", ErrInvalid
}

func (c Claim) check(genuine string, now time.Time) error {
	switch {
	case !hmac.Equal([]byte(c.token), []byte(genuine)):
		return ErrInvalid
	case !now.Before(c.Expires):
		return ErrExpired
	default:
		return nil
	}
}
