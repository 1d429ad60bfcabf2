package transfer

import (
	"context"
	"net/http"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/gateway"
)

// serve is a gateway's work. It opens its port only once the repository is ready, and ends only with ctx.
func (j *Job) serve(ctx context.Context) error {
	home, password := j.NamedHome(), v1alpha1.StoreValue(j.Secret, v1alpha1.StorePasswordKey)
	if err := j.admit(ctx, home); err != nil {
		return err
	}
	if j.Spec.Snapshot != nil {
		if err := j.bucket.PrepareHome(ctx, j.Owner, home); err != nil {
			return err
		}
	}
	if err := j.repository(home).AllowPassword(ctx, j.HomePassword(password)); err != nil {
		return err
	}
	listener, err := j.Listen()
	if err != nil {
		return err
	}
	server := &http.Server{Handler: gateway.New(j.bucket.FilesOf(home), j.GatewayToken(password), j.Spec.Snapshot != nil), ReadHeaderTimeout: time.Minute}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	return server.Serve(listener)
}

// admit lets a student have their own homes, and begin one under an id that no one has.
func (j *Job) admit(ctx context.Context, home v1alpha1.HomeID) error {
	exists, err := j.bucket.HasHome(ctx, home)
	if err != nil {
		return err
	}
	if !exists && j.Spec.Snapshot == nil {
		return failure.New(v1alpha1.ReasonSnapshotNotFound, "The store has no snapshot of the home %s. If the claim was replaced, name the earlier home.", home)
	}
	isOwn, err := j.bucket.IsHomeOf(ctx, j.Owner, home)
	if err == nil && exists && !isOwn {
		return notOwnHome(home)
	}
	return err
}
