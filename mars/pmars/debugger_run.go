package pmars

import (
	"fmt"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/debug"
	"github.com/corescope/corescope/mars/redcode"
)

const stepsBetweenChecks = 1 << 16

func (d *debugger) machine() *mars.Machine { return d.round.Machine() }

// position is the instruction that the debugger has stopped at, and whose it is.
func (d *debugger) position() (warrior, address int) {
	m := d.machine()
	if d.postMortem {
		return m.Last().Warrior, m.Last().Address
	}
	return m.Turn(), m.Process(m.Turn(), 0)
}

// startRound takes over a machine, whose P-space carries on.
func (d *debugger) startRound(machine *mars.Machine) error {
	number, placement, ok := d.nextPlacement()
	if !ok {
		return errFinished
	}
	machine.Start(placement)
	d.round, d.roundNumber = debug.New(machine, d.traced), number+1
	d.round.SetBreakpoints([]debug.Breakpoint{{On: debug.OnWarriorDeath}, {On: debug.OnTrace}})
	return nil
}

// resume moves on to the next instruction that is due, in the next round if this one is over.
func (d *debugger) resume() error {
	d.postMortem = false
	if err := d.ctx.Err(); err != nil || !d.machine().Over() {
		return err
	}
	return d.startRound(d.machine().Clone())
}

func (d *debugger) step(string) error { return d.skip("") }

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
	// Leaving a post-mortem counts as the one step that skip adds.
	if !d.postMortem {
		d.round.SeekStep(d.round.Now() + 1)
	}
	err := d.resume()
	for err == nil && left > 0 {
		start := d.round.Now()
		d.round.SeekStep(start + min(left, stepsBetweenChecks))
		left -= d.round.Now() - start
		err = d.resume()
	}
	if err == nil {
		d.showStop()
	}
	return err
}

func (d *debugger) runToStop(string) error {
	if d.postMortem {
		if err := d.resume(); err != nil {
			return err
		}
		if _, address := d.position(); d.round.Cell(address).Traced {
			d.showStop()
			return nil
		}
	}
	for d.round.Run(stepsBetweenChecks) == nil && !d.machine().Over() {
		if err := d.ctx.Err(); err != nil {
			return err
		}
	}
	m := d.machine()
	mover := m.Last().Warrior
	died := len(m.Warriors()) > 1 && m.Processes(mover) == 0
	switch {
	case died && m.Over():
		d.printf("Warrior %d: %s terminated - End of round %d\n", mover, d.name(mover), d.roundNumber)
	case died:
		d.printf("Warrior %d: %s terminated\n", mover, d.name(mover))
	case m.Over():
		d.printf("End of round %d\n", d.roundNumber)
	}
	d.postMortem = died || m.Over()
	d.showStop()
	return nil
}

func (d *debugger) leave(string) error {
	d.printf("Exiting cdb to finish simulation\n")
	return errFinished
}

func (d *debugger) name(warrior int) string { return redcode.Printable(d.match.Warriors[warrior].Name) }
