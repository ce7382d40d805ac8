package battle

import (
	"context"
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/corescope/corescope/mars/cores"
)

func TestOnlyALateWindowBorrowsTheTasksLastCore(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for _, window := range []struct {
		speed float64
		frame time.Duration
		want  float64 // the tasks' share of the time
	}{
		{1000, framePeriod, 1},
		{0, 2 * framePeriod, 1},
		{30, 2 * framePeriod, 1},
		{1000, 2 * framePeriod, 0.25},
		{1000, 10 * framePeriod, 0.8},
	} {
		synctest.Test(t, func(t *testing.T) {
			const frames, piece = 100, 100 * time.Microsecond
			l := lender{cores: new(cores.Limit), lastTaken: time.Now()}
			var pieces atomic.Int64
			ctx, stop := context.WithCancel(l.cores.Share(t.Context(), cores.Awaited))
			go cores.Spread(ctx, 1, func(ctx context.Context, _ int) {
				for ; ctx.Err() == nil; cores.GiveWay(ctx) {
					time.Sleep(piece)
					pieces.Add(1)
				}
			})
			for range frames {
				l.frameTaken(window.speed)
				time.Sleep(window.frame)
			}
			stop()
			time.Sleep(time.Second)
			if got := float64(pieces.Load()) * float64(piece) / float64(frames*window.frame); got < window.want-0.02 || got > window.want+0.02 {
				t.Errorf("with frames of %v, the tasks had %.2f of the time, want %.2f", window.frame, got, window.want)
			}
		})
	}
}
