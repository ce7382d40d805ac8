package arena

import "github.com/corescope/corescope/mars"

const winPoints, tiePoints = 3, 1

// Record counts one warrior's rounds in matches between two.
type Record struct{ Wins, Losses, Ties int }

func recordOf(tally mars.Tally) Record { return Record{tally.Wins(), tally.Losses(), tally.Ties()} }

// Rounds is the number of rounds counted.
func (r Record) Rounds() int { return r.Wins + r.Losses + r.Ties }

func (r Record) points() int { return winPoints*r.Wins + tiePoints*r.Ties }

// Score is the points per 100 rounds, at 3 for a win and 1 for a tie. It is 0 before any round.
func (r Record) Score() float64 { return r.per100(r.points()) }

// Percentages are the shares of the rounds that were won, lost and tied.
func (r Record) Percentages() (won, lost, tied float64) {
	return r.per100(r.Wins), r.per100(r.Losses), r.per100(r.Ties)
}

func (r Record) per100(count int) float64 { return 100 * float64(count) / float64(max(r.Rounds(), 1)) }

func (r Record) plus(other Record) Record {
	return Record{r.Wins + other.Wins, r.Losses + other.Losses, r.Ties + other.Ties}
}

func (r Record) minus(other Record) Record {
	return Record{r.Wins - other.Wins, r.Losses - other.Losses, r.Ties - other.Ties}
}

// reversed is the opponent's record.
func (r Record) reversed() Record { return Record{r.Losses, r.Wins, r.Ties} }
