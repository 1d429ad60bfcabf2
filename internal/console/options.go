package console

import (
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/hostroute"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/mail"
)

// Options are the console's settings.
type Options struct {
	// URL is the origin at which browsers reach the console.
	URL string
	// Namespaces hold the classrooms and the playgrounds that it serves.
	Namespaces []string
	// SessionKey signs cookies. Replicas that share it share their sessions.
	SessionKey string
	// PlaygroundPort, unless 0, replaces the port in the playgrounds' addresses.
	PlaygroundPort uint16
	// Domains are those whose hosts lead to the front door.
	Domains []string
	Routes  hostroute.Options
	OIDC    OIDCOptions
	Mail    mail.Server
	Log     *slog.Logger
}

// OIDCOptions name an OpenID Connect provider. Without an Issuer, people sign in by link only.
type OIDCOptions struct {
	Issuer, ClientID, ClientSecret string
	// Name is what the sign-in button calls the provider.
	Name string
	// TrustEmail takes an address as verified if the provider says neither that it is nor that it is not.
	TrustEmail bool
}

// sharedEntraIssuer matches the issuers of Microsoft Entra ID that are no one organisation's.
var sharedEntraIssuer = regexp.MustCompile(`(?i)^https://login\.microsoftonline\.[a-z]+/(common|organizations|consumers)(/|$)`)

// BindFlags declares a flag for each option that is not a secret.
func (o *Options) BindFlags(flags *pflag.FlagSet) {
	flags.StringVar(&o.URL, "url", "", "the address at which browsers reach the console, such as https://lab.example.edu")
	flags.StringSliceVar(&o.Namespaces, "namespaces", nil, "the namespaces of the classrooms and of their students")
	flags.Uint16Var(&o.PlaygroundPort, "playground-port", 0, "the port at which browsers reach playgrounds, if it is not the one in their status")
	flags.StringSliceVar(&o.Domains, "domains", nil, "the domains of classes with access: Console, such as lab.example.edu, whose hosts lead here")
	o.Routes.BindFlags(flags)
	o.Mail.BindFlags(flags)
	flags.StringVar(&o.OIDC.Issuer, "oidc-issuer", "", "the OpenID Connect provider (default: sign-in by link only)")
	flags.StringVar(&o.OIDC.ClientID, "oidc-client-id", "", "the console's client ID at that provider")
	flags.StringVar(&o.OIDC.Name, "oidc-name", "your institution", "what the sign-in button calls that provider")
	flags.BoolVar(&o.OIDC.TrustEmail, "oidc-trust-email", false, "take an address as verified if that provider does not say; only for one whose users cannot choose their address")
}

// complete checks the options, leaves URL with no slash at its end, and returns it parsed.
func (o *Options) complete() (*url.URL, error) {
	o.URL = strings.TrimSuffix(o.URL, "/")
	origin, err := url.Parse(o.URL)
	if err != nil || !isWebAddress(origin) || o.URL != origin.Scheme+"://"+origin.Host {
		return nil, fmt.Errorf("--url is %q; give a scheme and a host with no path, such as https://lab.example.edu", o.URL)
	}
	return origin, o.check()
}

func (o *Options) check() error {
	for _, domain := range o.Domains {
		if validation.IsDNS1123Subdomain(domain) != nil {
			return fmt.Errorf("--domains has %q; give a class's domain in lower case, with no scheme, port or asterisk, such as lab.example.edu", domain)
		}
	}
	switch {
	case len(o.Namespaces) == 0 || slices.Contains(o.Namespaces, ""):
		return errors.New("name the namespaces to serve in --namespaces")
	case len(o.SessionKey) < 32:
		return errors.New("set QISKIT_SESSION_KEY to at least 32 random characters")
	case (o.OIDC.Issuer == "") != (o.OIDC.ClientID == ""):
		return errors.New("set both --oidc-issuer and --oidc-client-id, or neither")
	case o.OIDC.TrustEmail && o.OIDC.Issuer == "":
		return errors.New("--oidc-trust-email is about a provider; set --oidc-issuer too")
	case o.OIDC.TrustEmail && sharedEntraIssuer.MatchString(o.OIDC.Issuer):
		return fmt.Errorf("--oidc-trust-email cannot trust %s, where anyone can have an account; use your tenant's issuer, https://login.microsoftonline.com/TENANT-ID/v2.0", o.OIDC.Issuer)
	default:
		return o.Mail.Check()
	}
}

func isWebAddress(address *url.URL) bool {
	return (address.Scheme == "https" || address.Scheme == "http") && address.Hostname() != ""
}
