//go:build linux

package runs

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/remote"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// The runs in testdata/v1 were made in a real pod, and copied out with `kubectl qiskit cp`. They never change.
const succeeded, running, failed = "ok-3cch64", "bell-xwur3z", "bad-2zxnj6"

// goldenHome runs the real programs on a copy of those runs, with the oldest Python that is tested.
func goldenHome(t *testing.T) Client {
	t.Helper()
	tools, err := harness.Tools("python")
	require.NoError(t, err)
	c := Client{Home: t.TempDir(), Spare: t.TempDir(), Exec: func(ctx context.Context, words []string, stdin io.Reader, stdout, stderr io.Writer) error {
		command := exec.CommandContext(ctx, filepath.Join(tools, "python3.9"), words[1:]...)
		command.Stdin, command.Stdout, command.Stderr, command.WaitDelay = stdin, stdout, stderr, time.Second
		return command.Run()
	}}
	require.NoError(t, os.CopyFS(c.Home, os.DirFS(filepath.Join("testdata", "v1"))))
	return c
}

func (c Client) file(id string, name ...string) string {
	return filepath.Join(append([]string{c.Home, "qiskit-runs", id}, name...)...)
}

// edit replaces a field of a run's record.
func (c Client) edit(t *testing.T, id, field string, value any) {
	t.Helper()
	data, err := os.ReadFile(c.file(id, "run.json"))
	require.NoError(t, err)
	data = regexp.MustCompile(`"`+field+`": [^,\n]*`).ReplaceAll(data, fmt.Appendf(nil, "%q: %#v", field, value))
	require.NoError(t, os.WriteFile(c.file(id, "run.json"), data, 0o644))
}

func states(t *testing.T, c Client) (map[string]State, []string) {
	t.Helper()
	records, problems, err := c.List(t.Context())
	require.NoError(t, err)
	found := map[string]State{}
	for _, record := range records {
		found[record.ID] = record.State
	}
	return found, problems
}

func TestRunsOfVersion1AreListed(t *testing.T) {
	t.Parallel()
	c := goldenHome(t)
	found, problems := states(t, c)
	assert.Equal(t, map[string]State{succeeded: Succeeded, running: CutShort, failed: Failed}, found, "a run that has no runner was cut short")
	assert.Empty(t, problems)

	record, err := c.Describe(t.Context(), running)
	require.NoError(t, err)
	assert.Equal(t, Record{
		ID: running, Notebook: "Bell ü.ipynb", State: CutShort, Started: 1798566590, Updated: 1798566591, Cells: 2, Ran: 2, Cell: 2,
		Replaces: "c6c7cf97de96e056fb3d18c88af3e00ca50e5346ead4da3b3c020a3e928f1dbc",
	}, record)
	record, err = c.Describe(t.Context(), failed)
	require.NoError(t, err)
	assert.Equal(t, "ZeroDivisionError: division by zero", record.Error)
	assert.Contains(t, record.Traceback, "Traceback")
	assert.True(t, record.Collected)
	_, err = c.Describe(t.Context(), "other")
	assert.ErrorIs(t, err, ErrNotFound)
}

func TestFollowingAgainRepeatsNoEvent(t *testing.T) {
	t.Parallel()
	c, errLost := goldenHome(t), errors.New("lost")
	var events []Event
	follower := Follower{ID: running, OnRecord: func(Record) {}, OnEvent: func(event Event) error {
		if events = append(events, event); len(events) == 2 {
			return errLost
		}
		return nil
	}}
	_, err := follower.Follow(t.Context(), c)
	require.ErrorIs(t, err, errLost)
	result, err := follower.Follow(t.Context(), c)
	require.NoError(t, err)
	assert.Equal(t, []Event{{Cell: 1}, {Stdout: "Zoë\n"}, {Cell: 2}, {Stdout: "half\n"}}, events)
	var text strings.Builder
	require.NoError(t, result.Document.Write(&text))
	assert.Contains(t, text.String(), `"half\n"`)
}

func TestARunThatCannotBeReadHidesNoOther(t *testing.T) {
	t.Parallel()
	c := goldenHome(t)
	require.NoError(t, os.CopyFS(c.file("a copy"), os.DirFS(c.file(succeeded))))
	c.edit(t, running, "version", 2)
	require.NoError(t, os.WriteFile(c.file(failed, "run.json"), []byte("{"), 0o644))
	found, problems := states(t, c)
	assert.Equal(t, map[string]State{succeeded: Succeeded}, found)
	require.Len(t, problems, 2)
	assert.Contains(t, problems[0], "is damaged")
	assert.Contains(t, problems[1], "upgrade the plugin")
}

func TestPruningSparesRecentResultsAndAnyonesWork(t *testing.T) {
	t.Parallel()
	c, now := goldenHome(t), time.Now()
	want := map[string]State{}
	add := func(id, like string, age time.Duration, stays bool) {
		require.NoError(t, os.CopyFS(c.file(id), os.DirFS(c.file(like))))
		c.edit(t, id, "id", id)
		c.edit(t, id, "updated", now.Add(-age).Unix())
		if stays {
			want[id] = map[string]State{succeeded: Succeeded, running: CutShort}[like]
		}
	}
	const day = 24 * time.Hour
	for i := range 12 {
		add(fmt.Sprint("collected-", i), succeeded, time.Duration(i)*time.Hour, i < 10)
		add(fmt.Sprint("waiting-", i), running, 29*day, true)
	}
	add("old", running, 31*day, false)
	add("opened", succeeded, 31*day, false)
	require.NoError(t, os.Mkdir(c.file("opened", ".ipynb_checkpoints"), 0o755))
	for id, name := range map[string]string{"edited": "ok.ipynb", "annotated": "notes.txt"} {
		add(id, succeeded, 31*day, true)
		require.NoError(t, os.WriteFile(c.file(id, name), []byte("work"), 0o644))
	}
	for _, id := range []string{succeeded, running, failed} {
		require.NoError(t, os.RemoveAll(c.file(id)))
	}

	prune := remote.NewProgram(fmt.Sprintf("import run_store; run_store.Store(%q, %q).prune(); print(0, flush=True)", c.Home, c.Spare), module("run_store"))
	require.NoError(t, prune.Call(t.Context(), c.Exec, func(io.Writer) error { return nil }, func(stream *bufio.Reader) error { return remote.ReadLine(stream, new(int)) }))
	found, _ := states(t, c)
	assert.Equal(t, want, found)
}

func TestAnyNotebookGivesAValidID(t *testing.T) {
	for name, stem := range map[string]string{"VQE (final).ipynb": "vqe-final", "量子.ipynb": "run", strings.Repeat("abc ", 60): "abc-abc-abc-abc-abc-abc"} {
		id := NewID(name)
		assert.Regexp(t, "^"+stem+`-\w{6}$`, id)
		assert.True(t, IsID(id), id)
	}
}
