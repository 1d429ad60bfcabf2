package integration

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

func (w *world) newClaim(name string) *corev1.PersistentVolumeClaim {
	return &corev1.PersistentVolumeClaim{ObjectMeta: w.Meta(name), Spec: corev1.PersistentVolumeClaimSpec{
		AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
		Resources:   corev1.VolumeResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceStorage: resource.MustParse("1Gi")}},
	}}
}

func TestANameGetsItsClaimBackWhateverItAsksFor(t *testing.T) {
	w := running(t)
	w.helmInstall("demo", w.ourChart(), `{image: notebook:1, storage: {size: 2Gi, storageClassName: slow}}`)
	original := w.claim("demo")
	const less = `{image: notebook:1, storage: {size: 900M, storageClassName: fast}}`
	unchanged := func() {
		t.Helper()
		assert.Equal(t, original.UID, w.claim("demo").UID)
		assert.Equal(t, original.Spec, w.claim("demo").Spec)
		assert.Nil(t, w.claim("demo").DeletionTimestamp)
	}
	w.helmUninstall("demo")

	w.install("demo", less)
	playground := w.AwaitCondition("demo", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonClaimUnchanged)
	assert.Contains(t, message(playground, v1alpha1.ConditionUpdatePending), "cannot shrink")
	unchanged()
	w.remove("demo")

	w.helmInstall("demo", w.ourChart(), less)
	unchanged()
}

func TestTheClaimStaysWhenStorageLeavesTheSpec(t *testing.T) {
	w := running(t)
	w.install("demo", withStorage)
	w.PatchPlayground("demo", `{spec: {storage: null}}`)
	assert.Empty(t, w.AwaitReason("demo", v1alpha1.ReasonStarting).Status.ClaimName)
	assert.Nil(t, w.claim("demo").DeletionTimestamp)
}

func TestNewStorageDefaultsLeaveAClaimAlone(t *testing.T) {
	w := running(t)
	w.install("demo", withStorage)
	before := w.claim("demo")
	w.start(testenv.Operator{Args: []string{"--default-storage-size=9Gi", "--default-storage-class=fast"}})
	w.PatchPlayground("demo", `{spec: {image: notebook:2}}`)
	w.AwaitReason("demo", v1alpha1.ReasonStarting)
	w.AwaitCondition("demo", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonUpToDate)
	assert.Equal(t, before.Spec, w.claim("demo").Spec)
}

func TestAClaimThatCannotGrowIsReportedAndGrowsOnceItCan(t *testing.T) {
	w := running(t)
	class := &storagev1.StorageClass{ObjectMeta: metav1.ObjectMeta{Name: w.Name}, Provisioner: "example.com/none"}
	w.Create(class)
	w.launch("demo", `{image: notebook:1, storage: {storageClassName: `+class.Name+`}}`)
	claim := w.claim("demo")
	claim.Status.Phase = corev1.ClaimBound
	require.NoError(t, w.Client.Status().Update(context.Background(), claim))
	generation := w.deployment("demo").Generation

	w.PatchPlayground("demo", `{spec: {storage: {size: 8Gi}}}`)
	playground := w.AwaitCondition("demo", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonClaimUnchanged)
	assert.Contains(t, message(playground, v1alpha1.ConditionUpdatePending), `"demo-home" stays at 5Gi`)
	assert.Equal(t, v1alpha1.ReasonRunning, playground.Readiness().Reason)
	w.assertBacksOff("PATCH", "persistentvolumeclaims/demo-home")

	class.AllowVolumeExpansion = new(true)
	require.NoError(t, w.Client.Update(context.Background(), class))
	w.AwaitCondition("demo", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonUpToDate)
	assert.Equal(t, "8Gi", w.claim("demo").Spec.Resources.Requests.Storage().String())
	assert.Equal(t, generation, w.deployment("demo").Generation, "the pod was replaced")
}
