package transfer

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

func throughGateway(t *testing.T, h *home) {
	h.write("notes.ipynb", "mine")
	job, refusal := h.startGateway("snapshot: {verify: true, keep: {}}")
	require.NotNil(t, job, refusal.Message)
	report := job.Run(t.Context())
	require.Equal(t, completed, report.Reason, report.Message)
	assert.Equal(t, "mine", h.restic("dump", "latest", "notes.ipynb"), "the store's own password opens it too")

	token, id := string(job.Secret[task.TokenKey]), strings.Repeat("a", 64)
	ask := func(method, path, token string) int {
		request, err := http.NewRequestWithContext(t.Context(), method, "http://"+job.Gateway+path, nil)
		require.NoError(t, err)
		request.SetBasicAuth("transfer", token)
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		response.Body.Close()
		return response.StatusCode
	}
	assert.Equal(t, http.StatusUnauthorized, ask(http.MethodGet, "/config", ""))
	assert.Equal(t, http.StatusNotFound, ask(http.MethodGet, "/data/"+id, token))
	for _, request := range []string{"GET /../", "GET /data/..%2F..%2F", "GET /", "DELETE /config", "POST /config", "POST /keys/" + id, "DELETE /keys/" + id, "DELETE /data/"} {
		method, path, _ := strings.Cut(request, " ")
		assert.Equal(t, http.StatusForbidden, ask(method, path, token), request)
	}

	fresh, restore := h.replaced(), fmt.Sprintf("restore: {snapshot: latest, home: %q, inPlace: true}", h.Home)
	job, refusal = fresh.startGateway(restore)
	require.NotNil(t, job, refusal.Message)
	assert.Equal(t, h.Home, job.Run(t.Context()).Adopt)
	assert.Equal(t, "mine", fresh.read("notes.ipynb"))
	assert.Equal(t, http.StatusForbidden, ask(http.MethodDelete, "/snapshots/"+id, token), "a restore's gateway is read-only")

	classmate := h.replaced()
	classmate.Owner.Name, classmate.Confined = "phys-s2", true
	_, refusal = classmate.startGateway(restore)
	assert.Equal(t, v1alpha1.ReasonNotOwnHome, refusal.Reason)
	classmate.run(v1alpha1.ReasonNotOwnHome, fmt.Sprintf("list: {home: %q}", h.Home))
	classmate.run(v1alpha1.ReasonNotOwnHome, "list: {earlier: true}")
	classmate.Home = h.Home // As on a claim whose annotation they have edited.
	assert.Zero(t, classmate.run(completed, "list: {}").Result)
	_, refusal = classmate.startGateway("snapshot: {keep: {}}")
	assert.Equal(t, v1alpha1.ReasonNotOwnHome, refusal.Reason)
}
