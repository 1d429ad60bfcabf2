package operator

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/metrics"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/transfer"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

// Options are the operator's settings.
type Options struct {
	Metrics         metrics.Endpoint
	ProbeAddress    string
	ProfileAddress  string
	LeaderElect     bool
	LeaderNamespace string
	WatchesFile     string
	// Namespaces are the namespaces to serve. Empty means all.
	Namespaces []string
	// StudentNamespaces are those whose classes may have a namespace made for each student.
	StudentNamespaces []string
	Defaults          values.Defaults
	Transfers         transfer.Settings
	passProxy         bool
}

// BindFlags declares the flags.
func (o *Options) BindFlags(flags *pflag.FlagSet) {
	o.Defaults = values.BuiltIn()
	flags.StringVar(&o.Metrics.Address, "metrics-bind-address", "0", "address of the metrics endpoint, such as :8443; 0 turns it off")
	flags.BoolVar(&o.Metrics.Secure, "metrics-secure", true, "serve metrics over HTTPS, and only for a token that may get /metrics")
	flags.StringVar(&o.Metrics.CertDir, "metrics-cert-dir", "", "directory with tls.crt and tls.key for the metrics (default: a self-signed certificate)")
	flags.StringVar(&o.ProbeAddress, "health-probe-bind-address", ":8081", "address of /healthz and /readyz; 0 turns them off")
	flags.StringVar(&o.ProfileAddress, "pprof-bind-address", "0", "address of Go's profiler, which has no authentication; 0 turns it off")
	flags.BoolVar(&o.LeaderElect, "leader-elect", false, "elect a leader, so that several replicas can run")
	flags.StringVar(&o.LeaderNamespace, "leader-election-namespace", "", "namespace of the leader's lease (default: the pod's)")
	flags.StringVar(&o.WatchesFile, "watches-file", "", "a watches.yaml to use instead of the built-in one")
	flags.StringSliceVar(&o.StudentNamespaces, "student-namespaces", nil, "the namespaces whose classes may use namespacePerStudent")

	flags.Var(resourceList(o.Defaults.Requests), "default-requests", "requests for a resource that a playground does not name, as cpu=500m,memory=1Gi; cpu=none removes one")
	flags.Var(resourceList(o.Defaults.Limits), "default-limits", "limits for a resource that a playground does not name, in the same form")
	flags.Int32Var(&o.Defaults.MaxWorkers, "max-workers", o.Defaults.MaxWorkers, "the most Dask workers that a playground gets")
	flags.IntVar(&o.Transfers.Max, "max-transfers", 4, "the most transfers that run at once; background ones leave one place free")
	o.Transfers.Resources = transfer.DefaultResources()
	flags.Var(resourceList(o.Transfers.Resources.Requests), "transfer-requests", "requests of a transfer's Job, in the same form")
	flags.Var(resourceList(o.Transfers.Resources.Limits), "transfer-limits", "limits of a transfer's Job, in the same form")
	flags.BoolVar(&o.passProxy, "pass-proxy", false, "give playgrounds the operator's own HTTP_PROXY, HTTPS_PROXY and NO_PROXY, unless an address has credentials")
	flags.Var(quantity{&o.Defaults.StorageSize}, "default-storage-size", "size of a new claim")
	flags.StringVar(&o.Defaults.StorageClass, "default-storage-class", "", "class of a new claim (default: the cluster's)")
	flags.StringVar((*string)(&o.Defaults.PullPolicy), "default-pull-policy", string(o.Defaults.PullPolicy), "Always, IfNotPresent or Never")
}

// fromEnvironment matches the flags that have a variable, as --default-limits has QISKIT_DEFAULT_LIMITS.
var fromEnvironment = regexp.MustCompile(`^(default-|max-|transfer-|pass-proxy$|student-namespaces$)`)

// Complete reads the environment, which is all that OLM can set. A flag that was given wins over its variable.
func (o *Options) Complete(flags *pflag.FlagSet, getenv func(string) string) error {
	var failure error
	flags.VisitAll(func(flag *pflag.Flag) {
		variable := "QISKIT_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if value := getenv(variable); value != "" && !flag.Changed && fromEnvironment.MatchString(flag.Name) {
			if err := flag.Value.Set(value); err != nil {
				failure = fmt.Errorf("%s: %w", variable, err)
			}
		}
	})
	if o.passProxy {
		o.Defaults.Proxy = values.ProxyFrom(getenv)
	}
	if o.Transfers.Max < 1 {
		failure = cmp.Or(failure, fmt.Errorf("--max-transfers is %d; it must be at least 1", o.Transfers.Max))
	}
	if err := values.RequestsFit(o.Transfers.Resources.Requests, o.Transfers.Resources.Limits); err != nil {
		failure = cmp.Or(failure, fmt.Errorf("transfers' resources: %w", err))
	}
	o.Defaults.Image, o.Transfers.Image = getenv("RELATED_IMAGE_NOTEBOOK"), getenv("RELATED_IMAGE_TRANSFER")
	o.Namespaces = strings.FieldsFunc(getenv("WATCH_NAMESPACE"), func(r rune) bool { return r == ',' || r == ' ' })
	if len(o.StudentNamespaces) > 0 && len(o.Namespaces) > 0 {
		failure = cmp.Or(failure, errors.New("--student-namespaces needs an operator that serves all namespaces; remove it, or unset WATCH_NAMESPACE"))
	}
	return cmp.Or(failure, o.Defaults.Validate())
}

// resourceList is a flag that changes the resources that it names and keeps the others.
type resourceList corev1.ResourceList

func (resourceList) Type() string { return "resources" }

func (l resourceList) String() string {
	var pairs []string
	for _, name := range slices.Sorted(maps.Keys(l)) {
		pairs = append(pairs, string(name)+"="+new(l[name]).String())
	}
	return strings.Join(pairs, ",")
}

func (l resourceList) Set(text string) error {
	for pair := range strings.SplitSeq(text, ",") {
		name, amount, found := strings.Cut(strings.TrimSpace(pair), "=")
		if !found || name == "" {
			return fmt.Errorf("%q is not NAME=AMOUNT; write it like cpu=500m,memory=1Gi", pair)
		}
		if amount == "none" {
			delete(l, corev1.ResourceName(name))
			continue
		}
		parsed, err := v1alpha1.Amount(amount).Quantity()
		if err != nil {
			return err
		}
		l[corev1.ResourceName(name)] = parsed
	}
	return nil
}

type quantity struct{ *resource.Quantity }

func (quantity) Type() string { return "amount" }

func (q quantity) Set(text string) (err error) {
	*q.Quantity, err = v1alpha1.Amount(text).Quantity()
	return err
}
