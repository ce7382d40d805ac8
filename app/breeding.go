package app

import (
	"github.com/corescope/corescope/app/internal/breeding"
	"github.com/corescope/corescope/app/internal/workbench"
)

// breedingTools make warriors better.
func breedingTools(host workbench.Host) []workbench.Tool { return breeding.Tools(host) }
