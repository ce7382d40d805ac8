package cluster

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/cluster/clustertest"
	"github.com/corescope/corescope/mars/redcode"
	"github.com/corescope/corescope/warriors"
)

// TestMain turns the test program into a worker when [startWorkerProcess] asks for one.
func TestMain(m *testing.M) {
	url := os.Getenv("CORESCOPE_TEST_WORKER")
	if url == "" {
		for _, name := range []string{"USER", "PASSWORD", "CREDS", "NKEY", "CA", "CERT", "KEY"} {
			_ = os.Unsetenv("NATS_" + name)
		}
		os.Exit(m.Run())
	}
	ctx, orphaned := context.WithCancel(context.Background())
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		orphaned()
	}()
	kinds := map[string]struct {
		cores int
		core  arena.Runner
	}{
		"real": {1, arena.Local{Jobs: 1}},
		"free": {16, runnerFunc(playForFree)},
	}
	kind := kinds[os.Args[1]]
	if err := (Worker{URL: url, Jobs: kind.cores, Notify: func(message string) { fmt.Println(message) }}).serve(ctx, kind.core); err != nil {
		fmt.Println(err)
		os.Exit(1)
	}
}

// messageLog collects messages from any goroutine.
type messageLog struct {
	mutex sync.Mutex
	text  string
}

func (d *messageLog) note(message string) { _, _ = d.Write([]byte(message + "\n")) }

func (d *messageLog) Write(data []byte) (int, error) {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	d.text += string(data)
	return len(data), nil
}

func (d *messageLog) count(words string) int {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return strings.Count(d.text, words)
}

func (d *messageLog) await(t testing.TB, words string) {
	t.Helper()
	eventually(t, "the message "+words, func() bool { return d.count(words) > 0 })
}

// longestWait ends a test that would wait for ever. On the real clock 'go test' ends it sooner.
var longestWait = time.Hour

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for start := time.Now(); !holds(); time.Sleep(10 * time.Millisecond) {
		if time.Since(start) > longestWait {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// startWorkerProcess starts a worker as a process of its own, on one core.
func startWorkerProcess(t testing.TB, server *clustertest.Server, kind string) {
	t.Helper()
	said, process := &messageLog{}, exec.Command(must(os.Executable()), kind)
	process.Env = append(os.Environ(), "CORESCOPE_TEST_WORKER="+server.URL(), "GOMAXPROCS=1")
	process.Stdout = said
	must(process.StdinPipe())
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = process.Process.Kill()
		_ = process.Wait()
	})
	said.await(t, "ready")
}

// startWorker starts a one-core worker in this process.
func startWorker(t testing.TB, url string, core arena.Runner) (said *messageLog, stop func()) {
	t.Helper()
	said = &messageLog{}
	ctx, cancel := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := (Worker{URL: url, Jobs: 1, Notify: said.note}).serve(ctx, core); err != nil {
			t.Errorf("the worker failed: %v", err)
		}
	})
	stop = func() {
		cancel()
		serving.Wait()
	}
	t.Cleanup(stop)
	said.await(t, "ready")
	return said, stop
}

func connect(t testing.TB, url string) (*Runner, *messageLog) {
	t.Helper()
	said := &messageLog{}
	runner, err := Connect(t.Context(), url, func(cause error) { said.note(fmt.Sprint("held: ", cause)) })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(runner.Close)
	return runner, said
}

// connectAsAdmin connects as the owner of a server would.
func connectAsAdmin(t testing.TB, url string) jetstream.JetStream {
	conn := must(nats.Connect(url, extraOptions...))
	t.Cleanup(conn.Close)
	return must(jetstream.New(conn))
}

// makeQueue makes the queue in advance, with other times.
func makeQueue(t testing.TB, url string, ackWait, expiry time.Duration) {
	stream, consumer := streamConfig(), consumerConfig()
	stream.MaxAge, stream.Duplicates, consumer.AckWait = expiry, expiry, ackWait
	must(must(connectAsAdmin(t, url).CreateStream(t.Context(), stream)).CreateConsumer(t.Context(), consumer))
}

func queueState(t testing.TB, js jetstream.JetStream) jetstream.StreamState {
	return must(js.Stream(t.Context(), streamName)).CachedInfo().State
}

type runnerFunc func(context.Context, arena.Work) error

func (f runnerFunc) Run(ctx context.Context, work arena.Work) error { return f(ctx, work) }

var oneCore = arena.Local{Jobs: 1}

// gate is a core that holds one batch back until it is opened.
type gate struct {
	messageLog
	holdAt int // counting from 1
	open   chan struct{}
}

func newGate(holdAt int) *gate { return &gate{holdAt: holdAt, open: make(chan struct{})} }

func (g *gate) Run(ctx context.Context, work arena.Work) error {
	g.note("batch")
	if g.count("batch") == g.holdAt {
		g.note("holding")
		select {
		case <-g.open:
		case <-ctx.Done():
		}
	}
	return oneCore.Run(ctx, work)
}

// library assembles the built-in warriors that suit a preset.
func library(preset string) (redcode.Rules, []*redcode.Warrior) {
	rules := must(redcode.PresetRules(preset))
	var field []*redcode.Warrior
	for _, name := range warriors.Names() {
		source, _ := warriors.Source(name)
		if program := asm.Assemble(source, asm.DefaultOptions(rules)); len(program.Diagnostics) == 0 {
			field = append(field, program.Warrior)
		}
	}
	return rules, field
}

// roundRobin is a short tournament that still takes many batches.
func roundRobin(seed int64) (matches []mars.Match) {
	rules, field := library("94")
	rules.Cycles = 20000
	terms := arena.Terms{Rules: rules, Rounds: 4, Placing: mars.Placing{Seed: seed}}
	stillborn := &redcode.Warrior{Code: make([]redcode.Instruction, 1)}
	for i, first := range field {
		for _, second := range field[:i] {
			matches = append(matches, terms.Match(first, second))
		}
		// This ends at once. As ties it would be long, so the run has several batches.
		matches = append(matches, mars.Match{Rules: rules, Warriors: []*redcode.Warrior{first, stillborn}, Rounds: 300})
	}
	return matches
}

// results runs matches, and holds the runner to the promises of [arena.Work].
func results(ctx context.Context, runner arena.Runner, matches []mars.Match) ([]arena.Result, error) {
	ctx, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	all, heard, unreported := make([]arena.Result, len(matches)), make([]int, len(matches)), 0
	err := runner.Run(ctx, arena.Work{
		Matches: len(matches), Outcomes: true,
		Match:    func(i int) mars.Match { return matches[i] },
		Done:     func(i int, result arena.Result) { all[i], heard[i] = result, heard[i]+1 },
		Progress: func(rounds int) { unreported -= rounds },
	})
	if err != nil {
		return nil, err
	}
	for i, times := range heard {
		unreported += matches[i].Rounds
		if times != 1 {
			return nil, fmt.Errorf("match %d was reported %d times", i, times)
		}
	}
	if unreported != 0 {
		return nil, fmt.Errorf("progress is %d rounds short", unreported)
	}
	return all, nil
}

// startRun returns a function that waits for the run, and compares it with the local one.
func startRun(t *testing.T, runner arena.Runner, matches []mars.Match) (finish func()) {
	var got []arena.Result
	var err error
	var running sync.WaitGroup
	running.Go(func() { got, err = results(t.Context(), runner, matches) })
	return func() {
		t.Helper()
		running.Wait()
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(must(results(t.Context(), oneCore, matches)), got, cmpopts.EquateEmpty()); diff != "" {
			t.Fatalf("the results differ from the local run's:\n%s", diff)
		}
	}
}

func wantError(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want one with %q", err, words)
	}
}
