package proxy

import (
	"embed"
	"encoding/json"
	"html/template"
	"maps"
	"net/http"
	"net/url"
	"path"
)

//go:embed assets
var files embed.FS

// stateHeader is on the door's refusals, where it has the State, and on the pod's answers, where it has StateRunning.
const stateHeader = "Qiskit-Door"

func setOwnHeaders(header http.Header) {
	maps.Copy(header, isolationHeaders)
	header.Set("Content-Security-Policy", "default-src 'none'; style-src 'self'; base-uri 'none'; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cache-Control", "no-store")
}

var refusals = map[State]struct {
	status int
	text   string
}{
	stateSignedOut:   {http.StatusUnauthorized, "You are not signed in. Open your personal link again."},
	stateForbidden:   {http.StatusForbidden, "Only this playground's own pages may ask that, and none may install a service worker."},
	StateSuspended:   {http.StatusForbidden, "Access to this playground is suspended."},
	stateBusy:        {http.StatusTooManyRequests, "This playground has too many open requests. Close some of its tabs, and try again."},
	stateUnreachable: {http.StatusBadGateway, "This playground did not answer. Try again in a moment."},
	StateStarting:    {http.StatusServiceUnavailable, "This playground is not running yet."},
	StateStopped:     {http.StatusServiceUnavailable, "This playground is stopped."},
}

// refuse answers in the form of Jupyter's own errors, which its clients show.
func (x *exchange) refuse(state State) {
	header := x.w.Header()
	setOwnHeaders(header)
	header.Set(stateHeader, string(state))
	header.Set("Content-Type", "application/json")
	x.w.WriteHeader(refusals[state].status)
	message := refusals[state].text
	if state == StateSuspended && x.IsPastTerm {
		message = "The term has ended, so this playground no longer runs. Go to the console for its files."
	}
	_ = json.NewEncoder(x.w).Encode(map[string]string{"message": message}) // A browser that has left cannot be told.
}

// explain says why an admitted request got no answer from the pod: to a person on the console's page, which has the button.
func (d *Door) explain(x *exchange, state State) {
	switch target := LocalTarget(x.r.RequestURI); {
	case !isNavigation(x.r):
		x.refuse(state)
	case state == stateUnreachable || state == stateBusy:
		_ = x.render(page{refusals[state].status, "JupyterLab could not be opened", refusals[state].text, "Try again", target})
	default:
		_ = x.redirect(d.openingURL(x, target))
	}
}

func (d *Door) openingURL(x *exchange, target string) string {
	return d.config.ConsoleURL + x.Page + "/opening?" + url.Values{"to": {target}}.Encode()
}

// redirect leaves the address as it is. http.Redirect would tidy a path, which can turn it into another host's.
func (x *exchange) redirect(address string) error {
	setOwnHeaders(x.w.Header())
	x.w.Header().Set("Location", address)
	x.w.WriteHeader(http.StatusSeeOther)
	return nil
}

// page is one of the few that must be on the playground's own origin. All others are the console's.
type page struct {
	status                      int
	Title, Text, Button, Target string
}

var (
	pageTemplate = template.Must(template.ParseFS(files, "assets/page.html"))

	signedInPage = page{http.StatusOK, "You are signed in", "Close this tab and go back to the other one, which has your work as you left it. If that is gone, open JupyterLab again.", "Open JupyterLab again", defaultTarget}
	notFoundPage = page{http.StatusNotFound, "There is no such page", "Check the address.", "Open JupyterLab", defaultTarget}
)

func confirmPage(target string) page {
	return page{http.StatusOK, "Open this address?", "Another page sent you to " + target + " in this playground. Go on only if you expected that.", "Open it", target}
}

func (x *exchange) render(p page) error {
	setOwnHeaders(x.w.Header())
	x.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	x.w.WriteHeader(p.status)
	_ = pageTemplate.Execute(x.w, p) // It has only strings to print, and a browser that has left cannot be told.
	return nil
}

func serveAsset(x *exchange) error {
	setOwnHeaders(x.w.Header())
	http.ServeFileFS(x.w, x.r, files, "assets/"+path.Base(x.r.URL.Path))
	return nil
}
