package plugin

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
)

// signalled is why the context of WithSignals ended.
type signalled struct{ signal os.Signal }

func (s signalled) Error() string { return s.signal.String() + " signal received" }

func (s signalled) Unwrap() error { return context.Canceled }

// WithSignals returns a context that ends at the first signal, which lets a verb clean up. A second one ends the process.
func WithSignals(parent context.Context) context.Context {
	ctx, cancel := context.WithCancelCause(parent)
	received := make(chan os.Signal, 1)
	signal.Notify(received, os.Interrupt, syscall.SIGTERM)
	// Asking for the signal would undo nohup.
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(received, syscall.SIGHUP)
	}
	go func() {
		cancel(signalled{<-received})
		signal.Stop(received)
	}()
	return ctx
}

// pressedCtrlC tells a person who wants the work to end from a terminal or a machine that is going away.
func pressedCtrlC(ctx context.Context) bool {
	cause, isSignal := errors.AsType[signalled](context.Cause(ctx))
	return isSignal && cause.signal == os.Interrupt
}

// surviveBrokenPipe makes a write to a closed pipe fail, until restore is called. Otherwise it ends the process without a word.
func surviveBrokenPipe() (restore func()) {
	ignored := make(chan os.Signal, 1)
	signal.Notify(ignored, syscall.SIGPIPE)
	return func() { signal.Stop(ignored) }
}
