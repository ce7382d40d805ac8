package cluster

import (
	"time"

	"github.com/corescope/corescope/mars"
)

const (
	// batchTime is long beside a message's journey, and short beside a user's patience.
	batchTime = 250 * time.Millisecond
	// leastBatchTime is where messages begin to cost more than an even finish saves.
	leastBatchTime = 5 * time.Millisecond
)

// pacer sizes a run's batches.
type pacer interface {
	learn(effort float64, took time.Duration)
	nextEffort(effortLeft float64, cores int) float64
}

// pace learns what a run's matches cost, in nanoseconds for each unit of [effort].
type pace struct{ nanoseconds, effort float64 }

// effort is the most instructions that a match can run, with a share for loading each round.
func effort(match mars.Match) float64 {
	return float64(match.Rounds+1) * (float64(len(match.Warriors))*float64(match.Rules.Cycles) + float64(match.Rules.CoreSize)/8)
}

func (p *pace) learn(effort float64, took time.Duration) {
	const memory = 0.9
	p.nanoseconds = memory*p.nanoseconds + float64(max(took, 1))
	p.effort = memory*p.effort + effort
}

// nextEffort is how much to put in the next batch. Batches shrink as the work runs out, so that
// all cores finish together.
func (p *pace) nextEffort(effortLeft float64, cores int) float64 {
	cost := 3.0 // as if every round were a tie
	if p.effort > 0 {
		cost = p.nanoseconds / p.effort
	}
	evenShare := effortLeft / float64(cores)
	return min(max(evenShare/2, float64(leastBatchTime)/cost), evenShare, float64(batchTime)/cost)
}
