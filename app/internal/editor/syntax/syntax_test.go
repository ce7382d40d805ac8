package syntax

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/redcode"
)

func TestLex(t *testing.T) {
	for line, want := range map[string][]Kind{
		"a MOV.i *2*b, <CORESIZE ; x": {Name, Opcode, Modifier, Mode, Number, Sign, Name, Sign, Mode, Constant, Comment},
		"n equ a<b":                   {Name, Directive, Name, Sign, Name},
		";name Imp":                   {Tag, Comment},
		"; name":                      {Comment},
	} {
		var got []Kind
		for _, token := range Lex(line) {
			got = append(got, token.Kind)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", line, got, want)
		}
	}
}

func TestEveryOpcodeModifierAndModeIsExplained(t *testing.T) {
	check := func(kind Kind, word string) {
		if _, text, ok := Explain(kind, word); !ok || text == "" {
			t.Errorf("%s has no explanation", word)
		}
	}
	for op := range redcode.Opcode(redcode.Opcodes) {
		check(Opcode, op.String())
	}
	for modifier := range redcode.Modifier(redcode.Modifiers) {
		check(Modifier, "."+modifier.String())
	}
	for mode := range redcode.Mode(redcode.Modes) {
		check(Mode, mode.String())
	}
}

func TestCommentingOutAndInRestoresCode(t *testing.T) {
	word := rapid.SampledFrom([]string{" ", "\t", "name", "break", "mov", ";", "; ", "1", "é"})
	rapid.Check(t, func(t *rapid.T) {
		lines := []string{"dat 0", strings.Join(rapid.SliceOfN(word, 0, 5).Draw(t, "words"), "")}
		if got := ToggleComment(ToggleComment(lines)); !slices.Equal(got, lines) {
			t.Fatalf("%q became %q", lines, got)
		}
	})
}

func TestAlignKeepsTheCode(t *testing.T) {
	options := asm.DefaultOptions(redcode.Standard())
	for _, source := range files.Library() {
		lines := strings.Split(source.Text, "\n")
		aligned := Align(lines, 0, len(lines)-1)
		before, after := asm.Assemble(source.Text, options), asm.Assemble(strings.Join(aligned, "\n"), options)
		if !slices.Equal(before.Statements, after.Statements) {
			t.Errorf("%s assembles differently once aligned", source.Path)
		}
		if !slices.Equal(Align(aligned, 0, len(lines)-1), aligned) {
			t.Errorf("%s changes when aligned again", source.Path)
		}
	}
}

func TestAlignLeavesProse(t *testing.T) {
	lines := []string{"thanks for this", ";redcode", "a mov 0, 1", "for 0", "do not add this", "rof", "end", "the end is near"}
	want := []string{
		"thanks for this", ";redcode", "a       mov     0, 1", "        for     0", "do not add this", "        rof", "        end", "the end is near",
	}
	if got := Align(lines, 0, len(lines)-1); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
