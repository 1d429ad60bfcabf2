package jupyter

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
)

// Activity is what a server says of its use. It leaves out the server's own
// last_activity, which a tab keeps fresh just by being open.
type Activity struct {
	// Busy is set if a kernel is running code. Silent code moves no timestamp.
	Busy bool
	// Last is the newest activity of any kernel or terminal.
	Last time.Time
	// Changes counts the requests that changed a file, kernel or terminal since the server started.
	Changes float64
}

// untracked keeps a request from counting as activity.
var untracked = url.Values{"no_track_activity": {"1"}}

// Activity asks the server how it is being used.
func (c *Client) Activity(ctx context.Context) (Activity, error) {
	var activity Activity
	for _, kind := range []string{"kernels", "terminals"} {
		var items []struct {
			LastActivity time.Time `json:"last_activity"`
			State        string    `json:"execution_state"`
		}
		err := c.call(ctx, http.MethodGet, "api/"+kind, untracked, nil, &items)
		if turnedOff := kind == "terminals" && hasStatus(err, http.StatusNotFound); err != nil && !turnedOff {
			return Activity{}, fmt.Errorf("listing the %s: %w", kind, err)
		}
		for _, item := range items {
			activity.Busy = activity.Busy || item.State == "busy"
			if item.LastActivity.After(activity.Last) {
				activity.Last = item.LastActivity
			}
		}
	}
	var metrics []byte
	if err := c.call(ctx, http.MethodGet, "metrics", untracked, nil, &metrics); err != nil {
		return Activity{}, fmt.Errorf("reading the metrics: %w", err)
	}
	var err error
	if activity.Changes, err = countChanges(metrics); err != nil {
		return Activity{}, fmt.Errorf("parsing the metrics: %w", err)
	}
	return activity, nil
}

// changeLabels match the server's count of successful writes to one of its
// APIs. Nothing else tells saving a file from a tab's polling. Lab's saving of
// its own layout goes to other handlers.
var changeLabels = map[model.LabelName]*regexp.Regexp{
	"handler":     regexp.MustCompile(`\.(contents|kernels|sessions|api_handlers)\.`),
	"method":      regexp.MustCompile(`^(PUT|POST|PATCH|DELETE)$`),
	"status_code": regexp.MustCompile(`^2\d\d$`),
}

func countChanges(metrics []byte) (total float64, err error) {
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(bytes.NewReader(metrics))
	if err != nil {
		return 0, err
	}
	samples, err := expfmt.ExtractSamples(&expfmt.DecodeOptions{}, slices.Collect(maps.Values(families))...)
	for _, sample := range samples {
		if isChangeCount(sample.Metric) {
			total += float64(sample.Value)
		}
	}
	return total, err
}

func isChangeCount(series model.Metric) bool {
	for label, pattern := range changeLabels {
		if !pattern.MatchString(string(series[label])) {
			return false
		}
	}
	return series[model.MetricNameLabel] == "http_request_duration_seconds_count"
}

// IsOpen reports whether the server answers a call that has no token.
func (c *Client) IsOpen(ctx context.Context) (bool, error) {
	anonymous := *c
	anonymous.token = ""
	err := anonymous.call(ctx, http.MethodGet, "api/status", untracked, nil, nil)
	if hasStatus(err, http.StatusForbidden) || hasStatus(err, http.StatusUnauthorized) {
		return false, nil
	}
	return err == nil, err
}

func hasStatus(err error, code int) bool {
	refused, ok := errors.AsType[*StatusError](err)
	return ok && refused.Code == code
}
