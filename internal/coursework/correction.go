package coursework

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
)

// Changes are the paths in which two versions of the material differ.
type Changes struct{ Replaced, Added, Removed []string }

// Sentences has one for each kind of change that there is.
func (c Changes) Sentences() (sentences []string) {
	for _, kind := range []struct {
		verb  string
		paths []string
	}{{"Replaced", c.Replaced}, {"Added", c.Added}, {"Took away", c.Removed}} {
		if len(kind.paths) > 0 {
			sentences = append(sentences, fmt.Sprintf("%s %s.", kind.verb, parcel.Some(kind.paths)))
		}
	}
	return sentences
}

// Correct gives an assignment a new version of its material, and says how that differs. With keepOthers, files that are not given stay as they are.
func (s Shelf) Correct(ctx context.Context, c client.Client, assignment *v1alpha1.QiskitAssignment, given Given, keepOthers bool) (Changes, error) {
	if class.HasEnded(s.Classroom, time.Now()) {
		return Changes{}, errEnded
	}
	base := assignment.Spec.Material
	var material []parcel.File
	if base != "" {
		// One that the store has lost can still be replaced.
		if earlier, err := s.Bucket.FetchParcel(ctx, s.materialPlace(base), base, s.TempDir); err == nil {
			defer earlier.Close()
			material = earlier.Files
		} else if keepOthers {
			return Changes{}, err
		}
	}
	files, err := given.asCorrection(assignment.Spec.Folder, material)
	if err == nil && keepOthers {
		files, err = parcel.Overlay(material, files)
	}
	if err != nil {
		return Changes{}, err
	}
	stored, err := s.put(ctx, files, s.materialPlace)
	if err != nil {
		return Changes{}, err
	}
	changes, err := compare(material, files)
	if err != nil {
		return Changes{}, err
	}
	_, err = Edit(ctx, c, assignment, func(newest *v1alpha1.QiskitAssignment) error {
		if newest.Spec.Material != base && newest.Spec.Material != stored.Digest {
			return class.Refuse("Someone else has just corrected the material, so yours was not handed out. Look at theirs, and try again.")
		}
		newest.Spec.Material = stored.Digest
		return nil
	})
	return changes, err
}

// asCorrection is AsMaterial, except that a folder which the material has stays a folder in it.
func (g Given) asCorrection(folder string, material []parcel.File) ([]parcel.File, error) {
	files, name := g.Files, ""
	switch {
	case g.isFolder:
		name = class.Tidy(g.Name)
	case g.isZip:
		files, name = parcel.Unwrap(files)
	default:
		return placeLoose(files, material)
	}
	if name == "" || name == folder || !slices.ContainsFunc(material, func(file parcel.File) bool { return strings.HasPrefix(file.Path, name+"/") }) {
		files, _, err := g.AsMaterial(folder)
		return files, err
	}
	files = slices.Clone(files)
	for i := range files {
		files[i].Path = name + "/" + files[i].Path
	}
	return files, nil
}

// placeLoose finds the subfolder of each file that was given without one, since a browser does not tell.
func placeLoose(files, material []parcel.File) ([]parcel.File, error) {
	namesakes := map[string][]string{}
	for _, file := range material {
		namesakes[path.Base(file.Path)] = append(namesakes[path.Base(file.Path)], file.Path)
	}
	files = slices.Clone(files)
	for i, file := range files {
		switch paths := namesakes[file.Path]; {
		case len(paths) == 1:
			files[i].Path = paths[0]
		case len(paths) > 1:
			return nil, class.Refuse("The material has several files named %.100q: %s. Give a zip of the assignment's folder, with the file in its place.", file.Path, parcel.Some(paths))
		}
	}
	return files, nil
}

func compare(before, after []parcel.File) (changes Changes, _ error) {
	left := make(map[string]parcel.File, len(before))
	for _, file := range before {
		left[file.Path] = file
	}
	for _, file := range after {
		earlier, wasThere := left[file.Path]
		if delete(left, file.Path); !wasThere {
			changes.Added = append(changes.Added, file.Path)
			continue
		}
		was, earlierErr := earlier.CopyTo(io.Discard)
		is, err := file.CopyTo(io.Discard)
		if err = cmp.Or(earlierErr, err); err != nil {
			return changes, err
		} else if was != is {
			changes.Replaced = append(changes.Replaced, file.Path)
		}
	}
	changes.Removed = slices.Sorted(maps.Keys(left))
	return changes, nil
}
