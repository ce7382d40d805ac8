// Package debug is a round that can be run in both directions. Going back restores a
// checkpoint and replays from there, so every moment is exactly what straight play gives.
package debug

import (
	"math"
	"slices"
	"sort"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/redcode"
)

const (
	firstSpacing    = 1 << 14 // instructions between checkpoints: under a millisecond of replay
	checkpointBytes = 96 << 20
	// A gap of twice this takes several frames to replay, so checkpoints this far apart may have twice the memory.
	wideSpacing = 1 << 19
)

// End is a step beyond the end of any round.
const End = math.MaxInt64

// Round is one round and a position in it. Time is counted in steps: instructions run.
// It is not safe for concurrent use; its snapshots are.
type Round struct {
	head        *state   // the position
	scout       *state   // runs ahead for Explore
	checkpoints []*state // in order of time; the first is the start
	spacing     int64
	memoryCap   int
	timeline    Timeline
	sampling    int64
	edits       []edit // in order of time
	breakpoints []Breakpoint
}

// edit is a change made from outside, which every replay repeats.
type edit struct {
	step  int64
	apply func(*state)
}

// New takes over a machine that is at the start of a round. If traced is not nil, it holds
// the trace marks of each warrior's instructions.
func New(machine *mars.Machine, traced [][]bool) *Round {
	r := &Round{checkpoints: []*state{newState(machine, traced)}, spacing: firstSpacing, memoryCap: checkpointBytes, sampling: 1}
	r.head = r.restore(0)
	r.chart(r.head)
	return r
}

// Machine is the machine at the current position, until that moves. Do not change it.
func (r *Round) Machine() *mars.Machine { return r.head.machine }

// Start returns an independent machine at the round's start.
func (r *Round) Start() *mars.Machine { return r.checkpoints[0].machine.Clone() }

// Now is the current step.
func (r *Round) Now() int64 { return r.head.now() }

// Cell is the picture of the cell at an address in the core.
func (r *Round) Cell(address int) Cell { return r.head.cells[address] }

// SeekStep goes to a step, or as near as the round's start and end allow. It ignores breakpoints.
func (r *Round) SeekStep(step int64) { r.head = r.bring(r.head, step) }

// SeekCycle goes to the start of a cycle, or as near as the round allows.
func (r *Round) SeekCycle(cycle int) { r.ApproachCycle(cycle, End) }

// ApproachStep does part of a [Round.SeekStep]: it runs at most this many steps, and reports
// whether it has arrived. Another call goes on from there.
func (r *Round) ApproachStep(step, most int64) (arrived bool) {
	start := r.checkpointAt(step).now()
	if r.Now() <= step {
		start = max(start, r.Now())
	}
	r.SeekStep(start + min(max(step-start, 0), most))
	return r.Now() >= step || r.head.machine.Over()
}

// ApproachCycle is [Round.ApproachStep] for [Round.SeekCycle].
func (r *Round) ApproachCycle(cycle int, most int64) (arrived bool) {
	before := sort.Search(len(r.checkpoints), func(i int) bool { return r.checkpoints[i].machine.Cycle() >= cycle })
	if checkpoint := r.checkpoints[max(before-1, 0)]; r.head.machine.Cycle() >= cycle || r.Now() < checkpoint.now() {
		r.head = r.restore(checkpoint.now())
	}
	for ; r.head.machine.Cycle() < cycle && !r.head.machine.Over(); most-- {
		if most == 0 {
			return false
		}
		r.advance(r.head)
	}
	return true
}

// StepProcess runs until the process that is due now is due again, or has died.
func (r *Round) StepProcess() {
	s := r.head
	if s.machine.Over() {
		return
	}
	warrior := s.machine.Turn()
	ticket := s.queued[warrior] + 1
	r.advance(s)
	if s.queued[warrior] < ticket {
		return
	}
	for !s.machine.Over() && (s.machine.Turn() != warrior || s.dueTicket(warrior) < ticket) {
		r.advance(s)
	}
}

// StepProcessBack goes to the previous instruction of the process that is due now, or of
// the one that ended the round. A process begins with the SPL that made it.
func (r *Round) StepProcessBack() {
	if s := r.head; s.machine.Over() {
		r.SeekStep(s.now() - 1)
	} else if queuedAt := r.queuedAt(s); queuedAt > 0 {
		r.SeekStep(queuedAt - 1)
	}
}

// queuedAt finds the instruction, counting from 1, that queued the process that is due in a state.
// It is 0 for a warrior's first.
func (r *Round) queuedAt(due *state) int64 {
	warrior := due.machine.Turn()
	ticket := due.dueTicket(warrior)
	after := sort.Search(len(r.checkpoints), func(i int) bool { return r.checkpoints[i].queued[warrior] >= ticket })
	s := r.checkpoints[max(after-1, 0)].clone()
	for s.queued[warrior] < ticket {
		r.advance(s)
	}
	return s.now()
}

// Edit replaces an instruction from now on. Edits made at later steps are forgotten.
func (r *Round) Edit(address int, in redcode.Instruction) {
	r.amend(func(s *state) { s.machine.SetCell(address, in) })
}

// SetTraced sets or clears the trace mark of a cell in the core, as an edit.
func (r *Round) SetTraced(address int, traced bool) {
	r.amend(func(s *state) { s.cells[address].Traced = traced })
}

// Edited reports whether the round has been changed from outside.
func (r *Round) Edited() bool { return len(r.edits) > 0 }

func (r *Round) amend(apply func(*state)) {
	now := r.Now()
	r.edits, r.scout = append(r.edits[:r.editsBefore(now+1)], edit{now, apply}), nil
	apply(r.head)
	if r.timeline.Steps > now {
		r.forgetAfter(r.head)
	}
	if last := r.checkpoints[len(r.checkpoints)-1]; last.now() == now {
		apply(last)
	}
}

// editsBefore counts the edits made before a step.
func (r *Round) editsBefore(step int64) int {
	return sort.Search(len(r.edits), func(i int) bool { return r.edits[i].step >= step })
}

// forgetAfter drops what is known of the time after a state.
func (r *Round) forgetAfter(s *state) {
	r.checkpoints = slices.DeleteFunc(r.checkpoints, func(checkpoint *state) bool { return checkpoint.now() > s.now() })
	r.scout = nil
	r.timeline.Samples = slices.DeleteFunc(slices.Clone(r.timeline.Samples), func(sample Sample) bool { return sample.Step >= s.now() })
	r.chart(s)
}

// advance steps any state of this round, and records what is seen for the first time.
func (r *Round) advance(s *state) {
	s.record, s.stop = len(r.breakpoints) > 0, nil
	s.step()
	// Breakpoints come first, as they did when the edits were made.
	if s.record {
		s.checkBreakpoints(r.breakpoints)
	}
	if r.Edited() {
		r.repeatEdits(s)
	}
	if s.now() <= r.timeline.Steps {
		return
	}
	r.chart(s)
	if s.now()&(r.spacing-1) == 0 {
		r.checkpoints = append(r.checkpoints, s.clone())
		r.thinCheckpoints()
	}
}

func (r *Round) repeatEdits(s *state) {
	for i := r.editsBefore(s.now()); i < len(r.edits) && r.edits[i].step == s.now(); i++ {
		r.edits[i].apply(s)
	}
}

func (r *Round) thinCheckpoints() {
	total := 0
	for _, checkpoint := range r.checkpoints {
		total += checkpoint.bytes()
	}
	room := r.memoryCap
	if r.spacing >= wideSpacing {
		room *= 2
	}
	if total > room && len(r.checkpoints) > 2 {
		r.spacing *= 2
		r.checkpoints = slices.DeleteFunc(r.checkpoints, func(checkpoint *state) bool { return checkpoint.now()%r.spacing != 0 })
	}
}

// checkpointAt is the last checkpoint at or before a step.
func (r *Round) checkpointAt(step int64) *state {
	after := sort.Search(len(r.checkpoints), func(i int) bool { return r.checkpoints[i].now() > step })
	return r.checkpoints[max(after-1, 0)]
}

// restore returns a fresh copy of the last checkpoint at or before a step.
func (r *Round) restore(step int64) *state {
	s := r.checkpointAt(step).clone()
	if s.now() == 0 {
		s.checkBreakpoints(r.breakpoints)
	}
	return s
}

// bring returns the state at a step. It advances s, which may be nil, if that is the shortest way.
func (r *Round) bring(s *state, step int64) *state {
	if s == nil || s.now() > step || s.now() < r.checkpointAt(step).now() {
		s = r.restore(step)
	}
	for s.now() < step && !s.machine.Over() {
		r.advance(s)
	}
	return s
}
