package app

import "github.com/corescope/corescope/app/internal/workbench"

// scoringTools judge warriors by many rounds.
func scoringTools(workbench.Host) []workbench.Tool { return nil }
