// Package roster is the list of warriors that the user has brought to the battle, whether or
// not they can fight.
package roster

import (
	"slices"

	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/redcode"
)

// Entry is a warrior on the list. One source can be on it twice, to fight itself.
type Entry struct {
	files.Source
	ID       int
	Slot     int
	Disabled bool

	// The rest is set by [Roster.Assemble].
	Title   string
	Length  int
	Problem error            // why Text cannot fight
	Line    int              // where the problem is, or 0
	Fits    []redcode.Preset // the rules that suit Text, if an ;assert failed
	good    string           // the last text that assembled
}

// Roster is a value: every change returns a new one, so any goroutine may read it.
type Roster struct {
	Entries []Entry
	lastID  int
}

// Full reports whether the roster has as many warriors as a core can.
func (r Roster) Full() bool { return len(r.Entries) >= redcode.MaxWarriors }

// Add appends a warrior in the first colour that is free.
func (r Roster) Add(source files.Source) Roster {
	slot := 0
	for slices.ContainsFunc(r.Entries, func(e Entry) bool { return e.Slot == slot }) {
		slot++
	}
	r.lastID++
	r.Entries = append(slices.Clip(r.Entries), Entry{Source: source, ID: r.lastID, Slot: slot})
	return r
}

// Without removes the warriors that match.
func (r Roster) Without(match func(Entry) bool) Roster {
	r.Entries = slices.DeleteFunc(slices.Clone(r.Entries), match)
	return r
}

// Changed applies a change to each warrior.
func (r Roster) Changed(change func(*Entry)) Roster {
	r.Entries = slices.Clone(r.Entries)
	for i := range r.Entries {
		change(&r.Entries[i])
	}
	return r
}

// Recolored gives a warrior a colour. Whoever had it gets that warrior's old one.
func (r Roster) Recolored(id, slot int) Roster {
	old, ok := r.Find(func(e Entry) bool { return e.ID == id })
	return r.Changed(func(e *Entry) {
		if e.ID == id {
			e.Slot = slot
		} else if ok && e.Slot == slot {
			e.Slot = old.Slot
		}
	})
}

// Find returns the first warrior that matches.
func (r Roster) Find(match func(Entry) bool) (Entry, bool) {
	if i := slices.IndexFunc(r.Entries, match); i >= 0 {
		return r.Entries[i], true
	}
	return Entry{}, false
}

// At returns the first warrior whose source has this path.
func (r Roster) At(path string) (Entry, bool) {
	return r.Find(func(e Entry) bool { return e.Path == path })
}

// Only makes the roster these sources, in order. One that was on it keeps its colour.
func (r Roster) Only(sources []files.Source) Roster {
	only := Roster{lastID: r.lastID}
	for _, source := range sources {
		only = only.Add(source)
	}
	for i, source := range sources {
		if old, ok := r.At(source.Path); ok && !slices.ContainsFunc(sources[:i], func(s files.Source) bool { return s.Path == source.Path }) {
			only = only.Recolored(only.Entries[i].ID, old.Slot)
		}
	}
	return only
}
