package battle

import (
	"time"

	"github.com/corescope/corescope/mars/cores"
)

// lender gives a window that draws too slowly another of the tasks' cores. Without a graphics card, the
// later part of each frame is drawn on every core that is free. Only the window's thread touches it.
type lender struct {
	cores     *cores.Limit
	lastTaken time.Time
	endLoan   func()
}

// frameTaken lends a core for the later part of this frame, if the one before it was late.
func (l *lender) frameTaken(stepsPerSecond float64) {
	if l.endLoan != nil {
		l.endLoan()
	}
	lasted := time.Since(l.lastTaken)
	l.lastTaken, l.endLoan = time.Now(), nil
	// A slow battle has nothing new to show at each tick, so its frames are far apart without being late.
	if stepsPerSecond*framePeriod.Seconds() > 1 && lasted > framePeriod*5/4 {
		l.endLoan = l.cores.Lend(min(lasted/3, framePeriod), 2*framePeriod)
	}
}
