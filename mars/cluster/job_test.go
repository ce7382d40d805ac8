package cluster

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/redcode"
	"github.com/corescope/corescope/mars/sharedtest"
)

const (
	sampleJob    = "testdata/job-version1.json"
	sampleReport = "testdata/report-version1.json"
	defaultLimit = 1<<20 - 256
)

// variedMatches use every field of a job. They are those of the samples.
func variedMatches() []mars.Match {
	nano, tiny := must(redcode.PresetRules("nano")), must(redcode.PresetRules("tiny"))
	tiny.Dialect = redcode.ICWS94NoPSpace
	assemble := func(rules redcode.Rules, source string) *redcode.Warrior {
		return asm.Assemble(source, asm.DefaultOptions(rules)).Warrior
	}
	const stoneSource = "dat #0, #0\ngo add #4, -1\nmov -2, @-2\njmp go\nend go"
	imp, stone := assemble(nano, "mov 0, 1"), assemble(nano, stoneSource)
	counter := assemble(nano, "pin 7\nldp #1, 3\nadd #1, 2\nstp.b 1, #1\njmp 0, <0")
	return []mars.Match{
		{Rules: nano, Warriors: []*redcode.Warrior{imp, stone}, Rounds: 9, Placing: mars.Placing{Seed: 12}},
		{Rules: nano, Warriors: []*redcode.Warrior{stone, counter, counter}, Rounds: 7, Placing: mars.Placing{FromCode: true}},
		{Rules: nano, Warriors: []*redcode.Warrior{stone, imp}, Rounds: 142, Placing: mars.Placing{Seed: 3, Exhaustive: true}},
		{Rules: tiny, Warriors: []*redcode.Warrior{assemble(tiny, stoneSource), imp}, Rounds: 2, Placing: mars.Placing{Position: 301, First: 1}},
		{Rules: nano, Warriors: []*redcode.Warrior{stone}, Rounds: 1},
		{Rules: nano, Warriors: []*redcode.Warrior{imp, imp}},
	}
}

func compact(path string) string {
	var text bytes.Buffer
	if err := json.Compact(&text, must(os.ReadFile(path))); err != nil {
		panic(err)
	}
	return text.String()
}

func pack(t testing.TB, matches []mars.Match) *packer {
	packer := newPacker(true, math.MaxInt)
	for _, match := range matches {
		if err := packer.add(match); err != nil {
			t.Fatal(err)
		}
	}
	return packer
}

func TestSampleJob(t *testing.T) {
	if got := string(encode(pack(t, variedMatches()).job)); got != compact(sampleJob) {
		t.Errorf("a new format needs a new version; the job is now %s", got)
	}
	matches, outcomes, err := readJob(must(os.ReadFile(sampleJob)), defaultLimit)
	diff := cmp.Diff(variedMatches(), matches, cmpopts.IgnoreFields(redcode.Warrior{}, "Name", "Author"))
	if err != nil || !outcomes || diff != "" {
		t.Errorf("got the error %v, outcomes %v, and differences:\n%s", err, outcomes, diff)
	}
}

func TestSampleReport(t *testing.T) {
	written := report{Version: version, Took: time.Millisecond}
	for _, played := range must(results(t.Context(), oneCore, variedMatches())) {
		written.Results = append(written.Results, packResult(played)...)
	}
	if got := string(encode(written)); got != compact(sampleReport) {
		t.Errorf("a new format or new results need a new version; the report is now %s", got)
	}
	matches := pack(t, variedMatches()).Matches
	for length := range len(written.Results) + 2 {
		_, err := unpackResults(append(written.Results, 0)[:length], matches, true)
		if (err == nil) != (length == len(written.Results)) {
			t.Errorf("%d bytes of %d gave the error %v", length, len(written.Results), err)
		}
	}
}

// badJobs gives the reason for each.
func badJobs() map[string]string {
	good := compact(sampleJob)
	with := func(old, changed string) string { return strings.Replace(good, old, changed, 1) }
	return map[string]string{
		"":                              "the job is damaged",
		good[:len(good)/2]:              "the job is damaged",
		good + "}":                      "the job is damaged",
		"{}":                            "has version 0, not 3",
		`{"version":4,"matches":"new"}`: "has version 4, not 3",
		`{"version":3}~`:                "packed warriors and matches are damaged",
		with(`"coreSize":80`, `"coreSize":1000001`):                         "the core size must be from 1 to 1000000",
		with(`"processes":80`, `"processes":-1`):                            "the process limit must be",
		with(`"length":5`, `"length":2`):                                    `"warrior 1" has 4 instructions`,
		with(`"coreSize":80`, `"coreSize":40`):                              "is not valid in a core of 40",
		with(`"rounds":9`, `"rounds":-9`):                                   "the number of rounds cannot be -9",
		with(`"rounds":9`, `"rounds":2000001`):                              "at most 2000000 rounds",
		with(`"rounds":7`, `"rounds":2000000,"warriors":[0,0,0,0,0,0,0,0]`): "raise its max_payload",
		with(`"warriors":[0,1]`, `"warriors":[0,9]`):                        "a warrior that the job lacks",
		with(`"warriors":[0,1]`, `"warriors":[]`):                           "the number of warriors must be",
		with(`"rules":1`, `"rules":2`):                                      "rules that the job lacks",
		with(`"code":"`, `"code":"////////////////////`):                    "the code of warrior 0 is damaged",
	}
}

func FuzzReadJob(f *testing.F) {
	f.Add(compact(sampleJob))
	f.Add(string(must(os.ReadFile(samplePacked))))
	for job := range badJobs() {
		f.Add(job)
	}
	f.Fuzz(func(t *testing.T, job string) {
		matches, _, _ := readJob([]byte(job), defaultLimit)
		for _, match := range matches {
			if err := match.Check(); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestSizesAreUpperBounds(t *testing.T) {
	const most = redcode.MaxCoreSize
	widest := mars.Match{
		Rules:   redcode.Rules{CoreSize: most, Cycles: redcode.MaxCycles, Processes: most, Length: redcode.MaxLength, Distance: most, PSpace: most, ReadLimit: most, WriteLimit: most},
		Rounds:  arena.MaxRounds,
		Placing: mars.Placing{Seed: mars.MaxSeed, FromCode: true, Exhaustive: true, Position: math.MinInt, First: 35, Spread: true, Skip: mars.MaxSeed},
	}
	for _, warriors := range []int{1, 2, redcode.MaxWarriors} {
		widest.Warriors = nil
		for range warriors {
			widest.Warriors = append(widest.Warriors, &redcode.Warrior{
				Code: []redcode.Instruction{{A: most - 1, B: most - 1}}, Start: math.MinInt, PIN: math.MinInt64, HasPIN: true,
			})
		}
		packer := pack(t, []mars.Match{widest})
		scores := slices.Repeat(mars.Scores{slices.Repeat(mars.Tally{widest.Rounds}, warriors+1)}, warriors)
		answer := report{version, math.MaxInt, math.MaxInt64, append(packResult(arena.Result{Scores: scores}), make([]byte, outcomeBytes(warriors, widest.Rounds))...), ""}
		if job, report := max(len(encode(packer.job)), len(packer.packed())), len(encode(answer)); job > packer.size || report > packer.reportSize {
			t.Errorf("%d warriors take %d and %d bytes, over the bounds of %d and %d", warriors, job, report, packer.size, packer.reportSize)
		}
		if warriors == 2 && packer.reportSize > defaultLimit {
			t.Error("the longest duel does not fit the default message")
		}
	}
}

func TestAJobCarriesAllTheRules(t *testing.T) {
	want := sharedtest.DistinctRules(t)
	sent := mars.Match{Rules: want, Warriors: []*redcode.Warrior{{Code: make([]redcode.Instruction, 1)}}}
	matches, _, err := readJob(encode(pack(t, []mars.Match{sent}).job), defaultLimit)
	if err != nil || matches[0].Rules != want {
		t.Errorf("got %+v, %v, want the rules %+v", matches, err, want)
	}
}

func TestOneMatchWithALimitGivesAJobVersion2(t *testing.T) {
	const sample = "testdata/job-version2.json"
	want := variedMatches()[:3]
	want[1].Rules.ReadLimit, want[1].Rules.WriteLimit = 40, 20
	if got := string(encode(pack(t, want).job)); got != compact(sample) || !strings.HasPrefix(got, `{"version":2,`) {
		t.Errorf("a new format needs a new version; the job is now %s", got)
	}
	matches, _, err := readJob(must(os.ReadFile(sample)), defaultLimit)
	if diff := cmp.Diff(want, matches, cmpopts.IgnoreFields(redcode.Warrior{}, "Name", "Author")); err != nil || diff != "" {
		t.Errorf("got the error %v, and differences:\n%s", err, diff)
	}
}

func TestOneSpreadMatchGivesAJobVersion2(t *testing.T) {
	const sample = "testdata/job-spread.json"
	want := variedMatches()[:2]
	want[1].Warriors, want[1].Placing = want[1].Warriors[:1:1], mars.Placing{Seed: 7, Spread: true, Skip: 16}
	want[1].Warriors = append(want[1].Warriors, want[0].Warriors[0])
	if got := string(encode(pack(t, want).job)); got != compact(sample) || !strings.HasPrefix(got, `{"version":2,`) {
		t.Errorf("a new format needs a new version; the job is now %s", got)
	}
	matches, _, err := readJob(must(os.ReadFile(sample)), defaultLimit)
	if diff := cmp.Diff(want, matches, cmpopts.IgnoreFields(redcode.Warrior{}, "Name", "Author")); err != nil || diff != "" {
		t.Errorf("got the error %v, and differences:\n%s", err, diff)
	}
}
