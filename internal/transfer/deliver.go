package transfer

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// notAFile is the sum of anything that is there, and is not a regular file that can be read.
const notAFile v1alpha1.Digest = "other"

const maxCopies = 1000

// delivery brings an assignment's folder to a new version of the material. It can be repeated after an interruption.
type delivery struct {
	root   *os.Root
	folder string
	// before and after have the sums of the two versions.
	before, after map[string]v1alpha1.Digest
	// beside are the new files that were put beside the student's own.
	beside []string
}

// deliver stages every file before it touches the folder, so that a home which is full is left as it was. It returns what to tell the student.
func (j *Job) deliver(files []parcel.File) (message string, err error) {
	d := delivery{folder: j.Folder, after: map[string]v1alpha1.Digest{}}
	err = j.withStaging(parcel.SizeOf(files), func(root *os.Root) (err error) {
		d.root = root
		if _, err := root.Lstat(d.folder); err == nil {
			d.before = readHandedOut(root, d.folder)
		} else {
			_ = root.Remove(handedOutPath(d.folder)) // After an interruption it would make the files that are still to come seem deleted.
		}
		for i, file := range files {
			if err := d.checkWay(path.Dir(path.Join(d.folder, file.Path))); err != nil {
				return err
			}
			staged := file
			staged.Path = strconv.Itoa(i)
			if d.after[file.Path], err = stage(root, staged); err != nil {
				return err
			}
		}
		if _, err := stage(root, handedOutFile("sums", d.after)); err != nil {
			return err
		}
		return d.apply(files)
	})
	if d.before != nil {
		message = "A corrected version of the material has arrived."
	}
	if len(d.beside) > 0 {
		message += fmt.Sprintf(" Your own files were kept, and the new ones are beside them: %s.", parcel.Some(d.beside))
	}
	return strings.TrimSpace(message), err
}

// checkWay refuses a folder that could only be reached through a file or a symlink.
func (d *delivery) checkWay(folder string) error {
	reached := ""
	for name := range strings.SplitSeq(folder, "/") {
		reached = path.Join(reached, name)
		info, err := d.root.Lstat(reached)
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		} else if err != nil {
			return err
		}
		if inFolder := strings.TrimPrefix(reached, d.folder+"/"); !info.IsDir() && d.isAsHandedOut(inFolder) {
			return nil // An earlier version had a file here, which goes.
		} else if !info.IsDir() {
			return failure.New(v1alpha1.ReasonPathInUse, "%.200q must be a folder, and is a file or a symlink in the home. Rename it.", reached)
		}
	}
	return nil
}

func (d *delivery) apply(files []parcel.File) error {
	for name := range d.before {
		if _, stays := d.after[name]; !stays && fs.ValidPath(name) && d.isAsHandedOut(name) {
			if err := d.root.Remove(path.Join(d.folder, name)); err != nil {
				return err
			}
		}
	}
	for i, file := range files {
		target, err := d.targetOf(file.Path)
		if err == nil && target != "" {
			err = d.move(strconv.Itoa(i), path.Join(d.folder, target))
		}
		if err != nil {
			return err
		}
	}
	return d.move("sums", handedOutPath(d.folder))
}

// targetOf says where in the folder the new version of a file goes. It is empty if it is not needed.
func (d *delivery) targetOf(name string) (string, error) {
	before, after, now := d.before[name], d.after[name], d.sumOf(name)
	switch {
	case now == after || before == after:
		return "", nil // What the student did with a file that has not changed stands, be it an edit or a deletion.
	case now == "" || now == before:
		return name, nil
	}
	tag, extension := "corrected", path.Ext(name)
	if before == "" {
		tag = "handed out"
	}
	for n, label := 2, tag; n < maxCopies; n, label = n+1, fmt.Sprint(tag, " ", n) {
		target := fmt.Sprintf("%s (%s)%s", strings.TrimSuffix(name, extension), label, extension)
		if sum := d.sumOf(target); (sum == "" || sum == after) && d.after[target] == "" {
			d.beside = append(d.beside, target)
			return target, nil
		}
	}
	return "", failure.New(v1alpha1.ReasonPathInUse, "There is no free name beside %.200q for its new version. Delete some of its copies.", name)
}

func (d *delivery) move(staged, target string) error {
	if err := d.root.MkdirAll(path.Dir(target), 0o755); err != nil {
		return err
	}
	return d.root.Rename(path.Join(stagingFolder, staged), target)
}

func (d *delivery) isAsHandedOut(name string) bool {
	return d.before[name] != "" && d.before[name] != notAFile && d.sumOf(name) == d.before[name]
}

// sumOf is empty if the folder has nothing of that name, or if that cannot be told; a move there then fails with the cause.
func (d *delivery) sumOf(name string) v1alpha1.Digest {
	name = path.Join(d.folder, name)
	info, err := d.root.Lstat(name)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		return ""
	} else if err != nil || !info.Mode().IsRegular() || info.Size() > parcel.Max.Bytes {
		return notAFile
	}
	file, err := openRegular(d.root, name)
	if err != nil {
		return notAFile
	}
	defer file.Close()
	if sum, err := parcel.Copy(io.Discard, file); err == nil {
		return sum
	}
	return notAFile
}
