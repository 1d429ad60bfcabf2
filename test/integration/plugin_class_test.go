package integration

import (
	"encoding/csv"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/plugin"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const (
	adaLine = "Ada Okafor,ada@example.org"
	boLine  = "Bo Berg,bo@example.org"
)

func (w *world) rosterFile(lines ...string) string {
	path := filepath.Join(w.t.TempDir(), "roster.csv")
	require.NoError(w.t, os.WriteFile(path, []byte("name,email\n"+strings.Join(lines, "\n")), 0o600))
	return path
}

// answering runs a command line of the plugin with answers as its input.
func (w *world) answering(answers io.Reader, line string) outcome {
	var out, errOut strings.Builder
	args := append(strings.Fields(line), "--kubeconfig", testenv.Kubeconfig(w.t, w.server.Config), "--namespace", w.Name)
	status := plugin.Run(w.t.Context(), args, genericiooptions.IOStreams{In: answers, Out: &out, ErrOut: &errOut})
	return outcome{status, out.String(), errOut.String()}
}

// staff does something else before typing each of their answers.
type staff []func() string

func (s *staff) Read(buffer []byte) (int, error) {
	if len(*s) == 0 {
		return 0, io.EOF
	}
	next := (*s)[0]
	*s = (*s)[1:]
	return copy(buffer, next()+"\n"), nil
}

func (w *world) phys() *v1alpha1.QiskitClassroom {
	w.t.Helper()
	return harness.Get[v1alpha1.QiskitClassroom](w.Namespace, "phys")
}

// enrolled waits for each student's release, and returns the names of their playgrounds.
func (w *world) enrolled() (names []string) {
	w.t.Helper()
	for _, student := range w.phys().Spec.Students {
		names = append(names, w.AwaitReason("phys-"+student.ID, v1alpha1.ReasonStarting).Name)
	}
	return names
}

func TestRosterCheckNeedsNoCluster(t *testing.T) {
	t.Parallel()
	var out, errOut strings.Builder
	streams := genericiooptions.IOStreams{In: strings.NewReader("Nom;Prénom;Courriel\nOkafor;Ada;ADA@example.org\nBerg;Bo;\n"), Out: &out, ErrOut: &errOut}
	require.Zero(t, plugin.Run(t.Context(), []string{"roster", "check", "-", "--kubeconfig", filepath.Join(t.TempDir(), "none")}, streams), errOut.String())
	assert.Equal(t, "email,name\nada@example.org,Ada Okafor\n", out.String())
	assert.Contains(t, errOut.String(), "row 3: skipped")
}

func TestSimilarAddressesGetPlaygroundsOfTheirOwn(t *testing.T) {
	w := running(t)
	long := strings.Repeat("a", 60)
	file := w.rosterFile(",a.b@example.org", ",a-b@example.org", ","+long+"1@example.org", ","+long+"2@example.org")
	w.plugin("class create phys --image notebook:1 --staff T@example.org,t@example.org --domain lab.example.org --tls-secret tls --roster " + file)
	claims := map[string]bool{}
	for _, name := range w.enrolled() {
		claims[string(w.claim(name).UID)] = true
	}
	assert.Len(t, claims, 4)
	spec := w.phys().Spec
	assert.Equal(t, []string{"t@example.org"}, spec.Staff)
	assert.Equal(t, time.Hour, spec.Template.IdleTimeout.Duration)
	assert.Regexp(t, `phys +4 `, w.plugin("class list"))
	assert.Regexp(t, `a-b@example.org +`+w.Name+` +Starting`, w.plugin("class list phys"))

	for line, why := range map[string]string{
		"class create phys":                      "already a class",
		"class create other --tls-secret tls":    "set domain too",
		"class create other --staff tim@example": "such as kim@example.edu",
		"class create other --pvc shared":        "unknown flag",
		"class import other " + file:             `no class "other"`,
		"class link phys":                        "found no console",
		"class link phys --console-url console":  "https://HOST",
		"class link phys --expires 0d":           "like 30d",
		"class lst":                              "unknown command",
		"delete " + w.enrolled()[0]:              "would create it again",
	} {
		w.pluginRefuses(line, why)
	}
}

func TestAnImportRemovesNoOneUnaskedAndLosesNoFile(t *testing.T) {
	w := running(t)
	both, onlyBo, strangers := w.rosterFile(adaLine, boLine), w.rosterFile(boLine), w.rosterFile("Cy,cy@example.org")
	w.plugin("class create phys --image notebook:1 --roster " + both)
	names, before := w.enrolled(), w.phys()
	claims := []*corev1.PersistentVolumeClaim{w.claim(names[0]), w.claim(names[1])}

	w.pluginRefuses("class import phys --remove-absent --yes "+w.rosterFile(), "no e-mail addresses")
	w.pluginRefuses("class import phys --remove-absent "+strangers, "may be the wrong file")
	assert.Contains(t, w.plugin("class import phys --remove-absent --yes --dry-run "+onlyBo), "remove  Ada Okafor <ada@example.org>")
	assert.Contains(t, w.plugin("class import phys --yes "+onlyBo), "keep    Ada Okafor")
	assert.Equal(t, before.Generation, w.phys().Generation)

	assert.Zero(t, w.answering(strings.NewReader("y\n"), "class import phys --remove-absent "+onlyBo).status)
	w.AwaitGone(names[0], &v1alpha1.QiskitPlayground{})
	w.pluginRefuses("class import phys --yes "+both, "--returning=restore")
	assert.Contains(t, w.answering(strings.NewReader("y\ny\n"), "class import phys "+both).errOut, `the files that "Ada Okafor" left`)
	assert.ElementsMatch(t, names, w.enrolled())

	w.Delete("phys", &v1alpha1.QiskitClassroom{})
	w.AwaitGone("phys", &v1alpha1.QiskitClassroom{})
	for _, name := range names {
		w.AwaitGone(name, &v1alpha1.QiskitPlayground{})
	}
	assert.Zero(t, w.answering(strings.NewReader("n\ny\n"), "class create phys --image notebook:1 --roster "+both).status)
	again := w.enrolled()
	assert.NotEqual(t, names[0], again[0])
	assert.Equal(t, names[1], again[1])
	w.assertUntouched(claims[0], claims[1])

	purged := w.startPlugin(t.Context(), "", "delete --purge --yes "+names[0])
	w.AwaitGone(names[0]+"-student", &corev1.Secret{})
	w.releaseClaim(claims[0].Name)
	assert.Contains(t, (<-purged).out, claims[0].Name)
}

func TestAnImportCarriesOutOnlyThePlanThatWasAgreed(t *testing.T) {
	w := running(t)
	w.createClass(kim)
	line := "class import phys --remove-absent " + w.rosterFile(adaLine)
	ended := w.answering(&staff{
		func() string { w.setStudents(kim, jose); return "y" },
		func() string { return "n" },
	}, line)
	assert.Equal(t, 1, ended.status)
	assert.Contains(t, ended.out, "2 to remove")
	assert.Len(t, w.phys().Spec.Students, 2)

	ended = w.answering(&staff{func() string { w.patchClass(`{spec: {staff: [t@example.org]}}`); return "y" }}, line)
	require.Zero(t, ended.status, ended.errOut)
	assert.Len(t, w.phys().Spec.Students, 1)
	assert.Equal(t, []string{"t@example.org"}, w.phys().Spec.Staff)
}

func TestLinksAreValidAndNamesStayText(t *testing.T) {
	w := running(t)
	console := &corev1.ConfigMap{ObjectMeta: w.Meta("console"), Data: map[string]string{"url": "https://console.example.org/"}}
	console.Labels = map[string]string{v1alpha1.LabelName: "qiskit-console"}
	w.Create(console)
	names := []string{"<script>x</script>", "=1+1", "{{ .Values }}"}
	w.plugin("class create phys --image notebook:1 --staff t@example.org --roster " + w.rosterFile(names[0]+",a@example.org", names[1]+",b@example.org", names[2]+",c@example.org"))
	export := w.plugin("class link phys")
	rows, err := csv.NewReader(strings.NewReader(export)).ReadAll()
	require.NoError(t, err)
	parse := func(address string) class.Link {
		link, err := class.ParseLink(strings.TrimPrefix(strings.TrimSpace(address), "https://console.example.org/link/"))
		require.NoError(t, err, address)
		return link
	}
	verifyInDays := func(link class.Link, days int) error {
		_, err := link.Verify(t.Context(), w.Client, w.phys(), time.Now().AddDate(0, 0, days))
		return err
	}
	for i, name := range w.enrolled() {
		assert.Equal(t, strings.Replace(names[i], "=", "'=", 1), rows[i+1][0])
		assert.Equal(t, names[i], string(harness.Get[corev1.Secret](w.Namespace, name+"-student").Data["name"]))
		require.NoError(t, verifyInDays(parse(rows[i+1][2]), 119))
	}
	short := parse(w.plugin("class link phys B@example.org --expires 2d"))
	require.ErrorIs(t, verifyInDays(short, 3), class.ErrLinkExpired)
	require.ErrorIs(t, verifyInDays(parse(w.plugin("class link phys t@example.org")), 8), class.ErrLinkExpired)
	assert.Contains(t, w.plugin("class link phys "+short.StudentID+" --console-url http://localhost:8080"), "http://localhost:8080/link/")
	w.pluginRefuses("class link phys nobody@example.org", "neither staff nor a student")
	assert.Contains(t, w.answering(strings.NewReader(export), "class import phys -").errOut, "nothing to change")

	w.setStudents(`{id: s1, name: "A\u009b2J\u202eB", email: a@example.org}`)
	assert.Contains(t, w.plugin("class list phys"), "A\ufffd2J\ufffdB")
}

func TestAWholeClassStopsStartsAndRestarts(t *testing.T) {
	w := running(t)
	w.createClass(kim, strings.Replace(jose, "id: s2", "id: s2, suspend: true", 1))
	w.plugin("class stop phys")
	w.AwaitReason("phys-s1", v1alpha1.ReasonStopped)
	assert.Contains(t, w.plugin("class start phys"), "Starting 1 playground ")
	w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	w.AwaitReason("phys-s2", v1alpha1.ReasonSuspended)

	testenv.StartPod(w.Namespace, "phys-s1")
	w.AwaitReason("phys-s1", v1alpha1.ReasonRunning)
	w.patchClass(`{spec: {template: {image: notebook:2}}}`)
	w.AwaitCondition("phys-s1", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonAwaitingRestart)
	w.plugin("class restart phys")
	w.awaitImage("phys-s1", "notebook:2")
}
