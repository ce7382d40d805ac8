package fast_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/corescope/corescope/mars/redcode"
	"github.com/corescope/corescope/mars/sharedtest"
)

// A record is two instructions of a lone warrior: an SPL, and the word after it. The assembly
// needs two warriors, so here a second one, with no code and the same P-space, runs the word.
func TestRecordedSteps(t *testing.T) {
	type record struct {
		Core    []string
		Start   int
		Changed map[string]string
		Queue   []int
		PSpace  []int32
	}
	rules := redcode.Rules{CoreSize: 11, Cycles: 1, Processes: 3, Length: 11, Distance: 11, PSpace: 4}
	for n, want := range sharedtest.Records[record](t, "conformance/steps.jsonl") {
		if testing.Short() && n%20 != 0 {
			continue
		}
		match := matchOf(t, rules, strings.Join(want.Core, "\n"))
		match.Warriors = []*redcode.Warrior{{Code: match.Warriors[0].Code, Start: want.Start, HasPIN: true}, {Start: want.Start + 1, HasPIN: true}}
		for _, general := range []bool{false, true} {
			engine := variant{general, true}.engine(match)
			survivors, err := engine.Play(t.Context(), []int{0, 0}, 0)
			if err != nil {
				t.Fatal(err)
			}
			for address, in := range engine.Core() {
				cell, changed := want.Changed[strconv.Itoa(address)]
				if !changed {
					cell = want.Core[address]
				}
				if in.Format(11) != cell {
					t.Errorf("record %d, cell %d: got %s, want %s", n+1, address, in.Format(11), cell)
				}
			}
			// The first of the recorded processes is the SPL's. Cell 0 of P-space now has the result.
			var queue []int
			if survivors == 0b11 {
				queue = engine.Queue(1, 0)
			}
			if !slices.Equal(queue, want.Queue[1:]) {
				t.Errorf("record %d: queue %v, want %v", n+1, queue, want.Queue[1:])
			}
			if space := engine.PSpace(); space != nil && !slices.Equal(space.View(1)[1:], want.PSpace[1:]) {
				t.Errorf("record %d: P-space %v, want %v", n+1, space.View(1), want.PSpace)
			}
			engine.Release()
		}
	}
}
