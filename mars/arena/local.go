package arena

import (
	"cmp"
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/corescope/corescope/mars"
)

// Local is the [Runner] on this machine's cores.
type Local struct {
	// Jobs is the most cores to use. 0 means all.
	Jobs int
}

// Run implements [Runner].
func (l Local) Run(ctx context.Context, work Work) error {
	var reporting sync.Mutex
	group, playing := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(l.Jobs, runtime.GOMAXPROCS(0)))
	for i := 0; i < work.Matches && playing.Err() == nil; i++ {
		group.Go(func() (err error) {
			var result Result
			match := work.Match(i)
			result.Scores, err = match.Play(playing, func(_ int, outcome mars.Outcome) {
				if work.Outcomes {
					result.Outcomes = append(result.Outcomes, outcome)
				}
			})
			if err != nil {
				return err
			}
			reporting.Lock()
			defer reporting.Unlock()
			if work.Progress != nil {
				work.Progress(match.Rounds)
			}
			work.Done(i, result)
			return nil
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}
