package snapshots

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// maxProcesses is how many restic processes run at once. Each takes about 70 MiB.
	maxProcesses = 3
	// maxMemory is where one of them fails, so that a home with a vast folder cannot end the console.
	maxMemory = 256 << 20
	// maxDownloads leaves one of them for browsing.
	maxDownloads = maxProcesses - 1
	// slotPatience lets a few short reads go first, or a request end that its browser has just replaced.
	slotPatience = 3 * time.Second
)

// The refusals of a read for which there is no room.
var (
	ErrBusy = errors.New("as many snapshots are being read as can be")
	// ErrDownloading means that this person's own download is in the way.
	ErrDownloading = errors.New("the person has a download running")
)

// slots shares the processes out. A person has at most one download and one other read, running or in line.
type slots struct {
	processes, downloads *semaphore.Weighted

	mutex sync.Mutex
	// turns has a channel for each turn that is taken, which is closed at its end.
	turns map[turn]chan struct{}
}

type turn struct {
	person     string
	isDownload bool
}

func newSlots() *slots {
	return &slots{processes: semaphore.NewWeighted(maxProcesses), downloads: semaphore.NewWeighted(maxDownloads), turns: map[turn]chan struct{}{}}
}

// run calls read once there is room for it.
func (s *slots) run(ctx context.Context, wanted turn, read func() error) error {
	waiting, cancel := context.WithTimeout(ctx, slotPatience)
	defer cancel()
	refuse := func(why error) error { return errors.Join(ctx.Err(), why) }
	if !s.take(waiting, wanted) {
		if wanted.isDownload {
			return refuse(ErrDownloading)
		}
		return refuse(ErrBusy)
	}
	defer s.end(wanted)
	if wanted.isDownload {
		if s.downloads.Acquire(waiting, 1) != nil {
			return refuse(ErrBusy)
		}
		defer s.downloads.Release(1)
	}
	if s.processes.Acquire(waiting, 1) != nil {
		return refuse(ErrBusy)
	}
	defer s.processes.Release(1)
	return read()
}

func (s *slots) take(ctx context.Context, wanted turn) bool {
	for {
		s.mutex.Lock()
		ended, isTaken := s.turns[wanted]
		if !isTaken {
			s.turns[wanted] = make(chan struct{})
		}
		s.mutex.Unlock()
		if !isTaken {
			return true
		}
		select {
		case <-ended:
		case <-ctx.Done():
			return false
		}
	}
}

func (s *slots) end(taken turn) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	close(s.turns[taken])
	delete(s.turns, taken)
}
