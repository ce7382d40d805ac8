package pmars

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/redcode"
)

const stepsBetweenChecks = 1 << 12

// position is the instruction that the debugger has stopped at, and whose it is.
func (d *debugger) position() (warrior, address int) {
	m := d.machine
	if d.postMortem {
		return m.Last().Warrior, m.Last().Address
	}
	return m.Turn(), m.Process(m.Turn(), 0)
}

func (d *debugger) startRound() error {
	number, placement, ok := d.nextPlacement()
	if !ok {
		return errFinished
	}
	d.machine.Start(placement)
	d.roundNumber = number + 1
	clear(d.traced)
	for w, program := range d.programs {
		for offset, statement := range program.Statements {
			d.traced[(placement.Positions[w]+offset)%len(d.traced)] = statement.Traced
		}
	}
	return nil
}

func (d *debugger) copyTraceMark(event mars.Event) {
	if event.Kind == mars.Copied && !d.staticMarks {
		d.traced[event.Address] = d.traced[event.From]
	}
}

func (d *debugger) moveable(choice string) error {
	if choice = strings.ToLower(choice); choice != "on" && choice != "off" {
		return errors.New("give moveable on or moveable off")
	}
	d.staticMarks = choice == "off"
	return nil
}

var debugLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?im)^[ \t]*;debug\b[ \t]*(\w*)`) })

// asksForStaticMarks obeys the last ;debug or ;debug static line of a source.
func asksForStaticMarks(source string, static bool) bool {
	for _, found := range debugLine().FindAllStringSubmatch(source, -1) {
		if !strings.EqualFold(found[1], "off") {
			static = strings.EqualFold(found[1], "static")
		}
	}
	return static
}

// advance runs one instruction of a round that is not over.
func (d *debugger) advance() error {
	d.machine.Step()
	if d.machine.Over() {
		d.scores.Add(d.machine.Outcome())
	}
	if d.machine.Steps()%stepsBetweenChecks == 0 {
		return d.ctx.Err()
	}
	return nil
}

// resume moves on to the next instruction that is due, in the next round if this one is over.
func (d *debugger) resume() error {
	d.postMortem = false
	if !d.machine.Over() {
		return nil
	}
	if err := d.ctx.Err(); err != nil {
		return err
	}
	return d.startRound()
}

// stepOn goes to the next instruction. Leaving a post-mortem counts as a step.
func (d *debugger) stepOn() error {
	if !d.postMortem && !d.machine.Over() {
		if err := d.advance(); err != nil {
			return err
		}
	}
	return d.resume()
}

// finishMatch plays on from here, and returns errFinished at the end.
func (d *debugger) finishMatch() (err error) {
	d.machine.Observe(nil)
	for err == nil {
		err = d.stepOn()
	}
	return err
}

// jump moves the process that is due, if there is an address. Unless others is set, it ends the rest.
func (d *debugger) jump(address string, others bool) error {
	if address == "" {
		return nil
	}
	if d.postMortem || d.view == pspaceView {
		return errors.New("no process can be moved in P-space, or just after a death or a round's end")
	}
	row, err := d.row(address)
	if err != nil {
		return err
	}
	warrior, queue := d.machine.Turn(), []int{d.address(row)}
	for place := 1; others && place < d.machine.Processes(warrior); place++ {
		queue = append(queue, d.machine.Process(warrior, place))
	}
	d.machine.SetQueue(warrior, queue)
	d.edited = true
	return nil
}

func (d *debugger) step(address string) error {
	if err := d.jump(address, true); err != nil {
		return err
	}
	return d.skip("")
}

func (d *debugger) execute(address string) error {
	if address == "" {
		address = "."
	}
	if err := d.jump(address, false); err != nil {
		return err
	}
	return d.skip("")
}

func (d *debugger) skip(argument string) error {
	var left int64
	if argument != "" {
		var err error
		if left, err = d.evaluate(argument); err != nil {
			return err
		}
		if left < 0 {
			return fmt.Errorf("cannot skip %d instructions", left)
		}
	}
	for ; left >= 0; left-- {
		if err := d.stepOn(); err != nil {
			return err
		}
	}
	d.showStop()
	return nil
}

// thread runs each process of the warrior that is due once, which brings the turn back to this one.
func (d *debugger) thread(address string) error {
	if err := d.jump(address, true); err != nil {
		return err
	}
	if d.postMortem {
		return d.skip("")
	}
	m, warrior := d.machine, d.machine.Turn()
	for turns := m.Processes(warrior); !m.Over() && m.Processes(warrior) > 0; {
		if m.Turn() == warrior {
			if turns == 0 {
				break
			}
			turns--
		}
		if err := d.advance(); err != nil {
			return err
		}
	}
	if err := d.resume(); err != nil {
		return err
	}
	d.showStop()
	return nil
}

func (d *debugger) runToStop(address string) error {
	if err := d.jump(address, true); err != nil {
		return err
	}
	m := d.machine
	atMark := func() bool { return d.traced[m.Process(m.Turn(), 0)] }
	stopped := false
	if d.postMortem {
		if err := d.resume(); err != nil {
			return err
		}
		stopped = atMark()
	}
	for !stopped {
		if err := d.advance(); err != nil {
			return err
		}
		d.postMortem = m.Over() || m.Processes(m.Last().Warrior) == 0
		stopped = d.postMortem || atMark()
	}
	if d.postMortem {
		d.announceEnd()
	}
	d.showStop()
	return nil
}

func (d *debugger) announceEnd() {
	m := d.machine
	mover := m.Last().Warrior
	died := len(m.Warriors()) > 1 && m.Processes(mover) == 0
	switch {
	case died && m.Over():
		d.printf("Warrior %d: %s terminated - End of round %d\n", mover, d.name(mover), d.roundNumber)
	case died:
		d.printf("Warrior %d: %s terminated\n", mover, d.name(mover))
	default:
		d.printf("End of round %d\n", d.roundNumber)
	}
}

func (d *debugger) leave(address string) error {
	if err := d.jump(address, true); err != nil {
		return err
	}
	d.printf("Exiting cdb to finish simulation\n")
	return errFinished
}

func (d *debugger) progress(string) error {
	results := score(d.match.Warriors, d.scores, d.points)
	if d.sorted {
		sortByScore(results)
	}
	var text strings.Builder
	writeResults(&text, results, false)
	for line := range strings.Lines(text.String()) {
		indent := line[:len(line)-len(strings.TrimLeft(line, " "))]
		d.printf("%s%s\n", indent, redcode.Printable(line))
	}
	return nil
}

func (d *debugger) name(warrior int) string { return redcode.Printable(d.match.Warriors[warrior].Name) }
