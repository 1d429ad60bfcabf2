package release

import (
	"context"
	"errors"
	"maps"
	"slices"

	"helm.sh/helm/v3/pkg/chart"
	helmrelease "helm.sh/helm/v3/pkg/release"
	"helm.sh/helm/v3/pkg/storage/driver"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// records is Helm's Secret storage for one pass over one release. It reads the
// records once, live, since a stale "not found" would start a second install.
type records struct {
	driver.Driver
	secrets *recordSecrets
	// revisions holds the decoded records; it is nil until they are read.
	revisions map[int]*helmrelease.Release
	// unwritten is the key of a record that Helm has created and the API server has not got yet.
	unwritten string
	// lostWrite is the last update that failed.
	lostWrite error
}

func newRecords(ctx context.Context, secrets corev1client.SecretInterface, playground *v1alpha1.QiskitPlayground) *records {
	guarded := &recordSecrets{SecretInterface: secrets, ctx: ctx, playground: playground, firstPass: !slices.Contains(playground.Finalizers, Finalizer)}
	return &records{Driver: driver.NewSecrets(guarded), secrets: guarded}
}

// load reads the records, and deletes those of ours that cannot be decoded:
// Helm passes over them, and then fails to create a revision with their number.
// It adopts those of an earlier playground of this name, or the garbage
// collector would take them from under a release that needs no new revision.
func (r *records) load() error {
	if r.revisions != nil {
		return nil
	}
	found, err := r.Driver.Query(map[string]string{"name": r.secrets.playground.Name, "owner": "helm"})
	if err != nil && !errors.Is(err, driver.ErrReleaseNotFound) {
		return err
	}
	revisions := map[int]*helmrelease.Release{}
	for _, rel := range found {
		if rel.Info != nil {
			revisions[rel.Version] = rel
		}
	}
	for _, secret := range r.secrets.listed {
		var err error
		switch version := versionOf(&secret); {
		case revisions[version] == nil:
			err = r.secrets.remove(secret.Name)
		case !metav1.IsControlledBy(&secret, r.secrets.playground):
			if _, err = r.secrets.Update(r.secrets.ctx, &secret, metav1.UpdateOptions{}); apierrors.IsNotFound(err) {
				delete(revisions, version)
			}
		}
		if client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	r.revisions = revisions
	return nil
}

func (r *records) Query(query map[string]string) ([]*helmrelease.Release, error) {
	if err := r.load(); err != nil {
		return nil, err
	}
	found := slices.DeleteFunc(slices.Collect(maps.Values(r.revisions)), func(rel *helmrelease.Release) bool {
		status, filtered := query["status"]
		return filtered && rel.Info.Status.String() != status
	})
	if len(found) == 0 {
		return nil, driver.ErrReleaseNotFound
	}
	return found, nil
}

// Create leaves an install's record to the Update that ends it, which saves a
// write. An install that is cut short is repeated, and finds its own objects.
func (r *records) Create(key string, rel *helmrelease.Release) error {
	if err := r.load(); err != nil {
		return err
	}
	r.revisions[rel.Version] = rel
	if rel.Info.Status == helmrelease.StatusPendingInstall {
		r.unwritten = key
		return nil
	}
	return r.Driver.Create(key, withoutSources(rel))
}

func (r *records) Update(key string, rel *helmrelease.Release) error {
	write := r.Driver.Update
	if key == r.unwritten {
		write, r.unwritten = r.Driver.Create, ""
	}
	err := write(key, withoutSources(rel))
	if err != nil {
		r.lostWrite = err
	}
	return err
}

// Delete removes a record without Helm's reading it again first.
func (r *records) Delete(key string) (*helmrelease.Release, error) {
	for version, rel := range r.revisions {
		if key == recordName(rel.Name, version) {
			delete(r.revisions, version)
			return rel, r.secrets.remove(key)
		}
	}
	return nil, driver.ErrReleaseNotFound
}

// withoutSources leaves the chart's files out of a record. Compressing them is
// much of an install's cost, and only the operator renders this release.
func withoutSources(rel *helmrelease.Release) *helmrelease.Release {
	lean := *rel
	if rel.Chart != nil {
		lean.Chart = &chart.Chart{Metadata: rel.Chart.Metadata}
	}
	return &lean
}
