package redcode

import (
	"fmt"
	"slices"
	"strconv"
)

// Parameter describes one of the numbers in [Rules], for all that check, store, print or ask for them.
type Parameter struct {
	Key    string // in a JSON report
	Flag   string // the long flag, without dashes
	Letter string // the short flag, which is pMARS's
	Usage  string // the flag's help
	Label  string // in a form
	Hint   string // what an empty field of a form means, or "" if it must be filled

	words    string // in a sentence
	limit    int    // 0 for the core size
	optional bool   // 0 is allowed, and means none
	divisor  bool   // it must divide the core size
	field    func(*Rules) *int
}

// parameters lists every field of Rules but Dialect, in their order.
var parameters = []Parameter{
	{
		Key: "core_size", Flag: "core-size", Letter: "s", Usage: "`N` cells in the core, instead of the preset's",
		Label: "Core size", words: "the core size", limit: MaxCoreSize,
		field: func(r *Rules) *int { return &r.CoreSize },
	},
	{
		Key: "cycles", Flag: "max-cycles", Letter: "c", Usage: "`N` cycles until a tie",
		Label: "Cycles until a tie", words: "the number of cycles", limit: MaxCycles,
		field: func(r *Rules) *int { return &r.Cycles },
	},
	{
		Key: "processes", Flag: "max-processes", Letter: "p", Usage: "at most `N` processes for each warrior",
		Label: "Most processes", words: "the process limit", limit: MaxProcesses,
		field: func(r *Rules) *int { return &r.Processes },
	},
	{
		Key: "length", Flag: "max-length", Letter: "l", Usage: "at most `N` instructions in a warrior; sets -d too",
		Label: "Most instructions", words: "the warrior length", limit: MaxLength,
		field: func(r *Rules) *int { return &r.Length },
	},
	{
		Key: "distance", Flag: "min-distance", Letter: "d", Usage: "at least `N` cells from one warrior's start to another's",
		Label: "Least distance", words: "the minimum distance", limit: MaxCoreSize,
		field: func(r *Rules) *int { return &r.Distance },
	},
	{
		Key: "pspace", Flag: "pspace-size", Letter: "S", Usage: "`N` cells of P-space; follows -s unless given",
		Label: "P-space size", Hint: "follows the core size", words: "the P-space size",
		field: func(r *Rules) *int { return &r.PSpace },
	},
	{
		Key: "read_limit", Flag: "read-limit", Letter: "R", Usage: "an instruction reads only the `N` cells around it; 0 is no limit",
		Label: "Read limit", Hint: "none", words: "the read limit", optional: true, divisor: true,
		field: func(r *Rules) *int { return &r.ReadLimit },
	},
	{
		Key: "write_limit", Flag: "write-limit", Letter: "W", Usage: "an instruction writes only the `N` cells around it; 0 is no limit",
		Label: "Write limit", Hint: "none", words: "the write limit", optional: true, divisor: true,
		field: func(r *Rules) *int { return &r.WriteLimit },
	},
}

// Parameters lists the numbers in [Rules]. With the dialect, they are the whole of it.
func Parameters() []Parameter { return slices.Clone(parameters) }

// In points to the parameter's field in the rules.
func (p Parameter) In(rules *Rules) *int { return p.field(rules) }

// UsedBy is false for an optional parameter that the rules leave at 0. What is written leaves it out.
func (p Parameter) UsedBy(rules Rules) bool { return !p.optional || *p.In(&rules) != 0 }

// checkParameter takes a pointer, since it runs for every match.
func checkParameter(p *Parameter, rules *Rules) error {
	least, most := 1, p.limit
	if p.optional {
		least = 0
	}
	if most == 0 {
		most = rules.CoreSize
	}
	value := *p.field(rules)
	if p.divisor && value > 0 && rules.CoreSize%value != 0 {
		return fmt.Errorf("%s (%d) must divide the core size (%d)", p.words, value, rules.CoreSize)
	}
	return checkRange(p.words, value, least, most)
}

func checkRange(what string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s must be from %d to %d, not %d", what, least, most, value)
	}
	return nil
}

// Arguments are the words that follow --rules to ask for these rules: a preset's name, and
// then the flags that adjust it, if any must.
func (r Rules) Arguments() []string {
	if preset, ok := r.Preset(); ok {
		return []string{preset.Name}
	}
	words := []string{r.Dialect.Name()}
	for _, p := range parameters {
		if p.UsedBy(r) {
			words = append(words, "-"+p.Letter, strconv.Itoa(*p.In(&r)))
		}
	}
	return words
}
