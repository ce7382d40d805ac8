package cluster

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/cluster/clustertest"
	"github.com/corescope/corescope/mars/redcode"
)

func awaitEmptyQueue(t *testing.T, server *clustertest.Server) {
	t.Helper()
	js := administer(t, server)
	eventually(t, "an empty queue", func() bool { return queueState(t, js).Msgs == 0 })
}

func TestStandingsAreTheLocalOnes(t *testing.T) {
	rules, field := library("94")
	rules.Cycles = 8000
	terms := arena.Terms{Rules: rules, Rounds: 4, Placing: mars.Placing{Seed: 7}}
	want := must(arena.Tournament(t.Context(), arena.Local{}, terms, field, true, nil)).Standings()
	for _, workers := range []int{1, 3} {
		t.Run(fmt.Sprint(workers, " workers"), func(t *testing.T) {
			server := clustertest.Start(t)
			var cores []*gate
			for w := range workers {
				cores = append(cores, newGate(0))
				hire(t, server.URL(), cores[w])
			}
			runner, said := connect(t, server.URL())
			if got := must(arena.Tournament(t.Context(), runner, terms, field, true, nil)).Standings(); !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
			if slices.ContainsFunc(cores, func(core *gate) bool { return core.count("batch") == 0 }) {
				t.Error("a worker was left idle")
			}
			if said.count("\n") > 0 {
				t.Errorf("a quiet run said %q", said.text)
			}
			awaitEmptyQueue(t, server)
		})
	}
}

func TestEveryKindOfMatch(t *testing.T) {
	server := clustertest.Start(t)
	hire(t, server.URL(), oneCore)
	runner, _ := connect(t, server.URL())
	begin(t, runner, variedMatches())()
	begin(t, runner, nil)()
}

func TestRunsShareAServerAndARunner(t *testing.T) {
	server := clustertest.Start(t)
	hire(t, server.URL(), oneCore)
	hire(t, server.URL(), oneCore)
	first, _ := connect(t, server.URL())
	second, _ := connect(t, server.URL())
	for _, finish := range []func(){begin(t, first, roundRobin(1)), begin(t, first, roundRobin(2)), begin(t, second, roundRobin(3))} {
		finish()
	}
}

func TestACancelledRunTakesOnlyItsOwnBatchesAway(t *testing.T) {
	server, core := clustertest.Start(t), newGate(1)
	hire(t, server.URL(), core)
	runner, _ := connect(t, server.URL())
	js := administer(t, server)
	finishEarlier := begin(t, runner, roundRobin(1))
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
	finishLater := begin(t, runner, roundRobin(3))
	runsQueued(3)
	if cancel(); !errors.Is(<-ended, context.Canceled) {
		t.Error("the run did not end as cancelled")
	}
	if runs := queueState(t, js).NumSubjects; runs != 2 {
		t.Errorf("the queue holds batches of %d runs, want 2", runs)
	}
	close(core.open)
	finishEarlier()
	finishLater()
	awaitEmptyQueue(t, server)
}

func TestClosingEndsARun(t *testing.T) {
	server, core := clustertest.Start(t), newGate(1)
	hire(t, server.URL(), core)
	runner, _ := connect(t, server.URL())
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
}

func TestAResultThatArrivesTwiceCountsOnce(t *testing.T) {
	server := clustertest.Start(t)
	hire(t, server.URL(), oneCore)
	runner, _ := connect(t, server.URL())
	echo, echoes := must(nats.Connect(server.URL(), nats.NoEcho())), &diary{}
	defer echo.Close()
	must(echo.Subscribe(reportsPrefix+"*", func(report *nats.Msg) {
		if _, err := echo.RequestMsg(&nats.Msg{Subject: report.Subject, Header: report.Header, Data: report.Data}, beat); err == nil {
			echoes.note("confirmed")
		}
	}))
	must(echo.RTT())
	begin(t, runner, roundRobin(1))()
	if echoes.count("confirmed") == 0 {
		t.Error("no result arrived twice")
	}
}

func TestBatchesKeepToASmallMessageLimit(t *testing.T) {
	server := clustertest.Start(t, "max_payload: 2048")
	hire(t, server.URL(), oneCore)
	runner, _ := connect(t, server.URL())
	matches := roundRobin(1)
	begin(t, runner, matches)()

	matches[0].Rounds = 10_000
	_, err := results(t.Context(), runner, matches)
	wantError(t, err, "raise its max_payload")
}

func TestABadMatchFailsAsItDoesLocally(t *testing.T) {
	server := clustertest.Start(t)
	hire(t, server.URL(), oneCore)
	runner, _ := connect(t, server.URL())
	matches := roundRobin(1)
	matches[40].Warriors[1] = &redcode.Warrior{Name: "Giant", Code: make([]redcode.Instruction, 101)}
	_, err := results(t.Context(), runner, matches)
	wantError(t, err, matches[40].Check().Error())
}

func TestAJobThatCannotBePlayedFailsOnce(t *testing.T) {
	server := clustertest.Start(t)
	said, _ := hire(t, server.URL(), oneCore)
	js := administer(t, server)
	reports := must(js.Conn().SubscribeSync(reportsPrefix + "test"))
	for job, reason := range badJobs() {
		must(js.Publish(t.Context(), jobsPrefix+"test", []byte(job)))
		message := must(reports.NextMsg(longest))
		var heard report
		if err := errors.Join(message.Respond(nil), decode("report", message.Data, &heard, &heard.Version)); err != nil {
			t.Fatal(err)
		}
		wantError(t, errors.New(heard.Failure), reason)
	}
	awaitEmptyQueue(t, server)
	if refusals := said.count("refused a job"); refusals != len(badJobs()) {
		t.Errorf("%d jobs were refused %d times", len(badJobs()), refusals)
	}
	runner, _ := connect(t, server.URL())
	begin(t, runner, roundRobin(1))()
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
		server := clustertest.Start(t)
		hire(t, server.URL(), core)
		runner, _ := connect(t, server.URL())
		_, err := results(t.Context(), runner, roundRobin(1))
		wantError(t, err, reason)
		awaitEmptyQueue(t, server)
	}
}

func TestARunWaitsForRoomInTheQueue(t *testing.T) {
	server, core := clustertest.Start(t), newGate(1)
	config := streamConfig()
	config.MaxMsgs, config.Discard = 1, jetstream.DiscardNew
	js := administer(t, server)
	must(js.CreateStream(t.Context(), config))
	hire(t, server.URL(), core)
	runner, said := connect(t, server.URL())
	finish := begin(t, runner, roundRobin(1))
	said.await(t, "maximum messages exceeded")
	must(js.UpdateStream(t.Context(), streamConfig()))
	close(core.open)
	finish()
}
