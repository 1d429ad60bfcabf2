package hostroute

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

// Options say where the Routes are kept, and what they look like.
type Options struct {
	// Namespace is the console's own. It holds the Routes, and the objects that the other options name.
	Namespace string
	// Service is the console's, to which every Route leads.
	Service string
	// Owner is the Role that owns the Routes, so that Kubernetes removes them with it.
	Owner string
	// Certificate, unless empty, is the Secret that the router serves in place of its own certificate.
	Certificate string
	// Annotations, each KEY=VALUE, add to the default ones or replace them.
	Annotations []string
}

// BindFlags declares a flag for each option.
func (o *Options) BindFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.Service, "route-service", "", "keep an OpenShift Route for each host of the front door, which leads to this Service")
	flags.StringVar(&o.Namespace, "route-namespace", "", "the namespace of that Service and of those Routes")
	flags.StringVar(&o.Owner, "route-owner", "", "the Role that owns those Routes, so that they are removed with it")
	flags.StringVar(&o.Certificate, "route-certificate", "", "the Secret with those Routes' certificate (default: the router's own)")
	flags.StringArrayVar(&o.Annotations, "route-annotation", nil, "an annotation of those Routes, as KEY=VALUE; may be repeated")
}

// Enabled reports whether any option is set. Keep refuses an incomplete set.
func (o Options) Enabled() bool {
	return o.Service != "" || o.Namespace != "" || o.Owner != "" || o.Certificate != "" || len(o.Annotations) > 0
}

func (o Options) validate() error {
	if o.Service == "" || o.Namespace == "" || o.Owner == "" {
		return errors.New("to keep Routes, set all of --route-service, --route-namespace and --route-owner")
	}
	for _, annotation := range o.Annotations {
		if key, _, ok := strings.Cut(annotation, "="); !ok || key == "" {
			return fmt.Errorf("--route-annotation is %q; give KEY=VALUE", annotation)
		}
	}
	return nil
}
