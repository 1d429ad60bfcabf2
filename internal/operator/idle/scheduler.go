package idle

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
)

// schedulerError marks a failure as the scheduler's, not Jupyter's.
type schedulerError struct{ error }

// addTasks counts a Dask cluster's work as use. Without a ready scheduler there is none.
func (m *Monitor) addTasks(ctx context.Context, playground *v1alpha1.QiskitPlayground, activity *jupyter.Activity) error {
	pod, err := m.readyPod(ctx, playground, v1alpha1.ComponentScheduler)
	if err != nil || pod == nil {
		return err
	}
	var secret corev1.Secret
	if err := m.client.Get(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: playground.DaskCredentialsName()}, &secret); err != nil {
		return unreadableSecret{playground.DaskCredentialsName()}
	}
	tasks, err := askScheduler(ctx, pod, &secret)
	if err != nil {
		return schedulerError{err}
	}
	activity.Busy, activity.Changes = activity.Busy || tasks.Busy != 0, activity.Changes+tasks.Changes
	return nil
}

// tasks is the answer of the chart's scheduler_activity.py.
type tasks struct {
	Busy    int
	Changes float64
}

func askScheduler(ctx context.Context, pod *corev1.Pod, credentials *corev1.Secret) (answer tasks, err error) {
	pair, err := tls.X509KeyPair(credentials.Data[corev1.TLSCertKey], credentials.Data[corev1.TLSPrivateKeyKey])
	if err != nil {
		return answer, err
	}
	transport := newTransport()
	transport.TLSClientConfig = &tls.Config{Certificates: []tls.Certificate{pair}, RootCAs: x509.NewCertPool(), ServerName: v1alpha1.DaskServerName}
	transport.TLSClientConfig.RootCAs.AddCert(pair.Leaf)

	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://"+net.JoinHostPort(pod.Status.PodIP, strconv.Itoa(v1alpha1.SchedulerActivityPort)), nil)
	if err != nil {
		return answer, err
	}
	// A transport alone follows no redirect.
	response, err := transport.RoundTrip(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	err = json.NewDecoder(io.LimitReader(response.Body, 1024)).Decode(&answer)
	return answer, err
}
