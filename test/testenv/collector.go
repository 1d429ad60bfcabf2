package testenv

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/client-go/rest"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// StartGarbageCollector runs kube-controller-manager with only that controller
// until the test ends. It is slow to notice a new CRD, so install those first.
func StartGarbageCollector(t testing.TB, config *rest.Config) {
	t.Helper()
	StartControllers(t, config, "garbage-collector-controller")
}

// StartControllers runs kube-controller-manager with these controllers until the test ends.
func StartControllers(t testing.TB, config *rest.Config, controllers ...string) {
	t.Helper()
	tools, err := harness.Tools("control-plane")
	require.NoError(t, err)
	var log bytes.Buffer
	command := exec.Command(filepath.Join(tools, "kube-controller-manager"), "--kubeconfig="+Kubeconfig(t, config),
		"--controllers="+strings.Join(controllers, ","), "--leader-elect=false", "--secure-port=0", "--kube-api-qps=200", "--kube-api-burst=400")
	command.Stderr = &log
	require.NoError(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Kill() // It may have ended by itself, which its log shows.
		_ = command.Wait()
		if t.Failed() {
			t.Logf("The controller manager's log ends:\n%s", log.Bytes()[max(0, log.Len()-1000):])
		}
	})
}
