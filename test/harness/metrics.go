package harness

import (
	"maps"
	"slices"
	"strings"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"github.com/stretchr/testify/require"
)

// Samples parses a page of Prometheus metrics. A key looks like `name{a="1", b="2"}`, with the labels sorted.
func Samples(t require.TestingT, page string) map[string]float64 {
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(strings.NewReader(page))
	require.NoError(t, err)
	vector, err := expfmt.ExtractSamples(&expfmt.DecodeOptions{}, slices.Collect(maps.Values(families))...)
	require.NoError(t, err)
	samples := map[string]float64{}
	for _, sample := range vector {
		samples[sample.Metric.String()] = float64(sample.Value)
	}
	return samples
}
