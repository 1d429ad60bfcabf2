package store

import (
	"bytes"
	"context"
	"path"

	"k8s.io/apimachinery/pkg/types"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/restic"
)

const manifestFile = "manifest.json"

// HasManifest reports whether a class was ever archived.
func (b *Bucket) HasManifest(ctx context.Context, classroom types.NamespacedName) (bool, error) {
	snapshots, err := b.list(ctx, path.Join(b.classKey(classroom), "snapshots"))
	return len(snapshots) > 0, err
}

// ReadManifest is empty for a class that was never archived.
func (b *Bucket) ReadManifest(ctx context.Context, classroom types.NamespacedName) (manifest.Manifest, error) {
	if isArchived, err := b.HasManifest(ctx, classroom); !isArchived {
		return nil, err
	}
	var content bytes.Buffer
	if err := b.repository(b.classKey(classroom)).Dump(ctx, "latest", manifestFile, restic.Tar, &content); err != nil {
		return nil, err
	}
	return manifest.Parse(content.Bytes())
}

// ExtendManifest adds entries, and returns the manifest as the bucket then gives it back. It has the contract of PrepareHome, for a class.
func (b *Bucket) ExtendManifest(ctx context.Context, classroom types.NamespacedName, added manifest.Manifest) (manifest.Manifest, error) {
	stored, err := b.ReadManifest(ctx, classroom)
	extended := stored.With(added)
	if err != nil || len(extended) == len(stored) {
		return stored, err
	}
	if err := b.prepare(ctx, b.classKey(classroom)); err != nil {
		return nil, err
	}
	if err := b.repository(b.classKey(classroom)).BackupFile(ctx, manifestFile, extended.Encode()); err != nil {
		return nil, err
	}
	return b.ReadManifest(ctx, classroom)
}
