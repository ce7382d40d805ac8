package battle

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/corescope/corescope/app/internal/base/fault"
	"github.com/corescope/corescope/app/internal/model/task"
	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/cores"
	"github.com/corescope/corescope/mars/debug"
	"github.com/corescope/corescope/mars/redcode"
)

// Player is the handle of the goroutine. No method waits for it.
type Player struct {
	post  func(func())
	cores *cores.Limit
	show  func(*Frame)
	fail  func(error)
	wake  chan struct{}
	stop  context.CancelFunc

	mutex       sync.Mutex
	inbox       []command
	abandonOpen context.CancelFunc // ends a replay of earlier rounds that a newer command outdates

	latest atomic.Pointer[Frame] // set while a delivery is pending
	lender lender
}

type command struct {
	kind commandKind
	run  func(*loop)
}

// commandKind says how a command gets on with its neighbours, and with a seek that is under way.
type commandKind uint8

const (
	setting  commandKind = iota // it runs at once, and the seek goes on
	relative                    // it starts from where the seek ends, and so waits for that
	absolute                    // it ends the seek, and whatever waited for that
	seeking                     // as absolute; of two neighbours only the later runs
)

// New starts the goroutine, with no match. On the window's thread it hands frames to show, with at most
// one such call pending, and every error to fail. Its reviews share the tasks' cores.
func New(tasks *task.Pool, show func(*Frame), fail func(error)) *Player {
	ctx, stop := context.WithCancel(tasks.Cores.Share(context.Background(), cores.Awaited))
	p := &Player{post: tasks.Post, cores: &tasks.Cores, show: show, fail: fail, wake: make(chan struct{}, 1), stop: stop, abandonOpen: func() {}}
	p.lender.cores = p.cores
	fault.Go((&loop{player: p, ctx: ctx, inspected: -1}).run)
	return p
}

// Close ends the goroutine.
func (p *Player) Close() { p.stop() }

func (p *Player) send(kind commandKind, run func(*loop)) {
	p.mutex.Lock()
	if last := len(p.inbox) - 1; kind == seeking && last >= 0 && p.inbox[last].kind == seeking {
		p.inbox = p.inbox[:last]
	}
	p.inbox = append(p.inbox, command{kind, run})
	p.mutex.Unlock()
	select {
	case p.wake <- struct{}{}:
	default:
	}
}

// sendToRound sends a command that is pointless without a round.
func (p *Player) sendToRound(kind commandKind, run func(*loop)) {
	p.send(kind, func(l *loop) {
		if l.round != nil {
			run(l)
		}
	})
}

// move pauses, and moves within the round.
func (p *Player) move(kind commandKind, move func(*loop)) {
	p.sendToRound(kind, func(l *loop) {
		l.setMotion(Paused, false)
		move(l)
		l.noteEnd()
	})
}

func (p *Player) deliver(frame *Frame) {
	if p.latest.Swap(frame) == nil {
		p.post(func() {
			taken := p.latest.Swap(nil)
			p.lender.frameTaken(taken.StepsPerSecond)
			p.show(taken)
		})
	}
}

// Load replaces the match, and opens one of its rounds. A nil setup leaves no match.
func (p *Player) Load(setup *Setup, round int, motion Motion) {
	p.mutex.Lock()
	p.abandonOpen()
	p.mutex.Unlock()
	p.send(absolute, func(l *loop) {
		l.load(setup, round)
		l.begin(motion)
	})
}

// HoldAtEnd has play pause when this round ends, instead of going on to the next.
func (p *Player) HoldAtEnd() { p.sendToRound(setting, func(l *loop) { l.pace.holding = true }) }

// Revise replaces the match, and returns to the same round and cycle.
func (p *Player) Revise(setup *Setup) { p.sendToRound(setting, func(l *loop) { l.revise(setup) }) }

// Relabel swaps the setup for one that plays the same, but has other colours, names or source lines.
func (p *Player) Relabel(setup *Setup) { p.sendToRound(setting, func(l *loop) { l.setup = setup }) }

// OpenRound goes to the start of a round.
func (p *Player) OpenRound(round int, motion Motion) {
	p.sendToRound(absolute, func(l *loop) {
		l.open(min(round, l.setup.Rounds-1))
		l.begin(motion)
	})
}

// SkipRound counts this round's outcome, if that is known, and opens the next one or, for -1, the one before.
func (p *Player) SkipRound(direction int) {
	p.sendToRound(relative, func(l *loop) {
		turn := func() {
			if next := l.number + direction; next < l.setup.Rounds {
				l.open(max(next, 0))
				l.begin(max(l.pace.motion, Paused))
			}
		}
		if direction > 0 && l.round.Timeline().Complete {
			l.seek(toStep(debug.End), turn)
		} else {
			turn()
		}
	})
}

// Record counts rounds that were played out of sight, starting with this one. They are dropped
// if another match has been loaded since the setup was given.
func (p *Player) Record(setup *Setup, first int, outcomes []mars.Outcome) {
	p.sendToRound(setting, func(l *loop) {
		if samePlay(setup, l.setup) {
			for i, outcome := range outcomes {
				l.tally.record(first+i, outcome)
			}
		}
	})
}

func samePlay(a, b *Setup) bool {
	return a.Rules == b.Rules && a.Rounds == b.Rounds && a.Placing == b.Placing && slices.EqualFunc(a.Match().Warriors, b.Match().Warriors, SameCode)
}

// Play sets time going, at the set speed. From the end of a round it goes on to the next.
func (p *Player) Play(motion Motion) {
	p.sendToRound(relative, func(l *loop) {
		if motion == Forwards && l.round.Machine().Over() {
			l.open((l.number + 1) % l.setup.Rounds)
			l.begin(motion)
			return
		}
		l.setMotion(motion, false)
	})
}

// Pause stops time, and any seek where it has got to.
func (p *Player) Pause() { p.move(absolute, func(*loop) {}) }

// Resume sets time going forwards within this round, even if that has ended meanwhile.
func (p *Player) Resume() { p.sendToRound(relative, func(l *loop) { l.setMotion(Forwards, false) }) }

// Dash runs flat out to the next breakpoint, or to the round's end or start.
func (p *Player) Dash(motion Motion) {
	p.sendToRound(relative, func(l *loop) { l.setMotion(motion, true) })
}

// SetSpeed sets the speed of [Player.Play].
func (p *Player) SetSpeed(speed Speed) {
	p.send(setting, func(l *loop) { l.pace.speed, l.pace.owed = speed, 0 })
}

// SeekStep pauses at a step.
func (p *Player) SeekStep(step int64) { p.move(seeking, func(l *loop) { l.seek(toStep(step), nil) }) }

// SeekCycle pauses at the start of a cycle.
func (p *Player) SeekCycle(cycle int) { p.move(seeking, func(l *loop) { l.seek(toCycle(cycle), nil) }) }

// Step moves by one instruction.
func (p *Player) Step(motion Motion) {
	p.move(relative, func(l *loop) { l.seek(toStep(l.round.Now()+int64(motion)), nil) })
}

// StepCycle moves to the nearest start of a cycle.
func (p *Player) StepCycle(motion Motion) {
	p.move(relative, func(l *loop) {
		if motion == Forwards {
			l.seek(toCycle(l.round.Machine().Cycle()+1), nil)
		} else {
			l.seek(toStep(l.round.Now()-1), func() { l.seek(toCycle(l.round.Machine().Cycle()), nil) })
		}
	})
}

// StepProcess moves by one instruction of the process that is due.
func (p *Player) StepProcess(motion Motion) {
	p.move(relative, func(l *loop) {
		if motion == Forwards {
			l.round.StepProcess()
		} else {
			l.round.StepProcessBack()
		}
	})
}

// Edit pauses, and replaces a cell's instruction.
func (p *Player) Edit(address int, in redcode.Instruction) {
	p.move(relative, func(l *loop) {
		if address < l.setup.Rules.CoreSize {
			l.round.Edit(address, in)
			l.deaths = nil
		}
	})
}

// SetBreakpoints replaces the breakpoints, in this round and later ones.
func (p *Player) SetBreakpoints(breakpoints []debug.Breakpoint) {
	p.send(setting, func(l *loop) { l.setBreakpoints(breakpoints) })
}

// Inspect has paused frames say who last wrote a cell. -1 is no cell.
func (p *Player) Inspect(address int) { p.send(setting, func(l *loop) { l.inspected = address }) }
