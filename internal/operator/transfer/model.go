package transfer

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"

	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/engine"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/capabilities"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

// podModels asks the chart what a notebook's pod would be. So the rules for its user, its confinement
// and its egress have one home, and hold for a claim that has no playground too.
type podModels struct {
	chart    *chart.Chart
	defaults values.Defaults
	apis     *capabilities.Tracker
}

// model is what a Job takes over from a notebook.
type model struct {
	pod    corev1.PodSpec
	labels map[string]v1alpha1.LabelValue
	// egress leads to DNS, public addresses and allowEgressTo.
	egress []networkingv1.NetworkPolicyEgressRule
}

func (s *podModels) of(ctx context.Context, spec *v1alpha1.PlaygroundSpec) (model, error) {
	apis, err := s.apis.Get(ctx)
	if err != nil {
		return model{}, err
	}
	// Only what bears on a Job, so that a mistake in the rest of a spec does not stop its backups.
	given, err := s.defaults.Translate(v1alpha1.PlaygroundSpec{
		Image: "unused", Env: proxyVariables(spec.Env, func(variable v1alpha1.EnvVar) string { return variable.Name }),
		NetworkPolicy:    v1alpha1.NetworkPolicy{Enabled: new(true), AllowEgressTo: spec.NetworkPolicy.AllowEgressTo},
		ImagePullSecrets: spec.ImagePullSecrets, NodeSelector: spec.NodeSelector, Tolerations: spec.Tolerations, Affinity: spec.Affinity,
		PriorityClassName: spec.PriorityClassName, RuntimeClassName: spec.RuntimeClassName,
	}, values.Facts{})
	if err != nil {
		return model{}, err
	}
	all, err := chartutil.ToRenderValuesWithSchemaValidation(s.chart, given, chartutil.ReleaseOptions{Name: "model"}, apis, true)
	if err != nil {
		return model{}, err
	}
	files, err := engine.Render(s.chart, all)
	if err != nil {
		return model{}, err
	}
	var deployment appsv1.Deployment
	var policy networkingv1.NetworkPolicy
	decode := func(name string, into any) error {
		return yaml.Unmarshal([]byte(files[path.Join(s.chart.Name(), "templates", name)]), into)
	}
	if err := errors.Join(decode("deployment.yaml", &deployment), decode("networkpolicy.yaml", &policy)); err != nil {
		return model{}, err
	}
	if len(deployment.Spec.Template.Spec.Containers) == 0 {
		return model{}, fmt.Errorf("the chart %q has no templates/deployment.yaml to model a Job on", s.chart.Name())
	}
	for i, rule := range policy.Spec.Egress {
		policy.Spec.Egress[i].To = slices.DeleteFunc(rule.To, func(peer networkingv1.NetworkPolicyPeer) bool { return peer.IPBlock == nil })
	}
	return model{pod: deployment.Spec.Template.Spec, labels: spec.PodLabels, egress: policy.Spec.Egress}, nil
}

// proxyVariables leaves out HTTP_PROXY, since a store without TLS is the built-in one, or as near.
func proxyVariables[T any](all []T, name func(T) string) []T {
	return slices.DeleteFunc(slices.Clone(all), func(variable T) bool {
		return !strings.EqualFold(name(variable), "HTTPS_PROXY") && !strings.EqualFold(name(variable), "NO_PROXY")
	})
}
