package app

import "github.com/corescope/corescope/app/internal/workbench"

// breedingTools make warriors better.
func breedingTools(workbench.Host) []workbench.Tool { return nil }
