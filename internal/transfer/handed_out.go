package transfer

import (
	"encoding/json"
	"io"
	"os"
	"path"
	"syscall"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
)

const (
	// handedOutFolder has a file for each assignment's folder. Being in the home, it is restored and moved with the files that it tells of.
	handedOutFolder  = ".qiskit-coursework"
	handedOutVersion = 1
	maxHandedOut     = 16 << 20
)

// handedOut is the material that a folder was last given, which is how an edited file is told from one that was left alone.
type handedOut struct {
	Version int `json:"version"`
	// Files has the SHA-256 of each, by its path in the folder.
	Files map[string]v1alpha1.Digest `json:"files"`
}

func handedOutPath(folder string) string { return path.Join(handedOutFolder, folder+".json") }

// readHandedOut has no files if the student has removed or damaged it. Every file then counts as theirs, so nothing is lost.
func readHandedOut(root *os.Root, folder string) map[string]v1alpha1.Digest {
	file, err := openRegular(root, handedOutPath(folder))
	if err != nil {
		return nil
	}
	defer file.Close()
	var stored handedOut
	if json.NewDecoder(io.LimitReader(file, maxHandedOut)).Decode(&stored) != nil || stored.Version != handedOutVersion {
		return nil
	}
	return stored.Files
}

func handedOutFile(name string, sums map[string]v1alpha1.Digest) parcel.File {
	encoded, _ := json.Marshal(handedOut{Version: handedOutVersion, Files: sums}) // It holds only strings.
	return parcel.TextFile(name, string(encoded))
}

// openRegular does not wait for a writer, as opening a named pipe would.
func openRegular(root *os.Root, name string) (*os.File, error) {
	return root.OpenFile(name, os.O_RDONLY|syscall.O_NONBLOCK, 0)
}
