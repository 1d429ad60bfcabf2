package operator

import (
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func parse(args string, env map[string]string) (Options, error) {
	var options Options
	flags := pflag.NewFlagSet("test", pflag.ContinueOnError)
	flags.Usage = func() {}
	options.BindFlags(flags)
	if err := flags.Parse(strings.Fields(args)); err != nil {
		return options, err
	}
	err := options.Complete(flags, func(name string) string { return env[name] })
	return options, err
}

func TestAFlagBeatsItsVariable(t *testing.T) {
	options, err := parse("--default-limits=memory=4Gi", map[string]string{
		"QISKIT_DEFAULT_LIMITS": "memory=1Gi", "QISKIT_DEFAULT_REQUESTS": "cpu=none, memory=1Gi", "WATCH_NAMESPACE": "a, b",
	})
	require.NoError(t, err)
	assert.Equal(t, "cpu=2,memory=4Gi", resourceList(options.Defaults.Limits).String())
	assert.Equal(t, "memory=1Gi", resourceList(options.Defaults.Requests).String())
	assert.Equal(t, []string{"a", "b"}, options.Namespaces)
}

func TestBadDefaultsStopTheStart(t *testing.T) {
	for args, want := range map[string]string{
		"--default-limits=memory":        "NAME=AMOUNT",
		"--default-limits=memory=2GB":    "like 2, 500m or 2Gi",
		"--default-limits=memory=128Mi":  "above its limit",
		"--default-storage-size=0":       "more than zero",
		"--default-pull-policy=whenever": "IfNotPresent",
	} {
		_, err := parse(args, nil)
		require.ErrorContains(t, err, want, args)
	}
	_, err := parse("", map[string]string{"QISKIT_DEFAULT_STORAGE_SIZE": "big"})
	assert.ErrorContains(t, err, "QISKIT_DEFAULT_STORAGE_SIZE")
}
