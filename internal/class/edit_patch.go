package class

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// operation is one step of a JSON patch.
type operation struct {
	Op    string `json:"op"`
	Path  string `json:"path"`
	Value any    `json:"value,omitempty"`
}

// studentChanges patches single fields of single students, so that a field which
// this program does not know is never erased. Those who stay must keep their order, and newcomers come last.
func studentChanges(before, after []v1alpha1.Student) (changes []operation) {
	const path = "/spec/students"
	if len(before) == 0 && len(after) > 0 {
		return []operation{{"add", path, after}}
	}
	enrolled, next := ids(before), 0
	// A student who is given another home keeps their address, and gets an id that no one had.
	isSame := func(old, current v1alpha1.Student) bool {
		return current.ID == old.ID || current.Email == old.Email && !enrolled[current.ID]
	}
	for _, old := range before {
		if next == len(after) || !isSame(old, after[next]) {
			changes = append(changes, operation{Op: "remove", Path: fmt.Sprint(path, "/", next)})
			continue
		}
		if after[next] != old {
			changes = append(changes, fieldChanges(fmt.Sprint(path, "/", next), fieldsOf(old), fieldsOf(after[next]))...)
		}
		next++
	}
	for _, added := range after[next:] {
		changes = append(changes, operation{"add", path + "/-", added})
	}
	return changes
}

// staffPlaygroundChanges adds those at the end of after. Only an administrator removes one.
func staffPlaygroundChanges(before, after []v1alpha1.StaffPlayground) (changes []operation) {
	const path = "/spec/staffPlaygrounds"
	if len(before) == 0 && len(after) > 0 {
		return []operation{{"add", path, after}}
	}
	for _, added := range after[min(len(before), len(after)):] {
		changes = append(changes, operation{"add", path + "/-", added})
	}
	return changes
}

// settingChanges covers what staff may set of a class. The rest is its administrator's.
func settingChanges(before, after *v1alpha1.ClassroomSpec) []operation {
	settings := func(spec *v1alpha1.ClassroomSpec) map[string]any {
		return fieldsOf(v1alpha1.ClassroomSpec{
			Assistants: spec.Assistants, Join: spec.Join, TimeZone: spec.TimeZone, Timetable: spec.Timetable, ProfileChoice: spec.ProfileChoice, Sharing: spec.Sharing,
		})
	}
	return fieldChanges("/spec", settings(before), settings(after))
}

func fieldsOf(value any) (fields map[string]any) {
	encoded, _ := json.Marshal(value) // The API's types always encode, and as objects.
	_ = json.Unmarshal(encoded, &fields)
	return fields
}

// annotationChanges tests what it overwrites, since annotations do not count towards the generation.
func annotationChanges(before, after map[string]string) []operation {
	const path = "/metadata/annotations"
	if len(before) == 0 && len(after) > 0 {
		return []operation{{"test", path, json.RawMessage("null")}, {"add", path, after}}
	}
	var tests []operation
	for key, value := range after {
		if old, had := before[key]; !had {
			tests = append(tests, operation{"test", path + "/" + escapePointer.Replace(key), json.RawMessage("null")})
		} else if old != value {
			tests = append(tests, operation{"test", path + "/" + escapePointer.Replace(key), old})
		}
	}
	return append(tests, fieldChanges(path, before, after)...)
}

var escapePointer = strings.NewReplacer("~", "~0", "/", "~1")

func fieldChanges[V any](path string, before, after map[string]V) (changes []operation) {
	for key := range before {
		if _, stays := after[key]; !stays {
			changes = append(changes, operation{Op: "remove", Path: path + "/" + escapePointer.Replace(key)})
		}
	}
	for key, value := range after {
		if old, had := before[key]; !had || !reflect.DeepEqual(old, value) {
			changes = append(changes, operation{"add", path + "/" + escapePointer.Replace(key), value})
		}
	}
	return changes
}
