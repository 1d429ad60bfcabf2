//go:build e2e && workbench

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestWorkbenchFilesAndCommands(t *testing.T) {
	t.Parallel()
	bin := installPlugin(t)
	for name, test := range map[string]func(*packagedPlugin){
		"cp":                copyBothWays,
		"exec":              execAsAnUnknownUser,
		"a removed student": backUpARemovedStudent,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(newPlugin(t, bin))
		})
	}
}

func copyBothWays(p *packagedPlugin) {
	t := p.T
	p.CreatePlayground("lab", legacyWithClaim)
	p.run("start", "lab")
	data := filepath.Join(t.TempDir(), "Übung 1")
	file := filepath.Join(data, "deep", "量子: a.csv")
	require.NoError(t, os.MkdirAll(filepath.Dir(file), 0o755))
	require.NoError(t, os.WriteFile(file, []byte("one"), 0o644))
	assert.Contains(t, p.run("cp", data, "lab:work/"), "Copied 1 file")
	assert.Equal(t, "one", p.run("exec", "lab", "--", "cat", "work/Übung 1/deep/量子: a.csv"))

	p.run("stop", "lab")
	require.NoError(t, os.WriteFile(file, []byte("two"), 0o644))
	p.fails("--force", "cp", data, "lab:work")
	p.run("cp", data, "lab:work", "--force")
	back := t.TempDir()
	p.run("cp", "lab:work/Übung 1", back)
	assert.Equal(t, "two", string(readFile(t, filepath.Join(back, "Übung 1", "deep", "量子: a.csv"))))
	p.fails(`the home has no "absent"`, "cp", "lab:absent", back)
	assert.True(t, harness.Get[v1alpha1.QiskitPlayground](p.Namespace, "lab").WantsStop())
	awaitNoJobs(p.Namespace)
}

func execAsAnUnknownUser(p *packagedPlugin) {
	t := p.T
	p.CreatePlayground("lab", small)
	// No admission here assigns a UID, so this twin of the notebook's pod has one. Its name makes the plugin find it first.
	twin := &corev1.Pod{ObjectMeta: p.Meta("a-twin"), Spec: awaitPod(p.Namespace, "lab", ready).Spec}
	twin.Labels = selector("lab")
	twin.Spec.SecurityContext.RunAsUser, twin.Spec.SecurityContext.RunAsGroup = new(int64(assignedUID)), new(int64(0))
	p.Create(twin)
	harness.Await(p.Namespace, twin.Name, ready)
	assert.Equal(t, "1000740000 jovyan /home/jovyan", p.run("exec", "lab", "--", "sh", "-c", "echo $(id -u) $(whoami) $PWD"))

	for flag, want := range map[string]string{"--stdin": "typed", "--stdin=false": ""} {
		command := p.command("exec", "lab", flag, "--", "cat")
		command.Stdin = strings.NewReader("typed")
		output, err := command.Output()
		require.NoError(t, err)
		assert.Equal(t, want, string(output))
	}
	_, stderr, err := p.try("exec", "lab", "--", "no-such-program")
	assertStatus(t, 127, err)
	assert.Contains(t, stderr, "not found")

	inner := p.command("exec", "lab", "-it", "--", "tty")
	terminal := exec.CommandContext(t.Context(), "script", "--quiet", "--return", "--command", strings.Join(inner.Args, " "), os.DevNull)
	terminal.Env = inner.Env
	output, err := terminal.CombinedOutput()
	require.NoError(t, err, string(output))
	assert.Contains(t, string(output), "/dev/pts/")
}

func backUpARemovedStudent(p *packagedPlugin) {
	t := p.T
	roster := filepath.Join(t.TempDir(), "roster.txt")
	require.NoError(t, os.WriteFile(roster, []byte("Zoë Wu <zoe@example.org>"), 0o644))
	p.run("class", "create", "phys", "--image", legacyImage, "--cpu", "500m", "--memory", "256Mi", "--roster", roster)
	name := "phys-" + harness.Get[v1alpha1.QiskitClassroom](p.Namespace, "phys").Spec.Students[0].ID
	pod := awaitPod(p.Namespace, name, ready)
	p.run("exec", name, "--", "sh", "-c", "echo essay >essay.txt")
	assert.Empty(t, p.run("list", "--kept"))
	p.Patch("phys", &v1alpha1.QiskitClassroom{}, "spec: {students: []}")
	p.AwaitGone(name, &v1alpha1.QiskitPlayground{})
	p.AwaitGone(pod.Name, &corev1.Pod{})

	assert.Regexp(t, name+" +"+name+`-home +Zoë Wu <zoe@example.org> +phys +\d+Gi +\d`, p.run("list", "--kept"))
	for _, given := range []string{name, name + "-home"} {
		backup := filepath.Join(t.TempDir(), "zoe.tar.gz")
		p.run("backup", given, backup)
		assert.Equal(t, "essay", outputOf(t, "tar", "-xzOf", backup, "essay.txt"))
	}
	essay := filepath.Join(t.TempDir(), "essay.txt")
	p.run("cp", name+":essay.txt", essay)
	assert.Equal(t, "essay\n", string(readFile(t, essay)))
	p.Eventually(func(c *assert.CollectT) { assert.Empty(c, p.run("list", "-o", "name")) })
	awaitNoJobs(p.Namespace)
}
