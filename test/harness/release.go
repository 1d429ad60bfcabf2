package harness

import (
	"os"
	"path/filepath"
	"strings"
)

// Release is one version's source tree.
type Release struct {
	Dir, Version string
}

// Checkout is the version under test.
func Checkout() (Release, error) { return releaseIn(root()) }

// LastRelease unpacks the last release from git history.
func LastRelease() (Release, error) {
	dir, err := Output(Path("hack", "released.sh"))
	if err != nil {
		return Release{}, err
	}
	return releaseIn(dir)
}

func releaseIn(dir string) (Release, error) {
	version, err := os.ReadFile(filepath.Join(dir, "VERSION"))
	return Release{Dir: dir, Version: strings.TrimSpace(string(version))}, err
}
