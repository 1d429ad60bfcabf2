package playground

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"pgregory.net/rapid"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
	"github.com/qiskit-playground/qiskit-playground-operator/test/property"
)

// simulation runs the controller's decisions against a Deployment whose pod has no claim.
type simulation struct {
	playground    *v1alpha1.QiskitPlayground
	applied, live *appsv1.Deployment
	pod           *corev1.Pod
	serial        int

	token, defaultPolicy string
	failing, webhookUp   bool

	// These are what the user has allowed for the present pod. They are kept apart from what the controller reads.
	edited, consented, consentedForGood bool
	// ended counts the pods that the controller ended.
	ended int
}

func (s *simulation) unique() string {
	s.serial++
	return fmt.Sprint("v", s.serial)
}

func (s *simulation) seen() *observed {
	seen := &observed{deployment: s.live}
	if s.pod != nil {
		seen.pods = []*corev1.Pod{s.pod}
	}
	return seen
}

// render stands in for the chart.
func (s *simulation) render() *appsv1.Deployment {
	operator, wanted := rolloutValues(s.playground, s.token, s.live), &appsv1.Deployment{}
	wanted.Annotations, wanted.Spec.Template.Annotations = operator.DeploymentAnnotations, operator.PodAnnotations
	wanted.Spec.Template.Spec.Containers = []corev1.Container{{
		Name: v1alpha1.NotebookContainer, Image: s.playground.Spec.Image, ImagePullPolicy: corev1.PullPolicy(s.defaultPolicy),
	}}
	return wanted
}

// pass writes the Deployment as release does.
func (s *simulation) pass() {
	wanted, hold := s.render(), release.Hold{}
	if s.live == nil {
		s.live = &appsv1.Deployment{}
	} else {
		hold, _ = decideRollout(s.playground, s.seen(), release.Change{Applied: s.applied, Wanted: wanted, Live: s.live})
	}
	if !hold.Update {
		s.applied = wanted
		s.live.Annotations = labels.Merge(s.live.Annotations, wanted.Annotations)
	}
	if !hold.Repair {
		s.live.Spec.Template = *s.applied.Spec.Template.DeepCopy()
		if s.webhookUp {
			s.live.Spec.Template.Spec.Containers[0].Image += "-mirrored"
		}
	}
}

// reconcile always runs a pass, which is the most that the controller could do.
func (s *simulation) reconcile() {
	annotations := s.playground.Annotations
	if _, lent := annotations[v1alpha1.AnnotationDiscardOnce]; lent {
		if annotations[v1alpha1.AnnotationDiscardFiles] = boundConsent(s.playground, s.seen(), true); annotations[v1alpha1.AnnotationDiscardFiles] == "" {
			delete(annotations, v1alpha1.AnnotationDiscardOnce)
		}
	}
	last := passResult{token: s.token}
	if s.failing {
		last.err = assert.AnError
	} else {
		s.pass()
	}
	if decidePower(s.playground, s.seen()).stopped {
		s.live = withReplicas(s.live, 0)
	} else if next := runningNotebook(s.playground, s.seen(), lastPass{result: last}); next != nil {
		s.edited = s.edited && !isScaledToZero(s.live)
		s.live = next
	}
}

// rollOut does what the Deployment's controller would, and checks that the user allowed it.
func (s *simulation) rollOut(t require.TestingT) {
	template := s.live.Spec.Template.DeepCopy()
	if s.pod != nil && (isScaledToZero(s.live) || !equality.Semantic.DeepEqual(*template, corev1.PodTemplateSpec{ObjectMeta: s.templateMeta(), Spec: s.pod.Spec})) {
		require.True(t, s.edited || s.consented || s.consentedForGood, "the pod %s was ended without an edit or consent", s.pod.UID)
		s.ended++
		s.losePod()
	} else if s.pod == nil && !isScaledToZero(s.live) {
		s.pod = &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec, Status: corev1.PodStatus{Phase: corev1.PodRunning}}
		s.pod.UID = types.UID(s.unique())
		// After an eviction, unlike after a start, an edit that a failing release has kept back is still to come.
		s.edited = s.edited && notebookImage(s.applied) != s.playground.Spec.Image
	}
}

func (s *simulation) templateMeta() metav1.ObjectMeta {
	return metav1.ObjectMeta{Annotations: s.pod.Annotations}
}

func (s *simulation) losePod() { s.pod, s.consented = nil, false }

func (s *simulation) lend(value string) {
	s.playground.Annotations[v1alpha1.AnnotationDiscardFiles], s.playground.Annotations[v1alpha1.AnnotationDiscardOnce] = value, "true"
	s.consentedForGood = false
}

func (s *simulation) actions() map[string]func(*rapid.T) {
	annotations := s.playground.Annotations
	return map[string]func(*rapid.T){
		"stop":          func(*rapid.T) { annotations[v1alpha1.AnnotationStopped] = v1alpha1.StoppedIdle },
		"start":         func(*rapid.T) { delete(annotations, v1alpha1.AnnotationStopped) },
		"restart":       func(*rapid.T) { annotations[v1alpha1.AnnotationRestart] = s.unique() },
		"unmark":        func(*rapid.T) { delete(annotations, v1alpha1.AnnotationRestart) },
		"new token":     func(*rapid.T) { s.token = s.unique() },
		"new default":   func(*rapid.T) { s.defaultPolicy = s.unique() },
		"edit":          func(*rapid.T) { s.playground.Spec.Image, s.edited = s.unique(), true },
		"harmless edit": func(*rapid.T) { s.playground.Spec.LoadBalancer = !s.playground.Spec.LoadBalancer },
		"release":       func(*rapid.T) { s.failing = !s.failing },
		"webhook":       func(*rapid.T) { s.webhookUp = !s.webhookUp },
		"eviction":      func(*rapid.T) { s.losePod() },
		"wait":          func(*rapid.T) {},
		"consent for another pod": func(*rapid.T) {
			s.lend(s.unique())
			s.consented = false
		},
		"consent for this pod": func(t *rapid.T) {
			if s.pod != nil {
				s.lend(rapid.SampledFrom([]string{string(s.pod.UID), "true"}).Draw(t, "value"))
				s.consented = true
			}
		},
		"consent for good": func(*rapid.T) {
			annotations[v1alpha1.AnnotationDiscardFiles], s.consentedForGood = "true", true
			delete(annotations, v1alpha1.AnnotationDiscardOnce)
		},
		"": func(t *rapid.T) {
			s.reconcile()
			s.rollOut(t)
		},
	}
}

func TestNoPodWithoutAClaimIsReplacedWithoutAnEditOrConsent(t *testing.T) {
	ended := 0
	property.Check(t, 500, func(t *rapid.T) {
		s := &simulation{playground: &v1alpha1.QiskitPlayground{}, token: "first", webhookUp: rapid.Bool().Draw(t, "webhook")}
		s.playground.Annotations, s.playground.Spec.Image = map[string]string{}, "first"
		t.Repeat(s.actions())
		ended += s.ended
	})
	assert.Positive(t, ended, "no sequence ended a pod, so none tested anything")
}
