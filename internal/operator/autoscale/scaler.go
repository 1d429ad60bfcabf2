// Package autoscale has workers follow the load. It asks each scheduler for its demand, marks the pods that are to go,
// and advises the playground's controller, which puts the number into the release. It is a controller of its own, so
// schedulers that hang hold up no release.
package autoscale

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/kubectl/pkg/util/podutils"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/dask"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

const (
	// interval is the time between questions. It also bounds how often a scheduler can cause a pass of Helm.
	interval = 5 * time.Second
	// leavingCost is the lowest deletion cost, so it is below any that podAnnotations gives to all the workers.
	leavingCost = "-2147483648"
)

// Scaler advises on the number of workers.
type Scaler struct {
	client   client.Client
	defaults values.Defaults
	changed  chan event.GenericEvent
	advice   sync.Map // of types.NamespacedName to Advice
}

// Advice returns the last advice on a playground.
func (s *Scaler) Advice(key types.NamespacedName) Advice {
	value, _ := s.advice.Load(key)
	advice, _ := value.(Advice)
	return advice
}

// Changed delivers each playground whose advice has changed.
func (s *Scaler) Changed() <-chan event.GenericEvent { return s.changed }

// Reconcile asks one playground's scheduler, and schedules the next question.
func (s *Scaler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	playground := &v1alpha1.QiskitPlayground{}
	if err := s.client.Get(ctx, request.NamespacedName, playground); client.IgnoreNotFound(err) != nil {
		return reconcile.Result{}, err
	}
	if !playground.Spec.Workers.FollowLoad() || playground.WantsStop() || playground.DeletionTimestamp != nil {
		s.advice.Delete(request.NamespacedName)
		return reconcile.Result{}, nil
	}
	before := s.Advice(request.NamespacedName)
	advice, err := s.advise(ctx, playground, time.Now().Before(before.shrinkingUntil))
	if err != nil {
		// Returning it would retry on the queue's faster schedule.
		log.FromContext(ctx).Error(err, "Cannot scale the workers yet")
		advice = Advice{Failure: err.Error()}
	}
	advice.shrinkingUntil = cmp.Or(advice.shrinkingUntil, before.shrinkingUntil)
	s.advice.Store(request.NamespacedName, advice)
	if advice != before {
		select {
		case s.changed <- event.GenericEvent{Object: playground}:
		case <-ctx.Done():
		}
	}
	return reconcile.Result{RequeueAfter: interval}, nil
}

// advise gives no advice while the Dask cluster lacks a part, which WorkersReady explains.
func (s *Scaler) advise(ctx context.Context, playground *v1alpha1.QiskitPlayground, mayBeShrinking bool) (Advice, error) {
	deployment, scheduler := &appsv1.Deployment{}, dask.Scheduler{Credentials: &corev1.Secret{}}
	for name, object := range map[string]client.Object{playground.WorkersName(): deployment, playground.DaskCredentialsName(): scheduler.Credentials} {
		if err := s.client.Get(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: name}, object); err != nil || !playground.Owns(object) {
			return Advice{}, client.IgnoreNotFound(err)
		}
	}
	schedulers, err := s.pods(ctx, playground, v1alpha1.ComponentScheduler)
	if err != nil || len(schedulers) != 1 || !podutils.IsPodReady(schedulers[0]) || schedulers[0].Status.PodIP == "" {
		return Advice{}, err
	}
	scheduler.Pod = schedulers[0]

	allowed := s.defaults.CapWorkers(*playground.Spec.Workers)
	expires := time.Now().Add(adviceLifetime)
	demand, err := scheduler.Demand(ctx, allowed.Size)
	if err != nil {
		return Advice{Failure: describe(err, scheduler.Pod)}, nil
	}
	current := workers{least: allowed.Size, most: allowed.Max, replicas: *deployment.Spec.Replicas}
	if current.pods, err = s.pods(ctx, playground, v1alpha1.ComponentWorker); err != nil {
		return Advice{}, err
	}
	next := current.follow(demand)
	isReprieved := func(pod *corev1.Pod) bool { return isMarked(pod) && !next.leaving.Has(pod.Name) }
	if mayBeShrinking && slices.ContainsFunc(current.pods, isReprieved) {
		// A pass may still be carrying out the earlier advice. Without the mark, it could remove a pod that has work.
		return Advice{Answered: true}, nil
	}
	for _, pod := range current.pods {
		if err := s.mark(ctx, pod, next.leaving.Has(pod.Name)); err != nil {
			return Advice{}, fmt.Errorf("setting the deletion cost of the pod %q: %w", pod.Name, err)
		}
	}
	if next.replicas == current.replicas {
		return Advice{Answered: true}, nil
	}
	advice := Advice{Answered: true, expires: expires, change: change{deployment.UID, deployment.Generation, next.replicas}}
	if next.replicas < current.replicas {
		advice.shrinkingUntil = expires
	}
	return advice, nil
}

// pods are those of a component that a ReplicaSet counts.
func (s *Scaler) pods(ctx context.Context, playground *v1alpha1.QiskitPlayground, component string) (active []*corev1.Pod, _ error) {
	var list corev1.PodList
	err := s.client.List(ctx, &list, client.InNamespace(playground.Namespace),
		client.MatchingFields{v1alpha1.LabelInstance: playground.Name}, client.MatchingLabels{v1alpha1.LabelComponent: component})
	for i := range list.Items {
		if pod := &list.Items[i]; pod.DeletionTimestamp == nil && pod.Status.Phase != corev1.PodFailed && pod.Status.Phase != corev1.PodSucceeded {
			active = append(active, pod)
		}
	}
	return active, err
}

func isMarked(pod *corev1.Pod) bool { return pod.Annotations[corev1.PodDeletionCost] == leavingCost }

// mark tells the ReplicaSet whether to remove this pod ahead of the others.
func (s *Scaler) mark(ctx context.Context, pod *corev1.Pod, leaving bool) error {
	if leaving == isMarked(pod) {
		return nil
	}
	marked := pod.DeepCopy()
	delete(marked.Annotations, corev1.PodDeletionCost)
	if leaving {
		metav1.SetMetaDataAnnotation(&marked.ObjectMeta, corev1.PodDeletionCost, leavingCost)
	}
	return client.IgnoreNotFound(s.client.Patch(ctx, marked, client.MergeFrom(pod)))
}

// describe words a failure without any of the scheduler's own text, which is its user's to choose.
func describe(err error, scheduler *corev1.Pod) string {
	if errors.Is(err, dask.ErrBadAnswer) {
		return fmt.Sprintf("the Dask scheduler's answer has no demand in it. Unless `kubectl logs %s` says why, it started under an earlier operator; then delete that pod", kubectl.Args(scheduler))
	}
	return fmt.Sprintf("the Dask scheduler does not answer; check that network policies let the operator reach port %d", v1alpha1.SchedulerActivityPort)
}
