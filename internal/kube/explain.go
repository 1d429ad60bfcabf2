package kube

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
)

// Explain adds the remedy to an error that any request may give.
func Explain(err error) error {
	switch {
	case meta.IsNoMatchError(err):
		return fmt.Errorf("this cluster has no playgrounds (%w); install the Qiskit Playground Operator, or choose another --context", err)
	case apierrors.IsUnauthorized(err):
		return fmt.Errorf("%w; sign in to the cluster again", err)
	case apierrors.IsInvalid(err):
		return withoutPatterns(err)
	default:
		return err
	}
}

// mismatch is how the API server refuses a string, quoting a regular expression of the CRD.
var mismatch = regexp.MustCompile(`(?s)^Invalid value: (".*"): \S+ in body should match '`)

var listIndex = regexp.MustCompile(`\[\d+\]`)

// withoutPatterns words a refusal that quotes a regular expression.
func withoutPatterns(err error) error {
	refusal, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok || refusal.ErrStatus.Details == nil {
		return err
	}
	details := refusal.ErrStatus.Details
	for _, cause := range details.Causes {
		if cause.Field == "metadata.name" && strings.Contains(cause.Message, "regex") {
			return fmt.Errorf("%q cannot be a name; choose one of lower-case letters, digits and hyphens that starts with a letter", details.Name)
		}
		if match := mismatch.FindStringSubmatch(cause.Message); match != nil {
			return fmt.Errorf("%s cannot be %s; `kubectl explain %s.%s` says what it takes",
				cause.Field, match[1], strings.ToLower(details.Kind), listIndex.ReplaceAllString(cause.Field, ""))
		}
	}
	return err
}
