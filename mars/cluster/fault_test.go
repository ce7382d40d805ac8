package cluster

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/cluster/clustertest"
)

func TestFaults(t *testing.T) {
	t.Parallel()
	tests := map[string]func(*testing.T){
		"a worker joins":                  workerJoins,
		"the only worker leaves":          onlyWorkerLeaves,
		"a long batch stays with its own": longBatchStays,
		"a worker gives up a dead run":    workerGivesUp,
		"a killed run's batches expire":   leftoversExpire,
		"the server restarts":             serverRestarts(os.Interrupt, true),
	}
	if !testing.Short() {
		tests["a worker is killed"] = workerIsKilled
		tests["the server is killed"] = serverRestarts(os.Kill, true)
		tests["the server loses its store"] = serverRestarts(os.Kill, false)
		tests["a living run's batches expire"] = livingBatchesExpire
	}
	together(t, tests)
}

func workerIsKilled(t *testing.T) {
	server := clustertest.Start(t)
	victim, said := spawn(t, server, "stuck")
	runner, _ := connect(t, server.URL())
	finish := begin(t, runner, roundRobin(1))
	said.await(t, "playing")
	hire(t, server.URL(), oneCore)
	if err := victim.Kill(); err != nil {
		t.Fatal(err)
	}
	killed := time.Now()
	finish()
	took := time.Since(killed)
	if t.Logf("the run ended %v after the kill", took); took > 15*time.Second {
		t.Error("the lost batch came back too late")
	}
	awaitEmptyQueue(t, server)
}

func workerJoins(t *testing.T) {
	server, first, second := clustertest.Start(t), newGate(2), newGate(0)
	hire(t, server.URL(), first)
	runner, _ := connect(t, server.URL())
	finish := begin(t, runner, roundRobin(1))
	first.await(t, "holding")
	hire(t, server.URL(), second)
	second.await(t, "batch")
	close(first.open)
	finish()
}

func onlyWorkerLeaves(t *testing.T) {
	server, core := clustertest.Start(t), newGate(2)
	// The batch comes back only if the worker hands it back.
	hasten(t, server, time.Hour, time.Hour)
	_, stop := hire(t, server.URL(), core)
	runner, said := connect(t, server.URL())
	finish := begin(t, runner, roundRobin(1))
	core.await(t, "holding")
	stop()
	said.await(t, "there are no workers")
	hire(t, server.URL(), oneCore)
	finish()
}

func longBatchStays(t *testing.T) {
	const ackWait = 3 * beat
	server, idle, progress := clustertest.Start(t), newGate(0), &diary{}
	hasten(t, server, ackWait, expiry)
	hire(t, server.URL(), runnerFunc(func(ctx context.Context, work arena.Work) error {
		work.Progress(1)
		pause(ctx, ackWait+2*beat)
		progress.note("finishing")
		return oneCore.Run(ctx, work)
	}))
	runner, _ := connect(t, server.URL())
	finish := begin(t, runnerFunc(func(ctx context.Context, work arena.Work) error {
		count := work.Progress
		work.Progress = func(rounds int) {
			progress.note("rounds")
			count(rounds)
		}
		return runner.Run(ctx, work)
	}), roundRobin(1)[:1])
	if progress.await(t, "rounds"); progress.count("finishing") > 0 {
		t.Error("no progress was heard during the batch")
	}
	hire(t, server.URL(), idle)
	if finish(); idle.count("batch") > 0 {
		t.Error("a second worker played the batch")
	}
}

func workerGivesUp(t *testing.T) {
	server, core := clustertest.Start(t), newGate(1)
	hire(t, server.URL(), core)
	runner, _ := connect(t, server.URL())
	ctx, cancel := context.WithCancel(t.Context())
	go func() { _, _ = results(ctx, runner, roundRobin(1)) }()
	core.await(t, "holding")
	cancel()
	begin(t, runner, roundRobin(2))()
}

func leftoversExpire(t *testing.T) {
	server, core := clustertest.Start(t), newGate(0)
	hasten(t, server, beat/2, 5*beat)
	hire(t, server.URL(), core)
	js := administer(t, server)
	must(js.Publish(t.Context(), jobsPrefix+"killed", must(os.ReadFile(sampleJob)), jetstream.WithMsgID("killed.0")))
	awaitEmptyQueue(t, server)
	delivered := must(js.Consumer(t.Context(), streamName, consumerName)).CachedInfo().Delivered.Consumer
	if played := core.count("batch"); played != 1 || delivered < 2 {
		t.Errorf("the batch was delivered %d times and played %d times, want it played only the first time", delivered, played)
	}
}

func livingBatchesExpire(t *testing.T) {
	server, core := clustertest.Start(t), newGate(1)
	hasten(t, server, ackWait, beat)
	hire(t, server.URL(), core)
	runner, _ := connect(t, server.URL())
	finish := begin(t, runner, roundRobin(1))
	core.await(t, "holding")
	awaitEmptyQueue(t, server)
	close(core.open)
	finish()
}

func serverRestarts(signal os.Signal, keepStore bool) func(*testing.T) {
	return func(t *testing.T) {
		server, core := clustertest.Start(t), newGate(3)
		workerSaid, _ := hire(t, server.URL(), core)
		runner, said := connect(t, server.URL())
		finish := begin(t, runner, roundRobin(1))
		core.await(t, "holding")
		server.Stop(signal)
		said.await(t, "lost the NATS server")
		workerSaid.await(t, "lost the NATS server")
		close(core.open)
		if !keepStore {
			if err := os.RemoveAll(server.Store); err != nil {
				t.Fatal(err)
			}
		}
		server.Resume()
		finish()
		said.await(t, "held: <nil>")
		workerSaid.await(t, "is back")
	}
}
