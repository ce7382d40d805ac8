package app

import "github.com/corescope/corescope/mars/arena"

// newRunner returns where the tools play their matches.
func (w *window) newRunner() arena.Runner { return arena.Local{} }

// runnerActions are the items of the Tools menu that choose it.
func (w *window) runnerActions() []*action { return nil }
