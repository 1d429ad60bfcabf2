package snapshots

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSlotsAreSharedOut(t *testing.T) {
	download := func(person string) turn { return turn{person: person, isDownload: true} }
	browse := func(person string) turn { return turn{person: person} }
	for name, test := range map[string]struct {
		running []turn
		wanted  turn
		refusal error
	}{
		"downloads leave room for browsing":         {[]turn{download("a"), download("b")}, browse("c"), nil},
		"a person browses during their download":    {[]turn{download("a"), download("b")}, browse("a"), nil},
		"a third download is refused":               {[]turn{download("a"), download("b")}, download("c"), ErrBusy},
		"a fourth process is refused":               {[]turn{download("a"), browse("b"), browse("c")}, browse("d"), ErrBusy},
		"a person has one download":                 {[]turn{download("a")}, download("a"), ErrDownloading},
		"a flood of reads leaves room for the rest": {[]turn{browse("a"), browse("a"), browse("a"), download("a"), download("a")}, download("b"), nil},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s, finish := newSlots(), make(chan struct{})
				for _, other := range test.running {
					go func() { _ = s.run(t.Context(), other, func() error { <-finish; return nil }) }()
				}
				synctest.Wait()
				err := s.run(t.Context(), test.wanted, func() error { return nil })

				close(finish)
				synctest.Wait()
				require.ErrorIs(t, err, test.refusal)
				assert.Empty(t, s.turns)
				assert.True(t, s.processes.TryAcquire(maxProcesses) && s.downloads.TryAcquire(maxDownloads), "a slot was not given back")
			})
		})
	}
}

func TestAReadWaitsAMomentForItsTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, kim := newSlots(), turn{person: "kim"}
		go func() { _ = s.run(t.Context(), kim, func() error { time.Sleep(slotPatience / 2); return nil }) }()
		synctest.Wait()

		left, leave := context.WithCancel(t.Context())
		leave()
		require.ErrorIs(t, s.run(left, kim, func() error { return nil }), context.Canceled)
		assert.NoError(t, s.run(t.Context(), kim, func() error { return nil }))
	})
}
