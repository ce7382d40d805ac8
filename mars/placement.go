package mars

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/corescope/corescope/mars/redcode"
)

// Placement is how one round begins.
type Placement struct {
	Positions []int // each warrior's first cell; the first warrior's is 0
	First     int   // the warrior that moves first
}

// MaxSeed is the largest seed. The placement generator repeats beyond it.
const MaxSeed = modulus - 1

// NewSeed draws a seed that is short enough to read off a screen.
func NewSeed() int64 { return 1 + rand.Int64N(999_999) }

// Placing says how the rounds of a match get their placements.
type Placing struct {
	// Seed N places as pMARS does under -F N+D, where D is the minimum distance.
	// With seed 0 the generator sticks, as pMARS's does.
	Seed int64
	// FromCode derives the seed from the warriors' instructions instead, as -f does.
	FromCode bool
	// Exhaustive deals every position and both starting orders of two warriors before it
	// repeats one, as -P does. That takes 2 × Rules.Positions() rounds.
	Exhaustive bool
	// Position, if it is not 0, is the distance from each warrior to the next in every round.
	// Warrior First then starts the first round, and the start passes on from round to round.
	Position, First int
	// Spread deals two warriors' rounds evenly over the core: the first 2, 4, 8 and so on lie one
	// in each of that many equal stretches. No placement is repeated until all have been dealt.
	Spread bool
	// Skip leaves out that many of the first spread rounds, to go on where another match ended.
	Skip int
}

func (p Placing) check(rules redcode.Rules, warriors int) error {
	farthest := (rules.CoreSize - rules.Distance) / max(warriors-1, 1)
	switch {
	case p.Seed < 0 || p.Seed > MaxSeed:
		return fmt.Errorf("the seed must be from 1 to %d, not %d", MaxSeed, p.Seed)
	case p.Exhaustive && warriors != 2:
		return fmt.Errorf("playing every placement takes two warriors, not %d", warriors)
	case p.Exhaustive && p.Position != 0:
		return errors.New("a fixed position and every placement exclude each other")
	case p.Spread && warriors != 2:
		return fmt.Errorf("spreading the placements takes two warriors, not %d", warriors)
	case p.Spread && (p.Exhaustive || p.Position != 0):
		return errors.New("spread placements exclude a fixed position and every placement")
	case p.Skip != 0 && !p.Spread:
		return errors.New("only spread rounds can be skipped")
	case p.Skip < 0 || p.Skip > MaxSeed:
		return fmt.Errorf("the number of rounds to skip cannot be %d", p.Skip)
	case p.Position != 0 && warriors > 1 && (p.Position < rules.Distance || p.Position > farthest):
		return fmt.Errorf("the position must be from %d to %d, not %d", rules.Distance, farthest, p.Position)
	case p.First < 0 || p.First >= warriors:
		return fmt.Errorf("the first mover must be from 1 to %d, not %d", warriors, p.First+1)
	}
	return nil
}

const modulus = 1<<31 - 1

// placer deals placements as pMARS does.
type placer struct {
	Placing
	rules     redcode.Rules
	state     int64
	round     int
	first     int // round modulo the warriors, kept to save each round a division
	choices   int // of a position: [redcode.Rules.Positions]
	positions []int
	deck      []int32 // the placements not yet dealt, when exhaustive
}

func newPlacer(m Match) *placer {
	p := &placer{Placing: m.Placing, rules: m.Rules, state: m.Placing.Seed, choices: m.Rules.Positions(), positions: make([]int, len(m.Warriors))}
	switch {
	case p.FromCode:
		p.state = checksum(m.Warriors) % modulus
		p.advance()
	case p.Exhaustive:
		p.state *= 2
	}
	return p
}

func (p *placer) advance() { p.state = p.state * 16807 % modulus }

// advanceThenPick advances the generator and returns a number below limit.
func (p *placer) advanceThenPick(limit int) int {
	p.advance()
	return int(p.state % int64(limit))
}

// pickThenAdvance returns a number below limit and then advances the generator.
func (p *placer) pickThenAdvance(limit int) int {
	picked := int(p.state % int64(limit))
	p.advance()
	return picked
}

// next places a round. The next call overwrites its positions.
func (p *placer) next() Placement {
	warriors := len(p.positions)
	first := p.first
	p.round++
	if p.first++; p.first == warriors {
		p.first = 0
	}
	switch {
	case p.Position != 0:
		for w := range p.positions {
			p.positions[w] = w * p.Position
		}
		first = (first + p.First) % warriors
	case p.Exhaustive:
		card := p.nextUnplayed()
		p.positions[1], first = p.rules.Distance+card/2, card%2
	case p.Spread:
		position, starter := spreadRound(p.state, p.choices, p.Skip+p.round-1)
		p.positions[1], first = p.rules.Distance+position, starter
	case warriors == 2:
		p.positions[1] = p.rules.Distance + p.pickThenAdvance(p.choices)
	case warriors > 2 && !p.tryRandomPositions():
		p.spreadAndShuffle()
	}
	return Placement{p.positions, first}
}

func (p *placer) nextUnplayed() int {
	if len(p.deck) == 0 {
		for card := range int32(2 * p.choices) {
			p.deck = append(p.deck, card)
		}
	}
	index, last := p.pickThenAdvance(len(p.deck)), len(p.deck)-1
	card := p.deck[index]
	p.deck[index], p.deck = p.deck[last], p.deck[:last]
	return int(card)
}

// tryRandomPositions tries random positions, and gives up when the core proves too crowded.
func (p *placer) tryRandomPositions() bool {
	const missesToRestart, maxRestarts = 21, 4
	distance, misses := p.rules.Distance, 0
	for w := 1; w < len(p.positions); {
		candidate := distance + p.advanceThenPick(p.choices)
		hit := 1 + slices.IndexFunc(p.positions[1:w], func(placed int) bool {
			return max(placed-candidate, candidate-placed) < distance
		})
		if hit == 0 {
			p.positions[w] = candidate
			w++
			continue
		}
		if misses++; misses > missesToRestart*maxRestarts {
			return false
		}
		if misses%missesToRestart == 0 {
			w = hit
		}
	}
	return true
}

// spreadAndShuffle shares out the spare room, which always succeeds, and then shuffles the warriors.
func (p *placer) spreadAndShuffle() {
	others := p.positions[1:]
	for k := range others {
		others[k] = p.advanceThenPick(p.rules.CoreSize - len(p.positions)*p.rules.Distance + 1)
	}
	slices.Sort(others)
	for k := range others {
		others[k] += (k + 1) * p.rules.Distance
	}
	for k := range others {
		partner := k + p.advanceThenPick(len(others)-k)
		others[k], others[partner] = others[partner], others[k]
	}
}
