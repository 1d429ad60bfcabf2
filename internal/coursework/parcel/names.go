package parcel

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

const (
	maxPathBytes = 1024
	// maxNameBytes is less than Linux allows, to leave room for the name of a corrected copy.
	maxNameBytes = 230
)

// clutter is what programs leave in folders by themselves. It never travels.
var clutter = []string{".ipynb_checkpoints", "__pycache__", ".git", "__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini"}

func isClutter(file string) bool {
	return slices.ContainsFunc(strings.Split(file, "/"), func(name string) bool { return slices.Contains(clutter, name) || strings.HasPrefix(name, "._") })
}

// flawOf says why a path cannot be in a parcel, which is unpacked on any system. It is empty if it can.
func flawOf(file string) string {
	switch {
	case strings.ToValidUTF8(file, "") != file:
		return "has a name that is not UTF-8"
	case !fs.ValidPath(file) || file == ".":
		return "leads out of its folder"
	case strings.ContainsFunc(file, func(r rune) bool { return r == '\\' || unicode.IsControl(r) }):
		return "has a backslash or a control character in its name"
	case len(file) > maxPathBytes || slices.ContainsFunc(strings.Split(file, "/"), func(name string) bool { return len(name) > maxNameBytes }):
		return "has too long a name"
	default:
		return ""
	}
}

func unfit(format string, args ...any) error {
	return failure.New(v1alpha1.ReasonFilesUnfit, format, args...)
}

// checkPaths refuses files that cannot all be in one folder.
func checkPaths(files []File) error {
	taken := make(map[string]bool, len(files))
	for _, file := range files {
		if flaw := flawOf(file.Path); flaw != "" {
			return unfit("The file %.200q %s. Rename it.", file.Path, flaw)
		}
		if taken[file.Path] {
			return unfit("There are two files named %.200q. Rename one.", file.Path)
		}
		taken[file.Path] = true
	}
	for _, file := range files {
		for folder := path.Dir(file.Path); folder != "."; folder = path.Dir(folder) {
			if taken[folder] {
				return unfit("%.200q is both a file and a folder. Rename one.", folder)
			}
		}
	}
	return nil
}

// Tidy makes the files that staff give the same from every system. macOS spells é as two characters, which a notebook that opens "é" would not find.
func Tidy(files []File) ([]File, error) {
	files = slices.DeleteFunc(slices.Clone(files), func(file File) bool { return isClutter(file.Path) })
	for i := range files {
		files[i].Path = norm.NFC.String(files[i].Path)
	}
	if len(files) == 0 {
		return nil, unfit("There are no files in it.")
	}
	return files, checkPaths(files)
}

// Unwrap takes off the folder that holds all the files, as in a zip of a folder, and returns its name. That is empty if there is none.
func Unwrap(files []File) (_ []File, wrapper string) {
	wrapper, _, _ = strings.Cut(files[0].Path, "/")
	inside := slices.Clone(files)
	for i, file := range files {
		var isInside bool
		if inside[i].Path, isInside = strings.CutPrefix(file.Path, wrapper+"/"); !isInside {
			return files, ""
		}
	}
	return inside, wrapper
}

// Overlay is the newer files, and those of the older ones that they do not replace.
func Overlay(older, newer []File) ([]File, error) {
	isReplaced := make(map[string]bool, len(newer))
	for _, file := range newer {
		isReplaced[file.Path] = true
	}
	files := append(slices.DeleteFunc(slices.Clone(older), func(file File) bool { return isReplaced[file.Path] }), newer...)
	return files, checkPaths(files)
}

// Some names the first few of a list, which may be long.
func Some(names []string) string {
	const shown = 3
	quoted := make([]string, min(len(names), shown))
	for i := range quoted {
		quoted[i] = fmt.Sprintf("%.60q", names[i])
	}
	if len(names) > shown {
		return fmt.Sprintf("%s and %d more", strings.Join(quoted, ", "), len(names)-shown)
	}
	return strings.Join(quoted, ", ")
}
