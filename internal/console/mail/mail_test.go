package mail

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/util/cert"

	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

func serverAt(running *testenv.MailServer) Server {
	return Server{Host: "127.0.0.1", Port: running.Port, From: "Physik Zürich <lab@example.edu>"}
}

func TestAPasswordTravelsOnlyOverTLS(t *testing.T) {
	dir := t.TempDir()
	chain, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	require.NoError(t, err)
	for name, content := range map[string][]byte{"crt": chain, "key": key, "accounts": []byte("lab:secret")} {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), content, 0o600))
	}
	t.Setenv("SSL_CERT_FILE", filepath.Join(dir, "crt")) // Go reads it once, and no other test here needs any root.
	accounts := "--smtp-auth-file=" + filepath.Join(dir, "accounts")
	secure := testenv.StartMailServer(t, accounts, "--smtp-tls-cert="+filepath.Join(dir, "crt"), "--smtp-tls-key="+filepath.Join(dir, "key"), "--smtp-require-starttls")
	plain := testenv.StartMailServer(t, accounts, "--smtp-auth-allow-insecure")

	send := func(running *testenv.MailServer, password string) *Failure {
		server := serverAt(running)
		server.Username, server.Password = "lab", password
		return server.Send(t.Context(), "kim@example.edu", "Grüße", "https://example.edu/"+strings.Repeat("x", 200)+"\n")
	}
	require.Nil(t, send(secure, "secret"))
	arrived := secure.Await("kim@example.edu", 1)
	assert.Equal(t, "Grüße", arrived.Subject)
	assert.Equal(t, "https://example.edu/"+strings.Repeat("x", 200), arrived.Link())
	require.ErrorContains(t, send(secure, "wrong"), "535")
	require.ErrorContains(t, send(plain, "secret"), "STARTTLS")
	assert.Empty(t, plain.To("kim@example.edu"))
}

func TestAFailureSaysWhoseItIsAndNamesNoOne(t *testing.T) {
	running := testenv.StartMailServer(t, `--smtp-allowed-recipients=@example\.edu$`)
	send := func(to string) Failure {
		failed := serverAt(running).Send(t.Context(), to, "Subject", "Text")
		require.NotNil(t, failed, to)
		assert.NotContains(t, failed.Cause, "kim")
		return Failure{IsOfAddress: failed.IsOfAddress, IsFinal: failed.IsFinal}
	}
	for _, to := range []string{"kim@example.org", "x<kim@example.edu>", "kim@example.edu\r\nBcc: jose@example.edu"} {
		assert.Equal(t, Failure{IsOfAddress: true, IsFinal: true}, send(to), to)
	}
	running.Stop()
	assert.Zero(t, send("kim@example.edu"))
}
