//go:build unix

package home_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
)

func upload(t *testing.T, h home.Home, c home.Copy, force bool) (home.Summary, error) {
	t.Helper()
	planned, err := home.PlanUpload(t.Context(), []home.Copy{c})
	require.NoError(t, err)
	return h.Upload(t.Context(), planned, force, quiet)
}

func TestAFolderGoesThereAndBackWithoutItsOutwardLinks(t *testing.T) {
	t.Parallel()
	source, remote, back := awkwardHome(t), localHome(t, nil), localHome(t, nil)
	unlockLater(t, home.Home{Path: filepath.Join(remote.Path, "new", "copy")})
	sent, err := upload(t, remote, home.Copy{Local: source.Path, Remote: "new/copy"}, false)
	require.NoError(t, err)
	assertSame(t, source, home.Home{Path: filepath.Join(remote.Path, "new", "copy")})

	down := home.Copy{Local: back.Path, Remote: "new/copy"}
	got, err := remote.Download(t.Context(), down, false, quiet)
	require.NoError(t, err)
	assert.Equal(t, []string{"new/copy/absolute"}, got.Outward)
	want, _ := contents(t, source)
	delete(want, "absolute")
	assertHolds(t, want, back)
	info, err := os.Stat(filepath.Join(back.Path, "run.sh"))
	require.NoError(t, err)
	assert.EqualValues(t, 1_000_000_000, info.ModTime().Unix())
	assert.NotZero(t, info.Mode()&0o100)

	again, err := remote.Download(t.Context(), down, false, quiet)
	require.NoError(t, err)
	assert.Equal(t, []int{0, sent.Files - 1}, []int{again.Files, again.Present})
}

func TestACopyOverwritesOnlyWithForceAndNeverAFolder(t *testing.T) {
	t.Parallel()
	for direction, transfer := range map[string]func(from, to home.Home, force bool) (home.Summary, error){
		"up": func(from, to home.Home, force bool) (home.Summary, error) {
			return upload(t, to, home.Copy{Local: from.Path, Remote: "."}, force)
		},
		"down": func(from, to home.Home, force bool) (home.Summary, error) {
			return from.Download(t.Context(), home.Copy{Local: to.Path, Remote: "."}, force, quiet)
		},
	} {
		t.Run(direction, func(t *testing.T) {
			t.Parallel()
			elsewhere := localHome(t, files{"inner": "untouched"})
			theirs := files{"added": "new", "edited": "new", "link/inner": "new"}
			mine := files{"edited": "old", "link": "->" + elsewhere.Path, "mine": "kept"}
			from, to := localHome(t, theirs), localHome(t, mine)
			_, err := transfer(from, to, false)
			require.ErrorContains(t, err, "has other versions of")
			assertHolds(t, mine, to)

			_, err = transfer(from, to, true)
			require.NoError(t, err)
			want := maps.Clone(theirs)
			want["mine"] = "kept"
			assertHolds(t, want, to)
			assertHolds(t, files{"inner": "untouched"}, elsewhere)

			_, err = transfer(localHome(t, files{"link": "a file"}), to, true)
			require.ErrorContains(t, err, "never deletes a folder")
			assertHolds(t, want, to)
		})
	}
}

func TestAnUploadSparesWhatLiesOnItsWay(t *testing.T) {
	t.Parallel()
	held := files{"data": "->real", "real": "/"}
	h := localHome(t, held)
	_, err := upload(t, h, home.Copy{Local: localHome(t, files{"a": "a"}).Path, Remote: "data/copy"}, true)
	require.ErrorContains(t, err, `"data" in the home is a symlink`)
	assertHolds(t, held, h)
}

func TestADownloadNeverReplacesASpecialFile(t *testing.T) {
	t.Parallel()
	pipe := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(pipe, 0o600))
	_, err := localHome(t, files{"a": "a"}).Download(t.Context(), home.Copy{Local: pipe, Remote: "a"}, true, quiet)
	require.ErrorContains(t, err, "never replaces")
}

func TestOnlySymlinksThatStayInADownloadAreMade(t *testing.T) {
	t.Parallel()
	inward := files{"a/up": "->../b", "b": "b", "self": "->."}
	all := files{"d/out": "->../secret", "d/disguised": "->self/../secret", "secret": "x"}
	for name, text := range inward {
		all["d/"+name] = text
	}
	local := localHome(t, nil)
	summary, err := localHome(t, all).Download(t.Context(), home.Copy{Local: local.Path, Remote: "d"}, false, quiet)
	require.NoError(t, err)
	assertHolds(t, inward, local)
	assert.ElementsMatch(t, []string{"d/out", "d/disguised"}, summary.Outward)
}

// scriptedHome answers one request after another with these lines. "KIND PATH" is an entry, and a file has the size 1.
func scriptedHome(answers ...[]string) home.Home {
	return home.Home{Exec: func(_ context.Context, _ []string, _ io.Reader, stdout, _ io.Writer) error {
		if len(answers) == 0 {
			return errors.New("no answer is left")
		}
		lines, targets := answers[0], map[string][]byte{"symlink": []byte(".")}
		answers = answers[1:]
		for _, line := range lines {
			kind, path, _ := strings.Cut(line, " ")
			if kind == "bytes" {
				_, _ = io.WriteString(stdout, path)
			} else {
				_ = json.NewEncoder(stdout).Encode(map[string]any{"kind": kind, "path": []byte(path), "target": targets[kind], "size": 1, "mode": 0o644})
			}
		}
		return nil
	}}
}

func TestWhatAHomeSendsStaysInTheDestinationAndIsWhole(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct{ listed, read []string }{
		"a parent":            {listed: []string{"file d/../beside"}},
		"a bare parent":       {listed: []string{"directory d/..", "file d/../beside"}},
		"an absolute path":    {listed: []string{"file /beside"}},
		"another folder":      {listed: []string{"file beside"}},
		"through a symlink":   {listed: []string{"symlink d/link", "file d/link/a"}},
		"a hard link":         {listed: []string{"hardlink d/a"}},
		"a file never listed": {listed: []string{"file d/a"}, read: []string{"file d/../beside", "bytes x", "end"}},
		"a file cut short":    {listed: []string{"file d/a"}, read: []string{"file d/a"}},
	} {
		t.Run(name, func(t *testing.T) {
			local := localHome(t, files{"d": "/"})
			h := scriptedHome([]string{"directory d", "end"}, append(append([]string{"directory d"}, test.listed...), "end"), test.read)
			_, err := h.Download(t.Context(), home.Copy{Local: filepath.Join(local.Path, "d"), Remote: "d"}, true, quiet)
			require.Error(t, err)
			assert.Regexp(t, "cannot be a file of the copy|had not listed|ended early", err.Error())
			assertHolds(t, files{"d": "/"}, local)
		})
	}
}
