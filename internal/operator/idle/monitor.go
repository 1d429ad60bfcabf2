// Package idle probes running playgrounds. It stops those that have been unused
// for their idleTimeout, by annotating them, and notices a server whose user has
// turned authentication off. It is a controller of its own, so servers that hang
// hold up no release.
package idle

import (
	"context"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/events"
	"k8s.io/kubectl/pkg/util/podutils"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// authInterval is the time between probes of a playground that has no idleTimeout.
const authInterval = time.Minute

// Report is what the last probe of a pod found. The playground's controller
// puts it into status, which has only that one writer.
type Report struct {
	// Pod is the pod that was probed.
	Pod types.UID
	// LastActivity and StopAt are zero if unknown.
	LastActivity, StopAt time.Time
	// Failure says why the pod's activity could not be read.
	Failure string
	// Open is set if the server answers without a token.
	Open bool
}

// Monitor probes playgrounds.
type Monitor struct {
	client  client.Client
	prober  *prober
	events  events.EventRecorder
	changed chan event.GenericEvent

	mu      sync.Mutex
	watched map[types.NamespacedName]watched
}

// watched is what is remembered of one pod between probes.
type watched struct {
	report Report
	clock  clock
	token  string
}

// Report returns the last report on a playground, which is zero if there is none.
func (m *Monitor) Report(key types.NamespacedName) Report { return m.recall(key).report }

// Changed delivers each playground whose report has changed.
func (m *Monitor) Changed() <-chan event.GenericEvent { return m.changed }

// Reconcile probes one playground, and schedules the next probe.
func (m *Monitor) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	playground := &v1alpha1.QiskitPlayground{}
	var pod *corev1.Pod
	err := m.client.Get(ctx, request.NamespacedName, playground)
	if err == nil && playground.DeletionTimestamp == nil && !playground.WantsStop() {
		pod, err = m.readyPod(ctx, playground, v1alpha1.ComponentNotebook)
	}
	if client.IgnoreNotFound(err) != nil {
		return reconcile.Result{}, err
	}
	state := m.recall(request.NamespacedName)
	if pod == nil {
		m.remember(request.NamespacedName, watched{})
		return reconcile.Result{}, nil
	}
	before := state.report
	if before.Pod != pod.UID {
		state = watched{report: Report{Pod: pod.UID}, clock: clock{lastActivity: firstActivity(playground, pod)}}
	}

	next := authInterval
	if open, err := m.prober.isOpen(ctx, pod); err == nil {
		state.report.Open = open
	}
	state.report.LastActivity, state.report.StopAt, state.report.Failure = time.Time{}, time.Time{}, ""
	if timeout := playground.Spec.IdleTimeout; timeout != nil {
		next = m.checkActivity(ctx, playground, pod, &state, timeout.Duration)
	}
	m.remember(request.NamespacedName, state)
	if state.report != before {
		select {
		case m.changed <- event.GenericEvent{Object: playground}:
		case <-ctx.Done():
		}
	}
	return reconcile.Result{RequeueAfter: next}, nil
}

// readyPod finds the ready pod of one of the playground's components, or nil.
func (m *Monitor) readyPod(ctx context.Context, playground *v1alpha1.QiskitPlayground, component string) (*corev1.Pod, error) {
	var pods corev1.PodList
	err := m.client.List(ctx, &pods, client.InNamespace(playground.Namespace),
		client.MatchingFields{v1alpha1.LabelInstance: playground.Name}, client.MatchingLabels{v1alpha1.LabelComponent: component})
	for i := range pods.Items {
		if pod := &pods.Items[i]; pod.DeletionTimestamp == nil && pod.Status.PodIP != "" && podutils.IsPodReady(pod) {
			return pod, nil
		}
	}
	return nil, err
}

// firstActivity gives a pod that has just started a full idle period, however old the playground's last activity.
func firstActivity(playground *v1alpha1.QiskitPlayground, pod *corev1.Pod) time.Time {
	first := pod.CreationTimestamp.Time
	for _, condition := range pod.Status.Conditions {
		if condition.Type == corev1.PodReady {
			// The API rounds times down to the second.
			first = latest(first, condition.LastTransitionTime.Add(time.Second))
		}
	}
	if recorded := playground.Status.LastActivity; recorded != nil {
		first = latest(first, recorded.Time)
	}
	return first
}

// checkActivity stops the playground only straight after a probe that succeeded. It returns the time until the next one.
func (m *Monitor) checkActivity(ctx context.Context, playground *v1alpha1.QiskitPlayground, pod *corev1.Pod, state *watched, timeout time.Duration) time.Duration {
	activity, err := m.prober.activity(ctx, playground, pod, &state.token)
	if err == nil {
		err = m.addTasks(ctx, playground, &activity)
	}
	if err != nil {
		state.report.Failure, state.clock.warnedAt = describe(err), time.Time{}
		return interval(timeout)
	}
	now := time.Now()
	state.clock.observe(activity, now)
	lesson, _ := class.CurrentMeeting(class.ClassOf(ctx, m.client, playground), now)
	state.clock.lessonEnd = lesson.End
	warn := state.clock.warn(timeout, now)
	stopAt := state.clock.stopAt(timeout, now)
	state.report.LastActivity, state.report.StopAt = state.clock.lastActivity, stopAt
	if warn {
		m.events.Eventf(playground, nil, corev1.EventTypeNormal, "IdleStopScheduled", "Probe",
			"The playground is unused, and will be stopped at %s unless that changes. Its files will stay.", stopAt.UTC().Format(time.RFC3339))
	}
	if now.Before(stopAt) {
		return min(interval(timeout), stopAt.Sub(now))
	}
	m.stop(ctx, playground)
	return interval(timeout)
}

// stop gives way to any change that was made since the playground was read.
func (m *Monitor) stop(ctx context.Context, playground *v1alpha1.QiskitPlayground) {
	stopped := playground.DeepCopy()
	metav1.SetMetaDataAnnotation(&stopped.ObjectMeta, v1alpha1.AnnotationStopped, v1alpha1.StoppedIdle)
	err := m.client.Patch(ctx, stopped, client.MergeFromWithOptions(playground, client.MergeFromWithOptimisticLock{}))
	if err != nil && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
		log.FromContext(ctx).Error(err, "Cannot stop the idle playground yet")
	}
}

func (m *Monitor) recall(key types.NamespacedName) watched {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.watched[key]
}

func (m *Monitor) remember(key types.NamespacedName, state watched) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.watched[key] = state; state.report.Pod == "" {
		delete(m.watched, key)
	}
}
