// Package failure is an error that has a reason of its own in a transfer's status.
package failure

import (
	"errors"
	"fmt"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Error has one of the API's reasons, and a message in full sentences.
type Error struct {
	Reason, Message string
}

func (e *Error) Error() string { return e.Message }

// New formats the message.
func New(reason, format string, args ...any) *Error {
	return &Error{Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// Of gives any error a reason.
func Of(err error) *Error {
	if known, ok := errors.AsType[*Error](err); ok {
		return known
	}
	return New(v1alpha1.ReasonTransferFailed, "The transfer failed: %v.", err)
}

// Is reports whether err has this reason.
func Is(err error, reason string) bool {
	known, ok := errors.AsType[*Error](err)
	return ok && known.Reason == reason
}

// Unreachable is for a store that gives no proper answer.
func Unreachable(cause string) *Error {
	return New(v1alpha1.ReasonStoreUnreachable, "The store does not answer (%s). Check that it runs, and the endpoint in its Secret. For a transfer, a private address other than the built-in store's must be in networkPolicy.allowEgressTo.", cause)
}

// Full is for a store that answers, and fails to write. S3 has no one code for being full, so that is all there is to go by.
func Full(cause string) *Error {
	return New(v1alpha1.ReasonStoreFull, "The store answers but fails to write (%s), so it is probably full. Give it more room.", cause)
}

// WrongKey is for a store that denies a request.
func WrongKey(cause string) *Error {
	return New(v1alpha1.ReasonWrongKey, "The store refuses the keys (%s). Check accessKey and secretKey in its Secret, and that they may list, read, write and delete in the bucket.", cause)
}

// HomeFull is for a restore that has run out of room.
func HomeFull() *Error {
	return New(v1alpha1.ReasonHomeFull, "The home has no room for these files. Make room, restore fewer, or raise storage.size.")
}
