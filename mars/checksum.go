package mars

import "github.com/corescope/corescope/mars/redcode"

// The numbers that pMARS gives the parts of an instruction.
var (
	checksumOpcodes = [redcode.Opcodes]int64{
		redcode.MOV: 0, redcode.ADD: 1, redcode.SUB: 2, redcode.MUL: 3, redcode.DIV: 4, redcode.MOD: 5,
		redcode.JMZ: 6, redcode.JMN: 7, redcode.DJN: 8, redcode.CMP: 9, redcode.SLT: 10, redcode.SPL: 11,
		redcode.DAT: 12, redcode.JMP: 13, redcode.SEQ: 14, redcode.SNE: 15, redcode.NOP: 16,
		redcode.LDP: 17, redcode.STP: 18,
	}
	checksumModifiers = [redcode.Modifiers]int64{
		redcode.A: 0, redcode.B: 1, redcode.AB: 2, redcode.BA: 3, redcode.F: 4, redcode.X: 5, redcode.I: 6,
	}
	checksumModes = [redcode.Modes]int64{
		redcode.Immediate: 0, redcode.Direct: 1, redcode.BIndirect: 2, redcode.BPredecrement: 3,
		redcode.BPostincrement: 4, redcode.AIndirect: 130, redcode.APredecrement: 131, redcode.APostincrement: 132,
	}
)

// checksum is the seed of pMARS's -f option.
func checksum(warriors []*redcode.Warrior) int64 {
	var sum, index int64
	for _, warrior := range warriors {
		for _, in := range warrior.Code {
			for _, number := range [...]int64{
				8*checksumOpcodes[in.Op] + checksumModifiers[in.Modifier],
				checksumModes[in.AMode], checksumModes[in.BMode], int64(in.A), int64(in.B),
			} {
				sum += number ^ index
				index++
			}
		}
	}
	return sum
}
