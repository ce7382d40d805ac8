// Package cores shares a machine's cores among pieces of work, by rank and up to a limit.
//
// The limit travels in the context, so work that is given none uses the cores as it likes. Only the
// goroutines of [Spread] hold cores. None is interrupted: each calls [GiveWay] every few milliseconds.
package cores

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"time"
)

// Rank says which work gets a core first. Work of one rank takes turns.
type Rank int8

// The ranks.
const (
	Awaited    Rank = iota // somebody is waiting for it
	Background             // it gets only the cores that no awaited work wants
)

// Limit is the cores that some work may use. The zero value allows all. Any goroutine may use it.
type Limit struct {
	mutex    sync.Mutex
	most     int
	spared   int       // calls of Spare that are still in force
	loanFrom time.Time // zero without a loan
	held     int
	waiting  []*waiter // by rank, and then in order of arrival
}

// waiter is a goroutine that has asked for a core.
type waiter struct {
	job     *job
	granted chan struct{}
}

// Available is the number of cores that this program can use at all.
func Available() int { return runtime.GOMAXPROCS(0) }

// Set allows so many cores, or all for 0. It applies to work in progress too.
func (l *Limit) Set(most int) { l.change(func() { l.most = most }) }

// Spare keeps one of the machine's cores free, unless that is its only one, until restore is called.
func (l *Limit) Spare() (restore func()) {
	l.change(func() { l.spared++ })
	return sync.OnceFunc(func() { l.change(func() { l.spared-- }) })
}

// Lend keeps a core free besides any that is spared, even the last. The loan starts after a wait, and
// ends when it has lasted its time or end is called. It replaces any other.
func (l *Limit) Lend(wait, longest time.Duration) (end func()) {
	from := time.Now().Add(wait)
	l.change(func() { l.loanFrom = from })
	end = func() {
		l.change(func() {
			if l.loanFrom.Equal(from) {
				l.loanFrom = time.Time{}
			}
		})
	}
	time.AfterFunc(wait+longest, end)
	return end
}

// change makes a change, and hands out the cores that are then free.
func (l *Limit) change(apply func()) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	apply()
	for len(l.waiting) > 0 && l.held < l.allowed() {
		close(l.waiting[0].granted)
		l.waiting = slices.Delete(l.waiting, 0, 1)
		l.held++
	}
}

func (l *Limit) allowed() int {
	usable := Available()
	if l.spared > 0 {
		usable = max(usable-1, 1)
	}
	// No timer starts a loan: while every core is busy, timers fire late.
	if !l.loanFrom.IsZero() && time.Since(l.loanFrom) >= 0 {
		usable--
	}
	return min(Count(l.most), usable)
}

// take waits for a core. It reports false if the context ends first.
func (l *Limit) take(ctx context.Context, j *job) (taken bool) {
	w := &waiter{j, make(chan struct{})}
	l.change(func() {
		place := len(l.waiting)
		for place > 0 && l.waiting[place-1].job.rank > j.rank {
			place--
		}
		l.waiting = slices.Insert(l.waiting, place, w)
	})
	select {
	case <-w.granted:
		return true
	case <-ctx.Done():
	}
	l.change(func() {
		taken = !slices.Contains(l.waiting, w)
		l.waiting = slices.DeleteFunc(l.waiting, func(other *waiter) bool { return other == w })
	})
	return taken
}

func (l *Limit) release() { l.change(func() { l.held-- }) }

// wantsBack reports whether a job should give up one of its cores.
func (l *Limit) wantsBack(j *job) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.held > l.allowed() || slices.ContainsFunc(l.waiting, func(w *waiter) bool { return w.job != j && w.job.rank <= j.rank })
}
