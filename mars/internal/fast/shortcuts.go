//go:build !noshortcuts

package fast

const takeShortcuts = true
