package class

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestVersion1OfTheTicketsIsReadAndWritten(t *testing.T) {
	golden, err := os.ReadFile("testdata/tickets-v1.json")
	require.NoError(t, err)
	issued, err := ticketsFormat.Decode(golden)
	require.NoError(t, err)
	assert.Equal(t, golden, ticketsFormat.Encode(issued))
	ticket, err := usable(issued, "school.phys.SECRET", "form", moment(t, "2027-03-05T09:31:59Z"))
	require.NoError(t, err)
	assert.Equal(t, "José Núñez", ticket.Name)
	_, err = usable(issued, "school.phys.SECRET", "form", moment(t, "2027-03-05T09:32:00Z"))
	assert.ErrorIs(t, err, ErrTicketSpent)
}

// What is signed with a class's key is in people's mail, on posters and on namespaces, so it must come out the same in every release.
func TestVersion1OfWhatIsSigned(t *testing.T) {
	secret := &corev1.Secret{Data: map[string][]byte{v1alpha1.LinkKeyKey: []byte(strings.Repeat("k", 32))}}
	classroom := &v1alpha1.QiskitClassroom{ObjectMeta: metav1.ObjectMeta{Namespace: "school", Name: "phys", Annotations: map[string]string{v1alpha1.AnnotationJoinLink: "1"}}}
	key := LinkKey{classroom: classroom, secret: secret.Data[v1alpha1.LinkKeyKey]}
	var golden struct{ Assistant, ReturnedAssistant, Join, Namespace, LinkMail string }
	data, err := os.ReadFile("testdata/signed-v1.yaml")
	require.NoError(t, err)
	require.NoError(t, yaml.UnmarshalStrict(data, &golden))

	assert.Equal(t, golden.Assistant, key.AssistantURL("", "Sam@example.edu", moment(t, "2027-06-01T00:00:00Z")))
	classroom.Annotations["v1.removed-assistant.qiskit.ibm.com/f857a5feb8b4a05ead492f55d7b26698"] = "2"
	assert.Equal(t, golden.ReturnedAssistant, key.AssistantURL("", "Sam@example.edu", moment(t, "2027-06-01T00:00:00Z")))
	assert.NotEqual(t, golden.Assistant, golden.ReturnedAssistant)
	assert.Equal(t, golden.Join, key.JoinURL(""))
	assert.Equal(t, golden.Namespace, NamespaceMark(secret, "phys-s1"))
	member := Member{Student: v1alpha1.Student{ID: "s1", Email: "kim@example.edu"}, Classroom: classroom, Playground: &v1alpha1.QiskitPlayground{}}
	member.Playground.Annotations = map[string]string{v1alpha1.AnnotationEnrolment: "e", v1alpha1.AnnotationLinkMail: golden.LinkMail}
	assert.Equal(t, MailSent, key.MailOf(member).State)
}
