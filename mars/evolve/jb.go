package evolve

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/redcode"
)

// ReadJB reads the soup.txt of the JB evolver, as the plan of an unguided run whose founders are
// the soup. A version 0.7 file brings its own rules and settings. One of version 0.3 holds only
// code, so it gets the rules given and the settings that JB 0.3 came with.
func ReadJB(path string, rules redcode.Rules) (Plan, error) {
	source, err := files.Read(path)
	if err != nil {
		return Plan{}, err
	}
	text, _, _ := strings.Cut(source.Text, "\x1a")
	soup := &jbReader{lines: strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")}
	plan, err := soup.read(rules)
	if err != nil {
		return Plan{}, fmt.Errorf("%s:%d: %w", path, max(soup.line, 1), err)
	}
	if err := plan.Check(); err != nil {
		return Plan{}, fmt.Errorf("%s: %w", path, err)
	}
	return plan, nil
}

type jbReader struct {
	lines []string
	line  int // the last one read, from 1
}

// peek returns the next line that is not blank, or "" at the end.
func (j *jbReader) peek() (text string, line int) {
	for line = j.line; line < len(j.lines); line++ {
		if text = strings.TrimSpace(j.lines[line]); text != "" {
			return text, line + 1
		}
	}
	return "", j.line
}

func (j *jbReader) next() (text string) {
	text, j.line = j.peek()
	return text
}

func (j *jbReader) atSeparator() bool {
	text, _ := j.peek()
	return strings.HasPrefix(text, "-")
}

func (j *jbReader) read(rules redcode.Rules) (plan Plan, err error) {
	if first, _ := j.peek(); strings.HasPrefix(strings.ToUpper(first), "----JB7") {
		j.next()
		if plan.Settings, err = j.settings(); err != nil {
			return plan, err
		}
		// JB stops at any line that is not a separator, and fills the rest of the soup at random.
		for j.atSeparator() {
			if len(plan.Founders) == plan.Size {
				j.next()
				return plan, fmt.Errorf("the soup has more than the %d warriors that its settings give", plan.Size)
			}
			if err := j.addWarrior(&plan); err != nil {
				return plan, err
			}
		}
		return plan, nil
	}
	if !j.atSeparator() {
		j.next()
		return plan, errors.New(`this is not a JB soup, which begins with "----"`)
	}
	plan.Settings = Defaults(rules, false)
	plan.Width, plan.Range, plan.Rounds, plan.WeightA, plan.WeightB = 0, 2, 100, 1, 1
	plan.Instructions, plan.Modes = "spl.b mov.i mov.i mov.i djn.f", "$#@<>*{}"
	plan.Rates = Rates{Instruction: 0.02, AMode: 0.03, A: 0.06, BMode: 0.03, B: 0.06}
	for plan.Size = 0; j.atSeparator(); plan.Size++ {
		if err := j.addWarrior(&plan); err != nil {
			return plan, err
		}
	}
	if text := j.next(); text != "" {
		return plan, fmt.Errorf("%.40q is neither an instruction nor a separator", text)
	}
	if len(plan.Founders) > 0 {
		plan.Length = len(plan.Founders[0].Code)
	}
	return plan, nil
}

func (j *jbReader) settings() (Settings, error) {
	s, coreSize := Settings{Seed: 1, Range: 2}, 0
	for _, setting := range []any{
		&s.Length, &s.Size, &s.Width, &coreSize, &s.Rounds, &s.Instructions, &s.Modes,
		&s.Rates.Instruction, &s.Rates.AMode, &s.Rates.A, &s.Rates.BMode, &s.Rates.B, &s.Rates.Swap, &s.WeightA, &s.WeightB,
	} {
		text := j.next()
		if text == "" {
			return s, errors.New("the file ends before its 15 settings do")
		}
		var err error
		switch setting := setting.(type) {
		case *int:
			*setting, err = strconv.Atoi(text)
		case *float64:
			*setting, err = strconv.ParseFloat(text, 64)
		case *string:
			*setting = text
		}
		if err != nil {
			return s, fmt.Errorf("%.20q is not a number that this setting can have", text)
		}
	}
	// JB's list has six columns for each entry, so one like "add.ab" runs into the next.
	var words []string
	for _, word := range strings.Fields(s.Instructions) {
		for ; len(word) > 6; word = word[6:] {
			words = append(words, word[:6])
		}
		words = append(words, word)
	}
	s.Instructions = strings.Join(words, " ")
	s.Rules = redcode.Rules{
		CoreSize: coreSize, Cycles: 10 * coreSize, Processes: coreSize, Length: s.Length, Distance: s.Length, PSpace: redcode.DefaultPSpace(coreSize),
	}
	return s, s.Rules.Check(2)
}

// addWarrior reads a separator and the lines after it. JB writes empty fields for a place that
// has not yet fought, which adds no warrior.
func (j *jbReader) addWarrior(plan *Plan) error {
	j.next()
	w := &redcode.Warrior{}
	for text, _ := j.peek(); strings.Contains(text, ","); text, _ = j.peek() {
		fields := strings.Split(j.next(), ",")
		if len(fields) != 5 {
			return fmt.Errorf("a line of the soup has 5 fields between commas, not %d", len(fields))
		}
		for i, field := range fields {
			fields[i] = strings.TrimSpace(field)
		}
		if fields[0] == "" {
			continue
		}
		in, err := jbInstruction(plan.Rules, fields)
		if err != nil {
			return err
		}
		if w.Code = append(w.Code, in); len(w.Code) > plan.Rules.Length {
			return fmt.Errorf("this warrior is longer than the %d lines that the rules allow", plan.Rules.Length)
		}
	}
	if len(w.Code) == 0 {
		return nil
	}
	if len(plan.Founders) > 0 && len(w.Code) != len(plan.Founders[0].Code) {
		return fmt.Errorf("this warrior has %d lines, and the first has %d", len(w.Code), len(plan.Founders[0].Code))
	}
	plan.Founders = append(plan.Founders, w)
	return nil
}

// jbInstruction checks each field, and then assembles the line as pMARS did for JB, which
// supplies a missing modifier and knows what the rules allow.
func jbInstruction(rules redcode.Rules, fields []string) (redcode.Instruction, error) {
	word := fields[0]
	if !strings.Contains(word, ".") {
		word += ".f"
	}
	if in, err := parseInstruction(rules, word, fields[1], fields[2], fields[3], fields[4]); err != nil {
		return in, err
	}
	program := asm.Assemble(fmt.Sprintf("%s %s%s, %s%s", fields[0], fields[1], fields[2], fields[3], fields[4]), asm.DefaultOptions(rules))
	if problem, failed := errors.AsType[asm.Diagnostic](program.Err()); failed {
		return redcode.Instruction{}, errors.New(problem.Message)
	}
	return program.Warrior.Code[0], nil
}
