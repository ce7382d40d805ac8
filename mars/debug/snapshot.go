package debug

import (
	"slices"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/redcode"
)

// queueShown is how much of a queue a snapshot holds: all of it, under every preset.
const queueShown = 10_000

// Snapshot is one moment of a round. It never changes, so any goroutine may read it.
type Snapshot struct {
	Rules     redcode.Rules
	Placement mars.Placement
	Step      int64
	Cycle     int
	Turn      int
	Over      bool
	Outcome   mars.Outcome
	Core      []redcode.Instruction
	Cells     []Cell
	Warriors  []Status
	Moments   []Moment // so far
}

// Status is one warrior's part of a snapshot.
type Status struct {
	*redcode.Warrior
	Processes int
	Queue     []int32 // the addresses of its first 10,000 processes, in the order that they run
	Territory int     // the cells that it touched last
	PSpace    []int32
}

// Snapshot copies the current moment.
func (r *Round) Snapshot() *Snapshot {
	s, machine := r.head, r.head.machine
	snapshot := &Snapshot{
		Rules: machine.Rules(), Placement: machine.Placement(),
		Step: machine.Steps(), Cycle: machine.Cycle(), Turn: machine.Turn(), Over: machine.Over(), Outcome: machine.Outcome(),
		Core: machine.Core(), Cells: slices.Clone(s.cells), Moments: slices.Clip(s.moments),
	}
	for w, warrior := range machine.Warriors() {
		queue := make([]int32, min(machine.Processes(w), queueShown))
		for place := range queue {
			queue[place] = int32(machine.Process(w, place))
		}
		snapshot.Warriors = append(snapshot.Warriors, Status{warrior, machine.Processes(w), queue, s.territory[w], machine.PSpace(w)})
	}
	return snapshot
}
