package console

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// memberAction is a method of class.Member that writes to the student's playground.
type memberAction func(class.Member, context.Context, client.Writer) (*v1alpha1.QiskitPlayground, error)

func (c *Console) act(ctx context.Context, member class.Member, action memberAction) error {
	written, err := action(member, ctx, c.store.live)
	if err == nil {
		c.store.awaitCache(ctx, written, &v1alpha1.QiskitPlayground{})
	}
	return err
}

func (c *Console) studentButton(action memberAction, notice string) func(*call) error {
	return func(call *call) error { return call.back(notice, c.act(call.ctx, *call.member, action)) }
}

func (c *Console) setClassPower(power class.Power, notice string) func(*call) error {
	return func(call *call) error {
		written, err := class.SetPower(call.ctx, c.store.live, call.classroom, power)
		if err == nil {
			c.store.awaitCache(call.ctx, written, &v1alpha1.QiskitClassroom{})
		}
		return call.back(notice, err)
	}
}

func (c *Console) restartClass(call *call) error {
	_, err := class.Restart(call.ctx, c.store.live, call.classroom)
	return call.back("restarting-all", err)
}
