//go:build !linux

package restic

// limitMemory has nothing to do where there are no containers.
func limitMemory(int, uint64) error { return nil }
