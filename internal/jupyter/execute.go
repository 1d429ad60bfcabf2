package jupyter

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"
)

// ErrKernelDied is what an ExecutionError wraps if the kernel's process ended, taking its variables with it.
var ErrKernelDied = errors.New("the kernel died, most likely for lack of memory")

var terminalStyles = regexp.MustCompile(`\x1b\[[0-9;]*[A-Za-z]`)

// ExecutionError means that the code failed, and not the connection.
type ExecutionError struct {
	// Name and Value are the exception's class and text. A kernel that died has the name KernelDied.
	Name, Value string
	// Traceback is plain text. The error among the outputs keeps its colours.
	Traceback string

	cause error
}

func (e *ExecutionError) Error() string { return e.Name + ": " + e.Value }

func (e *ExecutionError) Unwrap() error { return e.cause }

// Execute runs code as one cell, and waits for all its outputs. The result
// holds whatever arrived, even with an error.
//
// If the code fails, the error is an *ExecutionError. After any other error, or
// ErrKernelDied, only Shutdown is left; it also stops code that still runs.
func (k *Kernel) Execute(ctx context.Context, code string) (Result, error) {
	var cell execution
	if err := k.run(ctx, code, &cell); err != nil {
		k.disconnect()
		return cell.result(), fmt.Errorf("running code in the kernel: %w", err)
	}
	if cell.failure == nil {
		return cell.result(), nil
	}
	if cell.died {
		// The server starts a new process, in which later cells would run without the earlier ones.
		k.disconnect()
	}
	return cell.result(), cell.failure
}

func (k *Kernel) run(ctx context.Context, code string, cell *execution) error {
	id, err := k.request(ctx, "execute_request", map[string]any{
		"code": code, "silent": false, "store_history": true, "allow_stdin": false, "stop_on_error": false, "user_expressions": struct{}{},
	})
	if err != nil {
		return err
	}
	for !cell.isOver() {
		received, err := k.receive(ctx)
		if err != nil {
			return err
		}
		if err := cell.take(received, received.Parent.ID == id); err != nil {
			return fmt.Errorf("malformed %.40q message: %w", received.Header.Type, err)
		}
		if cell.outputs.size > k.client.Limit {
			return k.client.tooLarge()
		}
	}
	return nil
}

// execution gathers the messages of one request.
type execution struct {
	outputs outputArea
	failure *ExecutionError

	replied, idle, died bool
}

// isOver needs both signs: the reply and the outputs come on different channels, in no fixed order.
func (e *execution) isOver() bool { return e.died || e.replied && e.idle }

func (e *execution) result() Result {
	return Result{Outputs: e.outputs.list()}
}

func (e *execution) take(received message, ours bool) error {
	switch kind := received.Header.Type; {
	case kind == "status":
		return e.takeStatus(received.Content, ours)
	case !ours:
		return nil
	case kind == "execute_reply":
		return e.takeReply(received.Content)
	default:
		return e.outputs.take(kind, received.Content)
	}
}

func (e *execution) takeStatus(content json.RawMessage, ours bool) error {
	var status struct {
		State string `json:"execution_state"`
	}
	if err := json.Unmarshal(content, &status); err != nil {
		return err
	}
	switch status.State {
	case "idle":
		e.idle = e.idle || ours
	case "restarting", "dead": // The server sends these itself, with no parent.
		e.died = true
		e.failure = &ExecutionError{Name: "KernelDied", Value: ErrKernelDied.Error(), cause: ErrKernelDied}
	}
	return nil
}

func (e *execution) takeReply(content json.RawMessage) error {
	var reply struct {
		Output
		Status string `json:"status"`
	}
	if err := json.Unmarshal(content, &reply); err != nil {
		return err
	}
	e.replied = true
	switch reply.Status {
	case "ok":
	case "error":
		traceback := terminalStyles.ReplaceAllString(strings.Join(reply.Traceback, "\n"), "")
		e.failure = &ExecutionError{Name: reply.ErrorName, Value: reply.ErrorValue, Traceback: traceback}
	default:
		e.failure = &ExecutionError{Name: "Aborted", Value: "the kernel did not run the code"}
	}
	return nil
}
