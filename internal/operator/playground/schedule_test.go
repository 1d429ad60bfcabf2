package playground

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
)

// passesWithin counts the passes over a playground that is woken every second, on a fake clock.
func passesWithin(t *testing.T, period time.Duration, result passResult, drifts bool) (passes int) {
	t.Helper()
	synctest.Test(t, func(*testing.T) {
		var last lastPass
		given := inputs{spec: "a"}
		for end := time.Now().Add(period); time.Now().Before(end); time.Sleep(time.Second) {
			if needsPass(last, situation{time: time.Now(), inputs: given, drifted: drifts}) != noPass {
				passes++
				last = last.followedBy(given, result, 10*time.Minute)
			}
		}
	})
	return passes
}

func TestAFailingReleaseIsTriedEightTimesInTwoMinutes(t *testing.T) {
	assert.Equal(t, 8, passesWithin(t, 2*time.Minute, passResult{err: errors.New("refused")}, true))
	assert.Equal(t, 8, passesWithin(t, 2*time.Minute, passResult{claim: claimMismatch{retry: true}}, false))
}

func TestAClaimOverQuotaIsTriedEveryThreeMinutes(t *testing.T) {
	full := passResult{err: &release.ClaimRefusedError{Err: errors.New("exceeded quota")}}
	assert.Equal(t, 20, passesWithin(t, 2*time.Hour, full, true)-passesWithin(t, time.Hour, full, true))
}

func TestASettledPlaygroundWaitsForTheResync(t *testing.T) {
	assert.Equal(t, 1, passesWithin(t, 10*time.Minute, passResult{}, false))
	assert.Equal(t, 2, passesWithin(t, 13*time.Minute, passResult{}, false))
}

func TestEachPassHasAReason(t *testing.T) {
	stop := situation{signals: signals{stop: true}, stopped: true}
	start := situation{before: signals{stop: true}}
	held, failed := passResult{held: awaitingRestart(), deferred: true}, passResult{err: errors.New("refused")}
	for title, test := range map[string]struct {
		last passResult
		now  situation
		want passReason
	}{
		"a stop":                        {now: stop},
		"a stop with an update held":    {last: held, now: stop},
		"a stop while failing":          {last: failed, now: stop},
		"a start":                       {now: start},
		"a start with an update held":   {last: held, now: start, want: passPodGone},
		"a start while failing":         {last: failed, now: start, want: passAwaited},
		"a start with a user's token":   {now: situation{before: signals{stop: true}, unwatched: true}, want: passUnwatched},
		"someone waits":                 {now: situation{signals: signals{waiting: "now"}}},
		"someone waits while failing":   {last: failed, now: situation{signals: signals{waiting: "now"}}, want: passAwaited},
		"consent with nothing held":     {now: situation{signals: signals{consent: "true"}, hasPodToProtect: true}},
		"consent to what is held":       {last: held, now: situation{signals: signals{consent: "true"}, hasPodToProtect: true}, want: passConsentChanged},
		"a held update's pod runs":      {last: held, now: situation{hasPodToProtect: true}},
		"a pod runs on what was absent": {last: passResult{missing: &problem{}}, now: situation{hasPodToProtect: true}, want: passMissingCame},
		"an edit while failing":         {last: failed, now: situation{inputs: inputs{spec: "b"}}, want: passInputsChanged},
		"drift":                         {now: situation{drifted: true}, want: passDrifted},
		"drift while failing":           {last: failed, now: situation{drifted: true}},
	} {
		assert.Equal(t, test.want, needsPass(lastPass{result: test.last}, test.now), title)
	}
}

func TestOnlyALastingFaultReachesStatus(t *testing.T) {
	var last lastPass
	unavailable := passResult{err: apierrors.NewServiceUnavailable("later")}
	for range maxQuietFailures {
		last = last.followedBy(inputs{}, unavailable, 0)
		assert.False(t, last.hasVerdict())
	}
	assert.True(t, last.followedBy(inputs{}, unavailable, 0).hasVerdict())
	assert.True(t, lastPass{}.followedBy(inputs{}, passResult{err: apierrors.NewBadRequest("no")}, 0).hasVerdict())
}
