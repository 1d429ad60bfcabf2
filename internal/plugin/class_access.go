package plugin

import (
	"context"
	"fmt"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// parseAccess leaves an empty text empty.
func parseAccess(text string) (v1alpha1.Access, error) {
	for _, access := range []v1alpha1.Access{"", v1alpha1.AccessDirect, v1alpha1.AccessConsole} {
		if strings.EqualFold(text, string(access)) {
			return access, nil
		}
	}
	return "", fmt.Errorf("--access %q: write %s or %s", text, v1alpha1.AccessConsole, v1alpha1.AccessDirect)
}

// chooseAccess gives a new class the access Console if none was asked for and a console serves its domain.
func (a *app) chooseAccess(ctx context.Context, s *session, spec *v1alpha1.ClassroomSpec) {
	if spec.Domain == "" || spec.Access == v1alpha1.AccessDirect {
		return
	}
	consoles, err := class.FindConsoles(ctx, s, s.namespace)
	switch console := consoles.Serving(spec.Domain); {
	case console != nil:
		spec.Access = v1alpha1.AccessConsole
		a.say("The console at %s serves %s, so the class has access: Console. Each playground starts at its student's first visit.", console.URL, spec.Domain)
	case err != nil && spec.Access == "":
		a.say("warning: %v. The class has access: Direct; pass --access Console if a console serves %s.", err, spec.Domain)
	case err == nil && spec.Access == v1alpha1.AccessConsole:
		a.say("warning: no console serves %s in the namespace %q, so no student can get in until it is among `domains` in the chart qiskit-console.", spec.Domain, s.namespace)
	}
}
