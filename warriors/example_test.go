package warriors_test

import (
	"fmt"

	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/redcode"
	"github.com/corescope/corescope/warriors"
)

func Example() {
	rules := redcode.Standard()
	for _, name := range warriors.Names()[:3] {
		source, _ := warriors.Source(name)
		warrior := asm.Assemble(source, asm.DefaultOptions(rules)).Warrior
		fmt.Printf("%s (%s), length %d\n", warrior.Name, warriors.Kind(name), len(warrior.Code))
	}
	// Output:
	// Walker (imp), length 1
	// Pebble (dwarf), length 5
	// Broom (core clear), length 7
}
