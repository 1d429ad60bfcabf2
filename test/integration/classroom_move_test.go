package integration

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestAnEditOfTheNamespaceMovesAStudentThoughTheOperatorIsKilledAfterEachWrite(t *testing.T) {
	r := newRelocation(t)
	link := r.link("s1")
	r.PatchPlayground("phys-s1", stopIt)
	end := r.killAfterEachWrite()
	snapshot := r.begin()
	assert.Equal(t, v1alpha1.TransferSpec{Playground: "phys-s1", UseClassStore: true, Snapshot: &v1alpha1.SnapshotAction{Verify: true}}, snapshot.Spec)
	restore := r.awaitRestoreOf(snapshot)
	original, copied := r.claim("phys-s1"), r.copied()
	assert.Equal(t, []any{original.Labels, original.Spec.Resources, v1alpha1.HomeIDOf(original), 0}, []any{copied.Labels, copied.Spec.Resources, v1alpha1.HomeIDOf(copied), v1alpha1.MoveNumber(copied)})

	r.Delete(moveTransfer, &v1alpha1.QiskitTransfer{}) // As it is an hour after its end.
	completeTransfer(r.own, restore)
	r.awaitMoved(v1alpha1.ReasonStopped)
	assert.GreaterOrEqual(t, len(end()), 9)
	require.NoError(t, r.verify(link))
	r.assertUntouched(original)
	awaitKeptHomeIDs(r.own, v1alpha1.HomeIDOf(original))

	r.setStudents(kim)
	r.awaitProblems("s1 " + v1alpha1.ReasonMoveRequired)
	assert.False(t, r.own.AwaitReason("phys-s1", v1alpha1.ReasonStopped).Spec.Suspend)
}

func TestAMoveThatWasUndoneCopiesTheHomeAgain(t *testing.T) {
	r := newRelocation(t)
	before := r.playground("phys-s1")
	r.awaitRestoreOf(r.begin())
	first := r.copied()
	r.undo()

	// This time the copy is complete and numbered, and only the hand-over is missing.
	restore := r.awaitRestoreOf(r.begin())
	r.operator.Kill()
	completeTransfer(r.own, restore)
	handingOver := r.stall(http.MethodPost, "/namespaces/"+r.own.Name+"/secrets")
	r.restart()
	r.await(handingOver)
	r.operator.Kill()
	r.standInForTransfers()
	require.Equal(t, 1, v1alpha1.MoveNumber(r.copied()))
	r.setStudents(kim)
	r.restart()
	r.undo()
	assert.Equal(t, before.UID, r.playground("phys-s1").UID)
	assert.Zero(t, v1alpha1.MoveNumber(r.copied()))

	// Had it kept its number, it would still not pass for the newest files.
	r.operator.Kill()
	r.own.Patch("phys-s1-home", &corev1.PersistentVolumeClaim{}, annotation(v1alpha1.AnnotationMoveNumber, "1"))
	r.ask()
	r.restart()
	restore = r.awaitRestoreOf(r.begin())
	r.setPower(class.PowerStop)
	completeTransfer(r.own, restore)
	r.awaitMoved(v1alpha1.ReasonStopped)
	assert.Equal(t, first.UID, r.copied().UID)
}

func TestAMoveUsesNoSnapshotFromBeforeTheLastRunOrWrite(t *testing.T) {
	r := newRelocation(t)
	early := r.begin()
	r.operator.Kill()
	completeTransfer(r.Namespace, early)
	for _, replicas := range []string{"1", "0"} {
		r.Patch("phys-s1-deployment", r.deployment("phys-s1"), `{spec: {replicas: `+replicas+`}}`)
	}
	r.restart()
	r.awaitRestoreOf(awaitOpenTransfer(r.Namespace, moveTransfer))

	r.Patch("phys-s1-home", &corev1.PersistentVolumeClaim{}, annotation(v1alpha1.AnnotationLastWrite, "a restore"))
	r.own.AwaitGone(moveTransfer, &v1alpha1.QiskitTransfer{})
	awaitOpenTransfer(r.Namespace, moveTransfer)
}

func TestAMoveThatFailsSaysWhyAndIsTriedAgain(t *testing.T) {
	r := newRelocation(t)
	restore := r.awaitRestoreOf(r.begin())
	failTransfer(r.own, restore, v1alpha1.ReasonChecksumMismatch)
	assert.Contains(t, r.awaitProblems("s1 " + v1alpha1.ReasonMoveFailed).Status.Problems[0].Message, "ChecksumMismatch: "+failureText)
	assert.Zero(t, v1alpha1.MoveNumber(r.copied()))
	r.pluginRefuses("move phys-s1 --to "+r.own.Name+"/phys-s1", "set their namespace back, and run the same command again")

	r.operator.Kill()
	restore.Status.FinishedAt = new(metav1.NewTime(time.Now().Add(-28 * time.Second)))
	writeTransferStatus(r.own, restore)
	r.restart()
	restore = r.awaitRestoreOf(awaitOpenTransfer(r.Namespace, moveTransfer))
	moving := r.startPlugin(t.Context(), "", "move phys-s1 --to "+r.own.Name+"/phys-s1")
	r.PatchPlayground("phys-s1", stopIt)
	completeTransfer(r.own, restore)
	r.awaitMoved(v1alpha1.ReasonStopped)
	assert.Contains(t, (<-moving).out, "Moved")
}

func TestAStudentIsNotStoppedForAMoveThatCannotWork(t *testing.T) {
	for name, test := range map[string]struct {
		prepare func(relocation)
		want    string
	}{
		"someone's claim": {func(r relocation) {
			claim := r.newClaim("phys-s1-home")
			claim.Namespace = r.own.Name
			r.Create(claim)
		}, `a claim named "phys-s1-home" already`},
		"a missing Secret":       {func(r relocation) { r.patchClass(`{spec: {template: {ibmQuantum: {secretName: account}}}}`) }, `lacks the Secret "account"`},
		"a store with no Secret": {func(r relocation) { r.Delete("bucket", &corev1.Secret{}) }, `no Secret "bucket"`},
		"an earlier copy that is too small": {func(r relocation) {
			claim := r.newClaim("phys-s1-home")
			claim.Namespace, claim.Labels = r.own.Name, r.claim("phys-s1").Labels
			class.MarkOperatorCopy(claim, "earlier")
			r.Create(claim)
		}, "Grow it to 5Gi"},
		"no quota": {func(r relocation) {
			none := corev1.ResourceList{corev1.ResourcePersistentVolumeClaims: resource.MustParse("0")}
			quota := &corev1.ResourceQuota{ObjectMeta: r.own.Meta("quota"), Spec: corev1.ResourceQuotaSpec{Hard: none}}
			r.Create(quota)
			quota.Status = corev1.ResourceQuotaStatus{Hard: none, Used: none}
			require.NoError(r.t, r.Client.Status().Update(r.t.Context(), quota))
		}, "would refuse their claim"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRelocation(t)
			test.prepare(r)
			r.ask()
			assert.Contains(t, r.awaitProblems("s1 " + v1alpha1.ReasonMoveRequired).Status.Problems[0].Message, test.want)
			assert.False(t, r.playground("phys-s1").WantsStop())
		})
	}
}

func TestNoPlaygroundStartsOnAnUnfinishedCopy(t *testing.T) {
	r := newRelocation(t)
	r.awaitRestoreOf(r.begin())
	r.setStudents()
	r.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})
	r.awaitNoTransfers()
	r.Delete("phys-s1-home", &corev1.PersistentVolumeClaim{})
	r.releaseClaim("phys-s1-home")

	r.setStudents(strings.Replace(newcomer, "id: s1", "id: s1, namespace: "+r.own.Name, 1))
	harness.Await(r.Namespace, "phys", func(c *assert.CollectT, classroom *v1alpha1.QiskitClassroom) {
		require.Len(c, classroom.Status.Problems, 1)
		assert.Contains(c, classroom.Status.Problems[0].Message, "unfinished move")
	})
	r.own.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})
}
