package console

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

var errNoHost = errors.New("no playground has that host")

// hostOf goes by the classroom, since a student with a namespace of their own can edit their playground.
func hostOf(member class.Member) string { return string(member.Classroom.HostOf(member.ID)) }

// isBehindDoor reports whether the operator has led a playground's host to a console.
func isBehindDoor(member class.Member) bool {
	return member.Playground != nil && member.Playground.Spec.Expose.Console != nil
}

func (c *Console) servesDomainOf(classroom *v1alpha1.QiskitClassroom) bool {
	return slices.Contains(c.options.Domains, string(classroom.Spec.Domain))
}

// splitHost takes CLASS-ID.DOMAIN apart. An id has no hyphen.
func splitHost(host string) (className, id string) {
	label, _, _ := strings.Cut(host, ".")
	hyphen := strings.LastIndex(label, "-")
	return label[:max(hyphen, 0)], label[hyphen+1:]
}

func isHostOf(classroom *v1alpha1.QiskitClassroom, host string) bool {
	_, id := splitHost(host)
	return host == string(classroom.HostOf(id))
}

// memberAt returns the one whose host it is, or errNoHost. If classes in several namespaces claim it, the oldest playground keeps it.
func (c *Console) memberAt(ctx context.Context, host string) (class.Member, error) {
	className, id := splitHost(host)
	var claimants []class.Member
	for _, namespace := range c.store.namespacesWithClass(className) {
		classroom, err := c.store.classroom(ctx, client.ObjectKey{Namespace: namespace, Name: className})
		if client.IgnoreNotFound(err) != nil {
			return class.Member{}, err
		} else if err != nil || !isHostOf(classroom, host) {
			continue
		}
		member, err := class.FindMember(ctx, c.store, classroom, id)
		if err != nil && !errors.Is(err, class.ErrNotEnrolled) {
			return class.Member{}, err
		} else if member.Playground != nil {
			claimants = append(claimants, member)
		}
	}
	if claimants == nil || host == c.host {
		return class.Member{}, errNoHost
	}
	return slices.MinFunc(claimants, func(a, b class.Member) int {
		return cmp.Or(a.Playground.CreationTimestamp.Compare(b.Playground.CreationTimestamp.Time), cmp.Compare(a.Classroom.Namespace, b.Classroom.Namespace))
	}), nil
}

// doorProblem is what keeps this console from serving a playground that is behind the door, or nil.
func (c *Console) doorProblem(ctx context.Context, member class.Member) *problem {
	if !isBehindDoor(member) {
		return nil
	}
	host := hostOf(member)
	if !c.servesDomainOf(member.Classroom) {
		return explain(reasonDomainNotServed, "Add "+string(member.Classroom.Spec.Domain)+" to the domains of this console's chart.")
	}
	if className, _ := splitHost(host); host != c.host && len(c.store.namespacesWithClass(className)) < 2 {
		return nil
	}
	if holder, err := c.memberAt(ctx, host); errors.Is(err, errNoHost) || err == nil && holder.Ref() != member.Ref() {
		return explain(reasonHostInUse, "The host "+host+" is the console's, or that of an older playground in another namespace. Give this class another domain, or the student another id.")
	}
	return nil
}

// doorHosts are all that lead to the front door.
func (c *Console) doorHosts(ctx context.Context) (hosts []string) {
	classes, _ := c.store.classes(ctx) // A cache that has been filled always answers.
	for i := range classes {
		if classroom := &classes[i]; classroom.Spec.Access == v1alpha1.AccessConsole && c.servesDomainOf(classroom) {
			for _, member := range class.Everyone(classroom) {
				hosts = append(hosts, hostOf(member))
			}
		}
	}
	return slices.DeleteFunc(hosts, func(host string) bool { return host == c.host })
}
