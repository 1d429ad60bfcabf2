package testenv

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// MailServer is a real Mailpit on loopback, which keeps what it is sent and passes nothing on.
type MailServer struct {
	// Port is that of SMTP.
	Port uint16

	Inbox

	program string
	args    []string
	command *exec.Cmd
}

// Inbox reads what a Mailpit has received.
type Inbox struct {
	T testing.TB
	// URL is that of its web interface.
	URL string
}

// Mail is a message that has arrived.
type Mail struct {
	ID, Subject, Text string
}

var webAddress = regexp.MustCompile(`https?://\S+`)

// Link is the first address in the text.
func (m Mail) Link() string { return webAddress.FindString(m.Text) }

// StartMailServer runs a server with these further flags until the test ends.
func StartMailServer(t testing.TB, flags ...string) *MailServer {
	t.Helper()
	tools, err := harness.Tools("mailpit")
	require.NoError(t, err)
	ports := freePorts(t)
	s := &MailServer{Port: uint16(ports[0]), Inbox: Inbox{T: t, URL: fmt.Sprint("http://127.0.0.1:", ports[1])}, program: filepath.Join(tools, "mailpit")}
	s.args = append([]string{"--smtp", fmt.Sprint("127.0.0.1:", s.Port), "--listen", fmt.Sprint("127.0.0.1:", ports[1]), "--database", filepath.Join(t.TempDir(), "mail.db"),
		"--max", "0", "--disable-version-check", "--smtp-disable-rdns"}, flags...)
	s.Start()
	t.Cleanup(s.Stop)
	return s
}

// Start follows a Stop.
func (s *MailServer) Start() {
	s.T.Helper()
	s.command = exec.Command(s.program, s.args...)
	require.NoError(s.T, s.command.Start())
	require.EventuallyWithT(s.T, func(c *assert.CollectT) {
		for _, address := range []string{strings.TrimPrefix(s.URL, "http://"), fmt.Sprint("127.0.0.1:", s.Port)} {
			connection, err := net.Dial("tcp", address)
			require.NoError(c, err)
			connection.Close()
		}
	}, time.Minute, 50*time.Millisecond)
}

// Stop kills the server.
func (s *MailServer) Stop() {
	_ = s.command.Process.Kill() // It may have been stopped already.
	_ = s.command.Wait()
}

// To returns the messages for an address, oldest first.
func (s Inbox) To(address string) []Mail {
	s.T.Helper()
	var found struct{ Messages []Mail }
	s.get("search?limit=1000&query="+url.QueryEscape("to:"+address), &found)
	for i := range found.Messages {
		s.get("message/"+found.Messages[i].ID, &found.Messages[i])
	}
	slices.Reverse(found.Messages)
	return found.Messages
}

// Await waits until an address has exactly this many messages, and returns the newest.
func (s Inbox) Await(address string, count int) Mail {
	s.T.Helper()
	require.EventuallyWithT(s.T, func(c *assert.CollectT) { assert.Len(c, s.To(address), count) }, 90*time.Second, 50*time.Millisecond)
	return s.To(address)[count-1]
}

func (s Inbox) get(path string, result any) {
	s.T.Helper()
	request, err := http.NewRequestWithContext(s.T.Context(), http.MethodGet, s.URL+"/api/v1/"+path, nil)
	require.NoError(s.T, err)
	response, err := http.DefaultClient.Do(request)
	require.NoError(s.T, err)
	defer response.Body.Close()
	require.NoError(s.T, json.NewDecoder(response.Body).Decode(result))
}
