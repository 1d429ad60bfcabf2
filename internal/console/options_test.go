package console

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyOneOrganisationsIssuerCanBeTrusted(t *testing.T) {
	for issuer, advice := range map[string]string{
		"": "set --oidc-issuer too",
		"https://login.microsoftonline.com/common/v2.0":                               "your tenant's issuer",
		"https://login.microsoftonline.com/organizations/v2.0":                        "your tenant's issuer",
		"https://login.microsoftonline.com/aaaabbbb-0000-cccc-1111-dddd2222eeee/v2.0": "",
		"https://login.example.edu/common":                                            "",
	} {
		options, flags := Options{SessionKey: strings.Repeat("k", 32)}, pflag.NewFlagSet("", pflag.ContinueOnError)
		options.BindFlags(flags)
		args := []string{"--url=" + consoleURL, "--namespaces=lab", "--oidc-trust-email"}
		if issuer != "" {
			args = append(args, "--oidc-issuer="+issuer, "--oidc-client-id=42")
		}
		require.NoError(t, flags.Parse(args))
		if _, err := options.complete(); advice == "" {
			assert.NoError(t, err, issuer)
		} else {
			assert.ErrorContains(t, err, advice, issuer)
		}
	}
}
