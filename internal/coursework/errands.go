package coursework

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Errand is something that the operator does for a member without their asking. It is the value of v1alpha1.LabelErrand.
type Errand string

// The errands. Only the last is not for an assignment.
const (
	ErrandCollection Errand = "collection"
	ErrandMaterial   Errand = "material"
	ErrandFeedback   Errand = "feedback"
	ErrandContent    Errand = "content"
)

// ErrandName is that of each of an errand's transfers in turn, so the API server itself refuses a second one.
func ErrandName(playground string, errand Errand, assignment string) string {
	return fmt.Sprintf("%s-%s-%.5x", playground, errand, sha256.Sum256([]byte(assignment)))
}

// IsCollection tells the operator's sending of an assignment's folder from a hand-in.
func IsCollection(transfer *v1alpha1.QiskitTransfer) bool {
	send := transfer.Spec.Send
	return send != nil && transfer.Name == ErrandName(string(transfer.Spec.Playground), ErrandCollection, string(send.Assignment))
}

// ProgressOf points into the entry.
func (e *Entry) ProgressOf(errand Errand) *Progress {
	return map[Errand]*Progress{ErrandCollection: &e.Collection, ErrandMaterial: &e.Material, ErrandFeedback: &e.Feedback}[errand]
}

// Wish is what the staff ask of an errand now. The errand is wanted unless that has been done, or has become needless.
func (s Standing) Wish(errand Errand, now time.Time) (wish string, isWanted bool) {
	switch errand {
	case ErrandMaterial:
		wish = string(s.Assignment.Spec.Material)
		isWanted = wish != "" && !s.HasMaterial()
	case ErrandFeedback:
		wish = string(s.FeedbackDigest())
		isWanted = wish != "" && !s.HasFeedback()
	default:
		all, one := mark(s.Assignment.Annotations[v1alpha1.AnnotationCollect]), mark(s.Assignment.Annotations[v1alpha1.AnnotationCollectFrom+s.ID])
		wish, isWanted = all+"/"+one, s.wantsCollection(all, one, now)
	}
	return wish, isWanted && IsReleased(s.Assignment, now)
}

// IsToBeCollected reports whether a collection is wanted, and has not ended yet.
func (s Standing) IsToBeCollected(now time.Time) bool {
	_, isWanted := s.Wish(ErrandCollection, now)
	return isWanted
}

// IsBeingCollected is IsToBeCollected, unless that has failed since it was last asked for.
func (s Standing) IsBeingCollected(now time.Time) bool {
	wish, isWanted := s.Wish(ErrandCollection, now)
	return isWanted && (s.Collection.Trouble == nil || s.Collection.Trouble.Wish != wish)
}

// wantsCollection never lets a press for the whole class replace work that was in on time.
func (s Standing) wantsCollection(all, one string, now time.Time) bool {
	doneAll, doneOne, _ := strings.Cut(s.Collection.Done, "/")
	switch {
	case one != "" && one != doneOne:
		return true
	case s.Work != nil && s.Work.IsHandIn:
		return false
	case s.IsDue(now) && s.Collection.At.Before(s.Due) && !s.isExcused():
		return true
	default:
		return all != "" && all != doneAll && (s.Work == nil || !s.IsDue(now))
	}
}

// ContentWish is empty if the class's git content was never to be updated.
func ContentWish(classroom *v1alpha1.QiskitClassroom) string {
	return mark(classroom.Annotations[v1alpha1.AnnotationUpdateContent])
}

// mark stands for an annotation's value, which may be long.
func mark(value string) string {
	if value == "" {
		return ""
	}
	return fmt.Sprintf("%.6x", sha256.Sum256([]byte(value)))
}

// isExcused is true if work was collected for the class's due time, and the student's own had passed when they got it.
func (s Standing) isExcused() bool {
	spec := s.Assignment.Spec
	return s.Work != nil && !s.Collection.At.Before(spec.DueAt.Time) &&
		slices.ContainsFunc(spec.Extensions, func(extension v1alpha1.Extension) bool { return extension.ID == s.ID && extension.Excuse })
}

// Accept makes work the one that counts. After the class's due time it keeps what was on time, since a folder may have been emptied, and an extension be a mistake.
func (s *Standing) Accept(work Work) {
	classDue := s.Assignment.Spec.DueAt
	if s.Work != nil && !s.isLate(s.Work) && classDue != nil && (work.At.After(classDue.Time) || s.isLate(&work)) && (s.Earlier == nil || !s.Work.At.After(s.Due.Add(Grace))) {
		s.Earlier = s.Work
	}
	s.Work = &work
}
