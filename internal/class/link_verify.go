package class

import (
	"context"
	"crypto/hmac"
	"errors"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// The ways in which a link can fail.
var (
	ErrLinkInvalid = errors.New("this link is not valid, or its owner is no longer in the class")
	ErrLinkExpired = errors.New("this link has expired")
)

// Link is what a token says of itself. Nothing in it is to be trusted until Verify has checked it.
type Link struct {
	Classroom types.NamespacedName
	// StudentID is empty in a token for staff or for an assistant.
	StudentID   string
	IsAssistant bool
	Expires     time.Time
	token       string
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
	if link.IsAssistant = parts[2] == assistantSubject; parts[2] != staffSubject && !link.IsAssistant {
		link.StudentID = parts[2]
	}
	return link, nil
}

// Verify checks a link against the classroom that it names, and returns the address of the person whose it is.
func (l Link) Verify(ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom, now time.Time) (email string, err error) {
	key, err := LoadLinkKey(ctx, c, classroom)
	if err != nil {
		return "", err
	}
	switch {
	case l.IsAssistant:
		email, err = l.signedForOneOf(key, assistantSubject, classroom.Spec.Assistants, func(email string) string { return assistantBinding(classroom, email) })
	case l.StudentID == "":
		email, err = l.signedForOneOf(key, staffSubject, classroom.Spec.Staff, FoldEmail)
	default:
		email, err = l.signedForStudent(ctx, c, key)
	}
	if err == nil && !now.Before(l.Expires) {
		return "", ErrLinkExpired
	}
	return email, err
}

// VerifyJoin checks that the link is the class's present join link. CheckSeat says whether that still enrols anyone.
func (l Link) VerifyJoin(ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom) error {
	key, err := LoadLinkKey(ctx, c, classroom)
	if err == nil && !l.is(strings.TrimPrefix(key.JoinURL(""), JoinPath)) {
		return ErrLinkInvalid
	}
	return err
}

func (l Link) signedForOneOf(key LinkKey, subject string, emails []string, binding func(email string) string) (string, error) {
	for _, email := range emails {
		if l.is(key.token(subject, binding(email), l.Expires)) {
			return email, nil
		}
	}
	return "", ErrLinkInvalid
}

func (l Link) signedForStudent(ctx context.Context, c client.Reader, key LinkKey) (string, error) {
	member, err := FindMember(ctx, c, key.classroom, l.StudentID)
	if errors.Is(err, ErrNotEnrolled) || member.IsStaff {
		return "", ErrLinkInvalid
	} else if err != nil {
		return "", err
	}
	enrolment, err := member.enrolment(ctx, c)
	if err != nil {
		return "", err
	}
	if enrolment.Secret == "" || member.isReplaced(enrolment) || !l.is(key.token(member.ID, enrolment.Secret, l.Expires)) {
		return "", ErrLinkInvalid
	}
	return member.Email, nil
}

// is also accepts a link of version 0.1.0 whose last character a mail program has dropped.
func (l Link) is(genuine string) bool {
	return hmac.Equal([]byte(l.token), []byte(genuine)) || hmac.Equal([]byte(l.token), []byte(strings.TrimRight(genuine, droppedByMail)))
}

// enrolment is what the student's links are signed with. Their Secret keeps it while their playground is made again.
func (m Member) enrolment(ctx context.Context, c client.Reader) (Enrolment, error) {
	if m.Playground != nil {
		return EnrolmentOn(m.Playground.Annotations), nil
	}
	secret, err := m.secret(ctx, c)
	return EnrolmentIn(secret), err
}
