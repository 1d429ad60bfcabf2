package playground

import (
	"context"
	"fmt"

	routev1 "github.com/openshift/api/route/v1"
	"helm.sh/helm/v3/pkg/chartutil"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

// problem is a condition's reason and message.
type problem struct {
	reason, message string
}

func problemf(reason, format string, args ...any) *problem {
	return &problem{reason: reason, message: fmt.Sprintf(format, args...)}
}

// passResult is what a pass found out that the cache cannot tell.
type passResult struct {
	outcome release.Outcome
	err     error
	// missing is a claim or Secret that the spec names and that is not there.
	missing *problem
	// held is a change that was kept from the running pod.
	held *problem
	// claim is how the claim differs from spec.storage.
	claim claimMismatch
	// workers says why the workers are not the ones asked for.
	workers *problem
	// gateway is how the Gateway serves the host, if that is known.
	gateway listener
	// noGateway is set if the Gateway that the spec names does not exist.
	noGateway *problem
}

// wantsRetry reports whether something that no watch sees could end a problem.
func (p passResult) wantsRetry() bool {
	return p.err != nil || p.missing != nil || p.noGateway != nil || p.claim.retry ||
		p.workers != nil && p.workers.reason != v1alpha1.ReasonTooManyWorkers
}

// converge prepares what the chart relies on, and applies the release.
func (r *Reconciler) converge(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed, apis *chartutil.Capabilities) (result passResult) {
	if result.err = checkName(playground.Name); result.err != nil {
		return result
	}
	if result.err = r.checkTakeover(ctx, playground, seen); result.err != nil {
		return result
	}
	var token string
	if token, result.missing, result.err = r.tokenRevision(ctx, playground, seen); result.err != nil {
		return result
	}
	if result.missing == nil {
		if result.missing, result.err = r.missingClaim(ctx, playground); result.err != nil {
			return result
		}
	}
	if !apis.APIVersions.Has(routev1.GroupVersion.String()) {
		result.gateway, result.noGateway = r.gatewayListener(ctx, playground)
	}
	claim := seen.claim
	if playground.Spec.Storage != nil && claim != nil {
		claim, result.claim = r.growClaim(ctx, *playground.Spec.Storage, claim)
	}

	request := release.Request{
		Playground: playground, Capabilities: apis, Existing: seen.rendered,
		Optional: []string{playground.DaskConfigName(), playground.SchedulerName(), playground.WorkersName()},
	}
	facts := values.Facts{Claim: claim, Operator: rolloutValues(playground, token, seen.deployment)}
	spec := playground.Spec
	spec.Workers, facts.Operator.Dask, result.workers = r.prepareWorkers(ctx, playground, seen)
	if request.Values, result.err = r.defaults.Translate(spec, facts); result.err != nil {
		return result
	}
	request.Gate = func(applied, wanted *appsv1.Deployment) (hold release.Hold) {
		switch {
		case !seen.hasPodToProtect():
		case wanted.Name == playground.DeploymentName():
			hold, result.held = decideRollout(playground, applied, wanted)
		default:
			hold = holdWorkers(applied, wanted)
		}
		return hold
	}
	switch result.outcome, result.err = r.releases.Apply(ctx, request); {
	case result.outcome.OptionalErr != nil:
		result.workers = releaseProblem(result.outcome.OptionalErr)
	case result.err == nil:
		result.err = r.refreshDaskFiles(ctx, seen, facts.Operator.Dask)
	}
	return result
}

// checkName catches a playground from before the admission rule, such as one of the 2021 operator's.
func checkName(name string) error {
	if len(name) > v1alpha1.MaxNameLength || len(validation.IsDNS1035Label(name)) > 0 {
		return fmt.Errorf("this name cannot name a release; create the playground again with a name of at most %d lower-case letters, digits and hyphens that starts with a letter", v1alpha1.MaxNameLength)
	}
	return nil
}
