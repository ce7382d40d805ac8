// Package redcode defines what the assembler produces and the simulator runs:
// instructions, warriors and the rules of a battle.
package redcode

import (
	"fmt"
	"slices"
	"strings"
)

// Opcode says what an instruction does.
type Opcode uint8

// The opcodes. CMP and SEQ act alike, but differ when instructions are compared.
const (
	DAT Opcode = iota
	MOV
	ADD
	SUB
	MUL
	DIV
	MOD
	JMP
	JMZ
	JMN
	DJN
	SPL
	SLT
	CMP
	SEQ
	SNE
	NOP
	LDP
	STP
)

// Modifier says which fields an instruction works on.
type Modifier uint8

// The modifiers.
const (
	F Modifier = iota
	A
	B
	AB
	BA
	X
	I
)

// Mode says how an operand's number leads to a cell.
type Mode uint8

// The addressing modes.
const (
	Direct         Mode = iota // $
	Immediate                  // #
	BIndirect                  // @
	BPredecrement              // <
	BPostincrement             // >
	AIndirect                  // *
	APredecrement              // {
	APostincrement             // }
)

// How many opcodes, modifiers and modes there are. Each kind counts from 0.
const (
	Opcodes   = 19
	Modifiers = 7
	Modes     = 8
)

var (
	opcodeNames = [Opcodes]string{
		"DAT", "MOV", "ADD", "SUB", "MUL", "DIV", "MOD", "JMP", "JMZ", "JMN",
		"DJN", "SPL", "SLT", "CMP", "SEQ", "SNE", "NOP", "LDP", "STP",
	}
	modifierNames = [Modifiers]string{"F", "A", "B", "AB", "BA", "X", "I"}
	modeSymbols   = [Modes]string{"$", "#", "@", "<", ">", "*", "{", "}"}
)

func (o Opcode) String() string   { return nameOf(opcodeNames[:], int(o)) }
func (m Modifier) String() string { return nameOf(modifierNames[:], int(m)) }
func (m Mode) String() string     { return nameOf(modeSymbols[:], int(m)) }

func nameOf(names []string, index int) string {
	if index >= len(names) {
		return "?"
	}
	return names[index]
}

// ParseOpcode finds the opcode with this name, in any letter case.
func ParseOpcode(name string) (Opcode, bool) { return parse[Opcode](opcodeNames[:], name) }

// ParseModifier finds the modifier with this name, in any letter case and without its dot.
func ParseModifier(name string) (Modifier, bool) { return parse[Modifier](modifierNames[:], name) }

// ParseMode finds the mode written with this symbol.
func ParseMode(symbol string) (Mode, bool) { return parse[Mode](modeSymbols[:], symbol) }

func parse[T ~uint8](names []string, text string) (T, bool) {
	index := slices.IndexFunc(names, func(name string) bool {
		return len(name) == len(text) && strings.EqualFold(name, text)
	})
	return T(max(index, 0)), index >= 0
}

// Instruction is the content of one cell. A and B lie in 0…CoreSize−1.
// The zero value is DAT.F $0, $0, which is what empty core holds.
type Instruction struct {
	Op           Opcode
	Modifier     Modifier
	AMode, BMode Mode
	A, B         int32
}

// Format writes the instruction as Redcode, such as "MOV.I $0, $-1".
func (in Instruction) Format(coreSize int) string {
	return fmt.Sprintf("%s.%s %s%d, %s%d", in.Op, in.Modifier,
		in.AMode, Signed(in.A, coreSize), in.BMode, Signed(in.B, coreSize))
}

// Fold reduces any number to a field value in 0…coreSize−1.
func Fold(value int64, coreSize int) int32 {
	size := int64(coreSize)
	return int32((value%size + size) % size)
}

// Signed shows a field value as players read it: the upper half of the core is negative.
func Signed(value int32, coreSize int) int {
	if int(value) > coreSize/2 {
		return int(value) - coreSize
	}
	return int(value)
}
