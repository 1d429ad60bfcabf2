package store

import (
	"context"
	"path"
	"strings"

	"k8s.io/apimachinery/pkg/types"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/restic"
)

// layoutVersion is the folder that holds everything. Users' snapshots are stored under these names, so none of them may change.
const layoutVersion = "qiskit-v1"

func (b *Bucket) key(parts ...string) string {
	return path.Join(append([]string{b.prefix, layoutVersion}, parts...)...)
}

func (b *Bucket) homeKey(id v1alpha1.HomeID) string { return b.key("homes", string(id)) }

func (b *Bucket) ownerKey(owner Owner) string { return b.key("owners", owner.Namespace, owner.Name) }

func (b *Bucket) classKey(classroom types.NamespacedName) string {
	return b.key("classes", classroom.Namespace, classroom.Name)
}

func (b *Bucket) repository(key string) restic.Repository {
	return restic.Repository{Location: "s3:" + b.client.EndpointURL().String() + "/" + path.Join(b.name, key), Password: b.password, Env: b.env, CA: b.ca}
}

// Home is the repository of a home's snapshots. The id must be valid.
func (b *Bucket) Home(id v1alpha1.HomeID) restic.Repository { return b.repository(b.homeKey(id)) }

// Owner is the name under which a home is backed up: a playground's. A student's has the classroom's namespace, wherever they live.
type Owner = types.NamespacedName

// StudentOwner is the Owner of a student's homes.
func StudentOwner(student v1alpha1.StudentRef) Owner {
	return student.BackupName()
}

// HomesOf are all the homes that were ever backed up under a name.
func (b *Bucket) HomesOf(ctx context.Context, owner Owner) (homes []v1alpha1.HomeID, err error) {
	marks, err := b.list(ctx, b.ownerKey(owner))
	for _, mark := range marks {
		if id := v1alpha1.HomeID(mark.Name); id.IsValid() {
			homes = append(homes, id)
		}
	}
	return homes, err
}

// IsHomeOf is the check for an id that comes from a namespace where a student may write. It is false until the home's first snapshot.
func (b *Bucket) IsHomeOf(ctx context.Context, owner Owner, id v1alpha1.HomeID) (bool, error) {
	if !id.IsValid() {
		return false, nil
	}
	return b.has(ctx, path.Join(b.ownerKey(owner), string(id)))
}

// HasHome reports whether a home has a repository.
func (b *Bucket) HasHome(ctx context.Context, id v1alpha1.HomeID) (bool, error) {
	return b.has(ctx, path.Join(b.homeKey(id), "config"))
}

// HomeSize is how many bytes a home's repository takes.
func (b *Bucket) HomeSize(ctx context.Context, id v1alpha1.HomeID) (size int64, err error) {
	objects, err := b.list(ctx, b.homeKey(id))
	for _, object := range objects {
		size += object.Size
	}
	return size, err
}

// HasSnapshot reports whether a home has a snapshot whose id begins like this. It needs no password, and so is much quicker than restic.
func (b *Bucket) HasSnapshot(ctx context.Context, id v1alpha1.HomeID, snapshot string) (bool, error) {
	return b.has(ctx, path.Join(b.homeKey(id), "snapshots", snapshot))
}

func (b *Bucket) markOwner(ctx context.Context, owner Owner, id v1alpha1.HomeID) error {
	if isMarked, err := b.IsHomeOf(ctx, owner, id); isMarked || err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	return b.put(ctx, path.Join(b.ownerKey(owner), string(id)), strings.NewReader(""), 0)
}
