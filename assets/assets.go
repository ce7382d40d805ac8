// Package assets holds what identifies Corescope, and the files that are built into it.
package assets

// These equal the values in FyneApp.toml.
const (
	Name    = "Corescope"
	ID      = "io.github.corescope.corescope"
	Version = "1.0.0"
)
