package playground

import (
	"slices"
	"sync"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/util/sets"
)

// drift tells changes to a playground's objects from the operator's own writes.
// A write's event may arrive before or after its answer, so each cancels the other.
type drift struct {
	mu sync.Mutex
	// changes are those since the last pass began. The zero change is one that cannot be ours.
	changes sets.Set[objectVersion]
	// writes holds the resource version of our last write to each object.
	writes map[types.UID]string
}

type objectVersion struct {
	uid             types.UID
	resourceVersion string
}

// noteChange records a version of an object that may have undone the release, unless we wrote it.
func (d *drift) noteChange(version objectVersion) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.changes == nil {
		d.changes = sets.New[objectVersion]()
	}
	if version.uid == "" || d.writes[version.uid] != version.resourceVersion {
		d.changes.Insert(version)
	}
}

func (d *drift) noteWrite(uid types.UID, resourceVersion string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.writes == nil {
		d.writes = map[types.UID]string{}
	}
	d.writes[uid] = resourceVersion
	d.changes.Delete(objectVersion{uid, resourceVersion})
}

func (d *drift) forget(uid types.UID) {
	d.mu.Lock()
	defer d.mu.Unlock()
	delete(d.writes, uid)
}

func (d *drift) exists() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.changes) > 0
}

// reset is called as a pass begins.
func (d *drift) reset() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.changes = nil
}

// isAheadOf reports whether the cache has yet to see our last write to one of the Deployments.
func (d *drift) isAheadOf(seen *observed) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.ContainsFunc(seen.deployments(), func(cached *appsv1.Deployment) bool {
		return isNewer(d.writes[cached.UID], cached.ResourceVersion)
	})
}

// isNewer is false if either resource version is unknown.
func isNewer(version, than string) bool {
	order, err := resourceversion.CompareResourceVersion(version, than)
	return err == nil && order > 0
}
