package evolve

import (
	"cmp"
	"context"
	"slices"

	"github.com/corescope/corescope/mars/redcode"
)

// island is a part of a guided soup that searches alone. Its first place holds its best member.
// The others hold the latest children that came near that record: they let it cross the shallow
// valleys between good warriors, and a lucky estimate does not stay.
type island struct {
	// Stalled counts the generations since its record last rose by much, from Milestone.
	Stalled   int     `json:"stalled"`
	Milestone float64 `json:"milestone"`
	// Oldest is the place that the next child takes, counting from the second.
	Oldest int `json:"oldest"`
}

func (r *Run) members(island int) []Member {
	return r.soup[island*len(r.soup)/len(r.islands) : (island+1)*len(r.soup)/len(r.islands)]
}

// search plays one guided generation.
func (r *Run) search(ctx context.Context, referee referee) error {
	d := r.dice(r.generation + 1)
	standings := r.standings()
	broods := make([][]*entrant, len(r.islands))
	for rank, i := range standings {
		size := int(P("brood", 16))
		if rank < r.leaders() {
			size = int(float64(size) * P("boost", 2))
		}
		broods[i] = r.brood(d, i, size)
	}
	entrants := slices.Concat(broods...)
	if err := r.course.race(ctx, referee, entrants); err != nil {
		return err
	}
	for i, brood := range broods {
		r.settle(i, brood)
	}
	r.clearStalled()
	r.founders = nil
	r.bred += int64(len(entrants))
	return nil
}

func (r *Run) leaders() int { return (len(r.islands) + 3) / 4 }

// standings orders the islands by their records. One whose best has the design of a better
// island's goes to the back, so that a single design cannot take every leading place.
func (r *Run) standings() []int {
	order := make([]int, len(r.islands))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(r.members(b)[0].Score, r.members(a)[0].Score) })
	var originals, copies []int
	for _, i := range order {
		if slices.ContainsFunc(originals, func(j int) bool { return sameDesign(r.members(i)[0].Warrior, r.members(j)[0].Warrior) }) {
			copies = append(copies, i)
		} else {
			originals = append(originals, i)
		}
	}
	return append(originals, copies...)
}

// sameDesign reports whether two warriors have the same opcodes, and mostly the same operands.
func sameDesign(a, b *redcode.Warrior) bool {
	if a == nil || b == nil || !slices.EqualFunc(a.Code, b.Code, func(x, y redcode.Instruction) bool { return x.Op == y.Op }) {
		return false
	}
	shared := 0
	for i, x := range a.Code {
		y := b.Code[i]
		shared += count(x.AMode == y.AMode) + count(x.BMode == y.BMode) + count(x.A == y.A) + count(x.B == y.B)
	}
	return 2*shared > 4*len(a.Code)
}

// brood makes an island's candidates.
func (r *Run) brood(d dice, island, size int) (brood []*entrant) {
	slack := P("slack", 5) // how far below the record a child may be
	members, generation := living(r.members(island)), r.generation+1
	if len(members) == 0 {
		return r.settlers(d, island, size)
	}
	record := members[0].Score
	for range size {
		parent := oneOf(d, members)
		for range int(P("tour", 2)) - 1 {
			if rival := oneOf(d, members); rival.Score > parent.Score {
				parent = rival
			}
		}
		w, op := d.vary(parent.Warrior, oneOf(d, members).Warrior, oneOf(d, r.soup).Warrior)
		known := slices.ContainsFunc(members, func(m Member) bool { return sameCode(m.Warrior, w) }) ||
			slices.ContainsFunc(brood, func(e *entrant) bool { return sameCode(e.Warrior, w) })
		if !known {
			brood = append(brood, &entrant{Member: parent.child(d, w, generation), parent: parent, bar: record - slack, record: record, op: op})
		}
	}
	return brood
}

func living(members []Member) []Member {
	return slices.DeleteFunc(slices.Clone(members), func(m Member) bool { return m.Warrior == nil })
}

// settlers are the candidates for an empty island: its share of the founders, or else random
// code, or the run's better warriors with several changes.
func (r *Run) settlers(d dice, island, size int) (brood []*entrant) {
	const randomLength = 6
	hue := d.Float64()
	add := func(w *redcode.Warrior, record float64) {
		brood = append(brood, &entrant{Member: Member{Warrior: w, Born: r.generation + 1, Hue: hue}, record: record})
	}
	if len(r.founders) > 0 {
		for i := island % len(r.founders); i < len(r.founders); i += len(r.islands) {
			add(r.founders[i], 0)
		}
		return brood
	}
	ancestor := r.members(r.standings()[d.IntN(r.leaders())])[0]
	if ancestor.Warrior != nil && d.chance(P("kick", .5)) {
		w := ancestor.Warrior
		for range int(P("kicks", 6)) {
			w, _ = d.vary(w, w, oneOf(d, r.soup).Warrior)
		}
		add(w, 0)
		return brood
	}
	for range size {
		add(d.warrior(min(r.settings.Length, randomLength)), 0)
	}
	return brood
}

// settle gives the children that were placed their places.
func (r *Run) settle(index int, brood []*entrant) {
	const progress = 0.5 // the least rise in the record that counts
	island, members := &r.islands[index], r.members(index)
	for _, e := range brood {
		o := Ops[e.op]
		if e.record > 135 {
			o[0]++
			o[1] += count(e.placed)
			o[2] += count(e.beats(members[0]))
		}
		Ops[e.op] = o
		if e.beats(r.best) {
			r.best = e.Member
		}
		newcomer := e.Member
		if e.beats(members[0]) {
			members[0], newcomer = newcomer, members[0]
		}
		if e.placed && newcomer.Warrior != nil {
			members[1+island.Oldest] = newcomer
			island.Oldest = (island.Oldest + 1) % (len(members) - 1)
		}
	}
	if island.Stalled++; members[0].Score >= island.Milestone+progress {
		island.Stalled, island.Milestone = 0, members[0].Score
	}
}

// clearStalled empties the islands that neither lead nor rise, for a new start.
func (r *Run) clearStalled() {
	for _, i := range r.standings()[r.leaders():] {
		if r.islands[i].Stalled > int(P("patience", 60)) {
			Log("gen %d clear %d at %.1f", r.generation, i, r.members(i)[0].Score)
			clear(r.members(i))
			r.islands[i] = island{}
		}
	}
}
