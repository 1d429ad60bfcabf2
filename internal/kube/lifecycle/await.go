package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/kubectl/pkg/util/podutils"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

const waitingForOperator = "Waiting for the operator."

// patienceWith is how long a problem may last before a wait gives up on it, since many pass.
func patienceWith(reason string, inherited bool) time.Duration {
	switch reason {
	case v1alpha1.ReasonClaimPending, v1alpha1.ReasonUnschedulable: // A volume or a node may be on its way.
		return 2 * time.Minute
	case v1alpha1.ReasonImageRequired, v1alpha1.ReasonReleaseConflict, v1alpha1.ReasonTakeoverPending:
		return 2 * time.Second
	}
	if inherited {
		return 40 * time.Second // It may have just been mended, and the operator and the node retry every 30 seconds.
	}
	return 10 * time.Second
}

// await refreshes the playground and calls stage until that returns no text. It shows each new text.
func (d *Driver) await(ctx context.Context, playground *v1alpha1.QiskitPlayground, stage func() (string, error)) error {
	var shown string
	err := kube.Poll(ctx, d.Timeout, func() (bool, error) {
		fresh, err := d.Playground(ctx, client.ObjectKeyFromObject(playground))
		if err != nil {
			return false, err
		}
		*playground = *fresh
		text, err := stage()
		if err == nil && text != "" && text != shown {
			d.Say("%s", text)
			shown = text
		}
		return text == "", err
	})
	switch {
	case errors.Is(err, kube.ErrTimeout) && shown == waitingForOperator:
		return fmt.Errorf("%w: the operator has not acted on the playground %q; check that it runs, and serves the namespace %q", err, playground.Name, playground.Namespace)
	case errors.Is(err, kube.ErrTimeout):
		return fmt.Errorf("%w for the playground %q; raise --timeout, or see `kubectl describe qp %s`. Its last stage: %s", err, playground.Name, kubectl.Args(playground), shown)
	default:
		return err
	}
}

// problemTimer times the problem that a playground's status reports.
type problemTimer struct {
	reason   string
	deadline time.Time
}

// hasLasted notes the current reason, and reports whether it is time to give up on it.
func (t *problemTimer) hasLasted(reason string) bool {
	if reason != t.reason {
		*t = problemTimer{reason: reason, deadline: time.Now().Add(patienceWith(reason, t.reason == ""))}
	}
	return time.Now().After(t.deadline)
}

// check returns the problem as a stage, or as an error once it has lasted too long. It returns neither if there is none.
func (t *problemTimer) check(playground *v1alpha1.QiskitPlayground) (string, error) {
	ready := playground.Readiness()
	switch lasted := t.hasLasted(ready.Reason); {
	case slices.Contains([]string{v1alpha1.ReasonRunning, v1alpha1.ReasonStarting, v1alpha1.ReasonStopped, v1alpha1.ReasonSuspended}, ready.Reason):
		return "", nil
	case lasted:
		return "", fmt.Errorf("the playground %q has the problem %s. %s\nThe operator keeps trying; `kubectl edit qp %s` changes the spec", playground.Name, ready.Reason, ready.Message, kubectl.Args(playground))
	default:
		return ready.Reason + ": " + ready.Message, nil
	}
}

// AwaitRunning waits until the playground serves from a pod that isNew accepts, or from any if that is nil.
// Status alone will not do: it stays Ready until the operator has seen a new annotation.
func (d *Driver) AwaitRunning(ctx context.Context, playground *v1alpha1.QiskitPlayground, isNew func(*corev1.Pod) bool) error {
	var problem problemTimer
	var lastPod string
	return d.await(ctx, playground, func() (string, error) {
		if playground.WantsStop() {
			return "", fmt.Errorf("someone stopped the playground %q meanwhile; start it again", playground.Name)
		}
		pod, err := d.Pod(ctx, playground)
		if err != nil {
			return "", err
		}
		if pod != nil && pod.Name != lastPod {
			problem, lastPod = problemTimer{}, pod.Name
		}
		if isNew == nil && pod != nil && servesDespiteRelease(playground) {
			d.Say("warning: the playground runs without its latest changes. %s", playground.Readiness().Message)
			d.warnOfProblems(playground)
			return "", nil
		}
		if text, err := problem.check(playground); text != "" || err != nil {
			return text, err
		}
		switch ready := playground.Readiness(); {
		case playground.Status.ObservedGeneration != playground.Generation, pod != nil && isNew != nil && !isNew(pod):
			return waitingForOperator, nil
		case pod == nil:
			return "Waiting for the pod.", nil
		case ready.Reason == v1alpha1.ReasonRunning && podutils.IsPodReady(pod):
			d.warnOfProblems(playground)
			return "", nil
		default:
			return podStage(pod), nil
		}
	})
}

// warnOfProblems tells of what is wrong with a playground that serves, which would otherwise look like success.
func (d *Driver) warnOfProblems(playground *v1alpha1.QiskitPlayground) {
	degraded := playground.Degradation()
	if degraded.Status == metav1.ConditionTrue {
		d.Say("warning: %s", degraded.Message)
	}
	backedUp := meta.FindStatusCondition(playground.Status.Conditions, v1alpha1.ConditionBackedUp)
	if backedUp != nil && backedUp.Status == metav1.ConditionFalse && backedUp.Reason != v1alpha1.ReasonAwaitingFirstBackup && backedUp.Reason != degraded.Reason {
		d.Say("warning: the home is not backed up (%s). %s", backedUp.Reason, backedUp.Message)
	}
	pending := playground.PendingUpdate()
	worthWarning := []string{v1alpha1.ReasonContentNotSynced, v1alpha1.ReasonContentIncomplete, v1alpha1.ReasonClaimUnchanged}
	if pending.Reason != degraded.Reason && slices.Contains(worthWarning, pending.Reason) {
		d.Say("warning: %s", pending.Message)
	}
}

// servesDespiteRelease reports whether a pod serves from the last template that could be applied.
func servesDespiteRelease(playground *v1alpha1.QiskitPlayground) bool {
	return playground.Readiness().Reason == v1alpha1.ReasonReleaseFailed && meta.IsStatusConditionTrue(playground.Status.Conditions, v1alpha1.ConditionServing)
}

func podStage(pod *corev1.Pod) string {
	switch {
	case pod.Status.Phase == corev1.PodRunning:
		return "Starting JupyterLab."
	case pod.Spec.NodeName == "":
		return "Finding a node and a volume."
	case slices.ContainsFunc(pod.Status.InitContainerStatuses, func(status corev1.ContainerStatus) bool {
		return status.State.Running != nil && status.Name != v1alpha1.TrustedCAContainer
	}):
		return "Fetching the course content."
	default:
		return "Pulling the image and mounting the home."
	}
}

// AwaitStopped waits until the operator reports the stop, and the pod is gone.
func (d *Driver) AwaitStopped(ctx context.Context, playground *v1alpha1.QiskitPlayground) error {
	var problem problemTimer
	return d.await(ctx, playground, func() (string, error) {
		if !playground.WantsStop() {
			return "", fmt.Errorf("someone started the playground %q meanwhile; stop it again", playground.Name)
		}
		if text, err := problem.check(playground); text != "" || err != nil {
			return text, err
		}
		if reason := playground.Readiness().Reason; reason != v1alpha1.ReasonStopped && reason != v1alpha1.ReasonSuspended {
			return waitingForOperator, nil
		}
		pods, err := d.Pods(ctx, playground)
		if len(pods) > 0 {
			return "Waiting for the pod to end.", nil
		}
		return "", err
	})
}

// AwaitGone waits until an object that was deleted no longer exists.
func (d *Driver) AwaitGone(ctx context.Context, object client.Object) error {
	key, deleted := client.ObjectKeyFromObject(object), object.GetUID()
	return kube.Poll(ctx, d.Timeout, func() (bool, error) {
		found, err := d.Find(ctx, key, object)
		return !found || object.GetUID() != deleted, err
	})
}
