// Command compat fails if a CRD or a chart's values schema drops or narrows anything that a release had.
//
//	go run ./hack/compat RELEASED_DIRECTORY CURRENT_DIRECTORY
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"sigs.k8s.io/yaml"
)

// object is a JSON object.
type object = map[string]any

// guarded lists the files that users' resources and values depend on, each with its comparison.
var guarded = []struct {
	pattern string
	compare func(released, current object) []string
}{
	{"config/crd/bases/*.yaml", compareCRDs},
	{"helm-charts/*/values.schema.json", compareValuesSchemas},
}

func main() {
	if err := run(os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: compat RELEASED_DIRECTORY CURRENT_DIRECTORY")
	}
	breaks, err := compareTrees(os.DirFS(args[0]), os.DirFS(args[1]))
	if err != nil || len(breaks) == 0 {
		return err
	}
	return fmt.Errorf("%s\nWhat was written for the last release must stay valid, and keep its meaning. Undo these changes", strings.Join(breaks, "\n"))
}

// compareTrees returns one line for each break.
func compareTrees(released, current fs.FS) (breaks []string, err error) {
	for _, kind := range guarded {
		paths, _ := fs.Glob(released, kind.pattern) // Only a malformed pattern fails.
		if len(paths) == 0 {
			return nil, fmt.Errorf("the release has no %s; name the directory that hack/released.sh prints", kind.pattern)
		}
		for _, path := range paths {
			before, err := read(released, path)
			if err != nil {
				return nil, fmt.Errorf("reading the released %s: %w", path, err)
			}
			after, err := read(current, path)
			if err != nil {
				return nil, fmt.Errorf("reading %s, which the release has: %w", path, err)
			}
			breaks = append(breaks, within(path+": ", kind.compare(before, after))...)
		}
	}
	return breaks, nil
}

func read(tree fs.FS, path string) (document object, err error) {
	data, err := fs.ReadFile(tree, path)
	if err != nil {
		return nil, err
	}
	err = yaml.Unmarshal(data, &document)
	return document, err
}

// within puts a place in front of each break.
func within(place string, breaks []string) []string {
	for i := range breaks {
		breaks[i] = place + breaks[i]
	}
	return breaks
}
