package cluster

import (
	"errors"
	"slices"
	"time"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/arena"
)

// report is a worker's word on a batch. Without results or a failure it is a sign of life.
type report struct {
	Version int           `json:"version"`
	Rounds  int           `json:"rounds,omitempty"` // played so far
	Took    time.Duration `json:"nanoseconds,omitempty"`
	Results []result      `json:"results,omitempty"`
	Failure string        `json:"failure,omitempty"`
}

type result struct {
	Scores mars.Scores `json:"scores"`
	// Outcomes has a bit for each warrior in each round, lowest first, which is set if it survived.
	Outcomes []byte `json:"outcomes,omitempty"`
}

// reportBytes is the most that a report takes in JSON, without its results.
const reportBytes = 100

// resultBytes is the most that a valid match's result takes in JSON.
func (m jobMatch) resultBytes(outcomes bool) int {
	const punctuation = 30
	warriors := len(m.Warriors)
	bytes := punctuation + warriors*(2+(warriors+1)*numberBytes)
	if outcomes {
		bytes += base64Bytes(outcomeBytes(warriors, m.Rounds))
	}
	return bytes
}

func outcomeBytes(warriors, rounds int) int { return (warriors*rounds + 7) / 8 }

func packResult(played arena.Result) result {
	warriors := len(played.Scores)
	packed := make([]byte, outcomeBytes(warriors, len(played.Outcomes)))
	for round, outcome := range played.Outcomes {
		for w := range warriors {
			if bit := round*warriors + w; outcome.Survived(w) {
				packed[bit/8] |= 1 << (bit % 8)
			}
		}
	}
	return result{played.Scores, packed}
}

var errMisfit = errors.New("a worker's results do not fit the matches that it was given")

// unpack refuses a result that cannot be this match's, since callers index it without a look.
func (r result) unpack(match jobMatch, outcomes bool) (arena.Result, error) {
	warriors := len(match.Warriors)
	misfit := func(tally mars.Tally) bool {
		return len(tally) != warriors+1 || slices.Min(tally) < 0 || tally.Wins()+tally.Losses()+tally.Ties() != match.Rounds
	}
	if len(r.Scores) != warriors || slices.ContainsFunc(r.Scores, misfit) || outcomes && len(r.Outcomes) != outcomeBytes(warriors, match.Rounds) {
		return arena.Result{}, errMisfit
	}
	played := arena.Result{Scores: r.Scores}
	if outcomes {
		played.Outcomes = make([]mars.Outcome, match.Rounds)
		for bit := range warriors * match.Rounds {
			played.Outcomes[bit/warriors] |= mars.Outcome(r.Outcomes[bit/8]>>(bit%8)&1) << (bit % warriors)
		}
	}
	return played, nil
}
