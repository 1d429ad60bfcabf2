//go:build e2e

package e2e

import (
	"bufio"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/yaml"

	project "github.com/qiskit-playground/qiskit-playground-operator"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// installPlugin packages the plugin and unpacks it as krew would. It returns the directory to put on PATH.
func installPlugin(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	outputOf(t, "make", "plugin-package", "DIST="+dir, "PLUGIN_PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH)
	var manifest struct {
		Spec struct {
			Version   string
			Platforms []struct{ URI, SHA256, Bin string }
		}
	}
	require.NoError(t, yaml.Unmarshal(readFile(t, filepath.Join(dir, "qiskit.yaml")), &manifest))
	require.Equal(t, "v"+project.Version(), manifest.Spec.Version)
	platform := manifest.Spec.Platforms[0]
	archive := filepath.Join(dir, path.Base(platform.URI))
	require.Equal(t, platform.SHA256, fmt.Sprintf("%x", sha256.Sum256(readFile(t, archive))))
	outputOf(t, "tar", "-xzf", archive, "-C", dir)
	require.FileExists(t, filepath.Join(dir, platform.Bin))
	return dir
}

func outputOf(t testing.TB, program string, args ...string) string {
	t.Helper()
	output, err := harness.Output(program, args...)
	require.NoError(t, err)
	return output
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return data
}

// packagedPlugin is `kubectl qiskit` in one namespace, for a user who has only the role "edit" there.
type packagedPlugin struct {
	*harness.Namespace
	bin string
	// browser is BROWSER. It is always set, so that no test opens the developer's own.
	browser string
}

func newPlugin(t *testing.T, bin string) *packagedPlugin {
	t.Helper()
	return pluginIn(newNamespace(t), bin)
}

func pluginIn(n *harness.Namespace, bin string) *packagedPlugin {
	n.T.Helper()
	n.Create(&rbacv1.RoleBinding{
		ObjectMeta: n.Meta("kim"),
		RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: "edit"},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.UserKind, Name: "kim"}},
	})
	return &packagedPlugin{Namespace: n, bin: bin, browser: "false"}
}

func (p *packagedPlugin) command(args ...string) *exec.Cmd {
	command := exec.CommandContext(p.T.Context(), "kubectl", append([]string{"qiskit", "--namespace", p.Name, "--as", "kim"}, args...)...)
	command.Env = append(os.Environ(), "KUBECONFIG="+kubeconfig, "BROWSER="+p.browser, "PATH="+p.bin+":"+os.Getenv("PATH"))
	return command
}

// try logs the command's time and peak memory, which no test asserts.
func (p *packagedPlugin) try(args ...string) (stdout, stderr string, err error) {
	p.T.Helper()
	var out, errOut strings.Builder
	command := p.command(args...)
	command.Stdout, command.Stderr = &out, &errOut
	start := time.Now()
	require.NoError(p.T, command.Start())
	peak := watchPeakMemory(command.Process.Pid)
	err = command.Wait()
	cpu := command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	p.T.Logf("%s: %.1f s, %.1f s of CPU, peak RSS %s", strings.Join(args, " "), time.Since(start).Seconds(), cpu.Seconds(), <-peak)
	return out.String(), errOut.String(), err
}

// watchPeakMemory delivers a process's last VmHWM once it has ended. The figure
// that wait returns would include the test's own memory, from before the exec.
func watchPeakMemory(pid int) <-chan string {
	peak := make(chan string, 1)
	go func() {
		for last := "unknown"; ; time.Sleep(50 * time.Millisecond) {
			status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
			_, rest, found := strings.Cut(string(status), "VmHWM:")
			if !found {
				peak <- last
				return
			}
			line, _, _ := strings.Cut(rest, "\n")
			last = strings.TrimSpace(line)
		}
	}()
	return peak
}

// run returns what a command that must succeed prints as its result.
func (p *packagedPlugin) run(args ...string) string {
	p.T.Helper()
	stdout, stderr, err := p.try(args...)
	require.NoError(p.T, err, stderr)
	return strings.TrimSpace(stdout)
}

// fails runs a command that must fail, saying why.
func (p *packagedPlugin) fails(why string, args ...string) {
	p.T.Helper()
	_, stderr, err := p.try(args...)
	require.Error(p.T, err, stderr)
	assert.Contains(p.T, stderr, why)
}

// runUntil starts a command, and returns once it has printed a line that holds text.
// end sends it a signal, and waits for it.
func (p *packagedPlugin) runUntil(text string, args ...string) (printed string, end func(syscall.Signal) error) {
	p.T.Helper()
	command := p.command(args...)
	pipe, err := command.StdoutPipe()
	require.NoError(p.T, err)
	command.Stderr = command.Stdout
	require.NoError(p.T, command.Start())
	for lines := bufio.NewReader(pipe); !strings.Contains(printed, text); {
		line, err := lines.ReadString('\n')
		printed += line
		require.NoError(p.T, err, "it ended without printing %q:\n%s", text, printed)
	}
	return printed, func(signal syscall.Signal) error {
		_ = command.Process.Signal(signal) // It may have ended by itself.
		_, _ = io.Copy(io.Discard, pipe)
		return command.Wait()
	}
}

// python runs a program in a playground's pod, and returns what it printed.
func (p *packagedPlugin) python(name, program string) string {
	p.T.Helper()
	return outputOf(p.T, "kubectl", "exec", "--kubeconfig", kubeconfig, "--namespace", p.Name, awaitPod(p.Namespace, name, ready).Name, "--container", "qiskit", "--", "python3", "-c", program)
}

// assertStatus checks how a command of the plugin ended.
func assertStatus(t testing.TB, want int, err error) {
	t.Helper()
	var exited *exec.ExitError
	require.ErrorAs(t, err, &exited)
	assert.Equal(t, want, exited.ExitCode())
}

// writeNotebook saves code cells as work.ipynb in a new folder. A first line of "# TAG" gives a cell that tag.
func writeNotebook(t testing.TB, sources ...string) string {
	t.Helper()
	var cells []map[string]any
	for _, source := range sources {
		tags := []string{}
		if rest, tagged := strings.CutPrefix(source, "# "); tagged {
			tags = strings.Fields(rest)[:1]
		}
		cells = append(cells, map[string]any{"cell_type": "code", "metadata": map[string]any{"tags": tags}, "source": source, "outputs": []any{}, "execution_count": nil})
	}
	data, err := json.Marshal(map[string]any{"nbformat": 4, "nbformat_minor": 4, "metadata": struct{}{}, "cells": cells})
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "work.ipynb")
	require.NoError(t, os.WriteFile(path, data, 0o644))
	return path
}

// awaitFile is Python that waits, in silence, until the test makes a file.
func awaitFile(name string) string {
	return fmt.Sprintf("import os, time\nwhile not os.path.exists(%q): time.sleep(0.1)", name)
}

// runID finds the ID of the run that a command started.
func runID(t testing.TB, printed string) string {
	t.Helper()
	match := regexp.MustCompile(`Started the run (\S+)\.`).FindStringSubmatch(printed)
	require.NotNil(t, match, printed)
	return match[1]
}

// printedIn returns what each cell of a notebook that the plugin wrote has printed.
func printedIn(t testing.TB, data []byte) (printed []string) {
	t.Helper()
	var notebook struct {
		Cells []struct{ Outputs []struct{ Text []string } }
	}
	require.NoError(t, json.Unmarshal(data, &notebook))
	for _, cell := range notebook.Cells {
		var text []string
		for _, output := range cell.Outputs {
			text = append(text, output.Text...)
		}
		printed = append(printed, strings.Join(text, ""))
	}
	return printed
}
