package proxy

import (
	"context"
	"errors"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/session"
)

// ErrSignedOut means that a pass does not open its host, or no longer does.
var ErrSignedOut = errors.New("the pass does not open this host")

// Directory knows whose a host is, and where its pod is.
type Directory interface {
	// Admit checks a pass against the roster, or returns ErrSignedOut. It makes no request to the API server.
	Admit(ctx context.Context, pass Pass) (Destination, error)
	// Start wakes the playground that a pass opens.
	Start(ctx context.Context, pass Pass) error
}

// Pass is what a browser holds for one host.
type Pass struct {
	SignIn session.SignIn
	Host   string
	// Playground is the UID of the playground, since one that is made again has forgotten its sign-outs.
	Playground string
	// VisitEnds is set, in Unix seconds, for staff in a student's playground.
	VisitEnds int64
}

func (p Pass) expiry() time.Time {
	if p.VisitEnds != 0 {
		return time.Unix(min(p.VisitEnds, p.SignIn.Expires), 0)
	}
	return p.SignIn.Expiry()
}

// State says why a request does not reach the pod. The script in JupyterLab's page acts on it.
type State string

// The states of a Destination.
const (
	// StateRunning means that there is a pod to try.
	StateRunning   State = "running"
	StateStarting  State = "starting"
	StateStopped   State = "stopped"
	StateSuspended State = "suspended"
)

// The states that the door finds by itself. Only after stateUnreachable may the pod have seen the request.
const (
	stateSignedOut   State = "signed-out"
	stateForbidden   State = "forbidden"
	stateBusy        State = "busy"
	stateUnreachable State = "unreachable"
)

// Destination is where a good pass leads.
type Destination struct {
	State State
	// StoppedBy is the value of the playground's annotation that says why it is stopped.
	StoppedBy string
	// IsPastTerm is set in StateSuspended if the cause is the end of term, which leaves the owner their downloads.
	IsPastTerm bool
	// Address is the pod's IP address and port, and Token is Jupyter's. They are set in StateRunning.
	Address, Token string
	// Owner is what to call the one whose playground it is.
	Owner string
	// Page is the path of the console's page about the playground. Its subpage "opening" says what keeps a person out.
	Page string
}
