// Package dask asks a playground's Dask scheduler about its work. The other end is the chart's
// files/scheduler_activity.py. A playground's user can run any code there, so each answer is only a claim.
package dask

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const (
	requestTimeout = 5 * time.Second
	// maxAnswer has room for the IPv6 addresses of v1alpha1.MaxWorkers workers.
	maxAnswer = 64 << 10
)

// ErrBadAnswer means that the scheduler answered, but not with what was asked for.
var ErrBadAnswer = errors.New("the scheduler's answer makes no sense")

// Scheduler is the scheduler in one pod.
type Scheduler struct {
	Pod *corev1.Pod
	// Credentials is the Secret with the certificate that the whole Dask cluster shares.
	Credentials *corev1.Secret
}

// Activity says whether a scheduler is in use.
type Activity struct {
	// Busy is 1 while a task runs.
	Busy int
	// Changes counts the changes of tasks' states.
	Changes float64
}

// Activity asks whether the scheduler is in use.
func (s Scheduler) Activity(ctx context.Context) (Activity, error) {
	var activity Activity
	err := s.call(ctx, http.MethodGet, "/", &activity)
	return activity, err
}

// Demand is the need for workers.
type Demand struct {
	// Wanted is how many workers the recent load calls for.
	Wanted int32
	// Serving has the IP addresses of the workers that have joined and are not retired.
	// Any other has no task and no result of its own, and gets none for a minute if it was retired.
	Serving []string
}

// Demand has the scheduler retire the workers that it can spare, down to keep, and returns what it then needs.
func (s Scheduler) Demand(ctx context.Context, keep int32) (Demand, error) {
	var demand Demand
	err := s.call(ctx, http.MethodPost, fmt.Sprint("/demand?keep=", keep), &demand)
	if err == nil && demand.Serving == nil {
		// A scheduler of 0.1.0 answers every request with its Activity.
		err = ErrBadAnswer
	}
	return demand, err
}

func (s Scheduler) call(ctx context.Context, method, path string, answer any) error {
	pair, err := tls.X509KeyPair(s.Credentials.Data[corev1.TLSCertKey], s.Credentials.Data[corev1.TLSPrivateKeyKey])
	if err != nil {
		return err
	}
	// A transport alone follows no redirect, and this one uses no proxy.
	transport := &http.Transport{
		DisableKeepAlives: true, MaxResponseHeaderBytes: maxAnswer,
		// A transport goes on with a handshake after its request has given up.
		TLSHandshakeTimeout: requestTimeout,
		TLSClientConfig:     &tls.Config{Certificates: []tls.Certificate{pair}, RootCAs: x509.NewCertPool(), ServerName: v1alpha1.DaskServerName},
	}
	transport.TLSClientConfig.RootCAs.AddCert(pair.Leaf)

	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	address := net.JoinHostPort(s.Pod.Status.PodIP, strconv.Itoa(v1alpha1.SchedulerActivityPort))
	request, err := http.NewRequestWithContext(ctx, method, "https://"+address+path, nil)
	if err != nil {
		return err
	}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	if err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK || json.Unmarshal(body, answer) != nil {
		return ErrBadAnswer
	}
	return nil
}
