//go:build e2e && workbench

package e2e

import (
	"bufio"
	"encoding/json"
	"io"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestWorkbenchRuns(t *testing.T) {
	t.Parallel()
	bin := installPlugin(t)
	for name, test := range map[string]func(*packagedPlugin){
		"how a terminal goes":  runOutlivesItsTerminal,
		"a laptop that sleeps": runCountsAsUseWithNobodyAttached,
		"a restart":            runIsCutShort,
		"outputs":              runSavesOutputsAsLabWould,
		"files":                runOverwritesNoFileUnasked,
	} {
		for flavour, image := range map[string]string{"ours": notebookImage, "docker-stacks": legacyImage} {
			t.Run(name+" on "+flavour, func(t *testing.T) {
				t.Parallel()
				p := newPlugin(t, bin)
				p.CreatePlayground("lab", spec(small, "image: "+image, "storage: {}"))
				test(p)
			})
		}
	}
	t.Run("a full home", func(t *testing.T) {
		t.Parallel()
		needsLocalNode(t, "its storage class tiny")
		p := newPlugin(t, bin)
		p.CreatePlayground("lab", spec(small, "storage: {size: 64Mi, storageClassName: tiny}"))
		runOutlastsAFullHome(p)
	})
}

func (p *packagedPlugin) assertNoKernel() {
	p.T.Helper()
	assert.Equal(p.T, "0", p.run("exec", "lab", "--", "sh", "-c", "grep -l 'ipykernel_launche[r]' /proc/[0-9]*/cmdline | wc -l"))
}

func runOutlivesItsTerminal(p *packagedPlugin) {
	t := p.T
	path := writeNotebook(t, "print('first')", "print('second')\n"+awaitFile("never"), "print('third')")
	before := readFile(t, path)
	id := p.run("run", "lab", path, "--detach")
	attach := []string{"run", "lab", path, "--attach", id}
	for _, signal := range []syscall.Signal{syscall.SIGHUP, syscall.SIGTERM, syscall.SIGKILL} {
		_, end := p.runUntil("second", attach...)
		require.Error(t, end(signal))
	}
	reader, writer, err := os.Pipe()
	require.NoError(t, err)
	defer writer.Close()
	require.NoError(t, reader.Close())
	var stderr strings.Builder
	piped := p.command(attach...)
	piped.Stdout, piped.Stderr = writer, &stderr
	assertStatus(t, 1, piped.Run())
	assert.Contains(t, stderr.String(), "--attach "+id)

	assert.Regexp(t, id+` +Running +2/3 .* qiskit-runs/`+id+"/work.ipynb", p.run("runs", "lab"))
	assert.Equal(t, before, readFile(t, path))
	inLab, err := connect(p.Namespace, "lab").ReadFile(bounded(t), "qiskit-runs/"+id+"/work.ipynb")
	require.NoError(t, err)
	assert.Contains(t, string(inLab), `"second\n"`)

	_, end := p.runUntil("second", append(attach, "--fetch", "qiskit-runs/"+id+"/run.json")...)
	assertStatus(t, 130, end(syscall.SIGINT))
	assert.FileExists(t, filepath.Join(filepath.Dir(path), "qiskit-runs", id, "run.json"), "a cancelled run's files are fetched too")
	assert.Equal(t, []string{"first\n", "second\n", ""}, printedIn(t, readFile(t, path)))
	assert.Regexp(t, id+` +Cancelled`, p.run("runs", "lab"))
	p.assertNoKernel()
}

// relay leads a port of 127.0.0.1 to the API server, until cut is called.
func relay(t testing.TB) (flags []string, cut func()) {
	server, err := url.Parse(restConfig.Host)
	require.NoError(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	lost := make(chan struct{})
	cut = sync.OnceFunc(func() {
		listener.Close()
		close(lost)
	})
	t.Cleanup(cut)
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			go func() {
				defer near.Close()
				if far, err := net.Dial("tcp", server.Host); err == nil {
					defer far.Close()
					go func() { _, _ = io.Copy(far, near) }()
					go func() { _, _ = io.Copy(near, far) }()
					<-lost
				}
			}()
		}
	}()
	return []string{"--server", "https://" + listener.Addr().String(), "--tls-server-name", server.Hostname()}, cut
}

func runCountsAsUseWithNobodyAttached(p *packagedPlugin) {
	const timeout = 10 * time.Second
	t := p.T
	path := writeNotebook(t, awaitFile("go"), "print('done')")
	flags, cut := relay(t)
	command := p.command(append(flags, "run", "lab", path)...)
	stderr, err := command.StderrPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	var said string
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		if said += lines.Text() + "\n"; lines.Text() == "Running cell 1." {
			cut()
		}
	}
	assertStatus(t, 1, command.Wait())
	id := runID(t, said)
	assert.Contains(t, said, "detached from the run "+id)

	p.PatchPlayground("lab", "spec: {idleTimeout: "+timeout.String()+"}")
	longAfter := time.Now().Add(3 * timeout)
	harness.Await(p.Namespace, "lab", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		require.NotNil(c, playground.Status.LastActivity)
		assert.True(c, playground.Status.LastActivity.After(longAfter))
	})
	p.run("exec", "lab", "--", "touch", "go")
	awaitIdleStop(p.Namespace, "lab")

	assert.Regexp(t, id+` +Succeeded +2/2`, p.run("runs", "lab"))
	assert.Equal(t, "done", p.run("run", "lab", path, "--attach", id))
	assert.Equal(t, []string{"", "done\n"}, printedIn(t, readFile(t, path)))
	assert.True(t, harness.Get[v1alpha1.QiskitPlayground](p.Namespace, "lab").WantsStop(), "picking a run up starts nothing")
}

// killRunner ends the one program of the plugin's that the container's first process has adopted.
const killRunner = `
import os
def is_runner(pid):
    return "stdin.buffer" in open(f"/proc/{pid}/cmdline").read()
[runner] = filter(is_runner, open("/proc/1/task/1/children").read().split())
os.kill(int(runner), 9)
`

func runIsCutShort(p *packagedPlugin) {
	t := p.T
	sources := []string{"print('first')", "# raises-exception\nprint('second')\n" + awaitFile("never"), "print('third')"}
	path := writeNotebook(t, sources...)
	printed, end := p.runUntil("second", "run", "lab", path)
	p.run("restart", "lab")
	assertStatus(t, 1, end(0))
	want := []string{"first\n", "second\n", ""}
	assert.Equal(t, want, printedIn(t, readFile(t, path)))
	p.fails("cut short in cell 2", "run", "lab", path, "--attach", runID(t, printed))

	// This time nothing has a moment to save.
	path = writeNotebook(t, sources...)
	printed, end = p.runUntil("second", "run", "lab", path)
	require.Error(t, end(syscall.SIGHUP))
	p.python("lab", killRunner)
	p.run("stop", "lab")
	assert.Equal(t, 2, strings.Count(p.run("runs", "lab"), "CutShort"))
	p.fails("cut short in cell 2", "run", "lab", path, "--attach", runID(t, printed))
	assert.Equal(t, want, printedIn(t, readFile(t, path)))
}

func runSavesOutputsAsLabWould(p *packagedPlugin) {
	t := p.T
	path := writeNotebook(t,
		"from IPython.display import clear_output\nfor i in range(3): clear_output(wait=True); print(i)\nclear_output(wait=True)",
		"shown = display('old', display_id=True); shown.update('量子'); 6 * 7",
		"# skip-execution\n1 / 0",
		"# raises-exception\nraise ValueError('expected')",
		// The kernel dies only once the line has reached the run's notebook.
		"import glob, os, time\nprint('last', flush=True)\n"+
			"while not any('last' + chr(92) + 'n' in open(saved).read() for saved in glob.glob('qiskit-runs/*/*.ipynb')): time.sleep(0.1)\nos._exit(1)",
		"print('never')")
	stdout, stderr, err := p.try("run", "lab", path)
	assertStatus(t, 1, err)
	assert.Equal(t, "2\nlast\n", stdout)
	assert.Contains(t, stderr, "cell 5 failed: KernelDied")
	var notebook struct {
		Cells []struct {
			Count   int `json:"execution_count"`
			Outputs json.RawMessage
		}
	}
	require.NoError(t, json.Unmarshal(readFile(t, path), &notebook))
	assert.JSONEq(t, `[{"output_type": "stream", "name": "stdout", "text": ["2\n"]}]`, string(notebook.Cells[0].Outputs))
	assert.JSONEq(t, `[{"output_type": "display_data", "data": {"text/plain": ["'量子'"]}, "metadata": {}},
		{"output_type": "execute_result", "execution_count": 2, "data": {"text/plain": ["42"]}, "metadata": {}}]`, string(notebook.Cells[1].Outputs))
	assert.Contains(t, string(notebook.Cells[3].Outputs), `"evalue": "expected"`)
	assert.Equal(t, []int{0, 3, 0}, []int{notebook.Cells[2].Count, notebook.Cells[3].Count, notebook.Cells[5].Count})

	p.fails("outputs have passed 64 MiB", "run", "lab", writeNotebook(t, "for i in range(70): display({'text/plain': 'x' * 2**20}, raw=True)"))
	p.assertNoKernel()
}

func runOverwritesNoFileUnasked(p *packagedPlugin) {
	t := p.T
	path := writeNotebook(t, "import os, shutil; os.makedirs('out', exist_ok=True); _ = shutil.copy('in.txt', 'out/copy.txt')")
	input, output := filepath.Join(filepath.Dir(path), "in.txt"), filepath.Join(filepath.Dir(path), "out", "copy.txt")
	run := []string{"run", "lab", path, "--with", input, "--fetch", "out"}
	require.NoError(t, os.WriteFile(input, []byte("one"), 0o644))
	p.run(run...)
	p.run(run...)
	require.NoError(t, os.WriteFile(input, []byte("two"), 0o644))
	p.fails(`the home has other versions of "in.txt"`, run...)
	p.run(append(run, "--force")...)
	assert.Equal(t, "two", string(readFile(t, output)))

	id := p.run("run", "lab", path, "--detach")
	require.NoError(t, os.WriteFile(output, []byte("mine"), 0o644))
	p.fails("this machine has other versions", "run", "lab", path, "--attach", id, "--fetch", "out")
	assert.Equal(t, "mine", string(readFile(t, output)))
	require.NoError(t, os.WriteFile(path, []byte("an edit"), 0o644))
	p.fails("was edited during the run", "run", "lab", path, "--attach", id)
	assert.Equal(t, "an edit", string(readFile(t, path)))
}

func runOutlastsAFullHome(p *packagedPlugin) {
	t := p.T
	const warning = "cannot be saved in the home (No space left on device)"
	path := writeNotebook(t, "print('before')", fillHome, "print('after')")
	stdout, stderr, err := p.try("run", "lab", path)
	require.NoError(t, err, stderr)
	assert.Contains(t, stderr, warning)
	// IPython prints its own complaint about its history, at any moment.
	assert.Regexp(t, `(?s)^before\n.*after`, stdout)
	assert.Contains(t, printedIn(t, readFile(t, path))[2], "after")

	large := writeNotebook(t, "print(42) #"+strings.Repeat("x", 1<<20))
	stdout, stderr, err = p.try("run", "lab", large)
	require.NoError(t, err, stderr)
	assert.Contains(t, stderr, warning)
	assert.Contains(t, stdout, "42")
	p.fails("MiB free", "cp", large, "lab:")

	tidy := writeNotebook(t, "import os; os.remove('large.bin') #"+strings.Repeat("x", 1<<20))
	_, stderr, err = p.try("run", "lab", tidy)
	require.NoError(t, err, stderr)
	assert.Contains(t, stderr, warning)
	p.run("stop", "lab")
	assert.Regexp(t, runID(t, stderr)+` +Succeeded .* qiskit-runs/`, p.run("runs", "lab"))
}
