package integration

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

func TestThePluginRecordsWhoDidWhatInTheStore(t *testing.T) {
	w := running(t)
	w.Create(&corev1.Secret{ObjectMeta: w.Meta("bucket"), Data: testenv.StartStore(t).Secret("")})
	w.plugin("class create phys --image notebook:1 --store bucket --staff t@example.edu --roster " + w.rosterFile("Kim Lee,kim@example.edu"))
	w.plugin("class assistants phys --add Sam@example.edu")
	w.plugin("class link phys sam@example.edu --console-url https://console.example.edu")
	id := w.phys().Spec.Students[0].ID
	w.AwaitReason("phys-"+id, v1alpha1.ReasonStarting)
	w.plugin("token phys-" + id)
	w.plugin("__complete runs phys-" + id + " x")
	w.plugin("class assistants phys")
	w.plugin("class stop phys")

	var got struct{ Items []history.Event }
	require.NoError(t, json.Unmarshal([]byte(w.plugin("class history phys -o json")), &got))
	var actions []string
	for _, event := range slices.Backward(got.Items) {
		assert.Equal(t, history.Actor{Who: "admin", Via: history.ViaPlugin}, event.Actor)
		actions = append(actions, string(event.Action))
	}
	assert.Equal(t, []string{"class-created", "student-added", "assistant-added", "link-shown", "command", "stop-all"}, actions)
	assert.Regexp(t, `^TIME[^\n]*\n[^\n]*command +Kim Lee, kim@example.edu +kubectl qiskit token\n$`, w.plugin("class history phys --student KIM@example.edu --last 1"))
	assert.Contains(t, w.plugin("class usage phys -o csv"), id+",Kim Lee,kim@example.edu,0.000")
	assert.NotRegexp(t, `Kim|@example`, w.operator.Log())
	w.Eventually(func(c *assert.CollectT) { // A slow store leaves events to the next verb.
		w.plugin("class restart phys")
		assert.NotContains(c, harness.Get[corev1.ConfigMap](w.Namespace, "phys-history").Data["events.json"], "action")
	})
}

func TestThePluginSetsWhatStaffCan(t *testing.T) {
	w := running(t)
	w.createClass(kim)
	assert.Equal(t, "Tue, Thu 09:00 to 10:30\n", w.plugin("class timetable phys --add thu,Tuesday --at 9:00 --for 90m"))
	assert.Equal(t, "Tue 09:00 to 10:30\n", w.plugin("class timetable phys --remove Thu --at 09:00"))

	const join = "class join phys --console-url https://console.example.edu"
	w.pluginRefuses(join, "--seats opens one")
	link := w.plugin(join + " --seats 5 --until 2099-01-01 --email-domains example.edu")
	assert.Contains(t, w.plugin(join+" --seats 9 --qr"), link)
	assert.Equal(t, int32(9), w.phys().Spec.Join.Seats)
	assert.Equal(t, 2099, w.phys().Spec.Join.Until.UTC().Year())
	assert.Equal(t, "example.edu", class.JoinDomains(w.phys()))
	w.plugin("class join phys --close")
	assert.Nil(t, w.phys().Spec.Join)

	for line, why := range map[string]string{
		"class timetable phys --remove Fri --at 9:00":    "no lesson begins",
		"class timetable phys --add Fri --for 1h":        "name a lesson by",
		"class timetable phys --time-zone Zurich":        "not the name of a time zone",
		"class assistants phys --remove sam@example.edu": "is no assistant",
		"class assistants phys --add a@example.edu,sam":  "write one e-mail address",
		"class mail phys --on":                           "no console sends mail",
		"class profile phys --until 2099-01-01":          "name a profile",
		"class suspend phys nobody@example.edu":          "is not a student",
	} {
		w.pluginRefuses(line, why)
	}
	assert.Empty(t, w.phys().Spec.Assistants)

	console := &corev1.ConfigMap{ObjectMeta: w.Meta("console"), Data: map[string]string{"url": "https://console.example.edu", "mail": "true"}}
	console.Labels = map[string]string{v1alpha1.LabelName: v1alpha1.ConsoleAppName}
	w.Create(console)
	w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	assert.NotContains(t, w.plugin("class mail phys"), "Wanted")
	w.plugin("class mail phys --student kim@example.edu")
	assert.Regexp(t, `kim@example.edu +Wanted`, w.plugin("class mail phys"))
	w.plugin("class mail phys --on")
	assert.True(t, class.MailsLinks(w.phys()))
}
