package playground

import (
	"errors"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

// problem is something that is wrong, as a condition's reason and message.
type problem struct {
	reason, message string
}

func problemf(reason, format string, args ...any) *problem {
	return &problem{reason: reason, message: fmt.Sprintf(format, args...)}
}

// after puts a sentence in front of the message.
func (p *problem) after(lead string) *problem { return problemf(p.reason, "%s %s", lead, p.message) }

// as makes a condition of the problem. Some types of condition are true when something is wrong, and some false.
func (p *problem) as(status metav1.ConditionStatus) metav1.Condition {
	return metav1.Condition{Status: status, Reason: p.reason, Message: p.message}
}

func releaseProblem(err error) *problem {
	if full := storageQuotaProblem(err); full != nil {
		return &problem{reason: v1alpha1.ReasonQuotaExceeded, message: full.message}
	}
	reason := v1alpha1.ReasonReleaseFailed
	conflict, isConflict := errors.AsType[*release.ConflictError](err)
	switch {
	case isConflict:
		reason, err = v1alpha1.ReasonReleaseConflict, conflict
	case errors.Is(err, errTakeoverPending):
		reason = v1alpha1.ReasonTakeoverPending
	case errors.Is(err, values.ErrImageRequired):
		reason = v1alpha1.ReasonImageRequired
	case mentionsQuota(err.Error()):
		reason = v1alpha1.ReasonQuotaExceeded
	}
	return problemf(reason, "%s", sentence(err))
}

// sentence gives an error's text the form of the other messages.
func sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	if strings.HasPrefix(text, "spec.") {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
