package jupyter_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
)

// serve returns a client of handler, under a base path as behind a proxy.
func serve(t *testing.T, handler http.HandlerFunc) *jupyter.Client {
	t.Helper()
	server := httptest.NewServer(http.StripPrefix("/base", handler))
	t.Cleanup(server.Close)
	client, err := jupyter.New(server.URL+"/base/", "secret\n", server.Client())
	require.NoError(t, err)
	return client
}

func TestAMalformedAddressIsRefusedWithoutBeingRepeated(t *testing.T) {
	for _, address := range []string{"", "127.0.0.1:8888", "ftp://127.0.0.1", "http://", "http://127.0.0.1/lab?token=secret"} {
		_, err := jupyter.New(address, "", nil)
		require.Error(t, err, address)
		assert.NotContains(t, err.Error(), "secret")
	}
}

func TestFilesTravelAsBase64UnderTheirExactName(t *testing.T) {
	const name = "a b/100%?#.bin"
	var saved []byte
	client := serve(t, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "token secret", r.Header.Get("Authorization"))
		assert.Equal(t, "/api/contents/"+name, r.URL.Path)
		if r.Method == http.MethodPut {
			saved, _ = io.ReadAll(r.Body)
		}
		_, _ = w.Write(saved)
	})
	for _, content := range []string{"\x00\xff\n", ""} {
		require.NoError(t, client.SaveFile(t.Context(), name, []byte(content)))
		read, err := client.ReadFile(t.Context(), name)
		require.NoError(t, err)
		assert.Equal(t, content, string(read))
	}
}

func TestAPathOutsideTheHomeIsNeverSent(t *testing.T) {
	client := serve(t, func(_ http.ResponseWriter, r *http.Request) { assert.Fail(t, "sent", r.URL) })
	for _, path := range []string{"", ".", "/a", "../kernels", "a/../../b"} {
		require.ErrorContains(t, client.DeleteFile(t.Context(), path), "below the home", path)
	}
}

func TestARefusalCarriesItsStatusAndMessage(t *testing.T) {
	for body, message := range map[string]string{`{"message": "Forbidden"}`: "Forbidden", "<html>": ""} {
		client := serve(t, func(w http.ResponseWriter, _ *http.Request) { http.Error(w, body, http.StatusForbidden) })
		_, err := client.ReadFile(t.Context(), "a")
		var status *jupyter.StatusError
		require.ErrorAs(t, err, &status)
		assert.Equal(t, jupyter.StatusError{Code: http.StatusForbidden, Message: message}, *status)
	}
}

func TestARedirectIsNotFollowed(t *testing.T) {
	client := serve(t, func(w http.ResponseWriter, r *http.Request) {
		assert.NotEqual(t, "/elsewhere", r.URL.Path)
		switch r.Method {
		case http.MethodPost:
			_, _ = io.WriteString(w, `{"id": "k"}`)
		case http.MethodGet:
			http.Redirect(w, r, "/base/elsewhere", http.StatusFound)
		}
	})
	_, readErr := client.ReadFile(t.Context(), "a")
	_, socketErr := client.StartKernel(t.Context())
	for _, err := range []error{readErr, socketErr} {
		var status *jupyter.StatusError
		require.ErrorAs(t, err, &status)
		assert.Equal(t, http.StatusFound, status.Code)
	}
}

func TestAnAnswerOverTheLimitIsRefused(t *testing.T) {
	client := serve(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, strings.Repeat(" ", 101)) })
	client.Limit = 100
	_, err := client.ReadFile(t.Context(), "a")
	require.ErrorIs(t, err, jupyter.ErrTooLarge)
}
