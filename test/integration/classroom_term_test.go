package integration

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

func (w *world) endTermIn(wait time.Duration) {
	w.t.Helper()
	w.patchClass(fmt.Sprintf(`{spec: {endsAt: %q}}`, time.Now().Add(wait).Format(time.RFC3339)))
}

func TestTheEndOfTermSuspendsEveryoneUntilTheDateIsMoved(t *testing.T) {
	w := running(t)
	w.createClass(kim, jose)
	w.enrolled()
	w.PatchPlayground("phys-s2", stopIt)
	w.endTermIn(3 * time.Second)
	w.AwaitReason("phys-s1", v1alpha1.ReasonSuspended)
	w.AwaitReason("phys-s2", v1alpha1.ReasonSuspended)

	_, err := w.member("s1").Start(t.Context(), w.Client)
	require.ErrorIs(t, err, class.ErrSuspended)
	w.setPower(class.PowerStart)
	assert.Equal(t, []string{"s1", "s2"}, w.stoppedOnceTold())
	w.PatchPlayground("phys-s1", `{spec: {suspend: false}}`)
	w.AwaitReason("phys-s1", v1alpha1.ReasonSuspended)

	w.endTermIn(time.Hour)
	w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	w.AwaitReason("phys-s2", v1alpha1.ReasonStopped)
}
