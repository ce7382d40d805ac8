// Package arena plays many matches, on this machine's cores or on any other [Runner], and
// makes benchmarks and tournaments of them.
package arena

import (
	"context"

	"github.com/corescope/corescope/mars"
)

// Runner plays matches. Every runner gives the results of [mars.Match.Play], however it
// divides the work. Several goroutines may use one at once.
type Runner interface {
	// Run returns when every match has been reported, the context has ended, or a match has
	// failed. It calls none of the work's functions after that.
	Run(ctx context.Context, work Work) error
}

// Work is a list of matches. A runner makes one call at a time to Done and Progress.
type Work struct {
	Matches int
	// Match returns match i, counting from 0. Any goroutine may call it, more than once.
	Match func(i int) mars.Match
	// Outcomes asks for the outcome of each round, and not only the scores.
	Outcomes bool
	// Done hears the result of each match once, in any order.
	Done func(i int, result Result)
	// Progress, if not nil, hears the number of rounds played since its last call.
	Progress func(rounds int)
}

// Result is how a match went.
type Result struct {
	Scores   mars.Scores
	Outcomes []mars.Outcome // by round, if the work asked for them
}
