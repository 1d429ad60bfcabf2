package playground

import (
	"errors"
	"net/http"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

const (
	// maxBackoff allows 8 attempts in the first two minutes, and 4 in each two after.
	maxBackoff = 30 * time.Second
	// maxQuotaBackoff is for a claim that the quota refuses, which can befall a whole class and last for days.
	maxQuotaBackoff = 3 * time.Minute
	// maxQuietFailures is how many transient faults in a row are kept out of status.
	maxQuietFailures = 3
)

// passReason says why Helm should run.
type passReason string

const (
	noPass             passReason = ""
	passInputsChanged  passReason = "InputsChanged"
	passDue            passReason = "Due"
	passAwaited        passReason = "Awaited"
	passConsentChanged passReason = "ConsentChanged"
	passPodGone        passReason = "PodGone"
	passUnwatched      passReason = "Unwatched"
	passMissingCame    passReason = "MissingCame"
	passDrifted        passReason = "Drifted"
)

// inputs is all that bears on a playground's manifest. Being stopped does so only by ending the workers above spec.workers.size.
type inputs struct {
	spec, enrolment, restart, workersImage string
	workerCount                            int32
	cutOff, workersWait                    bool
}

func inputsOf(playground *v1alpha1.QiskitPlayground, seen *observed, defaults values.Defaults) inputs {
	spec := playground.Spec
	spec.Suspend, spec.Backup = false, nil
	return inputs{
		spec:         digest(spec),
		enrolment:    playground.Annotations[v1alpha1.AnnotationEnrolment],
		restart:      playground.Annotations[v1alpha1.AnnotationRestart],
		workersImage: workersImage(playground, seen, defaults),
		workerCount:  seen.workerCount,
		workersWait:  workersWait(playground, seen),
		cutOff:       decidePower(playground, seen).cutOff,
	}
}

// signals are the annotations and the field that can call for a pass without changing the manifest.
type signals struct {
	waiting, consent string
	stop             bool
}

func signalsOf(playground *v1alpha1.QiskitPlayground) signals {
	return signals{waiting: playground.Annotations[v1alpha1.AnnotationWaiting], consent: playground.Annotations[v1alpha1.AnnotationDiscardFiles], stop: playground.WantsStop()}
}

// lastPass is what is remembered of the last pass. It is zero before the first.
type lastPass struct {
	inputs inputs
	result passResult
	// failures counts the passes in a row that called for a retry.
	failures int
	// due is when the next pass runs even if nothing changes. Zero means never.
	due time.Time
}

// situation is how things stand at one call.
type situation struct {
	time   time.Time
	inputs inputs
	// before are the signals at the previous call.
	before, signals                   signals
	stopped, hasPodToProtect, drifted bool
	// unwatched is set if something that the release depends on can change without an event.
	unwatched bool
}

// needsPass says why Helm should run now, or returns noPass.
func needsPass(last lastPass, now situation) passReason {
	failed := last.result.err != nil
	started := now.before.stop && !now.signals.stop
	switch {
	case now.inputs != last.inputs:
		return passInputsChanged
	case !last.due.IsZero() && !now.time.Before(last.due):
		return passDue
	case last.result.wantsRetry() && (started || now.signals.waiting != now.before.waiting):
		return passAwaited
	case (failed || last.result.held != nil && !now.stopped) && now.signals.consent != now.before.consent:
		return passConsentChanged
	case failed:
		// A failing pass changes objects too; following that would defeat the backoff.
		return noPass
	case last.result.deferred && !now.stopped && !now.hasPodToProtect:
		return passPodGone
	case started && now.unwatched:
		return passUnwatched
	case last.result.missing != nil && now.hasPodToProtect:
		// The pod runs, so what was missing has probably come.
		return passMissingCame
	case now.drifted:
		return passDrifted
	default:
		return noPass
	}
}

// followedBy records a pass, and schedules the next.
func (l lastPass) followedBy(given inputs, result passResult, resyncPeriod time.Duration) lastPass {
	next := lastPass{inputs: given, result: result, failures: 1}
	if given == l.inputs {
		next.failures += l.failures
	}
	switch {
	case apierrors.IsConflict(result.err):
		next.due = time.Now().Add(backoff(next.failures, maxBackoff) / 10)
	case claimOverQuota(result.err) != nil:
		next.due = time.Now().Add(backoff(next.failures, maxQuotaBackoff))
	case result.wantsRetry():
		next.due = time.Now().Add(backoff(next.failures, maxBackoff))
	case resyncPeriod > 0:
		// The jitter spreads out playgrounds that were all checked at start-up.
		next.failures, next.due = 0, time.Now().Add(wait.Jitter(resyncPeriod, 0.2))
	default:
		next.failures = 0
	}
	return next
}

// hasVerdict is false while the last pass failed for a reason that may well go
// away, so that a blip in the API server does not fail a healthy playground.
func (l lastPass) hasVerdict() bool {
	return l.failures > maxQuietFailures || !isTransient(l.result.err)
}

// isNamespaceEnding means that the playground is about to be deleted too.
func isNamespaceEnding(err error) bool {
	return apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause)
}

func isTransient(err error) bool {
	if isNamespaceEnding(err) {
		return true
	}
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		code := status.Status().Code
		return code >= http.StatusInternalServerError || code == http.StatusConflict || code == http.StatusTooManyRequests
	}
	var network interface{ Timeout() bool }
	return errors.As(err, &network)
}

func backoff(failures int, most time.Duration) time.Duration {
	return min(time.Second<<min(failures-1, 10), most)
}
