package redcode

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Warrior is an assembled program. Nothing changes one after assembly, so it can be shared.
type Warrior struct {
	// Name and Author are a stranger's text, byte for byte. Show them through [Printable].
	Name, Author string
	Code         []Instruction
	// Start is the offset of the first instruction to run. It may lie outside Code.
	Start int
	// Warriors with equal PINs share P-space. PIN counts only if HasPIN is set.
	PIN    int64
	HasPIN bool
}

// UsesPSpace reports whether the warrior contains LDP or STP. No opcode can appear in the
// core unless it was loaded, so without such a warrior the rounds of a match are independent.
func (w *Warrior) UsesPSpace() bool {
	return slices.ContainsFunc(w.Code, func(in Instruction) bool { return in.Op == LDP || in.Op == STP })
}

// Check says why the warrior cannot be loaded under the rules, or returns nil.
func (w *Warrior) Check(rules Rules) error {
	if len(w.Code) > rules.Length {
		return fmt.Errorf("%q has %d instructions, and the rules allow %d", w.Name, len(w.Code), rules.Length)
	}
	for i, in := range w.Code {
		if !in.ValidIn(rules.CoreSize) {
			return fmt.Errorf("instruction %d of %q is not valid in a core of %d", i, w.Name, rules.CoreSize)
		}
	}
	return nil
}

// ValidIn reports whether every part of the instruction is in range for a core of this size.
func (in Instruction) ValidIn(coreSize int) bool {
	return in.Op < Opcodes && in.Modifier < Modifiers && in.AMode < Modes && in.BMode < Modes &&
		in.A >= 0 && int(in.A) < coreSize && in.B >= 0 && int(in.B) < coreSize
}

// Printable makes a stranger's text safe to show on one line: control characters and
// invalid bytes become U+FFFD, and other white space becomes a blank.
func Printable(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text))
}
