package upgrade

import (
	"bytes"
	"encoding/csv"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// console is a running console.
type console struct {
	t            *testing.T
	url, version string
}

// startConsole runs a build's console with only the rights that its own chart gives it, in the first namespace.
func (c *cluster) startConsole(b build, namespaces ...string) console {
	c.t.Helper()
	address, name := freeAddress(c.t), "v"+strings.ReplaceAll(b.Version, ".", "-")+"-console"
	origin, served := "http://"+address, strings.Join(namespaces, ",")
	tools, err := harness.Tools("helm3")
	require.NoError(c.t, err)
	// With no other variables, since some of Helm's would override the kubeconfig.
	_, err = harness.Output("env", "-i", "HOME="+c.t.TempDir(), filepath.Join(tools, "helm3"), "install", name, filepath.Join(b.Dir, "helm-charts", "qiskit-console"),
		"--kubeconfig", c.kubeconfig, "--namespace", namespaces[0], "--disable-openapi-validation", "--set", "image=console,replicas=0,url="+origin+",namespaces={"+served+"}")
	require.NoError(c.t, err)
	account, err := c.AddUser("system:serviceaccount:" + namespaces[0] + ":" + name)
	require.NoError(c.t, err)

	var log bytes.Buffer
	command := exec.CommandContext(c.t.Context(), b.program(consoleProgram), "--listen", address, "--url", origin, "--namespaces", served)
	command.Env = []string{"KUBECONFIG=" + testenv.Kubeconfig(c.t, account), "QISKIT_SESSION_KEY=" + strings.Repeat("k", 32)}
	command.Stderr = &log
	require.NoError(c.t, command.Start())
	c.t.Cleanup(func() {
		_ = command.Wait() // The end of the test has killed it.
		assert.NotRegexp(c.t, `DATA RACE|panic`, log.String())
		if c.t.Failed() {
			c.t.Logf("The log of the console of %s ends:\n%s", b.Version, log.Bytes()[max(0, log.Len()-2000):])
		}
	})
	started := console{t: c.t, url: origin, version: b.Version}
	started.awaitStatus("/healthz", http.StatusOK)
	return started
}

func freeAddress(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// awaitStatus waits until a visitor who has not signed in gets this status. That starts no playground.
func (c console) awaitStatus(path string, want int) {
	c.t.Helper()
	visitor := c.newBrowser()
	require.EventuallyWithT(c.t, func(t *assert.CollectT) {
		assert.Equal(t, want, visitor.send(t, http.MethodGet, path, nil).status, "%s in the console of %s", path, c.version)
	}, patience, 100*time.Millisecond)
}

// signIn opens a link in a new browser, and presses its button.
func (c console) signIn(link string) (*browser, page) {
	c.t.Helper()
	c.awaitStatus(link, http.StatusOK)
	b := c.newBrowser()
	b.send(c.t, http.MethodGet, link, nil)
	return b, b.press(link, nil)
}

// assertLeadsToLab follows a student's link until the console hands them over, with this token.
func (c console) assertLeadsToLab(link, token string) {
	c.t.Helper()
	b, opening := c.signIn(link)
	require.EventuallyWithT(c.t, func(t *assert.CollectT) {
		assert.Contains(t, b.send(t, http.MethodGet, opening.path, nil).refresh, "/lab?token="+token, "the console of %s", c.version)
	}, patience, 200*time.Millisecond)
}

// browser keeps cookies, and the last CSRF token that a page had.
type browser struct {
	console
	client *http.Client
	csrf   string
}

// page is where a request ended, after any redirects.
type page struct {
	status              int
	path, refresh, body string
}

func (c console) newBrowser() *browser {
	jar, err := cookiejar.New(nil)
	require.NoError(c.t, err)
	return &browser{console: c, client: &http.Client{Jar: jar, Timeout: patience}}
}

var csrfField = regexp.MustCompile(`name="csrf" value="([^"]+)"`)

func (b *browser) send(t require.TestingT, method, path string, form url.Values) page {
	request, err := http.NewRequestWithContext(b.t.Context(), method, b.url+path, strings.NewReader(form.Encode()))
	require.NoError(t, err)
	request.Header = http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "Origin": {b.url}, "Sec-Fetch-Site": {"same-origin"}}
	response, err := b.client.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	if field := csrfField.FindSubmatch(body); field != nil {
		b.csrf = string(field[1])
	}
	return page{status: response.StatusCode, path: response.Request.URL.Path, refresh: response.Header.Get("Refresh"), body: string(body)}
}

// press submits a form that must succeed.
func (b *browser) press(path string, form url.Values) page {
	b.t.Helper()
	fields := url.Values{"csrf": {b.csrf}}
	maps.Copy(fields, form)
	result := b.send(b.t, http.MethodPost, path, fields)
	require.Equal(b.t, http.StatusOK, result.status, "%s in the console of %s:\n%s", path, b.version, result.body)
	return result
}

// linkPath finds the part of a link that any console can be asked for.
var linkPath = regexp.MustCompile(`/link/[-.\w]+`)

// linksByAddress reads an export of the plugin's or the console's.
func linksByAddress(t *testing.T, export string) map[string]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(export, "\ufeff"))).ReadAll()
	require.NoError(t, err)
	links := map[string]string{}
	for _, row := range rows[1:] {
		links[row[1]] = linkPath.FindString(row[2])
		require.NotEmpty(t, links[row[1]], "the link of %s", row[1])
	}
	return links
}
