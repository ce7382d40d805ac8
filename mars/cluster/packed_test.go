package cluster

import (
	"bytes"
	"os"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/redcode"
)

const samplePacked = "testdata/job-version3.bin"

func spreadOut(matches []mars.Match) []mars.Match {
	for i := range matches {
		matches[i].Placing = mars.Placing{Seed: 7, Spread: true, Skip: 16}
	}
	return matches
}

func TestSamplePackedJob(t *testing.T) {
	want := append(variedMatches(), spreadOut(variedMatches()[:1])...)
	want[1].Rules.ReadLimit, want[1].Rules.WriteLimit = 40, 20
	packed := pack(t, want).packed()
	if !bytes.Equal(packed, must(os.ReadFile(samplePacked))) {
		t.Errorf("a new format needs a new version; the job is now %x", packed)
	}
	matches, outcomes, err := readJob(must(os.ReadFile(samplePacked)), defaultLimit)
	if diff := cmp.Diff(want, matches, cmpopts.IgnoreFields(redcode.Warrior{}, "Name", "Author")); err != nil || !outcomes || diff != "" {
		t.Errorf("got the error %v, outcomes %v, and differences:\n%s", err, outcomes, diff)
	}
	for length := range len(packed) + 2 {
		if _, _, err := readJob(append(packed, 0)[:length], defaultLimit); (err == nil) != (length == len(packed)) {
			t.Errorf("%d bytes of %d gave the error %v", length, len(packed), err)
		}
	}
}

func TestARunnerPacksOnlyForWorkersThatHavePlayedVersion2(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		startHub(t)
		startWorker(t, hubURL, oneCore)
		jobs := must(connectAsAdmin(t, hubURL).Conn().SubscribeSync(jobsPrefix + "*"))
		runner, _ := connect(t, hubURL)
		for _, run := range []struct {
			matches []mars.Match
			want    []int
		}{
			{roundRobin(1), []int{1}}, {roundRobin(2), []int{1}}, {spreadOut(roundRobin(3)), []int{2, 3}}, {roundRobin(4), []int{3}},
		} {
			startRun(t, runner, run.matches)()
			synctest.Wait()
			var got []int
			for message, err := jobs.NextMsg(0); err == nil; message, err = jobs.NextMsg(0) {
				var sent job
				must(decode("job", message.Data, &sent, &sent.Version))
				got = append(got, sent.Version)
			}
			slices.Sort(got)
			if got = slices.Compact(got); len(got) == 0 || !slices.Equal(got, run.want[:min(len(got), len(run.want))]) {
				t.Errorf("the jobs had the versions %v, want %v", got, run.want)
			}
		}
	})
}

func TestShortRunsStayHereOnceTheWorkersHavePlayed(t *testing.T) {
	onFakeClock(t, func(t *testing.T) {
		startHub(t)
		core := newGate(0)
		startWorker(t, hubURL, core)
		runner, _ := connect(t, hubURL)
		short, long := variedMatches(), roundRobin(1)
		for i, run := range []struct {
			matches []mars.Match
			travels bool
		}{{short, true}, {short, false}, {long, true}, {slices.Concat(short[5:], long), true}, {short, false}} {
			before := core.count("batch")
			startRun(t, runner, run.matches)()
			if travelled := core.count("batch") > before; travelled != run.travels {
				t.Errorf("run %d went to the workers: %v, want %v", i+1, travelled, run.travels)
			}
		}
		runner.Close()
		if _, err := results(t.Context(), runner, short); err == nil {
			t.Error("a closed runner played")
		}
	})
}
