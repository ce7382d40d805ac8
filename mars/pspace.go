package mars

import (
	"slices"

	"github.com/corescope/corescope/mars/redcode"
)

// pspace is the memory that warriors keep from round to round.
type pspace struct {
	size    int
	results []int32 // each warrior's cell 0, which is never shared
	starts  []int   // where each warrior's other cells lie; equal PINs have equal starts
	cells   []int32
}

func newPSpace(rules redcode.Rules, warriors []*redcode.Warrior) pspace {
	p := pspace{size: rules.PSpace}
	total := 0
	for w, warrior := range warriors {
		p.results = append(p.results, int32(rules.CoreSize-1))
		partner := slices.IndexFunc(warriors[:w], func(other *redcode.Warrior) bool {
			return warrior.HasPIN && other.HasPIN && warrior.PIN == other.PIN
		})
		if partner >= 0 {
			p.starts = append(p.starts, p.starts[partner])
			continue
		}
		p.starts = append(p.starts, total)
		total += p.size
	}
	p.cells = make([]int32, total)
	return p
}

func (p *pspace) cell(warrior int, index int32) *int32 {
	if offset := int(index) % p.size; offset != 0 {
		return &p.cells[p.starts[warrior]+offset]
	}
	return &p.results[warrior]
}

func (p *pspace) recordResults(outcome Outcome) {
	for w := range p.results {
		p.results[w] = 0
		if outcome.Survived(w) {
			p.results[w] = int32(outcome.Survivors())
		}
	}
}

func (p *pspace) view(warrior int) []int32 {
	cells := slices.Clone(p.cells[p.starts[warrior]:][:p.size])
	cells[0] = p.results[warrior]
	return cells
}

func (p *pspace) clone() pspace {
	return pspace{p.size, slices.Clone(p.results), p.starts, slices.Clone(p.cells)}
}
