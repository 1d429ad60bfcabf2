//go:build e2e

package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// lab is a connection to the Jupyter server of one pod. Connect again after the pod is replaced.
type lab struct {
	*jupyter.Client
	t     testing.TB
	pod   *corev1.Pod
	url   string
	token string
}

// connect waits for a playground or a Helm release to be ready, and signs in with its generated token.
func connect(n *harness.Namespace, name string) *lab {
	n.T.Helper()
	return connectWith(n, name, n.Token(name+"-token"))
}

// connectWith is connect with the given token, or with none.
func connectWith(n *harness.Namespace, name, token string) *lab {
	n.T.Helper()
	pod := awaitPod(n, name, ready)
	address := forward(n.T, pod, v1alpha1.NotebookPort)
	api, err := jupyter.New(address, token, nil)
	require.NoError(n.T, err)
	return &lab{Client: api, t: n.T, pod: pod, url: address, token: token}
}

// status makes one request, follows no redirect, and returns the status of the answer.
func (l *lab) status(method, path, token, body string) int {
	l.t.Helper()
	request, err := http.NewRequestWithContext(bounded(l.t), method, l.url+path, strings.NewReader(body))
	require.NoError(l.t, err)
	if token != "" {
		request.Header.Set("Authorization", "token "+token)
	}
	response, err := http.DefaultTransport.RoundTrip(request)
	require.NoError(l.t, err)
	defer response.Body.Close()
	return response.StatusCode
}

// assertDemandsToken checks that the lab's token opens it, and that nothing else does.
func (l *lab) assertDemandsToken() {
	l.t.Helper()
	assert.Equal(l.t, http.StatusForbidden, l.status(http.MethodGet, "/api/contents", "", ""), "without a token")
	assert.Equal(l.t, http.StatusForbidden, l.status(http.MethodGet, "/api/contents", "wrong", ""), "with a wrong token")
	assert.Equal(l.t, http.StatusOK, l.status(http.MethodGet, "/api/contents", l.token, ""), "with the token")
}

const workFile, workText = "work.txt", "a week of work\n"

// saveWork leaves a file in the home for assertWorkKept to find.
func (l *lab) saveWork() {
	l.t.Helper()
	require.NoError(l.t, l.SaveFile(bounded(l.t), workFile, []byte(workText)))
}

func (l *lab) assertWorkKept() {
	l.t.Helper()
	content, err := l.ReadFile(bounded(l.t), workFile)
	require.NoError(l.t, err)
	assert.Equal(l.t, workText, string(content))
}
