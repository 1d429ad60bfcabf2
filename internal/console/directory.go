package console

import (
	"context"
	"errors"
	"net"
	"strconv"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/proxy"
)

// directory answers the front door's questions from the console's cache.
type directory struct{ *Console }

// Admit implements proxy.Directory.
func (d directory) Admit(ctx context.Context, pass proxy.Pass) (proxy.Destination, error) {
	member, err := d.openedBy(ctx, pass)
	if err != nil {
		return proxy.Destination{}, err
	}
	destination, err := d.destination(ctx, member)
	destination.Owner = studentState{Member: member}.Title()
	if destination.Page = labPath(member.Classroom, member.ID); pass.VisitEnds != 0 {
		destination.Page = studentPath(member.Classroom, member.ID)
	}
	return destination, err
}

// Start implements proxy.Directory.
func (d directory) Start(ctx context.Context, pass proxy.Pass) error {
	member, err := d.openedBy(ctx, pass)
	if err != nil {
		return err
	}
	if err := d.act(ctx, member, class.Member.Start); err != nil {
		return err
	}
	d.options.Log.Info("Started from an open tab", "class", member.Ref().Classroom.String(), "playground", member.Ref().PlaygroundName(), "byVisitor", pass.VisitEnds != 0)
	return nil
}

// openedBy returns the one whose playground a pass opens.
func (d directory) openedBy(ctx context.Context, pass proxy.Pass) (class.Member, error) {
	member, err := d.memberAt(ctx, pass.Host)
	var who identity
	if err == nil {
		who, err = d.checkSignIn(ctx, pass.SignIn)
	}
	isVisit := pass.VisitEnds != 0
	switch {
	case errors.Is(err, errNoHost) || asRefusal(err) != nil:
	case err != nil:
		return member, err
	case !isBehindDoor(member) || string(member.Playground.UID) != pass.Playground:
	case isVisit && who.mayVisit(member) || !isVisit && who.owns(member):
		return member, nil
	}
	return member, proxy.ErrSignedOut
}

// destination goes by the pod and not by status, which follows it only after the kubelet's next probe.
func (c *Console) destination(ctx context.Context, member class.Member) (proxy.Destination, error) {
	if member.IsSuspended() {
		return proxy.Destination{State: proxy.StateSuspended, IsPastTerm: isPastTerm(member)}, nil
	}
	ip, ipErr := c.store.podIP(ctx, member.Playground)
	token, tokenErr := tokenOf(ctx, c.store, member.Playground)
	switch err := errors.Join(ipErr, tokenErr); {
	case ip != "" && token != "":
		return proxy.Destination{State: proxy.StateRunning, Address: net.JoinHostPort(ip, strconv.Itoa(v1alpha1.NotebookPort)), Token: token}, err
	case member.IsToldToStop():
		return proxy.Destination{State: proxy.StateStopped, StoppedBy: member.Playground.Annotations[v1alpha1.AnnotationStopped]}, err
	default:
		return proxy.Destination{State: proxy.StateStarting}, err
	}
}
