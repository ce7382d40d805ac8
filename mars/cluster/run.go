package cluster

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/redcode"
)

// run is one call of [Runner.Run]. Only that call's goroutine touches the work.
type run struct {
	*Runner
	work       arena.Work
	name       string
	next       int               // the first match that is in no batch yet
	open       map[string]*batch // those without a result, by ID
	pace       pacer
	publishing sync.WaitGroup
	fail       context.CancelCauseFunc
}

// batch is consecutive matches.
type batch struct {
	id       string
	version  int
	first    int
	matches  []jobMatch
	data     []byte
	effort   float64
	rounds   int
	reported int       // rounds that Progress has heard of
	lastSeen time.Time // when it was last offered, or a worker spoke of it
	unsent   atomic.Bool
	sequence atomic.Uint64 // its place in the stream
}

func newRun(runner *Runner, work arena.Work) *run {
	return &run{Runner: runner, work: work, name: rand.Text(), open: map[string]*batch{}, pace: &pace{latestCost: &runner.cost}}
}

func (r *run) play(caller context.Context) error {
	var ctx context.Context
	ctx, r.fail = r.link.bindContext(caller)
	defer r.cleanUp()
	reports := make(chan *nats.Msg)
	subscription, err := r.link.conn.Subscribe(reportsPrefix+r.name, func(message *nats.Msg) {
		select {
		case reports <- message:
		case <-ctx.Done():
		}
	})
	if err != nil {
		return r.link.explain(err)
	}
	// Workers give up the batches of a run that nobody answers for.
	defer func() { _ = subscription.Unsubscribe() }()
	ticker := time.NewTicker(heartbeat / 2)
	defer ticker.Stop()
	for err == nil && ctx.Err() == nil {
		if err = r.fillQueue(); err != nil || len(r.open) == 0 {
			return err
		}
		select {
		case message := <-reports:
			err = r.handleReport(message)
		case <-ticker.C:
			r.republish()
			err = r.reasonToGiveUp(caller)
		case <-ctx.Done():
		}
	}
	switch {
	case err != nil:
		return err
	case caller.Err() != nil:
		return caller.Err()
	}
	return context.Cause(ctx)
}

func (r *run) cleanUp() {
	r.fail(nil)
	r.publishing.Wait()
	var queued []uint64
	for _, b := range r.open {
		if sequence := b.sequence.Load(); sequence != 0 {
			queued = append(queued, sequence)
		}
	}
	if len(queued) > 0 {
		r.link.withdraw(queued)
	}
}

// fillQueue keeps a batch waiting for each one in play, and no more, so that memory stays small and
// another run soon has its turn.
func (r *run) fillQueue() error {
	cores := r.census.cores()
	for len(r.open) < 2*cores+2 && r.next < r.work.Matches {
		b, err := r.nextBatch(cores)
		if err != nil {
			return err
		}
		r.open[b.id] = b
		r.publish(b)
	}
	return nil
}

func (r *run) nextBatch(cores int) (*batch, error) {
	b := &batch{id: fmt.Sprint(r.name, ".", r.next), first: r.next}
	packer := newPacker(r.work.Outcomes, r.link.messageLimit())
	for wanted := 1.0; b.effort < wanted && r.next < r.work.Matches; r.next++ {
		match := r.work.Match(r.next)
		if err := checkMatch(match); err != nil {
			return nil, err
		}
		if err := packer.add(match); err != nil && r.next == b.first {
			return nil, err
		} else if err != nil {
			break
		}
		b.effort, b.rounds = b.effort+effort(match), b.rounds+match.Rounds
		if r.next == b.first {
			wanted = r.pace.nextEffort(b.effort*float64(r.work.Matches-r.next), cores)
		}
	}
	b.matches = packer.Matches
	if r.packing.Load() {
		b.version, b.data = packedVersion, packer.packed()
	} else {
		b.version, b.data = packer.Version, encode(packer.job)
	}
	return b, nil
}

// publish may be repeated: the server drops a batch whose ID it knows.
func (r *run) publish(b *batch) {
	b.lastSeen = time.Now()
	r.publishing.Go(func() {
		// Not the run's context: a batch must not arrive after the run has cleaned up.
		ctx, cancel := context.WithTimeout(r.link.alive, serverTimeout)
		defer cancel()
		stored, err := r.link.js.Publish(ctx, jobsPrefix+r.name, b.data, jetstream.WithMsgID(b.id), jetstream.WithRetryAttempts(0))
		if err == nil {
			b.sequence.Store(stored.Sequence)
		} else if errors.Is(err, nats.ErrMaxPayload) {
			r.fail(r.link.explain(err))
		} else if _, refused := errors.AsType[*jetstream.APIError](err); refused {
			// A full disk or a server on its way down need not cost days of results.
			r.refusal.Store(new(r.link.explain(err)))
		}
		b.unsent.Store(err != nil)
	})
}

// republish covers the batches that the server cannot deliver again, since they never reached it,
// have expired, or went with its store.
func (r *run) republish() {
	for _, b := range r.open {
		if b.unsent.Swap(false) || time.Since(b.lastSeen) > ackWait {
			r.publish(b)
		}
	}
}

func (r *run) handleReport(message *nats.Msg) error {
	// If the confirmation is lost, the report comes again and finds its batch closed.
	_ = message.Respond(nil)
	b, open := r.open[message.Header.Get(jetstream.MsgIDHeader)]
	if !open {
		return nil
	}
	var heard report
	if _, err := decode("worker's report", message.Data, &heard, &heard.Version); err != nil {
		return err
	}
	switch {
	case heard.Failure != "":
		return fmt.Errorf("a worker cannot play a batch: %s", redcode.Printable(heard.Failure))
	case heard.Results == nil:
		b.lastSeen = time.Now()
		r.countProgress(b, heard.Rounds)
		return nil
	}
	results, err := unpackResults(heard.Results, b.matches, r.work.Outcomes)
	if err != nil {
		return err
	}
	r.countProgress(b, b.rounds)
	for i, result := range results {
		r.work.Done(b.first+i, result)
	}
	r.notePlayed(b.version)
	r.pace.learn(b.effort, heard.Took)
	delete(r.open, b.id)
	return nil
}

// countProgress counts each round once, however many workers play it.
func (r *run) countProgress(b *batch, played int) {
	if fresh := min(played, b.rounds) - b.reported; fresh > 0 && r.work.Progress != nil {
		b.reported += fresh
		r.work.Progress(fresh)
	}
}
