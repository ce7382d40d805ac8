package mars

import "math/bits"

// Outcome is the set of warriors that survived a round: bit w stands for warrior w.
type Outcome uint64

// Survived reports whether a warrior is in the set.
func (o Outcome) Survived(warrior int) bool { return o>>warrior&1 == 1 }

// Survivors is the number of warriors in the set.
func (o Outcome) Survivors() int { return bits.OnesCount64(uint64(o)) }

// Winner is the only survivor, if there is exactly one.
func (o Outcome) Winner() (warrior int, ok bool) {
	return bits.TrailingZeros64(uint64(o)), o.Survivors() == 1
}

// Tally counts one warrior's rounds. Entry 0 counts its deaths, and entry k the rounds that
// it survived as one of k survivors. It has one entry more than there are warriors.
type Tally []int

// Wins counts the rounds survived alone.
func (t Tally) Wins() int { return t[1] }

// Losses counts the rounds not survived.
func (t Tally) Losses() int { return t[0] }

// Ties counts the rounds survived in company.
func (t Tally) Ties() int {
	ties := 0
	for _, rounds := range t[2:] {
		ties += rounds
	}
	return ties
}

// Points is pMARS's default score: (W·W−1)/S for each round that the warrior was one of
// S survivors among W. Between two warriors that is 3 for a win and 1 for a tie.
func (t Tally) Points() int {
	warriors, points := len(t)-1, 0
	for survivors := 1; survivors <= warriors; survivors++ {
		points += t[survivors] * ((warriors*warriors - 1) / survivors)
	}
	return points
}

// Scores holds a tally for each warrior of a match.
type Scores []Tally

// NewScores returns the scores of this many warriors before any round.
func NewScores(warriors int) Scores {
	entries := warriors + 1
	scores, counts := make(Scores, warriors), make(Tally, warriors*entries)
	for w := range scores {
		scores[w], counts = counts[:entries:entries], counts[entries:]
	}
	return scores
}

// Add counts a round.
func (s Scores) Add(outcome Outcome) {
	survivors := outcome.Survivors()
	for _, tally := range s {
		// A branch on who survived would be mispredicted, which costs as much as a round whose placement recurs.
		tally[survivors*int(outcome&1)]++
		outcome >>= 1
	}
}
