package cluster

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/corescope/corescope/mars/arena"
)

// Runner is the [arena.Runner] on the workers of a NATS server.
type Runner struct {
	link     *link
	cores    atomic.Int64 // that the workers had when last counted
	runs     atomic.Int64 // in progress
	watching sync.WaitGroup
}

// Connect fails within seconds unless the server answers, takes the credentials, and has JetStream
// and a worker. After that, a run waits for a lost server or lost workers, and tells notify so, one
// call at a time from any goroutine. Notify may be nil.
func Connect(ctx context.Context, url string, notify func(message string)) (*Runner, error) {
	link, err := dial(ctx, url, "corescope runner", notify)
	if err != nil {
		return nil, err
	}
	r := &Runner{link: link}
	if err := r.awaitWorkers(ctx); err != nil {
		link.close()
		return nil, cmp.Or(ctx.Err(), err)
	}
	r.watching.Go(r.watch)
	return r, nil
}

// Close ends the connection, and fails any run still in progress.
func (r *Runner) Close() {
	r.link.close()
	r.watching.Wait()
}

// Run implements [arena.Runner]. A match is the least that one core is given.
func (r *Runner) Run(ctx context.Context, work arena.Work) error {
	r.runs.Add(1)
	defer r.runs.Add(-1)
	return newRun(r, work).play(ctx)
}

// awaitWorkers allows for workers that were started at the same moment as the run.
func (r *Runner) awaitWorkers(ctx context.Context) error {
	ctx, cancel := r.link.within(ctx)
	defer cancel(nil)
	for deadline := time.Now().Add(patience); ; {
		if found, err := r.survey(ctx); found || err != nil {
			return err
		}
		if time.Now().After(deadline) || !pause(ctx, beat/10) {
			return cmp.Or(context.Cause(ctx), fmt.Errorf("there are no workers at %s: start one with 'mars worker --nats URL'", r.link.address))
		}
	}
}

// survey reports whether there are workers, and counts their cores: each waits for a batch or holds one.
// It also restores the queue of a server that has lost its store.
func (r *Runner) survey(ctx context.Context) (workers bool, err error) {
	asking, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	_, unanswered := r.link.conn.RequestWithContext(asking, workersSubject, nil)
	consumer, err := r.link.queue(ctx)
	if err != nil {
		return false, err
	}
	state := consumer.CachedInfo()
	r.cores.Store(int64(max(state.NumWaiting+state.NumAckPending, 1)))
	return unanswered == nil, nil
}

// watch surveys while there is work, and says when that is held up.
func (r *Runner) watch() {
	// Workers need a moment to find a server that has come back.
	const surveysBeforeNotice = 3
	for failed := 0; pause(r.link.alive, beat/2); {
		if r.runs.Load() == 0 || !r.link.conn.IsConnected() {
			failed = 0
			continue
		}
		workers, err := r.survey(r.link.alive)
		if workers {
			if failed >= surveysBeforeNotice {
				r.link.say("the work goes on")
			}
			failed = 0
		} else if failed++; failed == surveysBeforeNotice {
			r.link.say("%v; waiting", cmp.Or(err, fmt.Errorf("there are no workers at %s", r.link.address)))
		}
	}
}
