package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// Install runs `go install` on one of our commands, and returns the binary's path in dir.
// It has the race detector only with RACE_PROGRAMS=1, since that makes Helm several times slower.
func Install(dir, command string) (string, error) {
	args := []string{"GOBIN=" + dir, "CGO_ENABLED=0", "go", "install"}
	if os.Getenv("RACE_PROGRAMS") == "1" {
		args = []string{"GOBIN=" + dir, "CGO_ENABLED=1", "go", "install", "-race"}
	}
	_, err := harness.Output("env", append(args, "./cmd/"+command)...)
	return filepath.Join(dir, command), err
}

// Operator says how to run an operator process.
type Operator struct {
	Binary string
	// Config is the API server, or a Proxy of it.
	Config *rest.Config
	// Namespace is WATCH_NAMESPACE.
	Namespace string
	Args, Env []string
}

// Process is a running operator.
type Process struct {
	command *exec.Cmd
	logPath string
	exited  chan struct{}
}

// Start runs the operator in an empty directory until the test ends. A data
// race or a panic in it fails the test, and a failed test shows its log.
func (o Operator) Start(t testing.TB) *Process {
	t.Helper()
	p := &Process{logPath: filepath.Join(t.TempDir(), "log"), exited: make(chan struct{})}
	logFile, err := os.Create(p.logPath)
	require.NoError(t, err)
	defer logFile.Close()

	p.command = exec.Command(o.Binary, append([]string{"--health-probe-bind-address=0"}, o.Args...)...)
	p.command.Dir, p.command.Stdout, p.command.Stderr = t.TempDir(), logFile, logFile
	p.command.Env = append([]string{"KUBECONFIG=" + Kubeconfig(t, o.Config), "WATCH_NAMESPACE=" + o.Namespace}, o.Env...)
	require.NoError(t, p.command.Start())
	go func() {
		_ = p.command.Wait() // Being killed is the usual end.
		close(p.exited)
	}()
	t.Cleanup(func() {
		p.Kill()
		log := p.Log()
		assert.NotRegexp(t, `DATA RACE|panic`, log)
		if t.Failed() {
			t.Logf("The operator's log ends:\n%s", log[max(0, len(log)-4000):])
		}
	})
	return p
}

// Kill is `kill -9`.
func (p *Process) Kill() { p.end(syscall.SIGKILL) }

// Stop asks the operator to shut down, and waits for that.
func (p *Process) Stop() { p.end(syscall.SIGTERM) }

func (p *Process) end(signal os.Signal) {
	_ = p.command.Process.Signal(signal) // It may have ended already.
	<-p.exited
}

// Pause freezes the operator while do runs.
func (p *Process) Pause(t testing.TB, do func()) {
	t.Helper()
	require.NoError(t, p.command.Process.Signal(syscall.SIGSTOP))
	do()
	require.NoError(t, p.command.Process.Signal(syscall.SIGCONT))
}

// Exited reports whether the process has ended, for whatever reason.
func (p *Process) Exited() bool {
	select {
	case <-p.exited:
		return true
	default:
		return false
	}
}

// WasKilled reports whether the process has ended by Kill, and not by itself.
func (p *Process) WasKilled() bool {
	if !p.Exited() {
		return false
	}
	status, _ := p.command.ProcessState.Sys().(syscall.WaitStatus)
	return status.Signal() == syscall.SIGKILL
}

// PID is the process's ID.
func (p *Process) PID() int { return p.command.Process.Pid }

// Log is all that the operator has printed.
func (p *Process) Log() string {
	data, _ := os.ReadFile(p.logPath)
	return string(data)
}

// Kubeconfig writes config to a file that lasts as long as the test.
func Kubeconfig(t testing.TB, config *rest.Config) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "kubeconfig")
	require.NoError(t, clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"test": {Server: config.Host, CertificateAuthorityData: config.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"test": {ClientCertificateData: config.CertData, ClientKeyData: config.KeyData, Token: config.BearerToken}},
		Contexts:       map[string]*clientcmdapi.Context{"test": {Cluster: "test", AuthInfo: "test"}},
		CurrentContext: "test",
	}, path))
	return path
}
