package class

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// scene is a class of one, with the objects that a link is checked against.
type scene struct {
	classroom   *v1alpha1.QiskitClassroom
	key, secret *corev1.Secret
	playground  *v1alpha1.QiskitPlayground
	now         time.Time
	token       string
}

func newScene() *scene {
	classroom := &v1alpha1.QiskitClassroom{ObjectMeta: metav1.ObjectMeta{Namespace: "lab", Name: "phys"}, Spec: v1alpha1.ClassroomSpec{
		Staff: []string{"tutor@example.edu", "Lecturer@example.edu"}, Students: []v1alpha1.Student{kim},
	}}
	meta := func(name, id string) metav1.ObjectMeta {
		return metav1.ObjectMeta{Namespace: "lab", Name: name, Labels: classroom.StudentRef(id).Labels()}
	}
	s := &scene{
		classroom: classroom, now: time.Unix(1_800_000_000, 0),
		key:        &corev1.Secret{ObjectMeta: meta("phys-links", ""), Data: map[string][]byte{v1alpha1.LinkKeyKey: []byte(strings.Repeat("k", 32))}},
		secret:     &corev1.Secret{ObjectMeta: meta("phys-s1-student", "s1"), Data: Member{Student: kim}.SecretData(Enrolment{Secret: "first"}, "")},
		playground: &v1alpha1.QiskitPlayground{ObjectMeta: meta("phys-s1", "s1")},
	}
	s.playground.Annotations = map[string]string{v1alpha1.AnnotationEnrolment: "first"}
	return s
}

func (s *scene) linkKey() LinkKey {
	return LinkKey{classroom: s.classroom, secret: s.key.Data[v1alpha1.LinkKeyKey]}
}

func (s *scene) verify(t *testing.T) error {
	link, err := ParseLink(s.token)
	require.NoError(t, err)
	cluster := fake.NewClientBuilder().WithScheme(harness.Scheme()).WithObjects(s.key.DeepCopy(), s.secret.DeepCopy(), s.playground.DeepCopy()).Build()
	_, err = link.Verify(t.Context(), cluster, s.classroom, s.now)
	return err
}

func TestWhatEndsALink(t *testing.T) {
	for title, test := range map[string]struct {
		change         func(*scene)
		student, staff error
	}{
		"nothing":            {func(*scene) {}, nil, nil},
		"a new address":      {func(s *scene) { s.classroom.Spec.Students[0].Email = "new@example.edu" }, nil, nil},
		"no playground":      {func(s *scene) { s.playground.Name = "gone" }, nil, nil},
		"time":               {func(s *scene) { s.now = s.now.Add(2 * time.Hour) }, ErrLinkExpired, ErrLinkExpired},
		"a new key":          {func(s *scene) { s.key.Data[v1alpha1.LinkKeyKey][0]++ }, ErrLinkInvalid, ErrLinkInvalid},
		"leaving":            {func(s *scene) { s.classroom.Spec = v1alpha1.ClassroomSpec{} }, ErrLinkInvalid, ErrLinkInvalid},
		"replacing the link": {func(s *scene) { s.playground.Annotations[v1alpha1.AnnotationEnrolment] = "second" }, ErrLinkInvalid, nil},
		"a dismissal, and a playground planted elsewhere": {func(s *scene) {
			s.playground.Namespace = "elsewhere"
			delete(s.secret.Data, v1alpha1.EnrolmentKey)
		}, ErrLinkInvalid, nil},
		"another class": {func(s *scene) { s.token = strings.Replace(s.token, "phys", "other", 1) }, ErrLinkInvalid, ErrLinkInvalid},
		"a later expiry": {func(s *scene) {
			parts := strings.Split(s.token, ".")
			parts[3] = "z" + parts[3]
			s.token = strings.Join(parts, ".")
		}, ErrLinkInvalid, ErrLinkInvalid},
		"another role": {func(s *scene) {
			s.token = strings.NewReplacer(".s1.", ".Staff.", ".Staff.", ".s1.").Replace(s.token)
		}, ErrLinkInvalid, ErrLinkInvalid},
		"losing a letter": {func(s *scene) { s.token = s.token[:len(s.token)-1] }, ErrLinkInvalid, ErrLinkInvalid},
	} {
		for staff, want := range map[bool]error{false: test.student, true: test.staff} {
			s := newScene()
			if s.token = s.linkKey().ForStudent(s.playground, s.now.Add(time.Hour)); staff {
				s.token = s.linkKey().ForStaff("lecturer@example.edu", s.now.Add(time.Hour))
			}
			assert.NotContains(t, s.token, "example")
			test.change(s)
			assert.Equal(t, want, s.verify(t), "%s, staff: %t", title, staff)
		}
	}
}

func TestNewLinksSurviveMailAndOldOnesStillOpen(t *testing.T) {
	s, fragile := newScene(), 0
	for minutes := range 200 {
		expires := s.now.Add(time.Duration(minutes+1) * time.Minute)
		assert.Regexp(t, `[A-Za-z0-9]$`, s.linkKey().ForStaff("tutor@example.edu", expires))
		assert.Regexp(t, `[A-Za-z0-9]$`, s.linkKey().ForStudent(s.playground, expires))
		old := s.linkKey().token("s1", "first", expires)
		if dropped := strings.TrimRight(old, "-_"); dropped != old {
			fragile++
			for _, s.token = range []string{old, dropped, s.linkKey().ForStudent(s.playground, expires)} {
				require.NoError(t, s.verify(t), s.token)
			}
		}
	}
	assert.Positive(t, fragile)
}

func TestAMalformedTokenIsRefused(t *testing.T) {
	for _, token := range []string{"", "a.b.c.d", "a.b.c.!.e", "a.b.c.d.e.f", "a.b..d.e", "a.b.c.d." + strings.Repeat("e", 200)} {
		_, err := ParseLink(token)
		assert.ErrorIs(t, err, ErrLinkInvalid, token)
	}
}
