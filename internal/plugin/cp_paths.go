package plugin

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// homePath cleans a path in a home, and makes it relative to that. The home itself is ".".
func homePath(given string) (string, error) {
	clean := path.Clean(given)
	if rest, found := strings.CutPrefix(given+"/", "~/"); found {
		clean = path.Join(v1alpha1.HomePath, rest)
	}
	if rest, found := strings.CutPrefix(clean+"/", v1alpha1.HomePath+"/"); found {
		clean = path.Clean(rest)
	}
	if path.IsAbs(clean) || strings.HasPrefix(clean+"/", "../") {
		return "", fmt.Errorf("%q is outside the home; give a path below %s, such as examples", given, v1alpha1.HomePath)
	}
	return clean, nil
}

// location is an argument of cp: PATH on this machine, or NAME:PATH in a playground.
type location struct {
	playground string
	// path is clean. In a playground it is relative to the home.
	path string
	// wantsFolder is set by a slash at the end, and contents by "/.".
	wantsFolder, contents bool
}

func parseLocation(argument string) (l location, err error) {
	given := filepath.ToSlash(argument)
	l.path = filepath.Clean(argument)
	if name, rest, found := strings.Cut(argument, ":"); found && len(validation.IsDNS1123Subdomain(name)) == 0 && filepath.VolumeName(argument) == "" {
		l.playground, given = name, rest
		l.path, err = homePath(rest)
	} else if argument == "" || argument == "-" {
		err = fmt.Errorf("%q is not a file; name one, or stream with `kubectl qiskit exec -i`", argument)
	}
	l.wantsFolder = strings.HasSuffix(given, "/")
	l.contents = l.path == "." || path.Base(given) == "." || l.base() == ".."
	return l, err
}

func (l location) base() string {
	if l.playground != "" {
		return path.Base(l.path)
	}
	return filepath.Base(l.path)
}

func (l location) String() string {
	if l.playground != "" {
		return l.playground + ":" + l.path
	}
	return l.path
}

// parseCopy reads the arguments of cp.
func parseCopy(args []string) (sources []location, destination location, err error) {
	for _, argument := range args {
		parsed, err := parseLocation(argument)
		if err != nil {
			return nil, destination, err
		}
		sources = append(sources, parsed)
	}
	sources, destination = sources[:len(sources)-1], sources[len(sources)-1]
	for _, source := range sources {
		if source.playground != sources[0].playground || (source.playground == "") == (destination.playground == "") {
			return nil, destination, errors.New("either the sources or the destination must be in one playground, as NAME:PATH; write a local name that has a colon as ./NAME")
		}
	}
	destination.wantsFolder = destination.wantsFolder || destination.contents || len(sources) > 1
	return sources, destination, nil
}

// nameIn is the name that a source gets in the destination, or "." if the destination itself names the copy.
// Unlike cp, it merges a folder into one of its own name, so that repeating `cp data NAME:data` nests nothing.
func (l location) nameIn(destination location, isFolder, destinationIsFolder bool) string {
	merges := isFolder && l.base() == destination.base()
	if !l.contents && (destination.wantsFolder || destinationIsFolder && !merges) {
		return l.base()
	}
	return "."
}

func isLocalFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}
