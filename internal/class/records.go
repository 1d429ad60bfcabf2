package class

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// SecretData is the content of an enrolled member's Secret. Git refuses an empty name, so the mailbox stands in for one.
func (m Member) SecretData(enrolment Enrolment, consoleURL string) map[string][]byte {
	data := map[string][]byte{
		v1alpha1.StudentNameKey:  []byte(cmp.Or(strings.TrimSpace(m.Name), mailboxOf(m.Email))),
		v1alpha1.StudentEmailKey: []byte(m.Email),
	}
	enrolment.CopyInto(data)
	if consoleURL != "" {
		data[v1alpha1.ConsoleURLKey] = []byte(consoleURL)
	}
	if m.IsStaff {
		data[v1alpha1.StaffKey] = []byte("true")
	}
	return data
}

// IsStaffSecret reports whether a member's Secret is that of a staff playground, past or present.
func IsStaffSecret(secret *corev1.Secret) bool { return len(secret.Data[v1alpha1.StaffKey]) > 0 }

// IsPersonIn reports whether a student's Secret has this member's address and role.
func (m Member) IsPersonIn(secret *corev1.Secret) bool {
	return FoldEmail(PersonIn(secret).Email) == FoldEmail(m.Email) && IsStaffSecret(secret) == m.IsStaff
}

// PersonIn reads whose a student's Secret is.
func PersonIn(secret *corev1.Secret) Person {
	person := Person{Name: string(secret.Data[v1alpha1.StudentNameKey]), Email: string(secret.Data[v1alpha1.StudentEmailKey])}
	if person.Name == mailboxOf(person.Email) {
		person.Name = ""
	}
	return person
}

func mailboxOf(email string) string {
	mailbox, _, _ := strings.Cut(email, "@")
	return mailbox
}

// HomeRecord says, by id, in which namespace the home of a student or a former student is, unless that is the
// classroom's. The operator keeps it in a Secret beside the classroom, where no other namespace can write.
type HomeRecord map[string]string

const (
	homeRecordKey     = "homes.json"
	homeRecordVersion = 1
)

type storedHomeRecord struct {
	Version    int        `json:"version"`
	Namespaces HomeRecord `json:"namespaces"`
}

// ReadHomeRecord gives an empty record for a nil Secret.
func ReadHomeRecord(secret *corev1.Secret) (HomeRecord, error) {
	stored := storedHomeRecord{Namespaces: HomeRecord{}}
	if secret == nil {
		return stored.Namespaces, nil
	}
	if err := json.Unmarshal(secret.Data[homeRecordKey], &stored); err != nil {
		return nil, fmt.Errorf("the key %s of the Secret %q is damaged (%w); put it back from a backup", homeRecordKey, secret.Name, err)
	}
	if stored.Version != homeRecordVersion {
		return nil, fmt.Errorf("the Secret %q has version %d of its format, and this release reads version %d; upgrade", secret.Name, stored.Version, homeRecordVersion)
	}
	return stored.Namespaces, nil
}

// SecretData is the content of the record's Secret.
func (r HomeRecord) SecretData() map[string][]byte {
	encoded, _ := json.Marshal(storedHomeRecord{Version: homeRecordVersion, Namespaces: r}) // A map of strings always encodes.
	return map[string][]byte{homeRecordKey: encoded}
}
