package idle

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
)

const (
	requestTimeout = 5 * time.Second
	// maxAnswer is about ten times the metrics of a well-used server.
	maxAnswer = 1 << 20
)

// prober talks to a pod by its own address, which the pod's user cannot redirect.
type prober struct {
	secrets client.Reader
	http    *http.Client
	port    int
}

func newProber(secrets client.Reader) *prober {
	return &prober{secrets: secrets, http: &http.Client{Transport: newTransport(), Timeout: requestTimeout}, port: v1alpha1.NotebookPort}
}

// newTransport uses no proxy from the environment, and keeps no connection to each of a thousand pods.
func newTransport() *http.Transport {
	return &http.Transport{DisableKeepAlives: true, MaxResponseHeaderBytes: 64 << 10}
}

func (p *prober) connect(pod *corev1.Pod, token string) (*jupyter.Client, error) {
	server, err := jupyter.New("http://"+net.JoinHostPort(pod.Status.PodIP, strconv.Itoa(p.port)), token, p.http)
	if err == nil {
		server.Limit = maxAnswer
	}
	return server, err
}

func (p *prober) isOpen(ctx context.Context, pod *corev1.Pod) (bool, error) {
	server, err := p.connect(pod, "")
	if err != nil {
		return false, err
	}
	return server.IsOpen(ctx)
}

// activity reads the Secret only if *token is empty, and empties that again if the server refuses it.
func (p *prober) activity(ctx context.Context, playground *v1alpha1.QiskitPlayground, pod *corev1.Pod, token *string) (jupyter.Activity, error) {
	if name := playground.TokenSecretName(); name != "" && *token == "" {
		var secret corev1.Secret
		if err := p.secrets.Get(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: name}, &secret); err != nil {
			return jupyter.Activity{}, unreadableSecret{name}
		}
		*token = string(secret.Data[v1alpha1.TokenKey])
	}
	server, err := p.connect(pod, *token)
	if err != nil {
		return jupyter.Activity{}, err
	}
	activity, err := server.Activity(ctx)
	if refused, ok := errors.AsType[*jupyter.StatusError](err); ok && refused.Code == http.StatusForbidden {
		*token = ""
	}
	return activity, err
}

type unreadableSecret struct{ secret string }

func (e unreadableSecret) Error() string {
	return fmt.Sprintf("the Secret %q cannot be read", e.secret)
}

// describe words a failure without any of the server's own text, which is its user's to choose.
func describe(err error) string {
	if _, ok := errors.AsType[schedulerError](err); ok {
		return "the Dask scheduler does not answer; check that network policies let the operator reach port 8788"
	}
	if refused, ok := errors.AsType[*jupyter.StatusError](err); ok {
		return fmt.Sprintf("the server answers with status %d", refused.Code)
	}
	if unreadable, ok := errors.AsType[unreadableSecret](err); ok {
		return unreadable.Error()
	}
	if _, ok := errors.AsType[net.Error](err); ok {
		return "the server does not answer; check that network policies let the operator reach port 8888"
	}
	if errors.Is(err, jupyter.ErrTooLarge) {
		return "the server's answer is too large"
	}
	return "the server's answer is not Jupyter's"
}
