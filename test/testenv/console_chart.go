package testenv

import (
	"path"
	"strings"

	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/engine"
	"helm.sh/helm/v3/pkg/releaseutil"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// RenderConsole returns the objects of the release "console" of the console's chart, decoded strictly.
func RenderConsole(namespace, valuesYAML string, apis ...string) ([]client.Object, error) {
	chart, err := loader.Load(harness.Path("helm-charts", "qiskit-console"))
	if err != nil {
		return nil, err
	}
	given, err := chartutil.ReadValues([]byte(valuesYAML))
	if err != nil {
		return nil, err
	}
	values, err := chartutil.ToRenderValues(chart, given, chartutil.ReleaseOptions{Name: "console", Namespace: namespace}, &chartutil.Capabilities{APIVersions: apis})
	if err != nil {
		return nil, err
	}
	files, err := engine.Render(chart, values)
	if err != nil {
		return nil, err
	}
	var objects []client.Object
	decoder := serializer.NewCodecFactory(harness.Scheme(), serializer.EnableStrict).UniversalDeserializer()
	for name, text := range files {
		if path.Ext(name) != ".yaml" || strings.TrimSpace(text) == "" {
			continue
		}
		for _, document := range releaseutil.SplitManifests(text) {
			object, _, err := decoder.Decode([]byte(document), nil, nil)
			if err != nil {
				return nil, err
			}
			objects = append(objects, object.(client.Object))
		}
	}
	return objects, nil
}
