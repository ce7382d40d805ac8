package arena_test

import (
	"context"
	"fmt"
	"log"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/redcode"
)

func impAndDwarves() (imp, dwarf, wideDwarf *redcode.Warrior) {
	options := asm.Options{Rules: redcode.Standard(), Rounds: 1, Warriors: 2}
	return asm.Assemble("mov 0, 1", options).Warrior,
		asm.Assemble("add #4, 3\nmov 2, @2\njmp -2", options).Warrior,
		asm.Assemble("add #3044, 3\nmov 2, @2\njmp -2", options).Warrior
}

// Two versions of a warrior are compared on the same placements.
func ExampleBenchmark() {
	imp, before, after := impAndDwarves()
	terms := arena.Terms{Rules: redcode.Standard(), Rounds: 50, Placing: mars.Placing{Seed: 1}}
	trials, err := arena.Benchmark(context.Background(), arena.Local{}, terms, []*redcode.Warrior{before, after}, []*redcode.Warrior{imp, before}, nil)
	if err != nil {
		log.Fatal(err)
	}
	change := trials[1].Minus(trials[0])
	fmt.Printf("%+.1f ± %.1f, more than noise: %t\n", change.Value, change.Margin, change.Significant())
	// Output: +5.0 ± 24.9, more than noise: false
}

func ExampleTournament() {
	imp, dwarf, wideDwarf := impAndDwarves()
	terms := arena.Terms{Rules: redcode.Standard(), Rounds: 50, Placing: mars.Placing{Seed: 1}}
	matrix, err := arena.Tournament(context.Background(), arena.Local{}, terms, []*redcode.Warrior{imp, dwarf, wideDwarf}, false, nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, standing := range matrix.Standings() {
		fmt.Println(standing.Warrior, standing.Score())
	}
	// Output:
	// 2 143
	// 1 139
	// 0 79
}
