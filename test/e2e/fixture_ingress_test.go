//go:build e2e

package e2e

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"net"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/cert"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// traefikAddress is the loopback address that leads to a port of the local node's Traefik.
func traefikAddress(t testing.TB, port string) string {
	t.Helper()
	local, err := harness.Output(harness.Path("hack", "cluster.sh"), "forward", "traefik", "traefik", port)
	require.NoError(t, err)
	return net.JoinHostPort("127.0.0.1", local)
}

// viaTraefik is a client for which every host name resolves to Traefik.
func viaTraefik(t testing.TB, roots *x509.CertPool) *http.Client {
	t.Helper()
	addresses := map[string]string{"80": traefikAddress(t, "80"), "443": traefikAddress(t, "443")}
	return &http.Client{Transport: &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: roots},
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			_, port, _ := net.SplitHostPort(address)
			return new(net.Dialer).DialContext(ctx, network, addresses[port])
		},
	}}
}

// createCertificate puts a certificate for host in the Secret "tls", and returns the roots that trust it.
func createCertificate(n *harness.Namespace, host string) *x509.CertPool {
	n.T.Helper()
	chain, key, err := cert.GenerateSelfSignedCertKey(host, nil, nil)
	require.NoError(n.T, err)
	n.Create(&corev1.Secret{ObjectMeta: n.Meta("tls"), Type: corev1.SecretTypeTLS, Data: map[string][]byte{corev1.TLSCertKey: chain, corev1.TLSPrivateKeyKey: key}})
	roots, err := cert.NewPoolFromBytes(chain)
	require.NoError(n.T, err)
	return roots
}

// connectAt is connect, through the address in the playground's status, which must become url.
func connectAt(n *harness.Namespace, name, url string, via *http.Client) *lab {
	n.T.Helper()
	harness.Await(n, name, func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.Equal(c, v1alpha1.ReasonRunning, playground.Readiness().Reason)
		assert.Equal(c, url, playground.Status.URL)
	})
	token := n.Token(name + "-token")
	api, err := jupyter.New(url, token, via)
	require.NoError(n.T, err)
	ctx := bounded(n.T)
	n.Eventually(func(c *assert.CollectT) { assert.NoError(c, api.SaveFile(ctx, workFile, []byte(workText))) })
	return &lab{Client: api, t: n.T, pod: awaitPod(n, name), url: url, token: token}
}
