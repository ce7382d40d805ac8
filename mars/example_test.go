package mars_test

import (
	"context"
	"fmt"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/redcode"
)

func sweeperAgainstSitter() mars.Match {
	match := mars.Match{Rules: redcode.Standard(), Rounds: 10, Placing: mars.Placing{Seed: 1}}
	for _, source := range []string{"mov 2, >2\njmp -1\ndat 0, 1", "jmp 0"} {
		match.Warriors = append(match.Warriors, asm.Assemble(source, asm.DefaultOptions(match.Rules)).Warrior)
	}
	return match
}

func ExampleMatch_Play() {
	scores, err := sweeperAgainstSitter().Play(context.Background(), nil)
	if err != nil {
		panic(err)
	}
	fmt.Println(scores[0].Wins(), "wins give", scores[0].Points(), "points")
	// Output: 10 wins give 30 points
}

func ExampleMatch_Open() {
	machine, err := sweeperAgainstSitter().Open(context.Background(), 0)
	if err != nil {
		panic(err)
	}
	for !machine.Over() {
		machine.Step()
	}
	winner, _ := machine.Outcome().Winner()
	fmt.Println("positions", machine.Placement().Positions, "winner", winner, "cycle", machine.Cycle())
	// Output: positions [0 101] winner 0 cycle 197
}
