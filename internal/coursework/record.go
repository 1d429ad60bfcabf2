package coursework

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// The keys of a record's Secret. Each assignment has one of its own, so that a table of a class decodes no more than it shows.
const (
	versionKey    = "version"
	recordVersion = "1"
	entryPrefix   = "assignment."
	contentKey    = "content"
	postsKey      = "posts"
)

// Record is what the operator has observed of one member's coursework. It is kept in a Secret beside the classroom, which only the operator writes.
type Record struct {
	// Entries are by the assignment's name.
	Entries map[string]Entry
	// Content is the last update of the git content.
	Content Progress
	Posts   []Post
	// damaged are the keys that could not be read.
	damaged map[string][]byte
}

// Entry is a student's part in one assignment.
type Entry struct {
	Material   Progress `json:"material,omitzero"`
	Collection Progress `json:"collection,omitzero"`
	Feedback   Progress `json:"feedback,omitzero"`
	// Work is what counts. Earlier is work that was on time, and was replaced after the due time.
	Work    *Work `json:"work,omitempty"`
	Earlier *Work `json:"earlier,omitempty"`
	// HandIns counts them, HandedBytes is their size, and LastHandIn is when the last one ended.
	HandIns     int       `json:"handIns,omitempty"`
	HandedBytes int64     `json:"handedBytes,omitempty"`
	LastHandIn  time.Time `json:"lastHandIn,omitzero"`
}

// Progress is how far one kind of errand has come.
type Progress struct {
	// Done is the Wish that was last carried out, and At is when.
	Done string    `json:"done,omitempty"`
	At   time.Time `json:"at,omitzero"`
	// Message is what was reported then, and Folder is where the files went.
	Message string `json:"message,omitempty"`
	Folder  string `json:"folder,omitempty"`
	// Transfer is the last one whose end was recorded.
	Transfer types.UID `json:"transfer,omitempty"`
	// Trouble is set if that failed.
	Trouble *Trouble `json:"trouble,omitempty"`
}

// Trouble is an errand's failure.
type Trouble struct {
	Reason  string    `json:"reason"`
	Message string    `json:"message"`
	At      time.Time `json:"at"`
	// Tries counts the failures in a row for this Wish.
	Wish  string `json:"wish,omitempty"`
	Tries int    `json:"tries"`
}

// Work is a student's folder in the store.
type Work struct {
	v1alpha1.Parcel
	IsHandIn bool `json:"handIn,omitempty"`
	// At is when the student pressed the button or, for a collection, when the copy was complete.
	At time.Time `json:"at"`
}

// RecordSelector chooses the Secrets of a class's records, in its namespace.
func RecordSelector(classroom *v1alpha1.QiskitClassroom) client.MatchingLabels {
	labels := classroom.MemberLabels()
	labels[v1alpha1.LabelComponent] = v1alpha1.ComponentCoursework
	return labels
}

// IsRecord tells a record's Secret from a student's other objects.
func IsRecord(object client.Object) bool {
	return object.GetLabels()[v1alpha1.LabelComponent] == v1alpha1.ComponentCoursework && object.GetName() == v1alpha1.StudentOf(object).CourseworkName()
}

// FindRecord returns an empty Secret for a member who has no record yet. It may be a cache's own.
func FindRecord(ctx context.Context, c client.Reader, member v1alpha1.StudentRef) (*corev1.Secret, error) {
	secret := &corev1.Secret{}
	err := c.Get(ctx, client.ObjectKey{Namespace: member.Classroom.Namespace, Name: member.CourseworkName()}, secret, client.UnsafeDisableDeepCopy)
	if err != nil || !IsRecord(secret) || v1alpha1.StudentOf(secret) != member {
		return &corev1.Secret{}, client.IgnoreNotFound(err)
	}
	return secret, nil
}

// Records are the Secrets of a class's records, by id.
type Records map[string]*corev1.Secret

// RecordsOf has those of former members too. They may be a cache's own.
func RecordsOf(ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom) (Records, error) {
	var list corev1.SecretList
	err := c.List(ctx, &list, client.InNamespace(classroom.Namespace), RecordSelector(classroom), client.UnsafeDisableDeepCopy)
	records := make(Records, len(list.Items))
	for i := range list.Items {
		if secret := &list.Items[i]; IsRecord(secret) {
			records[v1alpha1.StudentOf(secret).ID] = secret
		}
	}
	return records, err
}

// unusedName keeps the work for an assignment that was deleted from counting for a new one with its folder.
func (r Records) unusedName(first string) string {
	secrets := slices.Collect(maps.Values(r))
	for name, n := first, 2; ; name, n = fmt.Sprint(first, "-", n), n+1 {
		if !slices.ContainsFunc(secrets, func(secret *corev1.Secret) bool { return secret.Data[entryPrefix+name] != nil }) {
			return name
		}
	}
}

// Decode reads all of a record. A damaged key is kept as it is, and holds up no other.
func Decode(secret *corev1.Secret) (Record, error) {
	record := Record{Entries: map[string]Entry{}, damaged: map[string][]byte{}}
	if err := decodeKey(secret, "", nil); err != nil {
		return record, err
	}
	record.Content, _ = ContentOf(secret) // At worst the content is updated once more.
	if decodeKey(secret, postsKey, &record.Posts) != nil {
		record.damaged[postsKey] = secret.Data[postsKey]
	}
	for key, value := range secret.Data {
		var entry Entry
		if name, isEntry := strings.CutPrefix(key, entryPrefix); isEntry && decodeKey(secret, key, &entry) == nil {
			record.Entries[name] = entry
		} else if isEntry {
			record.damaged[key] = value
		}
	}
	return record, nil
}

// IsDamaged reports whether an assignment's entry could not be read. Nothing may then be done for it.
func (r Record) IsDamaged(assignment string) bool {
	_, isDamaged := r.damaged[entryPrefix+assignment]
	return isDamaged
}

// ChangedAssignments names those whose entries differ between two versions of a record.
func ChangedAssignments(before, after *corev1.Secret) (names []string) {
	for _, data := range []map[string][]byte{before.Data, after.Data} {
		for key := range data {
			if name, isEntry := strings.CutPrefix(key, entryPrefix); isEntry && !bytes.Equal(before.Data[key], after.Data[key]) {
				names = append(names, name)
			}
		}
	}
	return names
}

// ContentOf reads only the last update of the git content. The Secret may be nil.
func ContentOf(secret *corev1.Secret) (content Progress, err error) {
	err = decodeKey(secret, contentKey, &content)
	return content, err
}

// decodeKey leaves into as it is if there is no such key, or no Secret.
func decodeKey(secret *corev1.Secret, key string, into any) error {
	if secret == nil || len(secret.Data) == 0 {
		return nil
	}
	if version := string(secret.Data[versionKey]); version != recordVersion {
		return fmt.Errorf("the Secret %q has version %.10q of its format, and this release reads version %s; upgrade", secret.Name, version, recordVersion)
	}
	if value, found := secret.Data[key]; found {
		if err := json.Unmarshal(value, into); err != nil {
			return fmt.Errorf("the key %s of the Secret %q is damaged (%w); put it back from a backup, or remove the key", key, secret.Name, err)
		}
	}
	return nil
}

// LastDelivery is when the operator last began to bring files of an assignment to the home, with success. It may be zero.
func (r Record) LastDelivery() (last time.Time) {
	for _, entry := range r.Entries {
		last = slices.MaxFunc([]time.Time{last, entry.Material.At, entry.Feedback.At}, time.Time.Compare)
	}
	return last
}

// Encode gives the data of a record's Secret. That is nil for a record with nothing in it.
func (r Record) Encode() map[string][]byte {
	data := map[string][]byte{}
	add := func(key string, value any) {
		encoded, _ := json.Marshal(value) // Strings, numbers and present times always encode.
		if text := string(encoded); text != "{}" && text != "null" {
			data[key] = encoded
		}
	}
	add(contentKey, r.Content)
	add(postsKey, r.Posts)
	for name, entry := range r.Entries {
		add(entryPrefix+name, entry)
	}
	if maps.Copy(data, r.damaged); len(data) == 0 {
		return nil
	}
	data[versionKey] = []byte(recordVersion)
	return data
}
