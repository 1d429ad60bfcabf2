package playground

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
)

func mentionsQuota(message string) bool {
	return strings.Contains(message, "exceeded quota") || strings.Contains(message, "failed quota")
}

// claimOverQuota is nil unless err says that the quota has no room for the playground's claim.
func claimOverQuota(err error) *release.ClaimRefusedError {
	if refused, ok := errors.AsType[*release.ClaimRefusedError](err); ok && mentionsQuota(refused.Error()) {
		return refused
	}
	return nil
}

func storageQuotaProblem(err error) *problem {
	refused := claimOverQuota(err)
	if refused == nil {
		return nil
	}
	_, cause, _ := strings.Cut(refused.Error(), "is forbidden: ")
	advice := "Have the quota raised"
	if strings.Contains(cause, "requests.storage") {
		advice += ", or ask for a smaller storage.size"
	}
	return problemf(v1alpha1.ReasonStorageQuotaExceeded, "The namespace's quota has no room for the claim %q (%s). %s; a stopped playground keeps its claim, and so frees none of it.",
		refused.Claim.GetName(), cmp.Or(cause, refused.Error()), advice)
}

// isStillOverQuota asks, with one dry run, whether the claim that the last pass
// could not create would be refused again. A pass would make a failed revision to find out.
func (r *Reconciler) isStillOverQuota(ctx context.Context, seen *observed, last passResult) bool {
	refused := claimOverQuota(last.err)
	if refused == nil || seen.claim != nil {
		return false
	}
	err := r.client.Create(ctx, refused.Claim.DeepCopy(), client.DryRunAll)
	return err != nil && mentionsQuota(err.Error())
}
