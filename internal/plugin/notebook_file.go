package plugin

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter/notebook"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/plugin/atomicfile"
)

func readNotebook(path string) (*notebook.Notebook, error) {
	source, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	document, err := notebook.Read(source)
	if err != nil {
		return nil, fmt.Errorf("cannot run %s: %w", path, err)
	}
	return document, nil
}

// resultFile is where the notebook of a run is to be saved.
type resultFile struct {
	path string
	// replaces is the SHA-256 of what may be overwritten there. It is empty if nothing may.
	replaces string
}

// newResultFile may replace what is at path now. It checks that path can be written, so that no run is wasted.
func newResultFile(path string) (resultFile, error) {
	trial, err := atomicfile.Create(path)
	if err != nil {
		return resultFile{}, err
	}
	trial.Discard()
	return resultFile{path: path, replaces: fileSum(path)}, nil
}

// fileSum is empty if there is no such file.
func fileSum(path string) string {
	digest := sha256.New()
	file, err := os.Open(path)
	if err == nil {
		defer file.Close()
		_, err = io.Copy(digest, file)
	}
	if os.IsNotExist(err) {
		return ""
	}
	return fmt.Sprintf("%x", digest.Sum(nil))
}

// save writes a notebook atomically, and returns where. If the file holds something
// that may not be replaced, it writes beside it, and returns an error too.
func (f resultFile) save(document *notebook.Notebook) (string, error) {
	var text bytes.Buffer
	if err := document.Write(&text); err != nil {
		return "", err
	}
	path, now := f.path, fileSum(f.path)
	edited := now != "" && now != f.replaces && now != fmt.Sprintf("%x", sha256.Sum256(text.Bytes()))
	if edited {
		path = strings.TrimSuffix(path, filepath.Ext(path)) + time.Now().Format(".run-20060102-150405.ipynb")
	}
	file, err := atomicfile.Create(path)
	if err != nil {
		return "", err
	}
	defer file.Discard()
	commit := file.Replace
	if edited {
		commit = file.Commit // Another run may have ended in the same second.
	}
	if _, err = text.WriteTo(file); err == nil {
		err = commit()
	}
	switch {
	case err != nil:
		return "", fmt.Errorf("writing %s: %w", path, err)
	case edited:
		return path, fmt.Errorf("%s was edited during the run, so it was left alone; the outputs are in %s", f.path, path)
	default:
		return path, nil
	}
}
