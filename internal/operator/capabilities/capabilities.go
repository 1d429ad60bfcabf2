// Package capabilities tracks which APIs the cluster has, for the chart's .Capabilities.
package capabilities

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"time"

	"helm.sh/helm/v3/pkg/chartutil"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/log"
)

// Tracker asks the cluster only when it is used, so an idle operator sends nothing.
type Tracker struct {
	api      rest.Interface
	maxAge   time.Duration
	onChange func()

	mu      sync.Mutex
	known   *chartutil.Capabilities
	checked time.Time
}

// NewTracker returns a Tracker whose answers are at most maxAge old. It calls
// onChange, which must not block, when an API comes or goes.
func NewTracker(api rest.Interface, maxAge time.Duration, onChange func()) *Tracker {
	return &Tracker{api: api, maxAge: maxAge, onChange: onChange}
}

// Get returns the cluster's version and its APIs, as "group/version". While the
// cluster cannot say, the last answer stands: a chart that saw an API missing
// for a moment would have its objects of that API deleted.
func (t *Tracker) Get(ctx context.Context) (*chartutil.Capabilities, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.known != nil && time.Since(t.checked) < t.maxAge {
		return t.known, nil
	}
	fresh, err := t.discover(ctx)
	t.checked = time.Now()
	switch {
	case err != nil && t.known == nil:
		return nil, fmt.Errorf("discovering the cluster's APIs: %w", err)
	case err != nil:
		log.FromContext(ctx).Error(err, "Discovery failed; keeping the APIs that were last seen")
		return t.known, nil
	case t.known != nil && !slices.Equal(t.known.APIVersions, fresh.APIVersions):
		t.onChange()
	}
	t.known = fresh
	return fresh, nil
}

func (t *Tracker) discover(ctx context.Context) (*chartutil.Capabilities, error) {
	fresh := &chartutil.Capabilities{HelmVersion: chartutil.DefaultCapabilities.HelmVersion}
	// Unlike the aggregated document, the plain list of groups names an API whose server is down.
	var groups metav1.APIGroupList
	if err := t.read(ctx, "/apis", &groups); err != nil {
		return nil, err
	}
	fresh.APIVersions = append(metav1.ExtractGroupVersions(&groups), "v1")

	if t.known == nil {
		var server version.Info
		if err := t.read(ctx, "/version", &server); err != nil {
			return nil, err
		}
		fresh.KubeVersion = chartutil.KubeVersion{Version: server.GitVersion, Major: server.Major, Minor: server.Minor}
	} else {
		fresh.KubeVersion = t.known.KubeVersion
		for _, api := range t.known.APIVersions {
			if !fresh.APIVersions.Has(api) && !t.gone(ctx, api) {
				fresh.APIVersions = append(fresh.APIVersions, api)
			}
		}
	}
	slices.Sort(fresh.APIVersions)
	return fresh, nil
}

// gone reports whether the cluster says outright that it has no such API.
func (t *Tracker) gone(ctx context.Context, api string) bool {
	return apierrors.IsNotFound(t.read(ctx, "/apis/"+api, &metav1.APIResourceList{}))
}

func (t *Tracker) read(ctx context.Context, path string, into any) error {
	body, err := t.api.Get().AbsPath(path).SetHeader("Accept", "application/json").Timeout(10 * time.Second).DoRaw(ctx)
	if err != nil {
		return err
	}
	return json.Unmarshal(body, into)
}
