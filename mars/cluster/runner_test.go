package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/redcode"
)

func awaitEmptyQueue(t *testing.T, url string) {
	t.Helper()
	js := connectAsAdmin(t, url)
	eventually(t, "an empty queue", func() bool { return queueState(t, js).Msgs == 0 })
}

func TestStandingsAreTheLocalOnes(t *testing.T) {
	rules, field := library("94")
	rules.Cycles = 8000
	terms := arena.Terms{Rules: rules, Rounds: 4, Placing: mars.Placing{Seed: 7}}
	want := must(arena.Tournament(t.Context(), arena.Local{}, terms, field, true, nil)).Standings()
	for _, workers := range []int{1, 3} {
		runOnFakeClock(t, fmt.Sprint(workers, " workers"), func(t *testing.T) {
			startHub(t)
			var cores []*gate
			for w := range workers {
				cores = append(cores, newGate(0))
				startWorker(t, hubURL, cores[w])
			}
			synctest.Wait() // for each worker to ask for a batch
			runner, said := connect(t, hubURL)
			if got := must(arena.Tournament(t.Context(), runner, terms, field, true, nil)).Standings(); !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
			if slices.ContainsFunc(cores, func(core *gate) bool { return core.count("batch") == 0 }) {
				t.Error("a worker was left idle")
			}
			if said.count("\n") > 0 {
				t.Errorf("a quiet run said %q", said.text)
			}
			awaitEmptyQueue(t, hubURL)
		})
	}
}

func TestEveryKindOfMatch(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		startHub(t)
		startWorker(t, hubURL, oneCore)
		runner, _ := connect(t, hubURL)
		startRun(t, runner, variedMatches())()
		startRun(t, runner, nil)()
	})
}

func TestRunsShareAServerAndARunner(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		startHub(t)
		startWorker(t, hubURL, oneCore)
		startWorker(t, hubURL, oneCore)
		first, _ := connect(t, hubURL)
		second, _ := connect(t, hubURL)
		for _, finish := range []func(){startRun(t, first, roundRobin(1)), startRun(t, first, roundRobin(2)), startRun(t, second, roundRobin(3))} {
			finish()
		}
	})
}

func TestACancelledRunTakesOnlyItsOwnBatchesAway(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		startHub(t)
		cancelOneOfThreeRuns(t, hubURL)
	})
}

func cancelOneOfThreeRuns(t *testing.T, url string) {
	core := newGate(1)
	startWorker(t, url, core)
	runner, _ := connect(t, url)
	js := connectAsAdmin(t, url)
	finishEarlier := startRun(t, runner, roundRobin(1))
	core.await(t, "holding")
	runsQueued := func(runs uint64) {
		eventually(t, "the batches", func() bool { return queueState(t, js).NumSubjects == runs })
	}

	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		_, err := results(ctx, runner, roundRobin(2))
		ended <- err
	}()
	runsQueued(2)
	finishLater := startRun(t, runner, roundRobin(3))
	runsQueued(3)
	cancel()
	if !errors.Is(<-ended, context.Canceled) {
		t.Error("the run did not end as cancelled")
	}
	if runs := queueState(t, js).NumSubjects; runs != 2 {
		t.Errorf("the queue holds batches of %d runs, want 2", runs)
	}
	close(core.open)
	finishEarlier()
	finishLater()
	awaitEmptyQueue(t, url)
}

func TestClosingEndsARun(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		startHub(t)
		core := newGate(1)
		startWorker(t, hubURL, core)
		runner, _ := connect(t, hubURL)
		ended := make(chan error)
		go func() {
			_, err := results(t.Context(), runner, roundRobin(1))
			ended <- err
		}()
		core.await(t, "holding")
		runner.Close()
		wantError(t, <-ended, "closed")
		_, err := results(t.Context(), runner, roundRobin(1))
		wantError(t, err, "closed")
	})
}

func TestAResultThatArrivesTwiceCountsOnce(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		startHub(t)
		core := newGate(2)
		startWorker(t, hubURL, core)
		runner, _ := connect(t, hubURL)
		echo, echoes := must(nats.Connect(hubURL, append(extraOptions, nats.NoEcho())...)), &messageLog{}
		defer echo.Close()
		must(echo.Subscribe(reportsPrefix+"*", func(report *nats.Msg) {
			if _, err := echo.RequestMsg(&nats.Msg{Subject: report.Subject, Header: report.Header, Data: report.Data}, heartbeat); err == nil {
				echoes.note("confirmed")
			}
		}))
		must(echo.RTT())
		finish := startRun(t, runner, roundRobin(1))
		echoes.await(t, "confirmed")
		close(core.open)
		finish()
	})
}

func TestBatchesKeepToASmallMessageLimit(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		startHub(t, "max_payload: 2048")
		startWorker(t, hubURL, oneCore)
		runner, _ := connect(t, hubURL)
		matches := roundRobin(1)
		startRun(t, runner, matches)()

		matches[0].Rounds = 10_000
		_, err := results(t.Context(), runner, matches)
		wantError(t, err, "raise its max_payload")
	})
}

func TestABadMatchFailsAsItDoesLocally(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		startHub(t)
		startWorker(t, hubURL, oneCore)
		runner, _ := connect(t, hubURL)
		matches := roundRobin(1)
		matches[40].Warriors[1] = &redcode.Warrior{Name: "Giant", Code: make([]redcode.Instruction, 101)}
		_, err := results(t.Context(), runner, matches)
		wantError(t, err, matches[40].Check().Error())
	})
}

func TestAJobThatCannotBePlayedFailsOnce(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		startHub(t)
		said, _ := startWorker(t, hubURL, oneCore)
		js := connectAsAdmin(t, hubURL)
		reports := must(js.Conn().SubscribeSync(reportsPrefix + "test"))
		for job, reason := range badJobs() {
			must(js.Publish(t.Context(), jobsPrefix+"test", []byte(job)))
			message := must(reports.NextMsg(longestWait))
			var heard report
			must(decode("report", message.Data, &heard, &heard.Version))
			if err := message.Respond(nil); err != nil {
				t.Fatal(err)
			}
			wantError(t, errors.New(heard.Failure), reason)
		}
		awaitEmptyQueue(t, hubURL)
		if refusals := said.count("refused a job"); refusals != len(badJobs()) {
			t.Errorf("%d jobs were refused %d times", len(badJobs()), refusals)
		}
		runner, _ := connect(t, hubURL)
		startRun(t, runner, roundRobin(1))()
	})
}

func TestAWorkersFailureOrNonsenseEndsTheRun(t *testing.T) {
	for reason, core := range map[string]runnerFunc{
		"cannot play a batch: out of luck": func(context.Context, arena.Work) error { return errors.New("out\nof luck") },
		"do not fit": func(_ context.Context, work arena.Work) error {
			for i := range work.Matches {
				work.Done(i, arena.Result{Scores: mars.NewScores(2), Outcomes: make([]mars.Outcome, work.Match(i).Rounds)})
			}
			return nil
		},
	} {
		runOnFakeClock(t, reason, func(t *testing.T) {
			startHub(t)
			startWorker(t, hubURL, core)
			runner, _ := connect(t, hubURL)
			_, err := results(t.Context(), runner, roundRobin(1))
			wantError(t, err, reason)
			awaitEmptyQueue(t, hubURL)
		})
	}
}

func TestARunWaitsForRoomInTheQueue(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		startHub(t)
		core := newGate(1)
		config := streamConfig()
		config.MaxMsgs, config.Discard = 1, jetstream.DiscardNew
		js := connectAsAdmin(t, hubURL)
		must(js.CreateStream(t.Context(), config))
		startWorker(t, hubURL, core)
		runner, said := connect(t, hubURL)
		finish := startRun(t, runner, roundRobin(1))
		said.await(t, "maximum messages exceeded")
		must(js.UpdateStream(t.Context(), streamConfig()))
		close(core.open)
		finish()
	})
}
