package console

import (
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/mail"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// startMail gives the world's console a real mail server, with these further flags.
func (w *world) startMail(flags ...string) *testenv.MailServer {
	w.t.Helper()
	running := testenv.StartMailServer(w.t, flags...)
	w.serveWithMail(running)
	return running
}

// serveWithMail starts another replica. The earlier ones go on.
func (w *world) serveWithMail(running *testenv.MailServer) {
	w.t.Helper()
	w.serve(func(o *Options) { o.Mail = mail.Server{Host: "127.0.0.1", Port: running.Port, From: "lab@example.edu"} })
}

func pathIn(message testenv.Mail) string { return strings.TrimPrefix(message.Link(), consoleURL) }

// submit opens a page, and sends its form with further fields, given as names and values in turn.
func (b *browser) submit(path string, typed ...string) answer {
	b.w.t.Helper()
	page := b.get(path)
	require.Equal(b.w.t, http.StatusOK, page.status, page.body)
	return b.post(path, page.formWith(typed...))
}

func (a answer) location() string { return a.header.Get("Location") }

// shownLink is the path in the page's box for a link.
func (a answer) shownLink(t testing.TB) string {
	t.Helper()
	found := regexp.MustCompile(`readonly>` + consoleURL + `(\S+)</textarea>`).FindStringSubmatch(a.text())
	require.NotNil(t, found, a.body)
	return found[1]
}
