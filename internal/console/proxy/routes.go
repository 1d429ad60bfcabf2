package proxy

import (
	"encoding/json"
	"net/http"
	"strings"
)

// The paths that the door answers by itself on every host. Jupyter serves nothing whose name starts with a dot.
const (
	ownPrefix    = "/.qiskit/"
	signInPath   = ownPrefix + "sign-in"
	enterPath    = ownPrefix + "enter"
	signedInPath = ownPrefix + "signed-in"
	statePath    = ownPrefix + "state"
	startPath    = ownPrefix + "start"
	scriptPath   = ownPrefix + "door.js"
	stylePath    = ownPrefix + "door.css"
	logoutPath   = "/logout"
	loginPath    = "/login"
)

type handler func(*exchange) error

// openRoute is nil for a request that needs a pass.
func (d *Door) openRoute(r *http.Request) handler {
	switch path := r.URL.Path; {
	case path == signInPath && isNavigation(r):
		return d.signIn
	case path == enterPath && isNavigation(r):
		return d.enter
	case path == scriptPath || path == stylePath:
		return serveAsset
	default:
		return nil
	}
}

func (d *Door) admittedRoute(r *http.Request) handler {
	switch path := r.URL.Path; {
	case path == logoutPath:
		return d.signOut
	case path == loginPath:
		return d.skipLogin
	case !strings.HasPrefix(path, ownPrefix):
		return d.pass
	case path == statePath && r.Method == http.MethodGet:
		return d.tellState
	case path == startPath && r.Method == http.MethodPost:
		return d.start
	case path == signedInPath:
		return func(x *exchange) error { return x.render(signedInPage) }
	default:
		return func(x *exchange) error { return x.render(notFoundPage) }
	}
}

// skipLogin keeps people from a prompt for a token. They come here by an old bookmark,
// or from a pod that has yet to get its new token, so the console waits until the pod lets them in.
func (d *Door) skipLogin(x *exchange) error {
	return x.redirect(d.openingURL(x, LocalTarget(x.r.URL.Query().Get("next"))))
}

// tellState answers the script in JupyterLab's page. It neither wakes the playground nor counts as use.
func (d *Door) tellState(x *exchange) error {
	state := x.State
	if state == StateRunning && x.r.URL.Query().Has("probe") {
		state = d.probe(x.r.Context(), x.key.host, x.Destination)
	}
	setOwnHeaders(x.w.Header())
	x.w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(x.w).Encode(map[string]any{ // A browser that has left cannot be told.
		"state": state, "stoppedBy": x.StoppedBy, "isPastTerm": x.IsPastTerm, "isVisit": x.IsVisit, "owner": x.Owner, "page": d.config.ConsoleURL + x.Page,
	})
	return nil
}

func (d *Door) start(x *exchange) error {
	if x.State == StateSuspended {
		x.refuse(StateSuspended)
		return nil
	}
	pass, _ := d.passes.Open(x.key.sealedPass)
	if err := d.config.Directory.Start(x.r.Context(), pass); err != nil {
		return err
	}
	d.Changed()
	setOwnHeaders(x.w.Header())
	x.w.WriteHeader(http.StatusNoContent)
	return nil
}
