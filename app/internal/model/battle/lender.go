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
	gap       time.Duration // the longest of the last few between two frames
}

// frameTaken lends a core for the later part of this frame, if those before it were late.
func (l *lender) frameTaken(stepsPerSecond float64) {
	if l.endLoan != nil {
		l.endLoan()
	}
	// The window may take two frames for one picture, so one short gap does not mean that it has caught up.
	l.gap = min(max(time.Since(l.lastTaken), l.gap*9/10), 2*framePeriod)
	l.lastTaken, l.endLoan = time.Now(), nil
	// A slow battle has nothing new to show at each tick, so its frames are far apart without being late.
	if stepsPerSecond*framePeriod.Seconds() > 1 && l.gap > framePeriod*5/4 {
		l.endLoan = l.cores.Lend(framePeriod/2, 2*framePeriod)
	}
}
