//go:build bench

package bench

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// upstreamAnswer is about as long as Jupyter's answers to Lab's polling.
var upstreamAnswer = fmt.Appendf(nil, `{"version": "2.21.1", "filler": "%0*d"}`, 1000, 0)

// startUpstream stands in for every pod's Jupyter: it echoes on a websocket, and gives any other request the same answer,
// unless it is asked to flood. It returns its loopback address.
func startUpstream(t *testing.T) (ip string) {
	t.Helper()
	for last := 1; last < 255; last++ {
		ip = fmt.Sprint("127.0.0.", last)
		if listener, err := net.Listen("tcp", fmt.Sprint(ip, ":", v1alpha1.NotebookPort)); err == nil {
			server := &httptest.Server{Listener: listener, Config: &http.Server{Handler: http.HandlerFunc(serveUpstream)}}
			server.Start()
			t.Cleanup(server.Close)
			return ip
		}
	}
	t.Fatal("port 8888 is in use on every loopback address; stop the Jupyter server that listens on all of them")
	return ""
}

func serveUpstream(w http.ResponseWriter, r *http.Request) {
	switch {
	case r.URL.Path == floodPath:
		serveFlood(w, r)
	case r.Header.Get("Upgrade") != "":
		serveEcho(w, r)
	default:
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(upstreamAnswer) // The client checks what arrives.
	}
}

func serveEcho(w http.ResponseWriter, r *http.Request) {
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return
	}
	defer func() { _ = socket.CloseNow() }()
	for {
		kind, message, err := socket.Read(context.Background())
		if err != nil || socket.Write(context.Background(), kind, message) != nil {
			return
		}
	}
}

// proxy is the console or JupyterHub's proxy, with a browser for each student.
type proxy struct {
	subject
	address  string
	browsers []*http.Client
}

// startProxy runs a program that is to listen at address, until the test ends.
func startProxy(t *testing.T, command *exec.Cmd, address string, students int) *proxy {
	t.Helper()
	log, err := os.Create(filepath.Join(t.TempDir(), "log"))
	require.NoError(t, err)
	defer log.Close()
	command.Stdout, command.Stderr = log, log
	require.NoError(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait() // It reports the kill.
		if printed, _ := os.ReadFile(log.Name()); t.Failed() {
			t.Logf("The log of %s ends:\n%s", command, printed[max(0, len(printed)-4000):])
		}
	})
	awaitListener(t, address)

	p := &proxy{subject: subject{pid: command.Process.Pid}, address: address}
	via := ingress{address: address, transport: &http.Transport{MaxIdleConnsPerHost: 100}}
	for range students {
		jar, err := cookiejar.New(nil)
		require.NoError(t, err)
		p.browsers = append(p.browsers, &http.Client{Transport: via, Jar: jar})
	}
	return p
}

// startConsole runs the console's binary with an account whose requests are counted.
func startConsole(t *testing.T, server *testenv.Server, ns *harness.Namespace, students int) *proxy {
	t.Helper()
	account, address := newAccount(t, server, "console"), freeAddress(t)
	command := exec.Command(build(t, "./cmd/qiskit-console"), "--listen", address, "--url", consoleURL, "--domains", domain, "--namespaces", ns.Name)
	command.Env = []string{"KUBECONFIG=" + testenv.Kubeconfig(t, account.config), "QISKIT_SESSION_KEY=" + rand.Text() + rand.Text()}
	p := startProxy(t, command, address, students)
	p.account = account
	return p
}

// startHubProxy runs configurable-http-proxy with a route from each student's host to the upstream.
func startHubProxy(t *testing.T, upstreamIP string, students []student) *proxy {
	t.Helper()
	bin, err := harness.Output(harness.Path("test", "bench", "hub-proxy.sh"))
	require.NoError(t, err)
	address, api, token := freeAddress(t), freeAddress(t), rand.Text()
	ip, port, _ := net.SplitHostPort(address)
	_, apiPort, _ := net.SplitHostPort(api)
	command := exec.Command(filepath.Join(bin, "node"), filepath.Join(bin, "configurable-http-proxy"),
		"--ip", ip, "--port", port, "--api-ip", ip, "--api-port", apiPort, "--host-routing")
	command.Env = []string{"CONFIGPROXY_AUTH_TOKEN=" + token}
	p := startProxy(t, command, address, len(students))
	awaitListener(t, api)
	for _, s := range students {
		route := fmt.Appendf(nil, `{"target": "http://%s:%d"}`, upstreamIP, v1alpha1.NotebookPort)
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://"+api+"/api/routes/"+s.host, bytes.NewReader(route))
		require.NoError(t, err)
		request.Header.Set("Authorization", "token "+token)
		_, err = fetch(http.DefaultClient, request)
		require.NoError(t, err)
	}
	return p
}

// ingress sends every request to one proxy in plain HTTP, as an ingress controller does once it has ended TLS.
type ingress struct {
	address   string
	transport *http.Transport
}

func (i ingress) RoundTrip(request *http.Request) (*http.Response, error) {
	plain := request.Clone(request.Context())
	plain.Host, plain.URL.Scheme, plain.URL.Host = request.URL.Host, "http", i.address
	plain.Header.Set("X-Forwarded-Proto", "https")
	response, err := i.transport.RoundTrip(plain)
	if err == nil {
		response.Request = request
	}
	return response, err
}

// fetch returns the body of a successful answer.
func fetch(browser *http.Client, request *http.Request) ([]byte, error) {
	response, err := browser.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode/100 != 2 {
		err = fmt.Errorf("%s %s: %s: %.2000s", request.Method, response.Request.URL, response.Status, body)
	}
	return body, err
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

func awaitListener(t *testing.T, address string) {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		connection, err := net.Dial("tcp", address)
		require.NoError(c, err)
		assert.NoError(c, connection.Close())
	}, time.Minute, 50*time.Millisecond)
}
