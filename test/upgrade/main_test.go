// Package upgrade tests this version against the last release, whose programs it builds from git history, and against
// the golden copies of what every release stored. It runs a real API server and real controllers, and needs no root.
package upgrade

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const operatorProgram, pluginProgram, consoleProgram = "qiskit-operator", "kubectl-qiskit", "qiskit-console"

// build is a version's sources, and the directory of the programs that were made from them.
type build struct {
	harness.Release
	bin string
}

func (b build) program(name string) string { return filepath.Join(b.bin, name) }

// notebookImage is the operator's default, which each version changes.
func (b build) notebookImage() string { return "notebook:" + b.Version }

var released, current build

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m *testing.M) error {
	dir, err := os.MkdirTemp("", "qiskit-upgrade")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if released, err = buildReleased(filepath.Join(dir, "released")); err != nil {
		return err
	}
	if current, err = buildCurrent(filepath.Join(dir, "current")); err != nil {
		return err
	}
	if released.Version == current.Version {
		return fmt.Errorf("version %s is released; put the next one in VERSION, and run `make generated`", current.Version)
	}
	m.Run()
	return nil
}

// buildReleased builds as the release's Dockerfile did.
func buildReleased(bin string) (build, error) {
	release, err := harness.LastRelease()
	if err == nil {
		_, err = harness.Output("env", "CGO_ENABLED=0", "GOBIN="+bin, "go", "-C", release.Dir, "install", "-trimpath", "-buildvcs=false", "-ldflags=-s -w", "./cmd/...")
	}
	return build{release, bin}, err
}

func buildCurrent(bin string) (build, error) {
	release, err := harness.Checkout()
	if err == nil {
		_, err = testenv.Install(bin, "...")
	}
	return build{release, bin}, err
}
