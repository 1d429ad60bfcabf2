package coursework

import (
	"cmp"
	"io"
	"path"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
)

// Given is what staff have uploaded or picked.
type Given struct {
	Files []parcel.File
	// Name is that of the zip, the folder or the only file, without its extension.
	Name string
	// isZip is set if the files may still be in the folder that was zipped, and isFolder if they are those of the folder Name.
	isZip, isFolder bool
}

// WithGiven calls use with the files of the folder that has this name, or with loose ones that have none. A zip that is given alone is unpacked.
func WithGiven(name string, files []parcel.File, limits parcel.Limits, tempDir string, use func(Given) error) (err error) {
	given := Given{Name: name, isFolder: name != ""}
	if len(files) == 1 && (name == "" || name == files[0].Path) {
		given = Given{Name: stem(files[0].Path), isZip: strings.EqualFold(path.Ext(files[0].Path), ".zip")}
	}
	if !given.isZip {
		if given.Files, err = parcel.Tidy(files); err != nil {
			return err
		}
		return use(given)
	}
	spool, _, err := parcel.NewSpool(tempDir, func(w io.Writer) error {
		_, err := files[0].CopyTo(w)
		return err
	})
	if err != nil {
		return err
	}
	defer spool.Close()
	if given.Files, err = parcel.ReadZip(spool, spool.Size(), limits); err != nil {
		return err
	}
	return use(given)
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// AsMaterial returns the files as they are to be in an assignment's folder, and that folder's name, which may have been left empty.
// The folder that was zipped is taken off, and so is one inside it that has the assignment's name, as in nbgrader's release/.
func (g Given) AsMaterial(folder string) (_ []parcel.File, _ string, err error) {
	files, name := g.Files, g.Name
	if inside, wrapper := parcel.Unwrap(files); g.isZip && wrapper != "" {
		files, name = inside, wrapper
	}
	if inside, wrapper := parcel.Unwrap(files); wrapper != "" && (wrapper == class.Tidy(folder) || name == "release" && class.Tidy(folder) == "") {
		files, name = inside, wrapper
	}
	folder, err = TidyFolder(cmp.Or(class.Tidy(folder), name))
	return files, folder, err
}
