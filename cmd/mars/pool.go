package main

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/cluster"
)

// pool is the flags that say where matches are played.
type pool struct {
	jobs int
	nats string
}

func (p *pool) register(flags *pflag.FlagSet) {
	p.registerJobs(flags)
	flags.StringVar(&p.nats, "nats", "", "play on the workers of the NATS server at `URL` (see 'mars worker --help')")
}

func (p *pool) registerJobs(flags *pflag.FlagSet) {
	flags.IntVar(&p.jobs, "jobs", 0, "use at most `N` of this machine's cores (default: all)")
}

func (p *pool) check() error {
	if p.jobs < 0 {
		return usageError{fmt.Errorf("--jobs cannot be %d", p.jobs)}
	}
	return nil
}

// open returns the runner that the flags ask for, and a function to call when its work is over.
func (p *pool) open(ctx context.Context) (runner arena.Runner, release func(), err error) {
	if err := p.check(); err != nil {
		return nil, nil, err
	}
	if p.nats == "" {
		return arena.Local{Jobs: p.jobs}, func() {}, nil
	}
	remote, err := cluster.Connect(ctx, p.nats, func(cause error) {
		// The first line break leaves a progress bar behind.
		if cause != nil {
			fmt.Fprintf(os.Stderr, "\nmars: waiting: %v\n", cause)
		} else {
			fmt.Fprint(os.Stderr, "\nmars: the work goes on\n")
		}
	})
	if err != nil {
		return nil, nil, err
	}
	return remote, remote.Close, nil
}
