package class

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strconv"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

// What precedes the token in a personal link, in the join link, and in a one-time link.
const (
	LinkPath   = "/link/"
	JoinPath   = "/join/"
	TicketPath = "/once/"
)

// StudentLinkLife is how long a student's link lasts unless someone chooses otherwise: a term, and its exams.
const StudentLinkLife = 120 * 24 * time.Hour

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
	if v1alpha1.StudentOf(&secret) != classroom.StudentRef("") || !HasLinkKey(&secret) {
		return LinkKey{}, fmt.Errorf("the Secret %q does not hold this class's key; `kubectl describe qc %s` says what to do", secret.Name, kubectl.Args(classroom))
	}
	return LinkKey{classroom: classroom, secret: secret.Data[v1alpha1.LinkKeyKey]}, nil
}

// HasLinkKey reports whether a Secret holds a key that is long enough to sign with.
func HasLinkKey(secret *corev1.Secret) bool { return len(secret.Data[v1alpha1.LinkKeyKey]) >= 32 }

// ForStudent returns a token for the student whose playground this is. It dies
// with their enrolment, and outlasts a change of their name or address.
func (k LinkKey) ForStudent(playground *v1alpha1.QiskitPlayground, expires time.Time) string {
	return k.newToken(v1alpha1.StudentOf(playground).ID, playground.Annotations[v1alpha1.AnnotationEnrolment], expires)
}

// ForStaff returns a token for a member of staff. It works while their address is on the staff.
func (k LinkKey) ForStaff(email string, expires time.Time) string {
	return k.newToken(staffSubject, FoldEmail(email), expires)
}

// StudentURL is a student's link to the console at origin. It is empty while they have no playground
// or await new links, and for a staff playground.
func (k LinkKey) StudentURL(origin string, member Member, expires time.Time) string {
	if member.Playground == nil || member.Playground.Annotations[v1alpha1.AnnotationEnrolment] == "" || member.IsStaff || member.AwaitsNewLinks() {
		return ""
	}
	return origin + LinkPath + k.ForStudent(member.Playground, expires)
}

// StaffURL is a member of staff's link to the console at origin.
func (k LinkKey) StaffURL(origin, email string, expires time.Time) string {
	return origin + LinkPath + k.ForStaff(email, expires)
}

// AssistantURL is an assistant's link to the console at origin. Staff can get it, so it never makes anyone staff, even if its owner has become that.
func (k LinkKey) AssistantURL(origin, email string, expires time.Time) string {
	return origin + LinkPath + k.newToken(assistantSubject, assistantBinding(k.classroom, email), expires)
}

// JoinURL is the link by which people enrol themselves. It has no expiry of its own, so one that is printed outlasts a change of join.until.
func (k LinkKey) JoinURL(origin string) string {
	return origin + JoinPath + k.newToken(joinSubject, k.classroom.Annotations[v1alpha1.AnnotationJoinLink], time.Unix(0, 0))
}

// digest tells nothing of its texts to anyone without the key.
func (k LinkKey) digest(texts ...string) []byte {
	mac := hmac.New(sha256.New, k.secret)
	mac.Write([]byte(strings.Join(texts, "\x00")))
	return mac.Sum(nil)
}

// droppedByMail are the characters of a signature that mail programs leave out of a link when they come last.
const droppedByMail = "-_"

// newToken puts off the expiry by a second until the token ends in a letter or
// a digit. That keeps the format, so a console of any release accepts it.
func (k LinkKey) newToken(subject, binding string, expires time.Time) string {
	for ; ; expires = expires.Add(time.Second) {
		if token := k.token(subject, binding, expires); token == strings.TrimRight(token, droppedByMail) {
			return token
		}
	}
}

// These stand where a student's id would. No id has a capital letter.
const (
	staffSubject     = "Staff"
	assistantSubject = "Assistant"
	joinSubject      = "Join"
)

// token signs binding without showing it.
func (k LinkKey) token(subject, binding string, expires time.Time) string {
	text := strings.Join([]string{k.classroom.Namespace, k.classroom.Name, subject, strconv.FormatInt(expires.Unix(), 36)}, ".")
	return text + "." + base64.RawURLEncoding.EncodeToString(k.digest(text, binding)[:24])
}
