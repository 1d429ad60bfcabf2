// Package property runs property tests so that they give the same result every time.
package property

import (
	"flag"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

// Check is rapid.Check with a fixed seed and number of cases. The flags -rapid.seed and -rapid.checks override them.
func Check(t *testing.T, cases int, property func(*rapid.T)) {
	t.Helper()
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": strconv.Itoa(cases), "rapid.nofailfile": "true"} {
		if setting := flag.Lookup(name); setting.Value.String() == setting.DefValue {
			require.NoError(t, setting.Value.Set(value))
			t.Cleanup(func() { require.NoError(t, setting.Value.Set(setting.DefValue)) })
		}
	}
	rapid.Check(t, property)
}
