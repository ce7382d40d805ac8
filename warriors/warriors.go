// Package warriors is Corescope's built-in library of Redcode warriors,
// commented for a reader who is learning the game.
package warriors

import (
	"embed"
	"slices"
	"strings"
)

//go:embed *.red
var files embed.FS

var teachingOrder = []string{
	"walker", "pebble", "broom", "sling", "flint", "moth", "helix",
	"heron", "osprey", "leech", "comet", "glance", "janus",
	"grit", "midge", "wren",
	"mote", "whisk", "spore", "sprout",
}

// Names returns the warriors' lower-case names in a teaching order: those for
// the standard core, simplest first, then the tiny ones, then the nano ones.
func Names() []string {
	return slices.Clone(teachingOrder)
}

// Source returns the Redcode of the named warrior, and whether the library has it.
func Source(name string) (string, bool) {
	text, err := files.ReadFile(name + ".red")
	return string(text), err == nil
}

// Kind returns the named warrior's strategy in a few words, such as
// "imp spiral" or "nano paper". It is empty for a name not in the library.
func Kind(name string) string {
	source, _ := Source(name)
	for line := range strings.Lines(source) {
		if kind, ok := strings.CutPrefix(line, ";kind "); ok {
			return strings.TrimSpace(kind)
		}
	}
	return ""
}
