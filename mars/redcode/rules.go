package redcode

import (
	"fmt"
	"math"
	"strings"
)

// Limits on any battle.
const (
	MaxCoreSize  = 1_000_000
	MaxProcesses = 1_000_000
	MaxCycles    = math.MaxInt32
	MaxLength    = 10_000
	MaxWarriors  = 36
)

// Dialect says which Redcode the assembler accepts. The simulator runs them all alike.
type Dialect uint8

// The dialects.
const (
	ICWS94         Dialect = iota // everything that pMARS accepts
	ICWS94NoPSpace                // without LDP and STP
	ICWS88
)

var dialectNames = [...]string{ICWS94: "94", ICWS94NoPSpace: "94nop", ICWS88: "88"}

// Name is the name of the preset that has the standard rules in this dialect, or "" if there is no such dialect.
func (d Dialect) Name() string {
	if int(d) >= len(dialectNames) {
		return ""
	}
	return dialectNames[d]
}

// Rules are the parameters of a battle. [Parameters] describes each number.
type Rules struct {
	CoreSize  int
	Cycles    int // turns for each warrior before the round is a tie
	Processes int // the most that one warrior may have
	Length    int // the most instructions in a warrior
	Distance  int // the least distance between two warriors' first cells
	PSpace    int // cells of P-space for each warrior; see DefaultPSpace
	Dialect   Dialect
	// The limits are each 0 for none, or a [Reach].
	ReadLimit  int `json:",omitzero"`
	WriteLimit int `json:",omitzero"`
}

// DefaultPSpace is pMARS's P-space size: the core size over its largest divisor up to 16.
func DefaultPSpace(coreSize int) int {
	divisor := 16
	for coreSize%divisor != 0 {
		divisor--
	}
	return coreSize / divisor
}

// Check says why this many warriors cannot fight under the rules, or returns nil.
func (r Rules) Check(warriors int) error {
	if err := checkRange("the number of warriors", warriors, 1, MaxWarriors); err != nil {
		return err
	}
	for i := range parameters {
		if err := checkParameter(&parameters[i], &r); err != nil {
			return err
		}
	}
	switch {
	case r.Dialect.Name() == "":
		return fmt.Errorf("there is no Redcode dialect %d", r.Dialect)
	case r.Distance < r.Length:
		return fmt.Errorf("the minimum distance (%d) is less than the warrior length (%d)", r.Distance, r.Length)
	case r.CoreSize < warriors*r.Distance:
		return fmt.Errorf("a core of %d is too small for %d warriors %d apart", r.CoreSize, warriors, r.Distance)
	}
	return nil
}

// Positions is how many addresses the second of two warriors can be loaded at.
// They run from Distance to CoreSize−Distance.
func (r Rules) Positions() int { return r.CoreSize - 2*r.Distance + 1 }

// Preset is a named set of rules that a well-known hill uses.
type Preset struct {
	Name  string // what --rules takes
	Title string // what the window shows
	Rules Rules
}

// Niche reports whether the preset is one to suggest only for a warrior that fits no other. Most warriors
// assemble under such a preset, though few were written for it.
func (p Preset) Niche() bool { return p.Name == "fortress" || p.Name == "94t" || p.Name == "mp" }

// Presets lists the presets. The first is the default.
func Presets() []Preset {
	rules := func(core, cycles, processes, length int, dialect Dialect) Rules {
		return Rules{
			CoreSize: core, Cycles: cycles, Processes: processes, Length: length, Distance: length,
			PSpace: DefaultPSpace(core), Dialect: dialect,
		}
	}
	medium := rules(8000, 80000, 64, 100, ICWS94)
	medium.PSpace = 1
	fortress := rules(8000, 80000, 80, 400, ICWS94)
	fortress.Distance, fortress.WriteLimit = 4000, 4000
	return []Preset{
		{"94", "'94 standard", rules(8000, 80000, 8000, 100, ICWS94)},
		{"94nop", "'94 no P-space", rules(8000, 80000, 8000, 100, ICWS94NoPSpace)},
		{"88", "'88 standard", rules(8000, 80000, 8000, 100, ICWS88)},
		{"icws", "ICWS tournament", rules(8192, 100000, 8000, 300, ICWS88)},
		{"94x", "'94 big core", rules(55440, 500000, 10000, 200, ICWS94)},
		{"lp", "Limited process", rules(8000, 80000, 8, 200, ICWS94)},
		{"tiny", "Tiny", rules(800, 8000, 800, 20, ICWS94)},
		{"tinylp", "Tiny limited process", rules(800, 8000, 8, 50, ICWS94)},
		{"nano", "Nano", rules(80, 800, 80, 5, ICWS94)},
		{"94t", "'94 tourney", rules(8192, 100000, 8000, 300, ICWS94)},
		{"mp", "Medium process", medium},
		{"fortress", "Fortress", fortress},
	}
}

// Standard is the default preset's rules, which are also pMARS's defaults.
func Standard() Rules { return Presets()[0].Rules }

// PresetRules finds a preset's rules by its name, in any letter case.
func PresetRules(name string) (Rules, error) {
	var names []string
	for _, preset := range Presets() {
		if strings.EqualFold(preset.Name, name) {
			return preset.Rules, nil
		}
		names = append(names, preset.Name)
	}
	return Rules{}, fmt.Errorf("there are no rules named %q: choose from %s", name, strings.Join(names, ", "))
}

// Preset finds the preset with exactly these rules.
func (r Rules) Preset() (Preset, bool) {
	for _, preset := range Presets() {
		if preset.Rules == r {
			return preset, true
		}
	}
	return Preset{}, false
}
