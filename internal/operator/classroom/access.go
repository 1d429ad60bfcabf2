package classroom

import (
	"context"
	"slices"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// +kubebuilder:rbac:groups="",resources=configmaps,verbs=list;watch

// access is how a class's playgrounds are reached.
type access struct {
	classroom *v1alpha1.QiskitClassroom
	// consoles serve the classroom's namespace. door is the one to which its hosts lead, if that is wanted and there is one.
	consoles class.Consoles
	door     *class.Console
	// ownNamespaces are those that the operator has made for the class, and has let its consoles into.
	ownNamespaces map[string]bool
	// reader is the cache.
	reader client.Reader
}

func (r *Reconciler) loadAccess(ctx context.Context, classroom *v1alpha1.QiskitClassroom) (access, error) {
	consoles, err := class.FindConsoles(ctx, r.client, classroom.Namespace)
	found := access{classroom: classroom, consoles: consoles, reader: r.client, ownNamespaces: map[string]bool{}}
	if found.wantsDoor() {
		found.door = consoles.Serving(classroom.Spec.Domain)
	}
	return found, err
}

func (a access) wantsDoor() bool { return a.classroom.Spec.Access == v1alpha1.AccessConsole }

// check fails if the class wants a console that is not there.
func (a access) check() error {
	if !a.wantsDoor() || a.door != nil {
		return nil
	}
	return problemf(v1alpha1.ReasonConsoleNotFound, "No console serves the domain %q for the namespace %q, so no playground is put behind one. "+
		"Add them to `domains` and `namespaces` in the chart qiskit-console, or set access: Direct.", a.classroom.Spec.Domain, a.classroom.Namespace)
}

// checkNamespace is nil unless the class's console is there, and cannot see this namespace.
func (a access) checkNamespace(ctx context.Context, namespace string) *problem {
	if a.door == nil || a.isServed(ctx, namespace, a.door.URL) {
		return nil
	}
	return problemf(v1alpha1.ReasonConsoleNotFound, "The console at %s does not serve the namespace %q, so it cannot lead to this playground. Add that to `namespaces` in the console's chart.",
		a.door.URL, namespace)
}

// isServed takes only a yes or a no from another namespace, whose users can write what they like there.
func (a access) isServed(ctx context.Context, namespace, url string) bool {
	if namespace == a.classroom.Namespace {
		return true
	}
	if a.ownNamespaces[namespace] {
		return slices.ContainsFunc(a.consoles, func(console class.Console) bool { return console.URL == url && console.ServiceAccount != "" })
	}
	consoles, _ := class.FindConsoles(ctx, a.reader, namespace) // The cache fails only for a namespace that it does not watch, which consent reports.
	return slices.Contains(consoles.URLs(), url)
}

// signInURL is where Jupyter's own sign-in page leads. It is empty behind a console, where no one sees that page.
func (a access) signInURL(ctx context.Context, namespace string) string {
	if url := a.consoles.URLFor(a.classroom.Spec.Domain); url != "" && !a.wantsDoor() && a.isServed(ctx, namespace, url) {
		return url
	}
	return ""
}

// expose is the exposure of a member's playground. current is nil for one that is yet to be made.
func (a access) expose(ctx context.Context, at location, current *v1alpha1.QiskitPlayground) v1alpha1.Expose {
	host := a.classroom.HostOf(at.id)
	switch {
	case !a.wantsDoor():
		expose := a.classroom.Spec.Template.Expose
		expose.Host = host
		if expose.Gateway != nil && expose.Gateway.Namespace == "" {
			expose.Gateway = expose.Gateway.DeepCopy()
			expose.Gateway.Namespace = v1alpha1.DNSName(a.classroom.Namespace)
		}
		return expose
	case a.door != nil && (current == nil || a.isServed(ctx, at.namespace, a.door.URL)):
		return v1alpha1.Expose{Host: host, Console: &v1alpha1.Console{Namespace: a.door.Namespace}}
	case current != nil:
		return current.Spec.Expose // A way in that works is not given up for one that does not.
	default:
		// Without any console, a playground would get a Route on OpenShift, and its load balancer elsewhere.
		return v1alpha1.Expose{Host: host, Console: &v1alpha1.Console{Namespace: a.classroom.Namespace}}
	}
}
