package pmars

import (
	"fmt"
	"maps"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/corescope/corescope/mars/internal/formula"
)

// screenLines is LINES, which macros scroll by.
const screenLines = 23

var assignment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b([c-z])\s*=`) })

func (d *debugger) calc(expressions string) error {
	values, err := d.evaluateAll(expressions)
	if err != nil {
		return err
	}
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = strconv.FormatInt(value, 10)
	}
	d.printf("%s\n", strings.Join(texts, ","))
	return nil
}

func (d *debugger) evaluateAll(expressions string) (values []int64, err error) {
	for expression := range strings.SplitSeq(expressions, ",") {
		value, err := d.evaluate(expression)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// evaluate works out an expression, and keeps what it assigns. The variables are Redcode's
// registers: a prefix sets them, and a further evaluation reads back each one that may have changed.
func (d *debugger) evaluate(text string) (int64, error) {
	prefix, symbols := d.variablesPrefix(), d.symbols()
	value, err := formula.Evaluate(prefix+text, symbols, d.match.Rules)
	assigned := map[string]int64{}
	for _, found := range assignment().FindAllStringSubmatch(strings.ToLower(text), -1) {
		if _, known := assigned[found[1]]; err == nil && !known {
			assigned[found[1]], err = formula.Evaluate(prefix+"0*("+text+")+"+found[1], symbols, d.match.Rules)
		}
	}
	if err != nil {
		return 0, fmt.Errorf("bad argument %q: %w", text, err)
	}
	maps.Copy(d.variables, assigned)
	return value, nil
}

// variablesPrefix sets the variables, and adds nothing to the expression that follows it.
func (d *debugger) variablesPrefix() string {
	var prefix strings.Builder
	for name, value := range d.variables {
		fmt.Fprintf(&prefix, "0*(%s=%d)+", name, value)
	}
	return prefix.String()
}

func (d *debugger) symbols() map[string]int64 {
	cell := d.machine.Cell(d.lastAddress)
	symbols := map[string]int64{
		".": int64(d.lastRow), "$": int64(d.rowCount() - 1), "a": int64(cell.A), "b": int64(cell.B),
		"cycle": int64(d.cyclesLeft()), "round": int64(d.roundNumber), "lines": screenLines,
	}
	if d.view == pspaceView {
		symbols["a"], symbols["b"] = int64(d.viewedWarrior), int64(d.viewedWarrior)
	}
	// Outside the core, the next instruction is row 0.
	counter := func(address int) int64 {
		if d.view != coreView {
			return 0
		}
		return int64(address)
	}
	_, address := d.position()
	symbols["pc"] = counter(address)
	for w := range d.match.Warriors {
		symbols["pc"+strconv.Itoa(w+1)] = counter(d.nextAddress(w))
	}
	return symbols
}
