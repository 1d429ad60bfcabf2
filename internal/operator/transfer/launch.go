package transfer

import (
	"context"
	"net"
	"slices"
	"strconv"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

// launchPatience is how long errors may keep a transfer, which has a place, from getting its Job.
const launchPatience = 15 * time.Minute

// begin is for a transfer whose status names no Job yet.
func (r *runner) begin(ctx context.Context, transfer *v1alpha1.QiskitTransfer, target target) (status v1alpha1.TransferStatus, err error) {
	// If the cache is behind, the transfer may have had its Job, or have ended.
	current := &v1alpha1.QiskitTransfer{}
	if err := r.live.Get(ctx, client.ObjectKeyFromObject(transfer), current); err != nil || current.ResourceVersion != transfer.ResourceVersion {
		return transfer.Status, err
	}
	if obstacle := r.obstacle(ctx, target); obstacle != "" {
		return requeued(transfer.Status, v1alpha1.ReasonClaimBusy, obstacle), nil
	}
	p, err := r.plan(ctx, transfer, target)
	if err == nil {
		status, err = r.launch(ctx, p)
	}
	if err != nil && time.Since(transfer.Status.StartedAt.Time) > launchPatience {
		err = failure.Of(err)
	}
	return status, err
}

// launch takes the next step towards a Job that copies, and names that in status once it is there. Any step may be repeated.
func (r *runner) launch(ctx context.Context, p *plan) (v1alpha1.TransferStatus, error) {
	status, address, spec := p.transfer.Status, "", p.storeSpec
	var extras []client.Object
	if p.needsGateway() {
		pod, report, err := r.launchGateway(ctx, p)
		if err != nil || pod == nil {
			return after(status, report), err
		}
		address, spec, extras = net.JoinHostPort(pod.Status.PodIP, strconv.Itoa(task.GatewayPort)), p.homeSpec, []client.Object{p.gatewayCredentials()}
	}
	if p.task.Spec.IsCoursework() {
		secret, err := p.courseworkSecret(ctx)
		if err != nil {
			return status, err
		}
		spec, extras = p.homeSpec, []client.Object{secret}
	}
	like, err := r.models.of(ctx, spec)
	if err != nil {
		return status, err
	}
	job := p.copyJob(address, like)
	if err := r.ensure(ctx, job, append(extras, p.copyPolicy(like))...); err != nil {
		return status, err
	}
	status = after(status, starting("Waiting for its pod."))
	status.Job = client.ObjectKeyFromObject(job).String()
	return status, nil
}

// launchGateway returns its pod once that is ready, and until then a report on it.
func (r *runner) launchGateway(ctx context.Context, p *plan) (*corev1.Pod, task.Report, error) {
	like, err := r.models.of(ctx, p.storeSpec)
	if err != nil {
		return nil, task.Report{}, err
	}
	job := p.gatewayJob(like)
	if err := r.ensure(ctx, job, p.gatewayPolicy(like)); err != nil {
		return nil, task.Report{}, err
	}
	pod, report, err := r.observe(ctx, job)
	if err != nil || report.Reason != "" {
		return nil, report, err
	}
	if !slices.ContainsFunc(pod.Status.ContainerStatuses, func(container corev1.ContainerStatus) bool { return container.Name == containerName && container.Ready }) {
		return nil, starting("Opening the home's repository, beside the class's store."), nil
	}
	return pod, report, nil
}

// ensure creates a Job and what its pod needs, which get the Job's name and go with it. Then it lets the Job run.
func (r *runner) ensure(ctx context.Context, job *batchv1.Job, needs ...client.Object) error {
	existing, err := r.job(ctx, client.ObjectKeyFromObject(job))
	if err != nil {
		return err
	}
	if existing != nil {
		*job = *existing
	} else if err := r.client.Create(ctx, job); err != nil {
		return refusal("Job", err)
	}
	if !ptr.Deref(job.Spec.Suspend, false) {
		return nil
	}
	for _, need := range needs {
		need.SetNamespace(job.Namespace)
		need.SetName(job.Name)
		need.SetLabels(job.Labels)
		need.SetOwnerReferences([]metav1.OwnerReference{{APIVersion: batchv1.SchemeGroupVersion.String(), Kind: "Job", Name: job.Name, UID: job.UID}})
		if err := r.client.Create(ctx, need); client.IgnoreAlreadyExists(err) != nil {
			return refusal("Job's network policy or Secret", err)
		}
	}
	return r.client.Patch(ctx, job, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"suspend":false}}`)))
}

// job is nil if there is none. The cache may not have seen a new one yet.
func (r *runner) job(ctx context.Context, key client.ObjectKey) (*batchv1.Job, error) {
	return findAnywhere[batchv1.Job](ctx, r.homes, key)
}

// refusal makes a failure of an answer that asking again would not change.
func refusal(what string, err error) error {
	if !apierrors.IsForbidden(err) && !apierrors.IsInvalid(err) && !apierrors.IsBadRequest(err) {
		return err
	}
	return failure.New(reasonOfRefusal(err.Error()), "The cluster refuses its %s: %.500v.", what, err)
}
