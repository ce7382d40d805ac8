package debug

import (
	"maps"
	"slices"
	"unsafe"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/internal/fifo"
	"github.com/corescope/corescope/mars/redcode"
)

// Mark says how a cell was last touched.
type Mark uint8

// The marks. A warrior's code is Written when it is loaded.
const (
	Untouched Mark = iota
	Written
	Nudged
	Executed
	Died
)

// Origin names the loaded instruction that a cell holds, or holds a copy of.
type Origin struct {
	Known   bool
	Warrior uint8
	Index   uint16
}

// Cell is what the picture knows of a cell. Its times count instructions from 1; 0 is never.
type Cell struct {
	TouchedAt, ReadAt int64
	Origin            Origin
	Mark              Mark
	Owner, Reader     uint8 // the warriors that last touched it and last read it
	Traced            bool  // a trace mark, which MOV.I copies
}

// writeTimes says which instructions last changed a cell at all, and last replaced it whole.
type writeTimes struct{ changed, replaced int64 }

// state is one moment of a round: the machine and all that is derived from observing it.
// A checkpoint is a state that nobody steps.
type state struct {
	machine   *mars.Machine
	cells     []Cell
	writes    []writeTimes
	territory []int
	// lineage runs parallel to the process queues: the instruction that queued each process.
	lineage  []fifo.Queue[int64]
	previous int64 // the entry of lineage for the process that ran last
	moments  []Moment
	seen     [momentKinds]uint64 // for each kind, the warriors that have had such a moment
	hits     map[int]int         // by breakpoint, for those with a hit count

	events []mars.Event // of the last instruction
	stop   *Stop
}

func newState(machine *mars.Machine, traced [][]bool) *state {
	size, warriors := machine.Rules().CoreSize, machine.Warriors()
	s := &state{
		machine:   machine,
		cells:     make([]Cell, size),
		writes:    make([]writeTimes, size),
		territory: make([]int, len(warriors)),
		lineage:   make([]fifo.Queue[int64], len(warriors)),
		hits:      map[int]int{},
	}
	for w, warrior := range warriors {
		s.lineage[w].Push(0)
		s.territory[w] = len(warrior.Code)
		for index := range warrior.Code {
			s.cells[(machine.Placement().Positions[w]+index)%size] = Cell{
				Mark: Written, Owner: uint8(w), Origin: Origin{true, uint8(w), uint16(index)},
				Traced: w < len(traced) && index < len(traced[w]) && traced[w][index],
			}
		}
	}
	return s
}

func (s *state) clone() *state {
	clone := &state{
		machine:   s.machine.Clone(),
		cells:     slices.Clone(s.cells),
		writes:    slices.Clone(s.writes),
		territory: slices.Clone(s.territory),
		previous:  s.previous,
		moments:   slices.Clip(s.moments),
		seen:      s.seen,
		hits:      maps.Clone(s.hits),
	}
	for w := range s.lineage {
		clone.lineage = append(clone.lineage, s.lineage[w].Clone())
	}
	clone.machine.Observe(clone.observe)
	return clone
}

// bytes estimates the state's memory, counting each queue's ring as half empty.
func (s *state) bytes() int {
	total := len(s.cells) * int(unsafe.Sizeof(Cell{})+unsafe.Sizeof(writeTimes{})+unsafe.Sizeof(redcode.Instruction{}))
	for w := range s.lineage {
		total += 2*(4+8)*s.lineage[w].Len() + 4*s.machine.Rules().PSpace
	}
	return total
}

func (s *state) now() int64 { return s.machine.Steps() }

// nextAddress is the cell that runs next, in a round that is not over.
func (s *state) nextAddress() int { return s.machine.Process(s.machine.Turn(), 0) }

func (s *state) step() {
	s.events = s.events[:0]
	cycle := s.machine.Cycle()
	s.machine.Step()
	s.noteMove(s.machine.Last(), cycle)
}

func (s *state) observe(event mars.Event) {
	s.events = append(s.events, event)
	cell, now := &s.cells[event.Address], s.now()+1
	switch event.Kind {
	case mars.Executed:
		s.previous = s.lineage[event.Warrior].Pop()
		s.noteExecution(event)
		s.touch(event, Executed)
	case mars.Queued:
		s.lineage[event.Warrior].Push(now)
	case mars.Died:
		s.touch(event, Died)
	case mars.Read:
		cell.ReadAt, cell.Reader = now, uint8(event.Warrior)
	case mars.Nudged:
		s.change(event, Nudged)
	case mars.Written:
		s.change(event, Written)
	case mars.Copied:
		s.change(event, Written)
		s.writes[event.Address].replaced = now
		cell.Origin, cell.Traced = s.cells[event.From].Origin, s.cells[event.From].Traced
	}
}

func (s *state) change(event mars.Event, mark Mark) {
	s.noteChange(event)
	now := s.now() + 1
	s.writes[event.Address].changed = now
	// An instruction that changes itself still shows as executed.
	if cell := s.cells[event.Address]; cell.Mark != Executed || cell.TouchedAt != now {
		s.touch(event, mark)
	}
}

func (s *state) touch(event mars.Event, mark Mark) {
	cell := &s.cells[event.Address]
	if cell.Mark != Untouched {
		s.territory[cell.Owner]--
	}
	s.territory[event.Warrior]++
	cell.Mark, cell.Owner, cell.TouchedAt = mark, uint8(event.Warrior), s.now()+1
}
