package integration

import (
	"context"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

var paritySpecs = []string{
	`{image: notebook:1}`,
	`{image: notebook:1, pvc: claim-admin}`,
	`{image: notebook:1, loadbalancer: true}`,
	`{image: notebook:1, pvc: claim-admin, resources: {requests: {memory: 64Mi, cpu: 250m}, limits: {memory: 128Mi, cpu: 500m}}}`,
	`{image: notebook:1, storage: {}}`,
	`{image: notebook:1, storage: {size: 1073741824, storageClassName: ""}, auth: {disabled: true}}`,
	`{image: notebook:1, resources: {limits: {memory: 128Mi}}}`,
	`{image: notebook:1, resources: {requests: {cpu: 4}}}`,
	`{image: notebook:1, resources: {limits: {nvidia.com/gpu: 1}}}`,
	`{image: notebook:1, resources: {requests: {cpu: 0.5}, limits: {cpu: 2}}}`,
	`{image: notebook:1, networkPolicy: {enabled: true, allowEgressTo: [10.20.0.0/16], allowIngressFrom: [10.1.0.0/24]},
	  expose: {host: kim.example.edu, ingressClassName: web, tlsSecret: tls, annotations: {nginx.org/client-max-body-size: 1g}}}`,
	`{image: notebook:1, storage: {}, suspend: true, ibmQuantum: {secretName: account}, content: {repository: "https://git.example.edu/c.git/", ref: "1.0"}}`,
	`{image: notebook:1, workers: {size: 2, resources: {limits: {cpu: 1}}}, env: [{name: A, value: b}]}`,
	`{image: notebook:1, loadbalancer: true, expose: {host: kim.example.edu, tlsSecret: absent, console: {namespace: teaching}}}`,
	campusSpec,
	`{image: notebook:1, priorityClassName: low, runtimeClassName: sandbox}`,
	`{image: notebook:1, imagePullPolicy: Always, auth: {existingSecret: "123"}, imagePullSecrets: [{name: pull}],
	  nodeSelector: {gpu: "true"}, tolerations: [{key: gpu, operator: Exists, effect: NoExecute, tolerationSeconds: 3000000}],
	  env: [{name: OMP_NUM_THREADS, value: "7"}, {name: TEXT, value: "{{ .Values }} <no value>\n---\nkind: Secret"},
	        {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}, {name: KEY, valueFrom: {secretKeyRef: {name: s, key: k}}}]}`,
}

func TestTheOperatorAndPlainHelmMakeTheSameObjects(t *testing.T) {
	for title, withRoutes := range map[string]bool{"without Routes": false, "with Routes": true} {
		t.Run(title, func(t *testing.T) {
			t.Parallel()
			server := plain
			if withRoutes {
				server = testenv.StartFor(t)
				server.InstallRoutes(t)
			}
			byOperator, byHelm := newWorld(t, server), newWorld(t, server)
			byOperator.Create(&corev1.Secret{ObjectMeta: byOperator.Meta("tls")})
			byOperator.restart()
			for i, spec := range paritySpecs {
				name, spec := fmt.Sprint("p", i), strings.ReplaceAll(spec, "\t", "")
				byOperator.CreatePlayground(name, spec)
				byHelm.helmInstall(name, byHelm.ourChart(), spec)
				byOperator.awaitDeployed(name)

				got := byOperator.comparable(name)
				assert.Equal(t, byHelm.comparable(name), got, spec)
				assert.Contains(t, got, "kind: Deployment")
				assert.Equal(t, withRoutes && !strings.Contains(spec, "console"), strings.Contains(got, "kind: Route"))
			}
		})
	}
}

// comparable lists a playground's objects without what the cluster assigns, the
// token's text, and the operator's own labels and annotations.
func (w *world) comparable(name string) string {
	w.t.Helper()
	var objects []any
	for _, kind := range [][2]string{
		{"apps/v1", "Deployment"}, {"v1", "Service"}, {"v1", "PersistentVolumeClaim"}, {"v1", "Secret"}, {"route.openshift.io/v1", "Route"},
		{"networking.k8s.io/v1", "Ingress"}, {"networking.k8s.io/v1", "NetworkPolicy"},
		{"rbac.authorization.k8s.io/v1", "Role"}, {"rbac.authorization.k8s.io/v1", "RoleBinding"},
	} {
		list := &unstructured.UnstructuredList{Object: map[string]any{"apiVersion": kind[0], "kind": kind[1] + "List"}}
		err := w.Client.List(context.Background(), list, client.InNamespace(w.Name), client.MatchingLabels{v1alpha1.LabelInstance: name})
		if !meta.IsNoMatchError(err) {
			require.NoError(w.t, err)
		}
		for _, item := range list.Items {
			if kind[1] == "Secret" {
				objects = append(objects, item.GetName())
				continue
			}
			labels, annotations := item.GetLabels(), item.GetAnnotations()
			for _, keys := range []map[string]string{labels, annotations} {
				maps.DeleteFunc(keys, func(key, _ string) bool {
					return strings.HasPrefix(key, "qiskit.ibm.com/") || key == "meta.helm.sh/release-namespace" || key == "argocd.argoproj.io/compare-options"
				})
			}
			item.Object["metadata"] = map[string]any{"name": item.GetName(), "labels": labels, "annotations": annotations}
			for _, path := range []string{"spec.clusterIP", "spec.clusterIPs", "spec.template.metadata.annotations"} {
				unstructured.RemoveNestedField(item.Object, strings.Split(path, ".")...)
			}
			if ports, found, _ := unstructured.NestedSlice(item.Object, "spec", "ports"); found {
				delete(ports[0].(map[string]any), "nodePort")
				require.NoError(w.t, unstructured.SetNestedSlice(item.Object, ports, "spec", "ports"))
			}
			objects = append(objects, item.Object)
		}
	}
	text, err := yaml.Marshal(objects)
	require.NoError(w.t, err)
	return string(text)
}
