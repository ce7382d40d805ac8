package app

import (
	"github.com/corescope/corescope/app/internal/scoring"
	"github.com/corescope/corescope/app/internal/workbench"
)

// scoringTools judge warriors by many rounds.
func scoringTools(host workbench.Host) []workbench.Tool { return scoring.Tools(host) }
