package proxy

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/session"
)

const (
	// admissionLifetime bounds how late a link's expiry is noticed, which no change in the cluster announces.
	admissionLifetime = 30 * time.Second
	maxAdmissions     = 10_000
)

type admissionKey struct{ host, sealedPass string }

// admission is a good pass, with where it leads.
type admission struct {
	Destination
	signIn  session.SignIn
	IsVisit bool
	// checkAgain is when the admission stops counting, even if nothing has changed.
	checkAgain time.Time
}

// admissions remembers the Directory's answers until anything changes, so that most requests cost one lookup.
type admissions struct {
	directory Directory
	passes    session.Cookie[Pass]
	// known is replaced to forget, so that an answer which was on its way lands in the old one.
	known atomic.Pointer[knownAdmissions]
}

type knownAdmissions struct {
	byKey sync.Map
	count atomic.Int32
}

func newAdmissions(directory Directory, passes session.Cookie[Pass]) *admissions {
	a := &admissions{directory: directory, passes: passes}
	a.forget()
	return a
}

func (a *admissions) forget() { a.known.Store(&knownAdmissions{}) }

// Changed tells the door that the Directory may now answer otherwise.
func (d *Door) Changed() { d.admissions.forget() }

func (a *admissions) get(ctx context.Context, key admissionKey) (admission, error) {
	known, now := a.known.Load(), time.Now()
	value, _ := known.byKey.Load(key)
	if found, ok := value.(admission); ok && now.Before(found.checkAgain) {
		return found, nil
	}
	pass, isGenuine := a.passes.Open(key.sealedPass)
	if !isGenuine || pass.Host != key.host || !now.Before(pass.expiry()) {
		return admission{}, ErrSignedOut
	}
	destination, err := a.directory.Admit(ctx, pass)
	if err != nil {
		return admission{}, err
	}
	found := admission{Destination: destination, signIn: pass.SignIn, IsVisit: pass.VisitEnds != 0, checkAgain: now.Add(min(admissionLifetime, pass.expiry().Sub(now)))}
	if known.byKey.Store(key, found); known.count.Add(1) > maxAdmissions {
		a.forget()
	}
	return found, nil
}
