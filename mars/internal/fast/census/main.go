// Census counts how often each instruction word runs, and prints the table from which the
// generator picks the words that get code of their own.
//
//	go run ./census 94nop=FOLDER nano=FOLDER ... > generate/counts.txt
//
// Every warrior gets the same number of steps, against the others of its folder.
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/redcode"
)

const stepsPerWarrior = 200_000

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil { //nolint:forbidigo // a command
		fmt.Fprintln(os.Stderr, "census:", err) //nolint:forbidigo // a command
		os.Exit(1)                              //nolint:forbidigo // a command
	}
}

func run(hills []string, out io.Writer) error {
	if len(hills) == 0 {
		return errors.New("usage: census PRESET=FOLDER [PRESET=FOLDER ...]")
	}
	counts := map[redcode.Instruction]int{}
	for _, hill := range hills {
		if err := count(hill, counts); err != nil {
			return err
		}
	}
	var lines []string
	for _, in := range slices.SortedFunc(maps.Keys(counts), func(x, y redcode.Instruction) int {
		return cmp.Or(counts[y]-counts[x], strings.Compare(x.Format(1), y.Format(1)))
	}) {
		lines = append(lines, fmt.Sprintln(in.Op, in.Modifier, in.AMode, in.BMode, counts[in]))
	}
	_, err := io.WriteString(out, strings.Join(lines, ""))
	return err
}

func count(hill string, counts map[redcode.Instruction]int) error {
	preset, folder, _ := strings.Cut(hill, "=")
	rules, err := redcode.PresetRules(preset)
	if err != nil {
		return err
	}
	loaded, skipped := files.LoadAll([]string{folder}, asm.DefaultOptions(rules))
	if len(loaded) == 0 {
		return errors.Join(skipped...)
	}
	random := rand.New(rand.NewPCG(1, 1))
	for _, file := range loaded {
		for steps := 0; steps < stepsPerWarrior; {
			opponent := loaded[random.IntN(len(loaded))]
			machine, err := mars.NewMachine(rules, []*redcode.Warrior{file.Warrior, opponent.Warrior})
			if err != nil {
				return err
			}
			machine.Start(mars.Placement{Positions: []int{0, rules.Distance + random.IntN(rules.Positions())}})
			for ; !machine.Over() && steps < stepsPerWarrior; steps++ {
				machine.Step()
				word := machine.Last().Instruction
				word.A, word.B = 0, 0
				counts[word]++
			}
		}
	}
	return nil
}
