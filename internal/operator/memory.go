package operator

import (
	"context"
	"math"
	"runtime/debug"

	"sigs.k8s.io/controller-runtime/pkg/cache"
)

// programSize is what the process holds that Go does not count: mostly its own code.
const programSize = 80 << 20

// leaveRoomForProgram lowers GOMEMLIMIT, which the Deployment can only set to the container's whole limit.
func leaveRoomForProgram() {
	if limit := debug.SetMemoryLimit(-1); limit != math.MaxInt64 {
		debug.SetMemoryLimit(max(limit-programSize, limit/2))
	}
}

// collectOftenUntilFull keeps the heap small while the cache fills, when most of what is decoded is garbage at once.
func collectOftenUntilFull(ctx context.Context, filling cache.Cache) {
	usual := debug.SetGCPercent(20)
	go func() {
		filling.WaitForCacheSync(ctx)
		debug.SetGCPercent(usual)
	}()
}
