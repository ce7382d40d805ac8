package asm

import "github.com/corescope/corescope/mars/redcode"

// checkOpcode reports an opcode that the dialect lacks.
func (a *assembler) checkOpcode(op redcode.Opcode, where extent) {
	switch a.options.Rules.Dialect {
	case redcode.ICWS94NoPSpace:
		if op == redcode.LDP || op == redcode.STP {
			a.errorf(where, "%s uses P-space, which these rules do not allow", op)
		}
	case redcode.ICWS88:
		switch op {
		case redcode.SEQ:
			a.errorf(where, "ICWS'88 has no SEQ: use CMP, which acts alike")
		case redcode.MUL, redcode.DIV, redcode.MOD, redcode.SNE, redcode.NOP, redcode.LDP, redcode.STP:
			a.errorf(where, "ICWS'88 has no %s", op)
		}
	}
}

// check88 reports modes that ICWS'88 lacks, or does not allow with this opcode.
func (a *assembler) check88(op redcode.Opcode, first, second operand) {
	for _, o := range [...]operand{first, second} {
		switch o.mode {
		case redcode.BPostincrement, redcode.AIndirect, redcode.APredecrement, redcode.APostincrement:
			a.errorf(o.extent, "ICWS'88 has no %s mode, only # $ @ and <", o.mode)
		case redcode.Direct, redcode.BIndirect:
			if op == redcode.DAT {
				a.errorf(o.extent, "in ICWS'88 an operand of DAT must start with # or <")
			}
		}
	}
	switch op {
	case redcode.MOV, redcode.ADD, redcode.SUB, redcode.CMP:
		if second.mode == redcode.Immediate {
			a.errorf(second.extent, "in ICWS'88 the B operand of %s cannot be immediate (#)", op)
		}
	case redcode.JMP, redcode.JMZ, redcode.JMN, redcode.DJN, redcode.SPL:
		if first.mode == redcode.Immediate {
			a.errorf(first.extent, "in ICWS'88 the A operand of %s cannot be immediate (#)", op)
		}
	}
}
