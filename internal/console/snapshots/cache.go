package snapshots

import (
	"sync"

	"k8s.io/utils/lru"
)

// cacheBytes bounds what is remembered of snapshots, which never change.
const cacheBytes = 16 << 20

// cache drops what was used longest ago once its values weigh more than a limit.
type cache struct {
	// mutex guards weight, which values also changes when it drops one.
	mutex         sync.Mutex
	values        *lru.Cache
	weight, limit int
}

type weighed struct {
	value  any
	weight int
}

func newCache(limit int) *cache {
	c := &cache{limit: limit}
	c.values = lru.NewWithEvictionFunc(0, func(_ lru.Key, dropped any) { c.weight -= dropped.(weighed).weight })
	return c
}

func (c *cache) add(key, value any, weight int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.values.Remove(key)
	c.values.Add(key, weighed{value, weight})
	for c.weight += weight; c.weight > c.limit; {
		c.values.RemoveOldest()
	}
}

func cached[T any](c *cache, key any) (value T, found bool) {
	if entry, found := c.values.Get(key); found {
		return entry.(weighed).value.(T), true
	}
	return value, false
}
