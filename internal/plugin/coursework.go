package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
)

func (s *session) assignments(ctx context.Context, classroom *v1alpha1.QiskitClassroom) (coursework.Assignments, error) {
	all, err := coursework.AssignmentsOf(ctx, s, classroom)
	if meta.IsNoMatchError(err) {
		return nil, errors.New("this cluster has no QiskitAssignment, so its operator is too old for coursework; upgrade the operator and its CRDs")
	}
	return all, err
}

// assignment finds one by its folder, or by its own name.
func (s *session) assignment(ctx context.Context, classroom *v1alpha1.QiskitClassroom, folder string) (*v1alpha1.QiskitAssignment, error) {
	all, err := s.assignments(ctx, classroom)
	if err != nil {
		return nil, err
	}
	tidy, _ := coursework.TidyFolder(folder) // No assignment has a name that is refused.
	if found := cmp.Or(all.WithFolder(tidy), all.Named(folder)); found != nil {
		return found, nil
	}
	return nil, fmt.Errorf("the class %q has no assignment with the folder %q; `kubectl get qiskitassignments -n %s` lists those that there are", classroom.Name, folder, classroom.Namespace)
}

func (a *app) openShelf(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) (shelf coursework.Shelf, _ error) {
	bucket, err := a.openBucket(ctx, s, classroom)
	if errors.Is(err, errNoStore) {
		return shelf, fmt.Errorf("the class %q has no store for coursework; name a bucket's Secret in its store.secretName, or install the console with store.enabled", classroom.Name)
	} else if err != nil {
		return shelf, err
	}
	if err := bucket.Check(ctx); err != nil {
		return shelf, fmt.Errorf("coursework goes straight between this machine and the class's store. %w", err)
	}
	return coursework.Shelf{Bucket: bucket, Classroom: classroom, TempDir: os.TempDir()}, nil
}

// withLocalFiles calls use with a folder's files, those of a zip, or one file.
func withLocalFiles(path string, limits parcel.Limits, use func(coursework.Given) error) error {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	resolved, err := filepath.EvalSymlinks(absolute)
	if err != nil {
		return err
	}
	listing, err := parcel.List(os.DirFS(filepath.Dir(resolved)), filepath.Base(resolved), limits)
	if err == nil && len(listing.LeftOut) > 0 {
		err = fmt.Errorf("symlinks, special files and names with a backslash cannot go to another home: %s; put the files themselves in their place", parcel.Some(listing.LeftOut))
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return coursework.WithGiven(filepath.Base(resolved), listing.Files, limits, os.TempDir(), use)
}
