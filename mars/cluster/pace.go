package cluster

import (
	"sync/atomic"
	"time"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/arena"
)

const (
	// batchTime is long beside a message's journey, and short beside a user's patience.
	batchTime = 250 * time.Millisecond
	// leastBatchTime is where messages begin to cost more than an even finish saves.
	leastBatchTime = 16 * time.Millisecond
	// shortRunTime is the play, on one core, below which a run's messages and its uneven end would cost a fifth of it.
	shortRunTime = 20 * time.Millisecond
	// shareTaken is how much of a core's even share goes into one batch. The rest evens out the finish.
	shareTaken = 0.65
	// tieCost is the nanoseconds for each unit of [effort] if every round is a tie.
	tieCost = 3.0
)

// pacer sizes a run's batches.
type pacer interface {
	learn(effort float64, took time.Duration)
	nextEffort(effortLeft float64, cores int) float64
}

// pace learns what a run's matches cost, in nanoseconds for each unit of [effort].
type pace struct {
	nanoseconds, effort float64
	// latestCost is shared by a runner's runs. Those of a search are alike, and too short to learn much.
	latestCost *atomic.Pointer[float64]
	share      float64 // the effort of each batch of this wave
	waveLeft   int     // batches
}

// effort is the most instructions that a match can run, with a share for loading each round.
func effort(match mars.Match) float64 {
	return float64(match.Rounds+1) * (float64(len(match.Warriors))*float64(match.Rules.Cycles) + float64(match.Rules.CoreSize)/8)
}

// isShort reports whether work is short even if every round is a tie.
func isShort(work arena.Work) bool {
	const most = float64(shortRunTime) / tieCost
	total := 0.0
	for i := range work.Matches {
		// Most works' matches are alike, so the first tells of a long one.
		next := effort(work.Match(i))
		if total+next*float64(work.Matches-i) > most {
			return false
		}
		total += next
	}
	return true
}

func (p *pace) learn(effort float64, took time.Duration) {
	const memory = 0.9
	p.nanoseconds = memory*p.nanoseconds + float64(max(took, 1))
	p.effort = memory*p.effort + effort
	p.latestCost.Store(new(p.nanoseconds / p.effort))
}

// nextEffort is how much to put in the next batch. Batches go out in waves, with an equal one for each core.
// Waves shrink as the work runs out, so that all cores finish together, until another is not worth its messages.
func (p *pace) nextEffort(effortLeft float64, cores int) float64 {
	likely, known := tieCost, tieCost
	if p.effort > 0 {
		known = p.nanoseconds / p.effort
	}
	if latest := p.latestCost.Load(); latest != nil {
		likely = *latest
	}
	if p.waveLeft == 0 {
		p.waveLeft, p.share = cores, effortLeft/float64(cores)
		if (1-shareTaken)*p.share*likely >= float64(leastBatchTime) {
			p.share *= shareTaken
		}
	}
	p.waveLeft--
	// Another run's matches may have been far cheaper, so their cost does not lengthen a batch.
	return min(p.share, float64(batchTime)/known)
}
