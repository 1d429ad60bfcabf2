package integration

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// This server runs no pods, so these tests end where the copy begins, or begin where it ends.

func TestAStudentsMoveIsRefusedBeforeAnythingStops(t *testing.T) {
	w, own := withSecondNamespace(t)
	unserved := harness.NewNamespace(t, w.Client)
	w.consent(unserved, w.Name)
	w.createClass(kim)
	w.enrolled()
	before, move := w.phys(), "move phys-s1 --to "+own.Name+"/phys-s1"

	w.pluginRefuses("move phys-s1 --to "+own.Name+"/other", "keeps its name")
	w.pluginRefuses("move phys-s1 --to missing/phys-s1", "no namespace")
	w.pluginRefuses("move phys-s1 --timeout 2s --to "+unserved.Name+"/phys-s1", "does not act in the namespace")
	w.pluginRefuses(move, "has not agreed")
	w.consent(own, w.Name)
	for _, served := range []*harness.Namespace{w.Namespace, own} {
		announceConsole(served, "")
		if served != own {
			w.pluginRefuses(move, "could not sign in")
		}
	}
	other := w.newClaim("phys-s1-home")
	other.Namespace = own.Name
	w.Create(other)
	w.pluginRefuses(move, "may hold someone's files")
	other.Labels = w.claim("phys-s1").Labels
	require.NoError(t, w.Client.Update(t.Context(), other))
	w.pluginRefuses(move, "--discard-files")

	assert.Equal(t, before.Generation, w.phys().Generation)
	var left v1alpha1.QiskitPlaygroundList
	require.NoError(t, w.Client.List(t.Context(), &left, client.InNamespace(unserved.Name)))
	assert.Empty(t, left.Items)
}

func TestAStudentIsNotMovedWhereThePolicyWouldRefuseTheirPlayground(t *testing.T) {
	w, own := withSecondNamespace(t)
	w.consent(own, w.Name)
	w.createClass(kim)
	w.enrolled()
	target := *w
	target.Namespace = own
	target.impose(chartBounds(t, `hostSuffixes: [elsewhere.example]`))
	w.pluginRefuses("move phys-s1 --to "+own.Name+"/phys-s1", "only hosts under elsewhere.example")
	assert.False(t, w.playground("phys-s1").WantsStop())
}

func TestAnInterruptedCopyLeavesTheStudentAsTheyWere(t *testing.T) {
	for name, student := range map[string]string{"active": kim, "suspended": strings.Replace(kim, "id: s1", "id: s1, suspend: true", 1)} {
		t.Run(name, func(t *testing.T) {
			w, own := withSecondNamespace(t)
			w.consent(own, w.Name)
			w.createClass(student)
			harness.Await[corev1.PersistentVolumeClaim](w.Namespace, "phys-s1-home")
			before := w.phys()

			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			moving := w.startPlugin(ctx, "", "move phys-s1 --to "+own.Name+"/phys-s1")
			w.Eventually(func(c *assert.CollectT) {
				var jobs batchv1.JobList
				require.NoError(c, w.Client.List(ctx, &jobs, client.InNamespace(w.Name)))
				assert.NotEmpty(c, jobs.Items)
			})
			assert.True(t, w.playground("phys-s1").Spec.Suspend)
			interrupt()

			assert.Contains(t, (<-moving).errOut, "The student stays")
			assert.Equal(t, before.Spec, w.phys().Spec)
			assert.Empty(t, w.phys().Annotations)
			assert.Zero(t, v1alpha1.StudentOf(harness.Get[corev1.PersistentVolumeClaim](own, "phys-s1-home")))
		})
	}
}

func TestAMoveThatWasKilledAfterTheSwitchIsFinished(t *testing.T) {
	w, own := withSecondNamespace(t)
	w.consent(own, w.Name)
	w.createClass(kim)
	w.enrolled()
	w.patchClass(`{metadata: {annotations: {` + v1alpha1.AnnotationHeldForMovePrefix + `s1: ` + own.Name + `}},
		spec: {students: [{id: s1, email: kim@example.edu, suspend: true, namespace: ` + own.Name + `}]}}`)
	copied := w.newClaim("phys-s1-home")
	copied.Namespace, copied.Labels = own.Name, w.claim("phys-s1").Labels
	copied.Annotations = map[string]string{v1alpha1.AnnotationMoveNumber: "1", v1alpha1.AnnotationCopyOf: "the source"}
	w.Create(copied)
	own.AwaitReason("phys-s1", v1alpha1.ReasonSuspended)
	own.PatchPlayground("phys-s1", stopIt)

	assert.Contains(t, w.plugin("move phys-s1 --to "+own.Name+"/phys-s1"), "Moved")
	own.AwaitReason("phys-s1", v1alpha1.ReasonStopped)
	assert.NotContains(t, harness.Get[corev1.PersistentVolumeClaim](own, "phys-s1-home").Annotations, v1alpha1.AnnotationCopyOf)
	w.pluginRefuses("delete phys-s1 --namespace "+own.Name, "would create it again")
}

func TestAMoveNeverStopsAPodWhoseClaimWasDeleted(t *testing.T) {
	w, own := withSecondNamespace(t)
	w.consent(own, w.Name)
	w.createClass(kim)
	w.launch("alone", withStorage)
	for _, name := range append(w.enrolled(), "alone") {
		w.Delete(name+"-home", &corev1.PersistentVolumeClaim{})
		w.pluginRefuses("move "+name+" --discard-files --to "+own.Name+"/"+name, "copy them out")
		assert.False(t, w.playground(name).WantsStop())
	}
}
