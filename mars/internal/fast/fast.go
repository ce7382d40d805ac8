// Package fast plays rounds that nobody watches, with the results of the stepper in package
// mars. docs/performance.md explains how.
package fast

//go:generate go run ./generate

import (
	"context"
	"slices"
	"sync"

	"github.com/corescope/corescope/mars/internal/pspace"
	"github.com/corescope/corescope/mars/redcode"
)

// sliceCycles is the most cycles played between looks at the context and at the proof of a tie.
const sliceCycles = 1024

// Engine plays the rounds of one match, on one goroutine.
type Engine struct {
	general general
	pspace  *pspace.Space
}

// spare keeps released engines, since a short match takes less time than allocating its core.
// No result depends on what it holds.
var spare sync.Pool

// New returns an engine for warriors that have passed the rules' checks.
func New(rules redcode.Rules, warriors []*redcode.Warrior) *Engine {
	e, ok := spare.Get().(*Engine)
	if !ok {
		e = new(Engine)
	}
	e.pspace = nil
	if slices.ContainsFunc(warriors, (*redcode.Warrior).UsesPSpace) {
		e.pspace = pspace.New(rules, warriors)
	}
	e.general.load(rules, warriors, e.pspace)
	return e
}

// PSpace is what the rounds read and write, or nil if no warrior can. It outlives the engine.
func (e *Engine) PSpace() *pspace.Space { return e.pspace }

// Release gives up the engine, so that a later match can use its memory.
func (e *Engine) Release() { spare.Put(e) }

// Play plays a round, in which warrior first moves first. Bit w of survivors stands for
// warrior w. The only error is the context's.
func (e *Engine) Play(ctx context.Context, positions []int, first int) (survivors uint64, err error) {
	survivors, err = e.general.play(ctx, positions, first)
	if err == nil && e.pspace != nil {
		e.pspace.RecordResults(survivors)
	}
	return survivors, err
}

// wordOf numbers an instruction's opcode, modifier and modes, from 0 to 8,511.
func wordOf(in redcode.Instruction) uint16 {
	return (uint16(in.Op)*redcode.Modifiers+uint16(in.Modifier))<<6 | uint16(in.AMode)<<3 | uint16(in.BMode)
}

// resize returns a slice of this length and of any content, in the old one's memory if it fits.
func resize[T any](old []T, length int) []T { return slices.Grow(old[:0], length)[:length] }

func fill[T any](core []T, empty T) {
	core[0] = empty
	for done := 1; done < len(core); done *= 2 {
		copy(core[done:], core[:done])
	}
}

// place copies code into the core, around its end if need be.
func place[T any](core []T, position int, code []T) {
	copy(core, code[copy(core[position:], code):])
}
