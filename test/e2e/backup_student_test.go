//go:build e2e && backup

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestBackupOfAStudentInTheirOwnNamespaceGivesThemNoOneElses(t *testing.T) {
	t.Parallel()
	class, own := newNamespace(t), newNamespace(t)
	own.Patch(own.Name, &corev1.Namespace{}, `{metadata: {labels: {`+v1alpha1.LabelAcceptClassroomsFrom+`: `+class.Name+`}}}`)
	classroom := &v1alpha1.QiskitClassroom{ObjectMeta: class.Meta("phys")}
	require.NoError(t, yaml.UnmarshalStrict(fmt.Appendf(nil, `{template: {%s, image: %s},
		students: [{id: kim, email: kim@example.edu, namespace: %s}, {id: ada, email: ada@example.edu}]}`, small, legacyImage, own.Name), &classroom.Spec))
	class.Create(classroom)
	s := installStore(class)
	inHome(class, "phys-ada", "echo private >ada.txt")
	adas := runTransfer(class, "{playground: phys-ada, snapshot: {}}").Snapshot

	inHome(own, "phys-kim", "echo mine >kim.txt; "+holdJobs)
	name := createTransfer(own, "{playground: phys-kim, snapshot: {keep: {}}}")
	awaitCopying(own, name)
	visible := allIn(own)
	for _, key := range []string{"accessKey", "secretKey", "password"} {
		assert.NotContains(t, visible, string(s.secret().Data[key]), key)
	}
	inHome(own, "phys-kim", releaseJobs)
	kims := awaitTransfer(own, name, v1alpha1.ReasonCompleted).Snapshot
	assert.Equal(t, "mine", s.restic(kims.Home, "dump", kims.ID, "/kim.txt"), "the class's password opens it")
	restored := runTransfer(own, "{playground: phys-kim, restore: {snapshot: latest, path: kim.txt}}")
	assert.Equal(t, "mine", inHome(own, "phys-kim", "cat "+restored.Folder+"/kim.txt"))

	refuse := func(format string, args ...any) {
		t.Helper()
		status := awaitTransfer(own, createTransfer(own, fmt.Sprintf(format, args...)), v1alpha1.ReasonNotOwnHome)
		assert.Zero(t, status.TransferResult)
	}
	refuse("{playground: phys-kim, list: {home: %q}}", adas.Home)
	refuse("{playground: phys-kim, restore: {snapshot: %q, home: %q}}", adas.ID, adas.Home)
	own.Patch("phys-kim-home", &corev1.PersistentVolumeClaim{}, fmt.Sprintf("{metadata: {annotations: {%s: %q}}}", v1alpha1.AnnotationHomeID, adas.Home))
	refuse("{playground: phys-kim, restore: {snapshot: latest}}")
	refuse("{playground: phys-kim, snapshot: {keep: {daily: 0, weekly: 0}}}")
	assert.Empty(t, inHome(own, "phys-kim", "find . -name ada.txt"))
	assert.Equal(t, []v1alpha1.Snapshot{*adas}, runTransfer(class, "{playground: phys-ada, list: {}}").Snapshots)
}
