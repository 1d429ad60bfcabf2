package plugin

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASnapshotsPathIsTakenAsPeopleTypeIt(t *testing.T) {
	for typed, want := range map[string]string{
		"a": "a", "./a": "a", "a/": "a", "~/a": "a", "/home/jovyan/a": "a", "a//b/./c": "a/b/c", "a/../b": "b", "a/ Zoë [1]* /b": "a/ Zoë [1]* /b", "~a": "~a",
		"": "", ".": "", "~": "", "/home/jovyan/": "",
	} {
		got, err := snapshotPath(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, want, got, typed)
	}
	for typed, why := range map[string]string{"/": "outside", "/home/kim/a": "leave out the ~/", "/home/jovyan2": "outside", "~/../a": "outside", "caf\xe9": "not UTF-8"} {
		_, err := snapshotPath(typed)
		assert.ErrorContains(t, err, why, typed)
	}
}
