//go:build (amd64 || arm64) && !purego

package fast

import (
	"context"
	"runtime"

	"github.com/corescope/corescope/mars/redcode"
)

// The largest rules that fit a duel's state.
const (
	duelCore      = 1<<16 - 1
	duelProcesses = 1 << 16
)

// duel plays the rounds of two warriors, in assembly. The first mover has seat 0.
type duel struct {
	*match
	code  [2][]duelCell
	state *duelState
}

// duelCell is an instruction. The zero value is that of empty core.
type duelCell struct {
	a, b uint16
	word uint32
}

func (c duelCell) canKill() bool { return canKill(c.word) }

// duelState is all that the assembly reads and writes, so that one register reaches it.
// A round touches only the pages that its rules need.
//
//nolint:unused // some fields are the assembly's alone
type duelState struct {
	pspace, result [2]*int32 // by seat: its cells, and its cell 0

	core [duelCore]duelCell // a smaller core lies at the end
	size uint32             // must follow the core: the assembly measures from here

	last, zero            uint32 // size-1 and 0, for conditional moves
	processes, pspaceSize uint32
	head, end             uint32 // the head of both queues, and its value at the end of the slice
	tails                 [2]uint32
	loser                 uint32 // the seat that died, from 1
	source, target        duelCell

	// Addresses of code, by seat. Only the words that have been loaded are filled in.
	operations [2][operationCount]uintptr
	handlers   [2][wordCount]uintptr

	// The queues lie side by side, and never wrap. The head gets no further than
	// duelProcesses and a slice, and a slice adds as many processes at most.
	queue [2*duelProcesses + 4*longestSlice][2]int32

	// Under limits, the offset within reach for each from -size to 2*size-1. That of 0 lies at duelCore.
	readable, writable [3 * duelCore]uint16
	limited            bool
}

// The assembly fills these: the ranked words, then the pairs of modes, then the operations.
// From limitedHandlers on come the words and the pairs of modes under limits.
var firstHandlers, secondHandlers [limitedHandlers + limitedRanks + modePairs]uintptr

const limitedHandlers = rankedWords + modePairs + operationCount

// runDuel plays until the head reaches the end or a warrior dies.
//
//go:noescape
func runDuel(state *duelState)

// load prepares a match, or returns nil if it does not fit.
func (d *duel) load(m *match) player {
	if len(m.warriors) != 2 || m.rules.CoreSize > duelCore || m.rules.Processes > duelProcesses {
		return nil
	}
	if d.state == nil {
		d.state = new(duelState)
		copy(d.state.operations[0][:], firstHandlers[rankedWords+modePairs:])
		copy(d.state.operations[1][:], secondHandlers[rankedWords+modePairs:])
		d.state.assignHandlers(redcode.Instruction{})
	}
	d.match = m
	s := d.state
	s.size, s.last = uint32(m.rules.CoreSize), uint32(m.rules.CoreSize-1)
	s.processes, s.pspaceSize = uint32(m.rules.Processes), uint32(m.rules.PSpace)
	s.limited = m.rules.Limited()
	if size := m.rules.CoreSize; s.limited {
		read, write := m.rules.Reach()
		fillFolds(s.readable[duelCore-size:][:3*size], read, size)
		fillFolds(s.writable[duelCore-size:][:3*size], write, size)
	}
	for w, warrior := range m.warriors {
		d.code[w] = d.code[w][:0]
		for _, in := range warrior.Code {
			d.code[w] = append(d.code[w], s.assignHandlers(in))
		}
	}
	return d
}

// assignHandlers gives an instruction's word its handlers. Words are only ever copied, so a round needs no others.
func (s *duelState) assignHandlers(in redcode.Instruction) duelCell {
	word := wordOf(in)
	first, ranked := uint16(0), uint16(rankedWords)
	if s.limited {
		first, ranked = limitedHandlers, limitedRanks
	}
	index := first + ranks[word] - 1
	if ranks[word] == 0 || ranks[word] > ranked {
		index = first + ranked + word%modePairs
	}
	s.handlers[0][word], s.handlers[1][word] = firstHandlers[index], secondHandlers[index]
	return duelCell{uint16(in.A), uint16(in.B), uint32(word)}
}

func (d *duel) core() []duelCell { return d.state.core[duelCore-d.rules.CoreSize:] }

// distance is an address as the assembly has it: how far it lies from the core's end.
func (d *duel) distance(address int32) int32 { return (address - int32(d.rules.CoreSize)) * cellUnit() }

// cellUnit is the distance between two cells. arm64 cannot scale the index of a field's load, so it counts bytes.
func cellUnit() int32 {
	if runtime.GOARCH == "arm64" {
		return 8
	}
	return 1
}

func (d *duel) start(positions []int, first int) {
	s, core := d.state, d.core()
	clear(core)
	for w, warrior := range d.warriors {
		seat := w ^ first
		place(core, positions[w], d.code[w])
		s.queue[0][seat] = d.distance(redcode.Fold(int64(positions[w]+warrior.Start), len(core)))
		if d.pspace != nil {
			s.pspace[seat], s.result[seat] = &d.pspace.Cells(w)[0], d.pspace.Cell(w, 0)
		}
	}
	s.head, s.tails, s.loser = 0, [2]uint32{1, 1}, 0
}

func (d *duel) play(ctx context.Context, positions []int, first int) (survivors uint64, err error) {
	d.start(positions, first)
	return d.playOn(ctx, first, uint32(d.rules.Cycles))
}

func (d *duel) playOn(ctx context.Context, first int, left uint32) (survivors uint64, err error) {
	s := d.state
	for {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		cycles := min(left, d.slice)
		s.end, left = s.head+cycles, left-cycles
		runDuel(s)
		if s.loser != 0 {
			d.unplayed = int(left + s.end - s.head)
			return 0b10 >> (int(s.loser-1) ^ first), nil
		}
		if left == 0 || d.shortcuts && isCertainTie(d.match, d.core(), min(s.tails[0], s.tails[1])-s.head, left) {
			return 0b11, nil
		}
		// The queues move back only once the head has gone several times their length, so that copying costs little.
		tail := max(s.tails[0], s.tails[1])
		if far := max(4*(tail-s.head), longestSlice); s.head >= min(far, duelProcesses) {
			copy(s.queue[:], s.queue[s.head:tail])
			s.head, s.tails = 0, [2]uint32{s.tails[0] - s.head, s.tails[1] - s.head}
		}
	}
}
