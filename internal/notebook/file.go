package notebook

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/atomicfile"
)

// File is a notebook with the place where it is to be saved.
type File struct {
	*Notebook
	destination string
	// before is what the destination was at first, or nil.
	before fs.FileInfo
}

// Open reads a notebook, and checks that destination can be written, so that no run is wasted.
func Open(path, destination string) (*File, error) {
	trial, err := atomicfile.Create(destination)
	if err != nil {
		return nil, err
	}
	trial.Discard()
	file := &File{destination: destination}
	file.before, _ = os.Stat(destination)
	source, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	if file.Notebook, err = Read(source); err != nil {
		return nil, fmt.Errorf("cannot run %s: %w", path, err)
	}
	return file, nil
}

// Save writes the notebook atomically, and returns where. If someone has edited
// the destination since Open, it writes beside it, and returns an error too.
func (f *File) Save() (string, error) {
	path := f.destination
	now, err := os.Stat(path)
	edited := err == nil && (f.before == nil || !now.ModTime().Equal(f.before.ModTime()) || now.Size() != f.before.Size())
	if edited {
		path = strings.TrimSuffix(path, filepath.Ext(path)) + time.Now().Format(".run-20060102-150405.ipynb")
	}
	file, err := atomicfile.Create(path)
	if err != nil {
		return "", err
	}
	defer file.Discard()
	if err = f.Write(file); err == nil {
		err = file.Replace()
	}
	switch {
	case err != nil:
		return "", fmt.Errorf("writing %s: %w", path, err)
	case edited:
		return path, fmt.Errorf("%s was edited during the run, so it was left alone; the outputs are in %s", f.destination, path)
	default:
		return path, nil
	}
}
