package console

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
	bucket "github.com/qiskit-playground/qiskit-playground-operator/internal/store"
)

// historyInterval gathers events, so that a term's history is not one file for each press.
const historyInterval = 30 * time.Second

// note adds an event about the call's member and assignment, if it has those.
func (c *call) note(action history.Action, detail string) {
	if c.assignment != nil {
		detail = strings.TrimSuffix(c.assignment.Spec.Folder+": "+detail, ": ")
	}
	event := history.Event{Action: action, Detail: detail}
	if c.member != nil {
		event = history.Of(*c.member, action, detail)
	}
	c.events = append(c.events, event)
}

// noted notes an action whenever its handler succeeds.
func noted(action history.Action, handle func(*call) error) func(*call) error {
	return func(call *call) error {
		err := handle(call)
		if err == nil && !call.isRefused {
			call.note(action, "")
		}
		return err
	}
}

// visitorAddress is the address of whoever is signed in. That of an unconfirmed seat says so.
func (c *call) visitorAddress() string {
	if c.member != nil && c.member.Email == c.identity.email {
		return c.member.Address()
	}
	return c.identity.email
}

// recordEvents goes on after the browser has left, since what they tell of has happened.
func (c *Console) recordEvents(call *call) {
	if len(call.events) == 0 {
		return
	}
	actor := history.Actor{Who: cmp.Or(call.actor, call.visitorAddress()), Via: history.ViaConsole}
	if err := inTurn(c.recording, call.classroom.UID, func() error {
		return c.historyOf(call.classroom).Record(context.WithoutCancel(call.ctx), actor, call.events...)
	}); err != nil {
		c.options.Log.Error("Could not record a change in the history", "class", client.ObjectKeyFromObject(call.classroom).String(), "action", call.events[0].Action, "error", err)
	}
}

func (c *Console) historyOf(classroom *v1alpha1.QiskitClassroom) history.Log {
	return history.Log{Client: c.store.live, Classroom: classroom}
}

// openBucket is the class's store, or errNoStore.
func (c *Console) openBucket(ctx context.Context, classroom *v1alpha1.QiskitClassroom) (*bucket.Bucket, error) {
	secret, err := c.storeSecret(ctx, classroom, func(consoles class.Consoles) v1alpha1.DNSName { return class.StoreOf(classroom, consoles) })
	if err != nil {
		return nil, err
	}
	return bucket.Read(secret.Data)
}

// keepStoringHistory also takes what the plugin has recorded.
func (c *Console) keepStoringHistory(ctx context.Context) {
	_ = wait.PollUntilContextCancel(ctx, historyInterval, false, func(ctx context.Context) (bool, error) { // It ends only with ctx.
		c.storeHistory(ctx)
		return false, nil
	})
}

func (c *Console) storeHistory(ctx context.Context) {
	classes, _ := c.store.classes(ctx) // A cache that has been filled always answers.
	for i := range classes {
		classroom := &classes[i]
		err := c.historyOf(classroom).Flush(ctx, func() (*bucket.Bucket, error) { return c.openBucket(ctx, classroom) })
		if err != nil && !errors.Is(err, errNoStore) && ctx.Err() == nil {
			c.options.Log.Error("Could not put the history in the store yet", "class", client.ObjectKeyFromObject(classroom).String(), "error", err)
		}
	}
}
