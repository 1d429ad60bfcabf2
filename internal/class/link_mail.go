package class

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// MailState is what became of the mail with a student's link. It is empty if none was tried.
type MailState string

// The states of that mail. Sent means that the server took it, and Refused that it turned the address down for good.
const (
	MailWanted  MailState = "Wanted"
	MailSending MailState = "Sending"
	MailSent    MailState = "Sent"
	MailFailed  MailState = "Failed"
	MailRefused MailState = "Refused"
)

const (
	linkMailVersion = 1
	// mailRetry is how long a failure stands, and how long a console that died while sending keeps others from it.
	mailRetry = 2 * time.Minute
)

// LinkMail is the value of v1alpha1.AnnotationLinkMail.
type LinkMail struct {
	Version int `json:"version"`
	// For stands for the link and the address, which no playground may show.
	For   string    `json:"for"`
	State MailState `json:"state"`
	At    time.Time `json:"at"`
	// Cause is why it failed, in words that name no one.
	Cause string `json:"cause,omitempty"`
}

// MailsLinks reports whether staff have asked for every student's link to be mailed.
func MailsLinks(classroom *v1alpha1.QiskitClassroom) bool {
	return classroom.Annotations[v1alpha1.AnnotationMailLinks] == "true"
}

// SetMailsLinks is an edit that turns that on or off.
func SetMailsLinks(classroom *v1alpha1.QiskitClassroom, on bool) {
	if delete(classroom.Annotations, v1alpha1.AnnotationMailLinks); on {
		metav1.SetMetaDataAnnotation(&classroom.ObjectMeta, v1alpha1.AnnotationMailLinks, "true")
	}
}

func (k LinkKey) mailFor(member Member) string {
	return hex.EncodeToString(k.digest("mail", member.Playground.Annotations[v1alpha1.AnnotationEnrolment], FoldEmail(member.Email))[:8])
}

// MailOf is zero unless the last mail was about the student's present link and address.
func (k LinkKey) MailOf(member Member) (mail LinkMail) {
	if member.Playground == nil || member.AwaitsNewLinks() {
		return LinkMail{}
	}
	stored := member.Playground.Annotations[v1alpha1.AnnotationLinkMail]
	if stored == "" || json.Unmarshal([]byte(stored), &mail) != nil || mail.For != k.mailFor(member) {
		return LinkMail{}
	}
	return mail
}

// IsMailDue reports whether a console should send the student their link now.
func (k LinkKey) IsMailDue(member Member, now time.Time) bool {
	if member.Playground == nil || member.AwaitsNewLinks() || member.IsUnconfirmed() {
		return false
	}
	switch mail := k.MailOf(member); mail.State {
	case "":
		return MailsLinks(member.Classroom) && !member.IsSuspended()
	case MailFailed, MailSending:
		return now.Sub(mail.At) >= mailRetry
	default:
		return mail.State == MailWanted
	}
}

// NoteMail records a state. MailSending fails with a conflict if the playground has changed, so only one console sends each mail.
func (k LinkKey) NoteMail(ctx context.Context, c client.Writer, member Member, state MailState, cause string) (*v1alpha1.QiskitPlayground, error) {
	if member.Playground == nil {
		return nil, ErrNoPlayground
	}
	encoded, _ := json.Marshal(LinkMail{linkMailVersion, k.mailFor(member), state, time.Now().UTC().Truncate(time.Second), cause}) // It always encodes.
	if state != MailSending {
		return member.annotate(ctx, c, map[string]any{v1alpha1.AnnotationLinkMail: string(encoded)})
	}
	claimed := member.Playground.DeepCopy()
	metav1.SetMetaDataAnnotation(&claimed.ObjectMeta, v1alpha1.AnnotationLinkMail, string(encoded))
	return claimed, c.Patch(ctx, claimed, client.MergeFromWithOptions(member.Playground, client.MergeFromWithOptimisticLock{}))
}

// AskForMail has a console mail the student their link once more.
func (k LinkKey) AskForMail(ctx context.Context, c client.Writer, member Member) (*v1alpha1.QiskitPlayground, error) {
	if member.IsUnconfirmed() {
		return nil, Refuse("This student's address is not confirmed, so their link is not mailed to it. If you know it to be theirs, save it in their details first.")
	}
	return k.NoteMail(ctx, c, member, MailWanted, "")
}
