package debug

import (
	"slices"

	"github.com/corescope/corescope/mars"
)

const maxSamples = 1024

// Timeline is the course of a round as far as it has been explored. It never changes.
type Timeline struct {
	Steps    int64 // how far that is
	Complete bool  // whether the round ends there
	Outcome  mars.Outcome
	Samples  []Sample // evenly spread, and one at the end
	Moments  []Moment
}

// Sample is each warrior's strength at one step.
type Sample struct {
	Step                 int64
	Cycle                int
	Processes, Territory []int
}

// Timeline is the round as far as play or [Round.Explore] has reached.
func (r *Round) Timeline() Timeline { return r.timeline }

// Explore extends the timeline by at most this many steps, without moving the position.
func (r *Round) Explore(steps int64) {
	if !r.timeline.Complete {
		r.scout = r.bring(r.scout, r.timeline.Steps+min(steps, End-r.timeline.Steps))
	}
	if r.timeline.Complete {
		r.scout = nil
	}
}

// chart makes a state the end of the timeline.
func (r *Round) chart(s *state) {
	t := &r.timeline
	t.Steps, t.Complete, t.Moments = s.now(), s.machine.Over(), slices.Clip(s.moments)
	if t.Steps&(r.sampling-1) != 0 && !t.Complete {
		return
	}
	t.Outcome = s.machine.Outcome()
	if len(t.Samples) == maxSamples {
		r.sampling *= 2
		t.Samples = slices.DeleteFunc(slices.Clone(t.Samples), func(sample Sample) bool { return sample.Step%r.sampling != 0 })
	}
	sample := Sample{t.Steps, s.machine.Cycle(), make([]int, len(s.territory)), slices.Clone(s.territory)}
	for w := range sample.Processes {
		sample.Processes[w] = s.machine.Processes(w)
	}
	t.Samples = append(t.Samples, sample)
}
