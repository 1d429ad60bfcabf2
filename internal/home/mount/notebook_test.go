//go:build unix

package mount

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAProgramIsNeverTakenFromTheHome(t *testing.T) {
	root := t.TempDir()
	home, image := filepath.Join(root, "home"), filepath.Join(root, "home of the image")
	for _, dir := range []string{home, home + "/bin", image} {
		require.NoError(t, os.Mkdir(dir, 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(dir, "python3"), []byte("#!/bin/sh\nprintf %s \"$0 $1\"\n"), 0o755))
	}
	words := outsideOf(home, []string{"python3", "a: *"})
	command := exec.Command(words[0], words[1:]...)
	command.Dir, command.Env = home, []string{"PATH=" + strings.Join([]string{home, home + "/bin", "", ".", "bin", image}, ":")}
	output, err := command.Output()
	require.NoError(t, err)
	assert.Equal(t, image+"/python3 a: *", string(output))
}
