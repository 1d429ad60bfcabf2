package restic

import (
	"bytes"
	"context"
	"encoding/json"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// Init creates the repository.
func (r Repository) Init(ctx context.Context) error {
	return r.run(ctx, command{args: []string{"init"}})
}

// AllowPassword makes a second password open the repository, unless it does already.
func (r Repository) AllowPassword(ctx context.Context, password string) error {
	other := r
	other.Password = password
	if err := other.run(ctx, command{args: []string{"cat", "config", "--no-lock"}}); !failure.Is(err, v1alpha1.ReasonWrongPassword) {
		return err
	}
	return r.run(ctx, command{args: []string{"key", "add", host, "--user=home"}, stdin: strings.NewReader(password)})
}

// LockHolder is the name of the machine that took a lock.
func (r Repository) LockHolder(ctx context.Context, id string) (string, error) {
	var lock struct {
		Hostname string `json:"hostname"`
	}
	var output bytes.Buffer
	if err := r.run(ctx, command{args: []string{"cat", "lock", "--no-lock", "--", id}, stdout: &output}); err != nil {
		return "", err
	}
	err := json.Unmarshal(output.Bytes(), &lock)
	return lock.Hostname, err
}

// RemoveLapsedLocks removes those that have not been renewed for 30 minutes.
func (r Repository) RemoveLapsedLocks(ctx context.Context) error {
	return r.run(ctx, command{args: []string{"unlock"}})
}
