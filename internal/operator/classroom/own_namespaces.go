package classroom

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/furnish"
)

// maxRefurnished is how many namespaces that are in use one reconciliation goes over, so that a restart of the operator holds up no stop.
const maxRefurnished = 50

// provision is the work of one reconciliation on the namespaces that namespacePerStudent asks for.
type provision struct {
	*reconciliation
	key         *corev1.Secret
	furniture   furnish.Furniture
	refurnished atomic.Int32
}

// provideNamespaces puts each student's failure in their result, and returns any that concerns the class.
func (r *reconciliation) provideNamespaces(ctx context.Context, results []studentResult) error {
	if !r.classroom.Spec.NamespacePerStudent {
		return nil
	}
	r.suspendFirst(ctx)
	p := &provision{reconciliation: r}
	obstacle := p.prepare(ctx)
	var group errgroup.Group
	group.SetLimit(concurrency)
	for i, student := range r.members {
		name := r.classroom.OwnNamespace(student.ID)
		if r.classroom.NamespaceOf(student.Student) != name {
			continue
		}
		if r.isSuperseded(ctx) {
			break
		}
		r.access.ownNamespaces[name] = true
		if results[i].err = obstacle; obstacle == nil {
			group.Go(func() error {
				results[i].err = r.attempt(ctx, student, "namespace", func(ctx context.Context) error { return p.provide(ctx, location{student.ID, name}) })
				return nil
			})
		}
	}
	_ = group.Wait() // The errors are in results.
	r.alarm.set(time.Now().Add(furnish.PollInterval))
	if obstacle == nil && p.furniture.Refusal != "" {
		return problemf(v1alpha1.ReasonCopyRefused, "%s", p.furniture.Refusal)
	}
	return obstacle
}

// suspendFirst keeps a suspension from waiting for the namespaces of a large import.
func (r *reconciliation) suspendFirst(ctx context.Context) {
	for _, student := range r.members {
		if has := r.labelled[r.record.locate(student.ID)]; student.Suspend && has.hasPlayground() {
			_ = r.passOnPower(ctx, student, has.playground, false) // enrolAll tries again, and reports it.
		}
	}
}

func (p *provision) prepare(ctx context.Context) (err error) {
	if !slices.Contains(p.settings.StudentNamespaces, p.classroom.Namespace) {
		return problemf(v1alpha1.ReasonNamespaceNotAllowed, "The operator makes no namespaces for the classes of the namespace %q. "+
			"Add that to studentNamespaces in its chart, or to --student-namespaces; or remove spec.namespacePerStudent.", p.classroom.Namespace)
	}
	if p.key, err = p.namespaceKey(ctx); err != nil {
		return err
	}
	quota := furnish.Quota(p.classroom, p.settings.Defaults, p.settings.TransferRequests)
	p.furniture, err = p.furnisher.Plan(ctx, p.classroom, p.access.consoles, quota)
	return err
}

// namespaceKey is stored before any namespace is marked with it.
func (p *provision) namespaceKey(ctx context.Context) (*corev1.Secret, error) {
	stored, err := getOwn[corev1.Secret](ctx, p.client, p.classroom.StudentRef(""), p.classroom.Namespace, p.classroom.NamespaceKeyName())
	if err != nil || stored != nil && class.HasLinkKey(stored) {
		return stored, err
	}
	key := cmp.Or(stored, p.newClassSecret(p.classroom.NamespaceKeyName()))
	key.Data = map[string][]byte{v1alpha1.LinkKeyKey: []byte(rand.Text() + rand.Text())}
	return key, p.writeClassSecret(ctx, key)
}

func (p *provision) provide(ctx context.Context, at location) error {
	namespace, err := p.consent.read(ctx, at.namespace)
	if apierrors.IsNotFound(err) {
		namespace = p.newNamespace(at)
		err = p.client.Create(ctx, namespace)
	}
	switch {
	case err != nil:
		return fmt.Errorf("making the namespace %q: %w", at.namespace, err)
	case !class.WasMadeFor(p.key, namespace):
		return problemf(v1alpha1.ReasonNameInUse, "The namespace %q was not made for this class, and was left alone. Give the student another id, or another namespace.", at.namespace)
	case namespace.DeletionTimestamp != nil:
		return problemf(v1alpha1.ReasonNamespaceNotFound, "The namespace %q is being deleted. Once it is gone it is made again, with an empty home.", at.namespace)
	case p.furnisher.Has(namespace, p.furniture):
		return nil
	case p.labelled[at].hasPlayground() && p.refurnished.Add(1) > maxRefurnished:
		p.alarm.set(time.Now().Add(time.Second))
		return nil
	default:
		return p.furnisher.Furnish(ctx, namespace, p.furniture)
	}
}

func (p *provision) newNamespace(at location) *corev1.Namespace {
	return &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{
		Name: at.namespace,
		Labels: labels.Merge(p.classroom.StudentRef(at.id).Labels(), labels.Set{
			v1alpha1.LabelAcceptClassroomsFrom:   p.classroom.Namespace,
			"pod-security.kubernetes.io/enforce": "restricted",
		}),
		Annotations: map[string]string{v1alpha1.AnnotationMadeFor: class.NamespaceMark(p.key, at.namespace)},
	}}
}
