package debug_test

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/debug"
	"github.com/corescope/corescope/mars/redcode"
)

func randomInstruction(random *rand.Rand) redcode.Instruction {
	in := redcode.Instruction{
		Op: redcode.Opcode(random.IntN(redcode.Opcodes)), Modifier: redcode.Modifier(random.IntN(redcode.Modifiers)),
		AMode: redcode.Mode(random.IntN(redcode.Modes)), BMode: redcode.Mode(random.IntN(redcode.Modes)),
		A: redcode.Fold(random.Int64N(9)-4, small.CoreSize), B: random.Int32N(int32(small.CoreSize)),
	}
	if random.IntN(4) == 0 {
		in.Op, in.Modifier = redcode.MOV, redcode.I
	}
	return in
}

// randomMatch has warriors that tend to live, and that count in P-space, which some share.
func randomMatch(random *rand.Rand) mars.Match {
	match := mars.Match{Rules: small, Rounds: 4, Placing: mars.Placing{Seed: 1 + random.Int64N(1000)}}
	match.Rules.Cycles, match.Rules.Processes = 300, 1+random.IntN(20)
	for range 1 + random.IntN(4) {
		code := []redcode.Instruction{
			{Op: redcode.SPL, AMode: redcode.Immediate},
			{Op: redcode.LDP, Modifier: redcode.AB, AMode: redcode.Immediate, A: 1, B: 1},
			{Op: redcode.ADD, Modifier: redcode.AB, AMode: redcode.Immediate, BMode: redcode.Immediate, A: 7},
			{Op: redcode.STP, Modifier: redcode.B, BMode: redcode.Immediate, A: 99, B: 1},
		}
		for len(code) < small.Length {
			code = append(code, randomInstruction(random))
		}
		match.Warriors = append(match.Warriors, &redcode.Warrior{Code: code, HasPIN: random.IntN(2) == 0})
	}
	return match
}

type change struct {
	address int
	in      redcode.Instruction
}

// playStraight goes to a step without ever going back: in a round, and on a bare machine.
func playStraight(start *mars.Machine, step int64, edits map[int64][]change) (*debug.Round, *mars.Machine) {
	round, machine := debug.New(start.Clone(), nil), start.Clone()
	for now := int64(0); ; now++ {
		for _, e := range edits[now] {
			round.Edit(e.address, e.in)
			machine.SetCell(e.address, e.in)
		}
		if now == step {
			return round, machine
		}
		round.Run(1)
		machine.Step()
	}
}

func TestAnyWanderingEndsLikeStraightPlay(t *testing.T) {
	seeds, thinned, inherited := uint64(100), 0, 0
	if testing.Short() {
		seeds = 15
	}
	for seed := range seeds {
		random := rand.New(rand.NewPCG(seed, 0))
		match := randomMatch(random)
		start, err := match.Open(t.Context(), random.IntN(match.Rounds))
		if err != nil {
			t.Fatal(err)
		}
		r, edits := debug.New(start.Clone(), nil), map[int64][]change{}
		r.LimitCheckpoints(4, 1<<(14+random.IntN(8)))
		for move := range 30 {
			wander(random, r, edits)
			straight, machine := playStraight(start, r.Now(), edits)
			got, want := r.Snapshot(), straight.Snapshot()
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("seed %d, move %d (-straight +got):\n%s", seed, move, cmp.Diff(want, got))
			}
			if !shows(got, machine) || !reflect.DeepEqual(r.Deaths(), straight.Deaths()) {
				t.Fatalf("seed %d, move %d: the machine or its deaths differ at step %d", seed, move, r.Now())
			}
		}
		if r.Spacing() > 4 {
			thinned++
		}
		if start.PSpace(0)[1] != 0 {
			inherited++
		}
	}
	if thinned < int(seeds)/4 || inherited < int(seeds)/4 {
		t.Errorf("only %d rounds thinned their checkpoints, and %d inherited P-space", thinned, inherited)
	}
}

func TestWideGapsGetMoreMemoryBeforeTheyWiden(t *testing.T) {
	const wide = 1 << 19
	rules := small
	rules.Cycles = 4 * wide
	r := openAt(t, rules, rules.CoreSize/2, "jmp 0", "jmp 0")
	r.LimitCheckpoints(wide/2, 2*r.CheckpointBytes())
	for _, stage := range []struct{ step, spacing int64 }{{wide / 2, wide / 2}, {wide, wide}, {3 * wide, wide}, {4 * wide, 2 * wide}} {
		r.SeekStep(stage.step)
		if r.Spacing() != stage.spacing {
			t.Fatalf("at step %d the spacing is %d, want %d", r.Now(), r.Spacing(), stage.spacing)
		}
	}
}

func wander(random *rand.Rand, r *debug.Round, edits map[int64][]change) {
	address := random.IntN(small.CoreSize)
	switch random.IntN(11) {
	case 0:
		r.SeekStep(random.Int64N(1300) - 50)
	case 1:
		r.SeekStep(random.Int64N(8) * r.Spacing())
	case 2:
		r.SeekCycle(random.IntN(320) - 10)
	case 3:
		r.Run(random.Int64N(200))
	case 4:
		r.RunBack(random.Int64N(200))
	case 5:
		r.StepProcess()
	case 6:
		r.StepProcessBack()
	case 7:
		r.Explore(random.Int64N(500))
	case 8:
		r.LastWrite(address)
		r.Preview()
	case 9:
		r.SetBreakpoints([]debug.Breakpoint{{On: debug.Trigger(random.IntN(6)), Address: address, FromHit: random.IntN(4)}})
	case 10:
		e := change{address, randomInstruction(random)}
		r.Edit(e.address, e.in)
		maps.DeleteFunc(edits, func(step int64, _ []change) bool { return step > r.Now() })
		edits[r.Now()] = append(edits[r.Now()], e)
	}
}

func shows(snapshot *debug.Snapshot, machine *mars.Machine) bool {
	same := slices.Equal(snapshot.Core, machine.Core()) && snapshot.Step == machine.Steps() &&
		snapshot.Turn == machine.Turn() && snapshot.Over == machine.Over()
	for w, status := range snapshot.Warriors {
		var queue []int32
		for place := range machine.Processes(w) {
			queue = append(queue, int32(machine.Process(w, place)))
		}
		territory := 0
		for _, cell := range snapshot.Cells {
			if cell.Mark != debug.Untouched && int(cell.Owner) == w {
				territory++
			}
		}
		same = same && slices.Equal(status.Queue, queue) && slices.Equal(status.PSpace, machine.PSpace(w)) && status.Territory == territory
	}
	return same
}
