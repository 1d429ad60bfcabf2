//go:build unix

package home_test

import (
	"bytes"
	"crypto/rand"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
)

// welcomeCopy is where the image notes the welcome that it wrote.
const welcomeCopy = ".local/state/qiskit-playground/welcome"

func TestWhatARestoreMayReplace(t *testing.T) {
	t.Parallel()
	const history = ".ipython/profile_default/history.sqlite"
	for name, test := range map[string]struct {
		archive, before, after files
		force                  bool
		refusal                string
	}{
		"other files stay":           {archive: files{"a": "1"}, before: files{"b": "2"}, after: files{"a": "1", "b": "2"}},
		"a conflict changes nothing": {archive: files{"a": "1", "z": "old"}, before: files{"z": "new"}, refusal: `other versions of "z"`},
		"force overwrites":           {archive: files{"z": "old"}, before: files{"z": "new"}, force: true, after: files{"z": "old"}},
		"force spares a folder":      {archive: files{"z": "file"}, before: files{"z/work": "x"}, force: true, refusal: "never deletes a folder"},
		"Jupyter's state stays":      {archive: files{history: "old"}, before: files{history: "new"}, after: files{history: "new"}},
		"an untouched starter goes":  {archive: files{"examples/1": "mine"}, before: files{"examples/1": "stock"}, after: files{"examples/1": "mine"}},
		"an untouched welcome goes":  {archive: files{"WELCOME.md": "mine"}, before: files{"WELCOME.md": "new", welcomeCopy: "new"}, after: files{"WELCOME.md": "mine", welcomeCopy: "new"}},
		"an edited welcome stays":    {archive: files{"WELCOME.md": "mine"}, before: files{"WELCOME.md": "edited", welcomeCopy: "new"}, refusal: "WELCOME.md"},
		"an edited starter stays":    {archive: files{"examples/1": "mine"}, before: files{"examples/1": "edited"}, refusal: "examples/1"},
		"a mount takes no file":      {archive: files{"a": "1", "data/x": "1"}, before: files{"data/y": "2"}, force: true, refusal: `in the place of "data/x"`},
		"a mount hides no file":      {archive: files{"data": "1"}, before: files{}, refusal: `in the place of "data"`},
		"a mount's point is skipped": {archive: files{"data": "", "data2": "1"}, before: files{}, after: files{"data2": "1"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			target := localHome(t, test.before)
			target.Mounts = []string{"data"}
			target.Examples = localHome(t, files{"1": "stock"}).Path
			_, err := restore(t, target, backUp(t, localHome(t, test.archive)), test.force)
			if test.refusal != "" {
				require.ErrorContains(t, err, test.refusal)
				test.after = test.before
			} else {
				require.NoError(t, err)
			}
			assertHolds(t, test.after, target)
		})
	}
}

func TestARestoreFollowsNoSymlinkInTheHome(t *testing.T) {
	t.Parallel()
	outside := localHome(t, files{"file": "outside"})
	target := localHome(t, files{"folder": "->" + outside.Path, "link": "->" + outside.Path + "/file"})
	content := files{"folder/file": "inside", "folder/new": "inside", "link": "inside"}
	data := backUp(t, localHome(t, content))

	_, err := restore(t, target, data, false)
	require.ErrorIs(t, err, home.ErrConflict)
	_, err = restore(t, target, data, true)
	require.NoError(t, err)
	assertHolds(t, content, target)
	assertHolds(t, files{"file": "outside"}, outside)
}

func TestAnInterruptedRestoreLeavesWholeFilesAndCanBeRunAgain(t *testing.T) {
	t.Parallel()
	noise := make([]byte, 8<<20)
	_, _ = rand.Read(noise)
	source, target := localHome(t, files{"a": "first", "b": string(noise)}), localHome(t, nil)
	data := backUp(t, source)
	entries, err := archive.Inspect(bytes.NewReader(data))
	require.NoError(t, err)

	_, err = target.Restore(t.Context(), bytes.NewReader(data[:len(data)/2]), entries, false, quiet)
	require.Error(t, err)
	assertHolds(t, files{"a": "first"}, target)

	summary, err := restore(t, target, data, false)
	require.NoError(t, err)
	assert.Equal(t, home.Summary{Files: 1, Bytes: int64(len(noise)), Present: 1}, summary)
}

func TestARestoreRefusesAnArchiveThatChangedAfterItsCheck(t *testing.T) {
	t.Parallel()
	entries, err := archive.Inspect(bytes.NewReader(backUp(t, localHome(t, files{"a": "good"}))))
	require.NoError(t, err)
	target := localHome(t, nil)
	_, err = target.Restore(t.Context(), bytes.NewReader(backUp(t, localHome(t, files{"a": "evil"}))), entries, false, quiet)
	require.ErrorContains(t, err, "wrong checksum")
	assertHolds(t, files{}, target)
}

func TestARestoreThatCannotFitChangesNothing(t *testing.T) {
	t.Parallel()
	huge := []archive.Entry{{Path: "a", Kind: archive.File, Size: 1 << 60}}
	_, err := localHome(t, nil).Restore(t.Context(), nil, huge, false, quiet)
	assert.ErrorContains(t, err, "MiB free")
}
