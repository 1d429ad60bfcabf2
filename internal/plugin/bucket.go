package plugin

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store"
)

var errNoStore = errors.New("the class has no store")

// openBucket reaches the class's store from this machine, until ctx ends. The built-in one is reached through the API server.
func (a *app) openBucket(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) (*store.Bucket, error) {
	consoles, err := class.FindConsoles(ctx, s, classroom.Namespace)
	if err != nil {
		return nil, err
	}
	name, secret := class.StoreOf(classroom, consoles), &corev1.Secret{}
	if name == "" {
		return nil, errNoStore
	}
	if err := s.Get(ctx, s.key(string(name)), secret); err != nil {
		return nil, fmt.Errorf("reading the Secret of the class's store: %w", err)
	}
	bucket, err := store.Read(secret.Data)
	if err != nil {
		return nil, err
	}
	if host := strings.Split(bucket.Endpoint().Hostname(), "."); len(host) >= 3 && host[2] == "svc" && bucket.Endpoint().Port() == strconv.Itoa(v1alpha1.StorePort) {
		address, err := s.ForwardToStore(ctx, host[1], func(err error) { a.say("The way to the store broke: %v", err) })
		if err != nil {
			return nil, err
		}
		bucket.ReachAt(address)
	}
	return bucket, nil
}
