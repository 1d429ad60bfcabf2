package class

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

type scene struct {
	key        LinkKey
	playground *v1alpha1.QiskitPlayground
	now        time.Time
	token      string
}

func TestWhatEndsALink(t *testing.T) {
	for title, test := range map[string]struct {
		change         func(*scene)
		student, staff error
	}{
		"nothing":         {func(*scene) {}, nil, nil},
		"a new address":   {func(s *scene) { s.key.classroom.Spec.Students[0].Email = "new@example.edu" }, nil, nil},
		"time":            {func(s *scene) { s.now = s.now.Add(time.Hour) }, ErrLinkExpired, ErrLinkExpired},
		"a new key":       {func(s *scene) { s.key.secret = []byte("other") }, ErrLinkInvalid, ErrLinkInvalid},
		"leaving":         {func(s *scene) { s.key.classroom.Spec = v1alpha1.ClassroomSpec{} }, ErrLinkInvalid, ErrLinkInvalid},
		"enrolling again": {func(s *scene) { s.playground.Annotations[v1alpha1.AnnotationEnrolment] = "second" }, ErrLinkInvalid, nil},
		"another class":   {func(s *scene) { s.key.classroom.Name = "other" }, ErrLinkInvalid, ErrLinkInvalid},
		"a later expiry": {func(s *scene) {
			parts := strings.Split(s.token, ".")
			parts[3] = "z" + parts[3]
			s.token = strings.Join(parts, ".")
		}, ErrLinkInvalid, ErrLinkInvalid},
		"another role": {func(s *scene) {
			s.token = strings.NewReplacer(".s1.", ".Staff.", ".Staff.", ".s1.").Replace(s.token)
		}, ErrLinkInvalid, ErrLinkInvalid},
	} {
		for staff, want := range map[bool]error{false: test.student, true: test.staff} {
			classroom := &v1alpha1.QiskitClassroom{ObjectMeta: metav1.ObjectMeta{Namespace: "lab", Name: "phys"}, Spec: v1alpha1.ClassroomSpec{
				Staff: []string{"tutor@example.edu", "Lecturer@example.edu"}, Students: []v1alpha1.Student{{ID: "s1", Email: "kim@example.edu"}},
			}}
			s := &scene{key: LinkKey{classroom: classroom, secret: []byte("secret")}, now: time.Now(), playground: &v1alpha1.QiskitPlayground{ObjectMeta: metav1.ObjectMeta{
				Labels: classroom.StudentRef("s1").Labels(), Annotations: map[string]string{v1alpha1.AnnotationEnrolment: "first"},
			}}}
			if s.token = s.key.ForStudent(s.playground, s.now.Add(time.Hour)); staff {
				s.token = s.key.ForStaff("lecturer@example.edu", s.now.Add(time.Hour))
			}
			assert.NotContains(t, s.token, "example")
			test.change(s)

			link, err := ParseLink(s.token)
			require.NoError(t, err)
			if err = s.key.CheckStudent(link, s.playground, s.now); link.StudentID == "" {
				_, err = s.key.CheckStaff(link, s.now)
			}
			assert.Equal(t, want, err, "%s, staff: %t", title, staff)
		}
	}
}

func TestAMalformedTokenIsRefused(t *testing.T) {
	for _, token := range []string{"", "a.b.c.d", "a.b.c.!.e", "a.b.c.d.e.f", "a.b..d.e", "a.b.c.d." + strings.Repeat("e", 200)} {
		_, err := ParseLink(token)
		assert.ErrorIs(t, err, ErrLinkInvalid, token)
	}
}
