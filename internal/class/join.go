package class

import (
	"cmp"
	"encoding/base32"
	"errors"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// unconfirmedDomain can belong to no one (RFC 2606). So in every release, an unconfirmed seat matches no import, sign-in or former home.
const unconfirmedDomain = "@unconfirmed.invalid"

// The reasons for which the join link enrols no one.
var (
	ErrJoinClosed = Refuse("The class takes no one by this link any more. Ask whoever runs it.")
	ErrJoinFull   = Refuse("Every seat is taken. Ask whoever runs the class to add some.")
)

// OpenJoin sets the bounds of the join link. One that was closed gets a new link, so that an earlier workshop's stays dead.
// Its end is typed as for ParseEnd.
func OpenJoin(classroom *v1alpha1.QiskitClassroom, seats int, until, domains string, now time.Time) error {
	if seats < 1 || seats > v1alpha1.MaxStudents {
		return Refuse("Give from 1 to %d seats.", v1alpha1.MaxStudents)
	}
	end, err := ParseEnd(until, classroom, now)
	if err != nil {
		return err
	}
	join := &v1alpha1.Join{Seats: int32(seats), Until: end}
	for _, typed := range strings.FieldsFunc(FoldEmail(Tidy(domains)), func(r rune) bool { return strings.ContainsRune(",; ", r) }) {
		domain := strings.TrimPrefix(typed, "@")
		if validation.IsDNS1123Subdomain(domain) != nil || !strings.Contains(domain, ".") {
			return Refuse("%.70q is not an e-mail domain. Write what follows the @, like example.edu.", typed)
		} else if !slices.Contains(join.EmailDomains, v1alpha1.DNSName(domain)) {
			join.EmailDomains = append(join.EmailDomains, v1alpha1.DNSName(domain))
		}
		if len(join.EmailDomains) > v1alpha1.MaxEmailDomains {
			return Refuse("Name at most %d e-mail domains.", v1alpha1.MaxEmailDomains)
		}
	}
	if classroom.Spec.Join == nil {
		metav1.SetMetaDataAnnotation(&classroom.ObjectMeta, v1alpha1.AnnotationJoinLink, v1alpha1.NewRestartMark())
	}
	classroom.Spec.Join = join
	return nil
}

// JoinDomains lists the e-mail domains that may join. It is empty if any may.
func JoinDomains(classroom *v1alpha1.QiskitClassroom) string {
	var domains []string
	for _, domain := range cmp.Or(classroom.Spec.Join, &v1alpha1.Join{}).EmailDomains {
		domains = append(domains, string(domain))
	}
	return strings.Join(domains, ", ")
}

// SeatsTaken counts the students who came by the join link.
func SeatsTaken(classroom *v1alpha1.QiskitClassroom) (taken int) {
	for _, student := range classroom.Spec.Students {
		if student.Joined {
			taken++
		}
	}
	return taken
}

// CheckSeat returns ErrJoinClosed or ErrJoinFull unless one more person can join.
func CheckSeat(classroom *v1alpha1.QiskitClassroom, now time.Time) error {
	switch join := classroom.Spec.Join; {
	case join == nil, join.Until != nil && !now.Before(join.Until.Time), HasEnded(classroom, now), classroom.Spec.Template.Suspend:
		return ErrJoinClosed
	case SeatsTaken(classroom) >= int(join.Seats), len(classroom.Spec.Students) >= v1alpha1.MaxStudents:
		return ErrJoinFull
	default:
		return nil
	}
}

// CheckJoinDomain refuses an address that is at none of the domains which may join.
func CheckJoinDomain(classroom *v1alpha1.QiskitClassroom, email string) error {
	_, domain, _ := strings.Cut(FoldEmail(email), "@")
	if domains := JoinDomains(classroom); domains != "" && !slices.Contains(classroom.Spec.Join.EmailDomains, v1alpha1.DNSName(domain)) {
		return Refuse("Only addresses at %s can join this class.", domains)
	}
	return nil
}

// JoinConfirmed returns the id of the student whose address mail or OIDC has just confirmed. It gives them a seat unless they are enrolled.
func JoinConfirmed(classroom *v1alpha1.QiskitClassroom, person Person, now time.Time) (id string, _ error) {
	if enrolled := WithEmail(classroom, person.Email); enrolled != nil {
		return enrolled[0].ID, nil
	}
	student := newStudent(person)
	return student.ID, cmp.Or(CheckJoinDomain(classroom, person.Email), takeSeat(classroom, student, now))
}

// JoinUnconfirmed gives a new seat and an empty home to someone who has only typed an address, whoever else has that.
// The same form, which its secret formKey tells, gets the same seat again.
func (k LinkKey) JoinUnconfirmed(classroom *v1alpha1.QiskitClassroom, person Person, formKey string, now time.Time) (id string, _ error) {
	id = "s" + strings.ToLower(base32.StdEncoding.EncodeToString(k.digest("seat", formKey, person.Name, person.Email))[:11])
	switch student := classroom.Student(id); {
	case student != nil && student.UnconfirmedEmail == person.Email:
		return id, nil
	case student != nil:
		return "", Refuse("This form has been used. Open your personal link, or ask your teacher for it.")
	case JoinDomains(classroom) != "":
		return "", Refuse("This class now takes only confirmed addresses. Open its join link again.")
	}
	return id, takeSeat(classroom, v1alpha1.Student{ID: id, Name: person.Name, Email: id + unconfirmedDomain, UnconfirmedEmail: person.Email}, now)
}

func takeSeat(classroom *v1alpha1.QiskitClassroom, student v1alpha1.Student, now time.Time) error {
	err := CheckSeat(classroom, now)
	if student.Joined = true; err == nil {
		classroom.Spec.Students = append(classroom.Spec.Students, student)
	}
	return err
}

// Confirm gives an unconfirmed seat an address that its holder has shown to be theirs. It leaves any other student as they are.
func Confirm(classroom *v1alpha1.QiskitClassroom, id, email string) error {
	if member, found := MemberWithID(classroom, id); found && !member.IsUnconfirmed() {
		return nil
	}
	err := SetEmail(classroom, id, email)
	if errors.Is(err, ErrEmailTaken) {
		return Refuse("%s has another playground in this class. Sign out and sign in with that address to open it, or ask your teacher.", email)
	} else if errors.Is(err, ErrInvalidEmail) {
		return Refuse("That address cannot be used here. Sign in again, or ask your teacher to enter yours.")
	}
	return err
}

// IsUnconfirmed reports whether the student's address is still a placeholder.
func (m Member) IsUnconfirmed() bool { return IsPlaceholder(m.Email) }

// IsPlaceholder reports whether an address stands in for one that was never confirmed.
func IsPlaceholder(email string) bool { return strings.HasSuffix(email, unconfirmedDomain) }

// Address is the student's address as people are shown it.
func (m Member) Address() string {
	if m.IsUnconfirmed() && m.UnconfirmedEmail != "" {
		return m.UnconfirmedEmail + " (not confirmed)"
	}
	return m.Email
}
