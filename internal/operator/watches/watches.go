// Package watches reads watches.yaml and the chart that it names. The file has
// helm-operator-plugins' format, whose own loader can read only from disk and
// passes over keys that it does not know.
package watches

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/operator-framework/helm-operator-plugins/pkg/watches"
	"helm.sh/helm/v3/pkg/chart"
	"helm.sh/helm/v3/pkg/chart/loader"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"

	project "github.com/qiskit-playground/qiskit-playground-operator"
	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Watch is the one entry of the file, with its defaults applied.
type Watch struct {
	Chart *chart.Chart
	// Selector limits the playgrounds that this operator serves.
	Selector labels.Selector
	// RepairDrift mends a changed or deleted object at once, rather than at the next resync.
	RepairDrift bool
	// ResyncPeriod is the time between checks of a settled playground. Zero means never.
	ResyncPeriod time.Duration
	Workers      int
}

// Embedded loads the file and the chart that are compiled in.
func Embedded() (Watch, error) {
	data, err := project.Files.ReadFile("watches.yaml")
	if err != nil {
		return Watch{}, err
	}
	return parse(data, embeddedChart)
}

// File loads the file at path. A relative chart path starts from the file's directory.
func File(path string) (Watch, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Watch{}, err
	}
	watch, err := parse(data, func(chartPath string) (*chart.Chart, error) {
		if filepath.IsAbs(chartPath) {
			return loader.Load(chartPath)
		}
		beside := filepath.Join(filepath.Dir(path), chartPath)
		if _, err := os.Stat(beside); err != nil {
			if builtIn, missing := embeddedChart(chartPath); missing == nil {
				return builtIn, nil
			}
		}
		return loader.Load(beside)
	})
	if err != nil {
		return Watch{}, fmt.Errorf("%s: %w", path, err)
	}
	return watch, nil
}

func parse(data []byte, loadChart func(path string) (*chart.Chart, error)) (Watch, error) {
	var entries []watches.Watch
	if err := yaml.UnmarshalStrict(data, &entries); err != nil {
		return Watch{}, err
	}
	if len(entries) != 1 || entries[0].GroupVersionKind != v1alpha1.PlaygroundKind {
		return Watch{}, fmt.Errorf("there must be exactly one entry, for %s", v1alpha1.PlaygroundKind)
	}
	entry := entries[0]
	watch := Watch{
		Selector:     labels.Everything(),
		RepairDrift:  ptr.Deref(entry.WatchDependentResources, true),
		ResyncPeriod: ptr.Deref(entry.ReconcilePeriod, metav1.Duration{Duration: 10 * time.Minute}).Duration,
		Workers:      ptr.Deref(entry.MaxConcurrentReconciles, 8),
	}
	switch {
	case len(entry.OverrideValues) > 0:
		return Watch{}, errors.New("overrideValues is not supported, because it would bypass the admission rules; use the --default-* flags")
	case watch.Workers < 1:
		return Watch{}, errors.New("maxConcurrentReconciles must be at least 1")
	case watch.ResyncPeriod < 0:
		return Watch{}, errors.New("reconcilePeriod must not be negative")
	}
	var err error
	if entry.Selector != nil {
		if watch.Selector, err = metav1.LabelSelectorAsSelector(entry.Selector); err != nil {
			return Watch{}, fmt.Errorf("selector: %w", err)
		}
	}
	if watch.Chart, err = loadChart(entry.ChartPath); err != nil {
		return Watch{}, fmt.Errorf("chart %q: %w", entry.ChartPath, err)
	}
	// Helm rewrites a chart that has dependencies while it renders it, and all workers share this one.
	if len(watch.Chart.Metadata.Dependencies)+len(watch.Chart.Dependencies()) > 0 {
		return Watch{}, fmt.Errorf("chart %q: dependencies are not supported", entry.ChartPath)
	}
	return watch, nil
}

func embeddedChart(dir string) (*chart.Chart, error) {
	var files []*loader.BufferedFile
	err := fs.WalkDir(project.Files, dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := project.Files.ReadFile(path)
		files = append(files, &loader.BufferedFile{Name: strings.TrimPrefix(path, dir+"/"), Data: data})
		return err
	})
	if err != nil {
		return nil, err
	}
	return loader.LoadFiles(files)
}
