package console

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/session"
)

var errNotSignedOut = &refusal{http.StatusServiceUnavailable, "You are not signed out yet", "The cluster did not confirm it. Press Sign out again. If that fails too, close the whole browser, which also signs you out."}

// farewells are what the start page says after a sign-out.
var farewells = map[string]string{
	"signed-out":         "You are signed out.",
	"signed-out-of-here": "You are signed out of this page. If you have opened JupyterLab, choose File > Log Out there too, or close the whole browser.",
}

// showSignOut finishes a sign-out that began in JupyterLab, of which the code is the proof. Without one it asks.
func (c *Console) showSignOut(call *call) error {
	signIn, isGenuine := c.door.SignedOut(call.r.URL.Query().Get("code"))
	switch {
	case !isGenuine && call.visitor == nil:
		return call.redirect("/")
	case !isGenuine:
		return call.render(http.StatusOK, "sign-out", "Sign out?", nil)
	case slices.ContainsFunc(call.visitor, func(who identity) bool { return who.signIn.ID == signIn.ID }):
		return c.signOut(call)
	}
	// Anyone can send a browser here with a code of their own, so that ends nothing else.
	who, err := c.checkSignIn(call.ctx, signIn)
	if err == nil {
		_, err = c.recordSignOuts(call.ctx, visitor{who})
	}
	if err != nil && asRefusal(err) == nil {
		return errors.Join(errNotSignedOut, err)
	}
	return call.redirect("/")
}

// signOut keeps the session if it cannot end the passes that came from it, so that a second press can.
func (c *Console) signOut(call *call) error {
	leavesLabOpen, err := c.recordSignOuts(call.ctx, call.visitor)
	if err != nil {
		c.options.Log.Error("Could not record a sign-out", "error", err)
		return errNotSignedOut
	}
	c.session.Clear(call.w)
	c.wayBack.Clear(call.w)
	if leavesLabOpen {
		return call.redirect("/?done=signed-out-of-here")
	}
	return call.redirect("/?done=signed-out")
}

// recordSignOuts ends sign-ins wherever the front door could have given them a pass. It reports whether
// they also led to a playground that has a sign-in of its own, which the console cannot end.
func (c *Console) recordSignOuts(ctx context.Context, leaving visitor) (leavesLabOpen bool, err error) {
	if leaving == nil {
		return false, nil
	}
	classes, err := c.store.classes(ctx)
	if err != nil {
		return false, err
	}
	for i := range classes {
		for _, who := range leaving {
			isOpen, failed := c.signOutOfClass(ctx, who, &classes[i])
			leavesLabOpen, err = leavesLabOpen || isOpen, errors.Join(err, failed)
		}
	}
	return leavesLabOpen, err
}

func (c *Console) signOutOfClass(ctx context.Context, who identity, classroom *v1alpha1.QiskitClassroom) (leavesLabOpen bool, err error) {
	members, err := c.playgroundsOf(ctx, who, classroom)
	leavesLabOpen = slices.ContainsFunc(members, func(member class.Member) bool { return member.Playground != nil && !isBehindDoor(member) })
	if err != nil || !c.servesDomainOf(classroom) {
		return leavesLabOpen, err
	}
	if who.helps(classroom) {
		err = signOutOf(ctx, c, who.signIn, classroom)
	}
	for _, member := range members {
		if member.Playground != nil {
			err = errors.Join(err, signOutOf(ctx, c, who.signIn, member.Playground))
		}
	}
	return leavesLabOpen, err
}

func signOutOf[T any, P interface {
	*T
	client.Object
}](ctx context.Context, c *Console, signIn session.SignIn, object P) error {
	written := P(new(T))
	err := class.SignOut(ctx, c.store.live, object, written, signIn.ID, signIn.Expiry(), time.Now().Add(session.Lifetime))
	if err == nil {
		c.store.awaitCache(ctx, written, P(new(T)))
		c.door.Changed()
	}
	return client.IgnoreNotFound(err)
}
