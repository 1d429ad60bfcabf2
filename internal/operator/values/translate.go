// Package values translates a playground's spec into values for the chart.
// It is pure: it makes no API calls.
package values

import (
	"cmp"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// ErrImageRequired means that neither the playground nor the operator names an image.
var ErrImageRequired = errors.New("set spec.image, or give the operator a default in RELATED_IMAGE_NOTEBOOK")

// Facts are what the operator knows beyond the spec.
type Facts struct {
	// Claim is the playground's own claim, if that exists already.
	Claim *corev1.PersistentVolumeClaim
	// Services name the playground's own, which no proxy can reach.
	Services []string
	// Operator goes to the chart under its reserved key.
	Operator Operator
}

// Operator holds the values that only the operator passes.
type Operator struct {
	// CutOff has the Service select no pod.
	CutOff                bool              `json:"cutOff,omitempty"`
	DeploymentAnnotations map[string]string `json:"deploymentAnnotations,omitempty"`
	PodAnnotations        map[string]string `json:"podAnnotations,omitempty"`
	Dask                  *Dask             `json:"dask,omitempty"`
	// StudentSecret names the Secret from which a student's notebook learns the console's address.
	StudentSecret string `json:"studentSecret,omitempty"`
}

// Dask holds the operator's values for the scheduler and the workers.
type Dask struct {
	// Image replaces the spec's.
	Image          string            `json:"image,omitempty"`
	PodAnnotations map[string]string `json:"podAnnotations"`
	// Revisions are digests, by component, of what a user chose for its pods.
	Revisions map[string]string `json:"revisions"`
}

type workers struct {
	Size      int32                       `json:"size"`
	Max       int32                       `json:"max,omitempty"`
	Resources corev1.ResourceRequirements `json:"resources"`
}

// chartValues is the allow-list: a playground can set nothing in the chart but this.
// It leaves out suspend, because the operator scales the Deployments itself.
type chartValues struct {
	Image             string                         `json:"image"`
	ImagePullPolicy   corev1.PullPolicy              `json:"imagePullPolicy"`
	PVC               string                         `json:"pvc,omitempty"`
	LoadBalancer      bool                           `json:"loadbalancer"`
	Resources         corev1.ResourceRequirements    `json:"resources"`
	Storage           *storage                       `json:"storage,omitempty"`
	Auth              v1alpha1.Auth                  `json:"auth"`
	Expose            v1alpha1.Expose                `json:"expose"`
	NetworkPolicy     v1alpha1.NetworkPolicy         `json:"networkPolicy"`
	IBMQuantum        *v1alpha1.IBMQuantum           `json:"ibmQuantum,omitempty"`
	Content           *v1alpha1.Content              `json:"content,omitempty"`
	Workers           *workers                       `json:"workers,omitempty"`
	Env               []v1alpha1.EnvVar              `json:"env,omitempty"`
	ImagePullSecrets  []corev1.LocalObjectReference  `json:"imagePullSecrets,omitempty"`
	NodeSelector      map[string]string              `json:"nodeSelector,omitempty"`
	Tolerations       []corev1.Toleration            `json:"tolerations,omitempty"`
	Affinity          *corev1.Affinity               `json:"affinity,omitempty"`
	PriorityClassName v1alpha1.DNSName               `json:"priorityClassName,omitempty"`
	RuntimeClassName  v1alpha1.DNSName               `json:"runtimeClassName,omitempty"`
	PodLabels         map[string]v1alpha1.LabelValue `json:"podLabels,omitempty"`
	PodAnnotations    map[string]string              `json:"podAnnotations,omitempty"`
	Mounts            []v1alpha1.Mount               `json:"mounts,omitempty"`
	TrustedCA         *v1alpha1.TrustedCA            `json:"trustedCA,omitempty"`
	Operator          Operator                       `json:"operator"`
}

// Translate returns the chart's values as plain maps, with the defaults applied
// and quantities in the form in which the API server returns them.
func (d Defaults) Translate(spec v1alpha1.PlaygroundSpec, facts Facts) (map[string]any, error) {
	out := chartValues{
		Image:             cmp.Or(spec.Image, d.Image),
		ImagePullPolicy:   cmp.Or(spec.ImagePullPolicy, d.PullPolicy),
		PVC:               spec.PVC,
		LoadBalancer:      spec.LoadBalancer,
		Auth:              spec.Auth,
		Expose:            spec.Expose,
		NetworkPolicy:     spec.NetworkPolicy,
		IBMQuantum:        spec.IBMQuantum,
		Content:           spec.Content,
		Env:               d.Proxy.addTo(spec.Env, facts.Services),
		ImagePullSecrets:  spec.ImagePullSecrets,
		NodeSelector:      spec.NodeSelector,
		Tolerations:       spec.Tolerations,
		Affinity:          spec.Affinity,
		PriorityClassName: spec.PriorityClassName,
		RuntimeClassName:  spec.RuntimeClassName,
		PodLabels:         spec.PodLabels,
		PodAnnotations:    spec.PodAnnotations,
		Mounts:            spec.Mounts,
		TrustedCA:         spec.TrustedCA,
		Operator:          facts.Operator,
	}
	if out.Image == "" {
		return nil, ErrImageRequired
	}
	var err error
	if out.Resources, err = d.resources(spec.Resources); err != nil {
		return nil, fmt.Errorf("spec.resources: %w", err)
	}
	if spec.Storage != nil {
		if out.Storage, err = d.storage(*spec.Storage, facts.Claim); err != nil {
			return nil, fmt.Errorf("spec.storage.size: %w", err)
		}
	}
	if spec.Workers != nil {
		out.Workers = &workers{Size: spec.Workers.Size, Max: spec.Workers.Max}
		if out.Workers.Resources, err = d.resources(spec.Workers.Resources); err != nil {
			return nil, fmt.Errorf("spec.workers.resources: %w", err)
		}
	}
	return runtime.DefaultUnstructuredConverter.ToUnstructured(&out)
}
