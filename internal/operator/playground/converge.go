package playground

import (
	"context"
	"fmt"

	routev1 "github.com/openshift/api/route/v1"
	"helm.sh/helm/v3/pkg/chartutil"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

// passResult is what a pass found out that the cache cannot tell.
type passResult struct {
	outcome release.Outcome
	err     error
	// token is the revision of the token in its Secret, or empty if there is none.
	token string
	// deferred is set if something in a Deployment was left as it is for the sake of a running pod.
	deferred bool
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
	// routeLacksCertificate is set if expose.tlsSecret was kept from a Route, because there is no such Secret.
	routeLacksCertificate bool
}

// wantsRetry reports whether something that no watch sees could end a problem.
func (p passResult) wantsRetry() bool {
	return p.err != nil || p.missing != nil || p.noGateway != nil || p.claim.retry ||
		p.workers != nil && p.workers.reason != v1alpha1.ReasonTooManyWorkers
}

// converge prepares what the chart relies on, and applies the release. The
// token comes first, so that it is replaced even if all the rest fails.
func (r *Reconciler) converge(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed) (result passResult) {
	if result.err = checkName(playground.Name); result.err != nil {
		return result
	}
	if result.err = r.checkTakeover(ctx, playground, seen); result.err != nil {
		return result
	}
	if result.token, result.missing, result.err = r.tokenRevision(ctx, playground, seen); result.err != nil {
		return result
	}
	if result.missing == nil {
		if result.missing, result.err = r.checkNamedClaim(ctx, playground, seen); result.err != nil {
			return result
		}
	}
	var apis *chartutil.Capabilities
	if apis, result.err = r.apis.Get(ctx); result.err != nil {
		return result
	}
	r.kinds.follow(ctx, apis)
	switch {
	case playground.Spec.Expose.Console != nil: // The Gateway and the certificate are the console's concern.
	case !apis.APIVersions.Has(routev1.GroupVersion.String()):
		result.gateway, result.noGateway = r.gatewayListener(ctx, playground)
	default:
		if result.routeLacksCertificate, result.err = r.lacksRouteCertificate(ctx, playground); result.err != nil {
			return result
		}
	}
	result.err = r.apply(ctx, playground, seen, apis, &result)
	return result
}

// apply runs Helm, and adds what it finds to result.
func (r *Reconciler) apply(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed, apis *chartutil.Capabilities, result *passResult) (err error) {
	facts := values.Facts{
		Claim: seen.claim, Services: []string{playground.ServiceName(), playground.SchedulerName()},
		Operator: rolloutValues(playground, result.token, seen.deployment),
	}
	if playground.Spec.Storage != nil && seen.claim != nil {
		facts.Claim, result.claim = r.growClaim(ctx, *playground.Spec.Storage, seen.claim)
	}
	power := decidePower(playground, seen)
	facts.Operator.CutOff = power.cutOff
	if student := v1alpha1.StudentOf(playground); student.ID != "" {
		facts.Operator.StudentSecret = student.SecretName()
	}
	spec := playground.Spec
	if result.routeLacksCertificate {
		spec.Expose.TLSSecret = ""
	}
	spec.Workers, facts.Operator.Dask, result.workers = r.prepareWorkers(ctx, playground, seen)
	request := release.Request{
		Playground: playground, Capabilities: apis, Existing: seen.rendered, Stopped: power.stopped,
		Optional: []string{playground.DaskConfigName(), playground.SchedulerName(), playground.WorkersName()},
		Gate:     r.gate(ctx, playground, seen, result),
	}
	if request.Values, err = r.defaults.Translate(spec, facts); err != nil {
		return err
	}
	if result.outcome, err = r.releases.Apply(ctx, request); err != nil {
		return err
	}
	result.deferred = result.deferred || result.outcome.Deferred
	if result.outcome.OptionalErr == nil {
		return r.refreshDaskFiles(ctx, seen, spec.Workers, facts.Operator.Dask)
	}
	result.workers = releaseProblem(result.outcome.OptionalErr)
	return nil
}

// gate protects running pods from the release, and notes in result what it kept from them.
func (r *Reconciler) gate(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed, result *passResult) release.Gate {
	return func(change release.Change) (hold release.Hold, err error) {
		if change.Wanted.Name != playground.DeploymentName() {
			hold = holdWorkers(playground, seen, change)
		} else if hold, result.held = decideRollout(playground, seen, change); change.AltersPod() && !hold.Update {
			err = r.checkMountedClaim(ctx, seen)
			hold, result.held = decideRollout(playground, seen, change)
		}
		result.deferred = result.deferred || isDeferred(hold, change)
		return hold, err
	}
}

// checkName catches a playground from before the admission rule, such as one of the 2021 operator's.
func checkName(name string) error {
	if len(name) > v1alpha1.MaxNameLength || len(validation.IsDNS1035Label(name)) > 0 {
		return fmt.Errorf("this name cannot name a release; create the playground again with a name of at most %d lower-case letters, digits and hyphens that starts with a letter", v1alpha1.MaxNameLength)
	}
	return nil
}
