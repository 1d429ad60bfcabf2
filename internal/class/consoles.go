package class

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Console is what a console says of itself, in the ConfigMap that its chart puts in each namespace that it serves.
type Console struct {
	URL string
	// Namespace is where its pods run, and Domains are those whose hosts lead to it. A console before 0.2.0 has neither.
	Namespace string
	Domains   []string
	// Store names the Secret of its bucket. Only the ConfigMap in the console's own namespace has one.
	Store v1alpha1.DNSName
	// ServiceAccount is the one in Namespace as which it runs, and SendsMail says whether it has an SMTP server.
	ServiceAccount string
	SendsMail      bool
}

// Consoles are those that serve one namespace, oldest first.
type Consoles []Console

// FindConsoles lists the consoles that serve a namespace.
func FindConsoles(ctx context.Context, c client.Reader, namespace string) (Consoles, error) {
	var list corev1.ConfigMapList
	if err := c.List(ctx, &list, client.InNamespace(namespace), client.MatchingLabels{v1alpha1.LabelName: v1alpha1.ConsoleAppName}); err != nil {
		return nil, fmt.Errorf("looking for the console: %w", err)
	}
	slices.SortFunc(list.Items, func(a, b corev1.ConfigMap) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	var consoles Consoles
	for _, item := range list.Items {
		console := Console{URL: item.Data["url"], Store: v1alpha1.DNSName(item.Data["store"]), SendsMail: item.Data["mail"] == "true"}
		if len(validation.IsDNS1123Label(item.Data["namespace"])) == 0 {
			console.Namespace, console.ServiceAccount = item.Data["namespace"], item.Data["serviceAccount"]
			console.Domains = strings.Fields(strings.ReplaceAll(strings.ToLower(item.Data["domains"]), ",", " "))
		}
		if console.URL != "" {
			consoles = append(consoles, console)
		}
	}
	return consoles, nil
}

// URLs has each address once.
func (c Consoles) URLs() (addresses []string) {
	for _, console := range c {
		if !slices.Contains(addresses, console.URL) {
			addresses = append(addresses, console.URL)
		}
	}
	return addresses
}

// Serving is the console to which a domain's hosts lead, or nil. Of several it is the oldest, so that a newcomer takes no class over.
func (c Consoles) Serving(domain v1alpha1.DNSName) *Console {
	if i := slices.IndexFunc(c, func(console Console) bool { return slices.Contains(console.Domains, string(domain)) }); i >= 0 {
		return &c[i]
	}
	return nil
}

// URLFor is the address at which a class of this domain signs in: that of the console which serves the domain, or else of the only one.
// It is empty if there is no telling.
func (c Consoles) URLFor(domain v1alpha1.DNSName) string {
	if console := c.Serving(domain); console != nil {
		return console.URL
	}
	if addresses := c.URLs(); len(addresses) == 1 {
		return addresses[0]
	}
	return ""
}
