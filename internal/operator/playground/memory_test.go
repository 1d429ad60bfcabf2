package playground

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// passesWithin counts the passes over a playground that is woken every second, on a fake clock.
func passesWithin(t *testing.T, period time.Duration, result passResult, drifts bool) (passes int) {
	t.Helper()
	synctest.Test(t, func(*testing.T) {
		playground, s := &v1alpha1.QiskitPlayground{}, &state{}
		playground.Generation = 1
		for end := time.Now().Add(period); time.Now().Before(end); time.Sleep(time.Second) {
			s.drifted.Store(drifts)
			if s.needsPass(playground, &observed{}, time.Now()) {
				passes++
				s.record(playground, result, 10*time.Minute)
			}
		}
	})
	return passes
}

func TestAFailingReleaseIsTriedEightTimesInTwoMinutes(t *testing.T) {
	assert.Equal(t, 8, passesWithin(t, 2*time.Minute, passResult{err: errors.New("refused")}, true))
	assert.Equal(t, 8, passesWithin(t, 2*time.Minute, passResult{claim: claimMismatch{retry: true}}, false))
}

func TestASettledPlaygroundWaitsForTheResync(t *testing.T) {
	assert.Equal(t, 1, passesWithin(t, 10*time.Minute, passResult{}, false))
	assert.Equal(t, 2, passesWithin(t, 13*time.Minute, passResult{}, false))
}

func TestOnlyALastingFaultReachesStatus(t *testing.T) {
	s, playground := &state{}, &v1alpha1.QiskitPlayground{}
	for range maxQuietFailures {
		s.record(playground, passResult{err: apierrors.NewServiceUnavailable("later")}, 0)
		assert.False(t, s.hasVerdict())
	}
	s.record(playground, passResult{err: apierrors.NewServiceUnavailable("later")}, 0)
	assert.True(t, s.hasVerdict())

	refused := &state{}
	refused.record(playground, passResult{err: apierrors.NewBadRequest("no")}, 0)
	assert.True(t, refused.hasVerdict())
}
