package snapshots

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheCacheKeepsWhatWasUsedLastWithinItsLimit(t *testing.T) {
	c := newCache(10)
	has := func(key string) bool {
		value, found := cached[string](c, key)
		return found && value == key
	}
	for _, key := range []string{"a", "a", "a", "b"} {
		c.add(key, key, 4)
	}
	assert.True(t, has("a"), "a value that is added again weighs once")
	c.add("c", "c", 4)
	assert.Equal(t, []bool{true, false, true}, []bool{has("a"), has("b"), has("c")})

	c.add("huge", "huge", 11)
	assert.False(t, has("huge"))
	assert.Zero(t, c.weight)
}
