// Package options holds the flags that several commands, and the desktop program, share.
package options

import (
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/corescope/corescope/mars/redcode"
)

const (
	presetFlag    = "rules"
	coreSizeFlag  = "core-size"
	cyclesFlag    = "max-cycles"
	processesFlag = "max-processes"
	lengthFlag    = "max-length"
	distanceFlag  = "min-distance"
	pspaceFlag    = "pspace-size"
)

// Rules is --rules, with pMARS's -s -c -p -l -d -S to adjust the preset.
type Rules struct {
	flags  *pflag.FlagSet
	preset string
	values redcode.Rules
}

// Register adds the flags. Call it before the other methods.
func (r *Rules) Register(flags *pflag.FlagSet) {
	r.flags = flags
	var names []string
	for _, preset := range redcode.Presets() {
		names = append(names, preset.Name)
	}
	flags.StringVar(&r.preset, presetFlag, names[0], "the `preset`: "+strings.Join(names, ", "))
	flags.IntVarP(&r.values.CoreSize, coreSizeFlag, "s", 0, "`N` cells in the core, instead of the preset's")
	flags.IntVarP(&r.values.Cycles, cyclesFlag, "c", 0, "`N` cycles until a tie")
	flags.IntVarP(&r.values.Processes, processesFlag, "p", 0, "at most `N` processes for each warrior")
	flags.IntVarP(&r.values.Length, lengthFlag, "l", 0, "at most `N` instructions in a warrior; sets -d too")
	flags.IntVarP(&r.values.Distance, distanceFlag, "d", 0, "at least `N` cells from one warrior's start to another's")
	flags.IntVarP(&r.values.PSpace, pspaceFlag, "S", 0, "`N` cells of P-space; follows -s unless given")
}

// Given reports whether the command line has any of the flags.
func (r *Rules) Given() bool {
	return anyGiven(r.flags, presetFlag, coreSizeFlag, cyclesFlag, processesFlag, lengthFlag, distanceFlag, pspaceFlag)
}

// Resolve returns the rules asked for. They have room for at least one warrior.
func (r *Rules) Resolve() (redcode.Rules, error) {
	rules, err := redcode.PresetRules(r.preset)
	if err != nil {
		return redcode.Rules{}, err
	}
	if r.flags.Changed(coreSizeFlag) {
		rules.CoreSize, rules.PSpace = r.values.CoreSize, redcode.DefaultPSpace(r.values.CoreSize)
	}
	if r.flags.Changed(cyclesFlag) {
		rules.Cycles = r.values.Cycles
	}
	if r.flags.Changed(processesFlag) {
		rules.Processes = r.values.Processes
	}
	if r.flags.Changed(lengthFlag) {
		rules.Length, rules.Distance = r.values.Length, r.values.Length
	}
	if r.flags.Changed(distanceFlag) {
		rules.Distance = r.values.Distance
	}
	if r.flags.Changed(pspaceFlag) {
		rules.PSpace = r.values.PSpace
	}
	return rules, rules.Check(1)
}

func anyGiven(flags *pflag.FlagSet, names ...string) bool {
	return slices.ContainsFunc(names, flags.Changed)
}
