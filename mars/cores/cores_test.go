package cores

import (
	"context"
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// endless is work on four goroutines, in pieces of a millisecond.
type endless struct {
	pieces atomic.Int64
	stop   context.CancelFunc
}

func startEndless(t *testing.T, limit *Limit, rank Rank) *endless {
	ctx, stop := context.WithCancel(t.Context())
	e, ended := &endless{stop: stop}, make(chan struct{})
	go func() {
		defer close(ended)
		Spread(limit.Share(ctx, rank), 4, func(ctx context.Context, _ int) {
			for ctx.Err() == nil {
				time.Sleep(time.Millisecond)
				e.pieces.Add(1)
				GiveWay(ctx)
			}
		})
	}()
	t.Cleanup(func() { <-ended })
	return e
}

// wantCores lets things settle, and then checks how many cores the work has on average.
func (e *endless) wantCores(t *testing.T, want float64) {
	t.Helper()
	time.Sleep(5 * time.Millisecond)
	before := e.pieces.Load()
	time.Sleep(time.Second)
	if got := float64(e.pieces.Load()-before) / 1000; got < want*0.8 || got > want*1.2 {
		t.Errorf("the work has %.2f cores, want %v", got, want)
	}
}

func onFourCores(t *testing.T, test func(*testing.T, *Limit)) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	var limit Limit
	synctest.Test(t, func(t *testing.T) { test(t, &limit) })
	if limit.held != 0 || len(limit.waiting) != 0 {
		t.Errorf("at the end %d cores are held, and %d goroutines wait", limit.held, len(limit.waiting))
	}
}

func TestTheLimitAppliesToWorkInProgress(t *testing.T) {
	onFourCores(t, func(t *testing.T, limit *Limit) {
		work := startEndless(t, limit, Awaited)
		work.wantCores(t, 4)
		limit.Set(1)
		work.wantCores(t, 1)
		limit.Set(3)
		work.wantCores(t, 3)
		limit.Set(99)
		work.wantCores(t, 4)
	})
}

func TestAwaitedWorkGoesFirst(t *testing.T) {
	onFourCores(t, func(t *testing.T, limit *Limit) {
		limit.Set(2)
		background := startEndless(t, limit, Background)
		background.wantCores(t, 2)
		awaited := startEndless(t, limit, Awaited)
		awaited.wantCores(t, 2)
		background.wantCores(t, 0)
		awaited.stop()
		background.wantCores(t, 2)
	})
}

func TestWorkOfOneRankTakesTurns(t *testing.T) {
	onFourCores(t, func(t *testing.T, limit *Limit) {
		limit.Set(1)
		first, second := startEndless(t, limit, Background), startEndless(t, limit, Background)
		first.wantCores(t, 0.5)
		second.wantCores(t, 0.5)
	})
}

func TestASparedCoreIsOneOfTheMachines(t *testing.T) {
	onFourCores(t, func(t *testing.T, limit *Limit) {
		work, restore := startEndless(t, limit, Awaited), limit.Spare()
		work.wantCores(t, 3)
		limit.Set(2)
		work.wantCores(t, 2)
		limit.Set(0)
		restore()
		restore()
		work.wantCores(t, 4)
		runtime.GOMAXPROCS(1)
		limit.Spare()
		work.wantCores(t, 1)
	})
}

func TestALoanTakesOneMoreCoreForAWhile(t *testing.T) {
	onFourCores(t, func(t *testing.T, limit *Limit) {
		work := startEndless(t, limit, Awaited)
		limit.Spare()
		limit.Lend(time.Second, time.Second)
		work.wantCores(t, 3)
		work.wantCores(t, 2)
		work.wantCores(t, 3)
		endReplaced := limit.Lend(time.Millisecond, time.Hour)
		end := limit.Lend(0, time.Hour)
		endReplaced()
		work.wantCores(t, 2)
		end()
		work.wantCores(t, 3)
	})
}

func TestStoppedWorkDoesNotWaitForACore(t *testing.T) {
	onFourCores(t, func(t *testing.T, limit *Limit) {
		startEndless(t, limit, Awaited).wantCores(t, 4)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		Spread(limit.Share(ctx, Background), 2, func(ctx context.Context, _ int) {
			if ctx.Err() == nil {
				t.Error("background work began beside awaited work")
			}
		})
	})
}

func TestWorkOnTheOnlyCoreCanSpreadFurther(t *testing.T) {
	onFourCores(t, func(t *testing.T, limit *Limit) {
		limit.Set(1)
		began := time.Now()
		Spread(limit.Share(t.Context(), Awaited), 2, func(ctx context.Context, _ int) {
			Spread(ctx, 3, func(context.Context, int) { time.Sleep(time.Second) })
			time.Sleep(time.Second)
		})
		if took := time.Since(began); took != 8*time.Second {
			t.Errorf("eight pieces of a second took %v", took)
		}
	})
}
