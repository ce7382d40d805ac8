package evolve_test

import (
	"context"
	"fmt"
	"os"

	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/evolve"
	"github.com/corescope/corescope/mars/redcode"
)

func Example() {
	folder, _ := os.MkdirTemp("", "run")
	defer func() { _ = os.RemoveAll(folder) }()

	rules, _ := redcode.PresetRules("nano")
	plan := evolve.Plan{Settings: evolve.Defaults(rules, true)} // against the built-in warriors
	plan.Size, plan.Islands = 8, 1
	run, _ := evolve.Create(folder, plan)
	_ = run.Advance(context.Background(), arena.Local{}, 2, nil)

	run, _ = evolve.Open(folder)
	_ = run.Advance(context.Background(), arena.Local{}, 3, nil)
	state := run.Snapshot()
	fmt.Println(state.Generation, state.Best.Score > 0, state.Exact)
	// Output: 3 true true
}
