package evolve

import (
	"context"
	"math"
	"slices"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/redcode"
)

// course is the heats in which candidates meet the field. Each heat is longer than the one
// before, and has the same placements for every candidate of a run. Only the final's score is
// taken at face value.
type course struct {
	rules redcode.Rules
	seed  int64
	field []*redcode.Warrior
	heats []int // the rounds with each opponent
}

func newCourse(s Settings, field []*redcode.Warrior) course {
	var firstRounds, growth = int(P("first", 50)), int(P("growth", 3))
	c := course{rules: s.Rules, seed: s.Seed, field: field}
	final := s.finalRounds()
	for rounds := (firstRounds + len(field) - 1) / len(field); rounds*growth <= final; rounds *= growth {
		c.heats = append(c.heats, rounds)
	}
	c.heats = append(c.heats, final)
	return c
}

// placements is how many different rounds two warriors can play.
func (s Settings) placements() int { return 2 * s.Rules.Positions() }

func (s Settings) finalRounds() int {
	if s.Guided {
		return min(s.Rounds, s.placements())
	}
	return min(Defaults(s.Rules, true).Rounds, s.placements())
}

// dealt places rounds without repeating a placement, in an order that the hash decides.
func dealt(hash uint64) mars.Placing {
	return mars.Placing{Seed: 1 + int64(hash%(mars.MaxSeed/2)), Exhaustive: true}
}

// entrant is a candidate in a race.
type entrant struct {
	Member
	parent Member
	// Below the bar an entrant is of no use. Above the record it needs a score from the final.
	bar, record float64
	// placed is set if it passed the bar, and finished if its score is from the final.
	placed, finished bool
	op               string
}

// race scores each entrant for only as long as that could change its fate.
func (c course) race(ctx context.Context, r referee, entrants []*entrant) error {
	running, err := c.cull(ctx, r, entrants)
	if err != nil {
		return err
	}
	for heat, rounds := range c.heats {
		Stats[heat] += len(running)
		results, err := r.play(ctx, keys(running, uint64(heat+1)), len(c.field), func(i, opponent int) mars.Match {
			return mars.Match{
				Rules: c.rules, Warriors: []*redcode.Warrior{running[i].Warrior, c.field[opponent]},
				Rounds: rounds, Placing: dealt(mix(uint64(c.seed), uint64(heat), uint64(opponent))),
			}
		})
		if err != nil {
			return err
		}
		for i, e := range running {
			e.results = append(e.results, results[i])
		}
		running = slices.DeleteFunc(running, c.judge)
	}
	return nil
}

func keys(entrants []*entrant, kind uint64) []uint64 {
	keys := make([]uint64, len(entrants))
	for i, e := range entrants {
		keys[i] = mix(fingerprint(e.Warrior), kind)
	}
	return keys
}

// cull returns the entrants that do not die at once when left alone.
func (c course) cull(ctx context.Context, r referee, entrants []*entrant) ([]*entrant, error) {
	infancy := c.rules
	infancy.Cycles = min(c.rules.Cycles/20+1, 500)
	results, err := r.play(ctx, keys(entrants, 0), 1, func(i, _ int) mars.Match {
		return mars.Match{Rules: infancy, Warriors: []*redcode.Warrior{entrants[i].Warrior}, Rounds: 1}
	})
	var alive []*entrant
	for i, alone := range results {
		if alone.Wins > 0 {
			alive = append(alive, entrants[i])
		}
	}
	return alive, err
}

// judge scores an entrant by its heats so far, and reports whether its race is over.
func (c course) judge(e *entrant) (over bool) {
	var (
		spreadOfRound = 130.0          // the standard deviation of one round's score
		doubt         = P("z", 1)      // how many standard errors count in an entrant's favour
		enough        = P("enough", 6) // a standard error that is good enough for a place below the record
	)
	heats := len(e.results)
	if heats == len(c.heats) {
		e.Score = 100 * float64(e.results[heats-1].points()) / float64(c.heats[heats-1]*len(c.field))
		e.placed, e.finished = e.Score >= e.bar, true
		return true
	}
	score, rounds := c.mean(e.results)
	if len(e.parent.results) >= heats {
		if heats > 1 && slices.Equal(e.results, e.parent.results[:heats]) {
			// The mutation has changed nothing that shows.
			e.Score, e.results, e.placed = e.parent.Score, e.parent.results, e.parent.Score >= e.bar
			return true
		}
		// A child shares part of its parent's luck with these placements.
		parentScore, _ := c.mean(e.parent.results[:heats])
		score -= (parentScore - e.parent.Score) * P("beta", .4)
	}
	standardError := spreadOfRound / math.Sqrt(float64(rounds))
	switch hope := score + doubt*standardError; {
	case hope < e.bar:
		return true
	case score+P("zr", .5)*standardError < e.record && standardError <= enough:
		e.Score, e.placed = score, score >= e.bar
		return true
	}
	return false
}

// mean is the score over the first heats, and their number of rounds.
func (c course) mean(results []result) (score float64, rounds int) {
	points := 0
	for heat, r := range results {
		points, rounds = points+r.points(), rounds+c.heats[heat]*len(c.field)
	}
	return 100 * float64(points) / float64(rounds), rounds
}
