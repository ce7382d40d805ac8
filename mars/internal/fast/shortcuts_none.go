//go:build noshortcuts

package fast

// The noshortcuts tag plays every instruction, to measure what the shortcuts are worth.
const takeShortcuts = false
