package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/corescope/corescope/mars/arena"
)

// Runner is the [arena.Runner] on the workers of a NATS server.
type Runner struct {
	// Jobs is the most of this machine's cores that a short run may use. 0 means all. Set it before any run.
	Jobs int

	link     *link
	served   atomic.Bool // the workers have played a batch
	packing  atomic.Bool // they have played one that shows that they can read a packed job
	census   census
	cost     atomic.Pointer[float64] // see [pace]
	runs     atomic.Int64            // in progress
	refusal  atomic.Pointer[error]   // why the server would not store a batch, since the last check
	stall    atomic.Pointer[error]   // why the runs are waiting, if they are
	watching sync.WaitGroup
}

// Connect fails within seconds unless the server answers, takes the credentials, and has JetStream
// and a worker. After that, runs wait out the loss of either, unless they are [Impatient].
// Held, unless it is nil, then hears the
// cause, and later nil when no run waits any more. Its calls come one at a time, from another goroutine.
func Connect(ctx context.Context, url string, held func(cause error)) (*Runner, error) {
	link, err := dial(ctx, url, "corescope runner")
	if err != nil {
		return nil, err
	}
	r := &Runner{link: link}
	if err := r.awaitWorkers(ctx); err != nil {
		link.close()
		return nil, cmp.Or(ctx.Err(), err)
	}
	r.watching.Go(func() { r.watch(held) })
	return r, nil
}

// Close ends the connection, and fails any run still in progress.
func (r *Runner) Close() {
	r.link.close()
	r.watching.Wait()
}

// Run implements [arena.Runner]. A match is the least that one core is given. Once the workers have
// shown that they work, a run that would be over sooner than its messages is played on this machine.
func (r *Runner) Run(ctx context.Context, work arena.Work) error {
	if r.served.Load() && r.link.alive.Err() == nil && isShort(work) {
		return arena.Local{Jobs: r.Jobs}.Run(ctx, work)
	}
	r.runs.Add(1)
	defer r.runs.Add(-1)
	return newRun(r, work).play(ctx)
}

func (r *Runner) notePlayed(jobVersion int) {
	r.served.Store(true)
	if jobVersion > version {
		r.packing.Store(true)
	}
}

// awaitWorkers allows for workers that were started at the same moment as the run.
func (r *Runner) awaitWorkers(ctx context.Context) error {
	ctx, cancel := r.link.bindContext(ctx)
	defer cancel(nil)
	for deadline := time.Now().Add(serverTimeout); ; {
		err := r.checkCluster(ctx)
		if !errors.Is(err, errNoWorkers) || time.Now().After(deadline) || !sleep(ctx, heartbeat/10) {
			return err
		}
	}
}

var errNoWorkers = errors.New("there are no workers")

// checkCluster says why work cannot be done now, or returns nil. It counts the workers' cores,
// and restores the queue of a server that has lost its store.
func (r *Runner) checkCluster(ctx context.Context) error {
	asking, cancel := context.WithTimeout(ctx, serverTimeout)
	defer cancel()
	_, unanswered := r.link.conn.RequestWithContext(asking, workersSubject, nil)
	consumer, err := r.link.queue(ctx)
	if err != nil {
		return err
	}
	r.census.add(consumer.CachedInfo())
	if unanswered != nil {
		return fmt.Errorf("%w at %s: start one with 'mars worker --nats URL'", errNoWorkers, r.link.address)
	}
	return nil
}

// watch checks the cluster while there is work, and tells held when that stalls or moves again.
func (r *Runner) watch(held func(cause error)) {
	// A short break is no news, and workers need a moment to find a server that has come back.
	const failuresToTell = 3
	for failures := 0; sleep(r.link.alive, heartbeat/2); {
		var cause error
		if r.runs.Load() > 0 {
			cause = r.checkCluster(r.link.alive)
			if refusal := r.refusal.Swap(nil); cause == nil && refusal != nil {
				cause = *refusal
			}
		}
		wasHeld := failures >= failuresToTell
		failures++
		if cause == nil {
			failures = 0
		}
		if failures >= failuresToTell {
			r.stall.Store(&cause)
		} else {
			r.stall.Store(nil)
		}
		if wasHeld != (failures >= failuresToTell) && held != nil {
			r.link.notify(func() { held(cause) })
		}
	}
}
