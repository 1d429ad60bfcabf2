package release

import "k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

// ClaimRefusedError means that the cluster forbids creating the playground's claim, as when a quota is used up.
type ClaimRefusedError struct {
	// Claim is what was sent, so that the caller can find out with a dry run when it would be let in.
	Claim *unstructured.Unstructured
	Err   error
}

func (e *ClaimRefusedError) Error() string { return e.Err.Error() }

func (e *ClaimRefusedError) Unwrap() error { return e.Err }
