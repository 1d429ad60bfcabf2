package restic

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

func TestOnlyARequestThatKeepsFailingEndsRestic(t *testing.T) {
	const (
		reset     = "Save(<data/1a>) returned error, retrying after 1s: client.PutObject: write: connection reset by peer"
		other     = "Save(<data/2b>) returned error, retrying after 1s: client.PutObject: write: connection reset by peer"
		recovered = "Save(<data/1a>) operation successful after 2 retries"
		internal  = "Save(<data/1a>) returned error, retrying after 1s: client.PutObject: We encountered an internal error, please try again."
	)
	for name, test := range map[string]struct {
		lines  []string
		reason string
	}{
		"a slow link's hiccups": {[]string{reset, other, reset, recovered, other, reset}, ""},
		"a store that is down":  {[]string{reset, other, reset, reset}, v1alpha1.ReasonStoreUnreachable},
		"one that cannot write": {[]string{internal, internal, internal}, v1alpha1.ReasonStoreFull},
	} {
		t.Run(name, func(t *testing.T) {
			reason := ""
			watch := troubleWatch{failing: map[string]failingRequest{}, end: func(err error) { reason = failure.Of(err).Reason }}
			for i, line := range test.lines {
				watch.readText(line, time.Unix(1, 0).Add(time.Duration(i)*retryPatience))
			}
			assert.Equal(t, test.reason, reason)
		})
	}
}
