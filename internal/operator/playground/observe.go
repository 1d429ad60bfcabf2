package playground

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	routev1 "github.com/openshift/api/route/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/autoscale"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/idle"
)

// observed is what the cache holds of one playground. Whatever is absent, or
// belongs to something else, is nil.
type observed struct {
	deployment *appsv1.Deployment
	service    *corev1.Service
	route      *routev1.Route
	ingress    *networkingv1.Ingress
	httpRoute  *gatewayv1.HTTPRoute
	// claim is NAME-home, and secrets are the generated ones, by name.
	claim   *corev1.PersistentVolumeClaim
	secrets map[string]*corev1.Secret
	// These are the scheduler's and the workers'.
	daskDeployments []*appsv1.Deployment
	daskPods        []*corev1.Pod
	// pods are the notebook's pods that are not on their way out.
	pods []*corev1.Pod
	// leavingPods are those that are terminating, and have not ended yet.
	leavingPods []*corev1.Pod
	// eviction is the latest that any of the notebook's pods shows.
	eviction eviction
	// claimDeletedUnder is the running pod whose claim was deleted.
	claimDeletedUnder types.UID
	// missingVolume is something that the spec mounts and that is not there. It is looked for only while a pod waits.
	missingVolume *problem
	// rendered are the objects that came from the chart and go with the release.
	rendered []client.Object
	// probe is what the idle monitor found. It may be about an earlier pod.
	probe idle.Report
	// advice is the scaler's, and workerCount is how many workers a running playground is to have now.
	advice      autoscale.Advice
	workerCount int32
}

func (r *Reconciler) observe(ctx context.Context, playground *v1alpha1.QiskitPlayground, state *state) (*observed, error) {
	key := client.ObjectKeyFromObject(playground)
	seen := &observed{secrets: map[string]*corev1.Secret{}, probe: r.monitor.Report(key), advice: r.scaler.Advice(key)}
	for _, kind := range r.kinds.readable() {
		list := kind.newList()
		if err := r.client.List(ctx, list, client.InNamespace(playground.Namespace), client.MatchingFields{v1alpha1.LabelInstance: playground.Name}); err != nil {
			return nil, fmt.Errorf("reading %T from the cache: %w", list, err)
		}
		if err := meta.EachListItem(list, func(item runtime.Object) error {
			if object, ok := item.(client.Object); ok {
				seen.add(playground, object)
			}
			return nil
		}); err != nil {
			return nil, err
		}
	}
	// The cache's order varies, and the first problem found is the one in status.
	slices.SortFunc(seen.daskPods, func(a, b *corev1.Pod) int { return strings.Compare(a.Name, b.Name) })
	slices.SortFunc(seen.daskDeployments, func(a, b *appsv1.Deployment) int { return strings.Compare(a.Name, b.Name) })
	seen.claimDeletedUnder = state.claimDeletedUnder
	if seen.claim != nil {
		seen.noteClaim(seen.claim)
	}
	seen.workerCount = workerCount(playground, seen, r.defaults)
	return seen, nil
}

func (o *observed) add(playground *v1alpha1.QiskitPlayground, object client.Object) {
	switch object := object.(type) {
	case *corev1.Pod:
		o.addPod(object)
	case *corev1.PersistentVolumeClaim:
		if object.Name == playground.HomeClaimName() && playground.OwnsClaim(object) {
			o.claim = object
		}
	case *corev1.Secret:
		if (object.Name == playground.GeneratedTokenName() || object.Name == playground.DaskCredentialsName()) && playground.Owns(object) {
			o.secrets[object.Name] = object
		}
		rendered(o, playground, object, playground.DaskConfigName())
	case *appsv1.Deployment:
		o.deployment = cmp.Or(o.deployment, rendered(o, playground, object, playground.DeploymentName()))
		if rendered(o, playground, object, playground.SchedulerName(), playground.WorkersName()) != nil {
			o.daskDeployments = append(o.daskDeployments, object)
		}
	case *corev1.Service:
		o.service = cmp.Or(o.service, rendered(o, playground, object, playground.ServiceName()))
		rendered(o, playground, object, playground.SchedulerName())
	case *routev1.Route:
		o.route = cmp.Or(o.route, rendered(o, playground, object, playground.RouteName()))
	case *networkingv1.Ingress:
		o.ingress = cmp.Or(o.ingress, rendered(o, playground, object, playground.IngressName()))
	case *gatewayv1.HTTPRoute:
		o.httpRoute = cmp.Or(o.httpRoute, rendered(o, playground, object, playground.RouteName()))
	case *networkingv1.NetworkPolicy:
		rendered(o, playground, object, playground.NetworkPolicyName())
	case *rbacv1.Role, *rbacv1.RoleBinding:
		rendered(o, playground, object, playground.RouterAccessName())
	}
}

func (o *observed) addPod(pod *corev1.Pod) {
	o.eviction = o.eviction.orLater(evictionOf(pod))
	switch component, leaving := pod.Labels[v1alpha1.LabelComponent], pod.DeletionTimestamp != nil; {
	case hasEnded(pod):
	case component == v1alpha1.ComponentNotebook && leaving:
		o.leavingPods = append(o.leavingPods, pod)
	case component == v1alpha1.ComponentNotebook:
		o.pods = append(o.pods, pod)
	case !leaving && (component == v1alpha1.ComponentScheduler || component == v1alpha1.ComponentWorker):
		o.daskPods = append(o.daskPods, pod)
	}
}

// rendered notes and returns object if it has one of these names and came
// from the chart. A user's copy of it has all the same labels.
func rendered[T client.Object](o *observed, playground *v1alpha1.QiskitPlayground, object T, names ...string) (none T) {
	if !slices.Contains(names, object.GetName()) || !playground.Owns(object) {
		return none
	}
	o.rendered = append(o.rendered, object)
	return object
}

func hasEnded(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded
}

// hasPods counts terminating pods too.
func (o *observed) hasPods() bool { return len(o.pods)+len(o.leavingPods) > 0 }

// deployments are the notebook's and then Dask's.
func (o *observed) deployments() []*appsv1.Deployment {
	if o.deployment == nil {
		return o.daskDeployments
	}
	return append([]*appsv1.Deployment{o.deployment}, o.daskDeployments...)
}

// isCutOff reports whether the Service selects no pod.
func (o *observed) isCutOff() bool {
	return o.service != nil && o.service.Spec.Selector[v1alpha1.LabelCutOff] != ""
}

// isScaledToZero is false if there is no Deployment.
func isScaledToZero(deployment *appsv1.Deployment) bool {
	return deployment != nil && deployment.Spec.Replicas != nil && *deployment.Spec.Replicas == 0
}

// notebookImage is empty if there is no Deployment.
func notebookImage(deployment *appsv1.Deployment) string {
	if deployment == nil {
		return ""
	}
	return imageIn(&deployment.Spec.Template.Spec)
}

func imageIn(pod *corev1.PodSpec) string {
	for _, container := range pod.Containers {
		if container.Name == v1alpha1.NotebookContainer {
			return container.Image
		}
	}
	return ""
}
