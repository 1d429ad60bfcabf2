package plugin

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter/notebook"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/plugin/atomicfile"
)

// notebookFile is a notebook with the place where it is to be saved.
type notebookFile struct {
	*notebook.Notebook
	destination string
	// before is what the destination was at first, or nil.
	before fs.FileInfo
}

// openNotebook reads a notebook, and checks that destination can be written, so that no run is wasted.
func openNotebook(path, destination string) (*notebookFile, error) {
	trial, err := atomicfile.Create(destination)
	if err != nil {
		return nil, err
	}
	trial.Discard()
	file := &notebookFile{destination: destination}
	file.before, _ = os.Stat(destination)
	source, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	if file.Notebook, err = notebook.Read(source); err != nil {
		return nil, fmt.Errorf("cannot run %s: %w", path, err)
	}
	return file, nil
}

// Save writes the notebook atomically, and returns where. If someone has edited
// the destination since it was opened, it writes beside it, and returns an error too.
func (f *notebookFile) Save() (string, error) {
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
