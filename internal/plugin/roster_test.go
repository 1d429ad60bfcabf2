package plugin

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"k8s.io/cli-runtime/pkg/genericiooptions"
)

func TestRosterCheckNamesAndObeysItsFlags(t *testing.T) {
	const logins, polish = "Name,Login\nAda,ada\n", "Name,Email\n\xa3ucja,l@example.org\n"
	for name, test := range map[string]struct {
		file, flag  string
		exit        int
		out, errOut string
	}{
		"logins alone":        {file: logins, exit: 1, errOut: "(--email-domain DOMAIN)"},
		"logins and a domain": {file: logins, flag: "--email-domain=example.org", out: "ada@example.org,Ada", errOut: "added @example.org"},
		"a guess":             {file: polish, out: "l@example.org", errOut: "(--encoding NAME)"},
		"an encoding":         {file: polish, flag: "--encoding=windows-1250", out: "l@example.org,Łucja"},
		"an unknown encoding": {file: polish, flag: "--encoding=polish", exit: 1, errOut: `"polish" is not a known encoding`},
	} {
		t.Run(name, func(t *testing.T) {
			streams, in, out, errOut := genericiooptions.NewTestIOStreams()
			in.WriteString(test.file)
			args := []string{"roster", "check", "-"}
			if test.flag != "" {
				args = append(args, test.flag)
			}
			assert.Equal(t, test.exit, Run(t.Context(), args, streams))
			assert.Contains(t, out.String(), test.out)
			assert.Contains(t, errOut.String(), test.errOut)
		})
	}
}
