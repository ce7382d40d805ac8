package redcode_test

import (
	"fmt"

	"github.com/corescope/corescope/mars/redcode"
)

func ExamplePresetRules() {
	rules, err := redcode.PresetRules("nano")
	if err != nil {
		panic(err)
	}
	fmt.Println(rules.CoreSize, "cells,", rules.Positions(), "starting distances")
	// Output: 80 cells, 71 starting distances
}

func ExampleInstruction_Format() {
	const coreSize = 8000
	in := redcode.Instruction{Op: redcode.JMP, A: redcode.Fold(-2, coreSize)}
	fmt.Println(in.A, in.Format(coreSize))
	// Output: 7998 JMP.F $-2, $0
}
