package restic

import "golang.org/x/sys/unix"

// limitMemory makes a process fail by itself, where the kernel might otherwise kill its whole container.
func limitMemory(pid int, bytes uint64) error {
	return unix.Prlimit(pid, unix.RLIMIT_DATA, &unix.Rlimit{Cur: bytes, Max: bytes}, nil)
}
