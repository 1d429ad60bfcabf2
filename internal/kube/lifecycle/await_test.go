package lifecycle

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestAProblemThatWasAlreadyThereGetsTimeForARetry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		inherited, fresh := problemTimer{}, problemTimer{reason: v1alpha1.ReasonStarting}
		for _, step := range []struct {
			wait             time.Duration
			inherited, fresh bool
		}{{0, false, false}, {31 * time.Second, false, true}, {10 * time.Second, true, true}} {
			time.Sleep(step.wait)
			assert.Equal(t, step.inherited, inherited.hasLasted(v1alpha1.ReasonSecretNotFound))
			assert.Equal(t, step.fresh, fresh.hasLasted(v1alpha1.ReasonSecretNotFound))
		}
	})
}
