//go:build e2e && backup

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
)

func TestBackupAtTheEndOfTerm(t *testing.T) {
	t.Parallel()
	store, bin := newStore(t), installPlugin(t)
	p, away := pluginIn(store.Namespace, bin), newPlugin(t, bin)
	away.Patch(away.Name, &corev1.Namespace{}, `{metadata: {labels: {`+v1alpha1.LabelAcceptClassroomsFrom+`: `+p.Name+`}}}`)
	const kim = `{id: s1, name: Kim Lee, email: kim@example.edu}`
	classroom := &v1alpha1.QiskitClassroom{ObjectMeta: p.Meta("phys")}
	require.NoError(t, yaml.UnmarshalStrict([]byte(`{template: {image: `+legacyImage+`, `+small+`},
		students: [`+kim+`, {id: s2, name: Zoë Wu, email: zoe@example.edu, namespace: `+away.Name+`}]}`), &classroom.Spec))
	p.Create(classroom)
	for name, owner := range map[string]*packagedPlugin{"phys-s1": p, "phys-s2": away} {
		awaitPod(owner.Namespace, name, ready)
		owner.inHome(name, "echo "+name+" >thesis.txt")
	}
	p.Patch("phys", &v1alpha1.QiskitClassroom{}, `{spec: {students: [`+kim+`]}}`)

	_, end := p.runUntil("archived and verified", "class", "archive", "phys")
	require.Error(t, end(syscall.SIGKILL))
	assert.Contains(t, p.run("class", "archive", "phys"), "Archived 2 homes")

	// What is written after the snapshot must be in the archive before the claim goes.
	late := filepath.Join(t.TempDir(), "late.txt")
	require.NoError(t, os.WriteFile(late, []byte("late\n"), 0o600))
	p.run("cp", late, "phys-s1:")
	p.fails("does not survive the cluster", "class", "archive", "phys", "--purge")
	assert.Regexp(t, `(?s)1 needed no new snapshot.*Freed 2 claims`, p.run("class", "archive", "phys", "--purge", "--yes"))
	p.AwaitGone("phys-s1-home", &corev1.PersistentVolumeClaim{})
	away.AwaitGone("phys-s2-student", &corev1.Secret{})
	p.Delete("phys", &v1alpha1.QiskitClassroom{})
	p.AwaitGone("phys", &v1alpha1.QiskitClassroom{})

	p.createSmall("back")
	var listed struct{ Items manifest.Manifest }
	require.NoError(t, json.Unmarshal([]byte(p.run("class", "manifest", "phys", "-o", "json")), &listed))
	require.Len(t, listed.Items, 3)
	kims, zoes := listed.Items[0], listed.Items[2]
	assert.Equal(t, []any{"Zoë Wu", true, away.Name}, []any{zoes.Name, zoes.Former, zoes.Namespace})
	assert.Equal(t, "phys-s2", store.restic(zoes.Home, "dump", zoes.Snapshot, "thesis.txt"))
	p.run("start", "back")
	p.run("restore", "back", "--home", string(kims.Home), "--snapshot", kims.Snapshot, "--force")
	assert.Equal(t, "phys-s1\nlate", p.inHome("back", "cat thesis.txt late.txt"))
}
