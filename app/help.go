package app

import (
	"fyne.io/fyne/v2"

	"github.com/corescope/corescope/app/internal/actions"
	"github.com/corescope/corescope/app/internal/help"
)

func (w *window) helpMenu() actions.Menu {
	return actions.Menu{Title: "Help", Actions: []*action{
		{Label: "What is Core War?", Chord: command(fyne.KeyF1), Run: w.showWelcome},
		{Label: "Redcode reference", Chord: plain(fyne.KeyF1).Shifted(), Run: w.showReference},
		{Label: "Commands and shortcuts", Chord: plain(fyne.KeyF1), Run: func() { help.Shortcuts(w.Canvas(), w.actions) }},
		nil,
		// Fyne moves an item of this name to the application menu on a Mac.
		{Label: "About", Chord: command(fyne.KeyF1).Shifted(), Run: func() { help.About(w.Canvas(), w.home) }},
	}}
}

func (w *window) showReference() { help.Reference(w.Canvas()) }

func (w *window) newWelcome() fyne.CanvasObject {
	return help.Welcome(help.Offers{Close: w.closeWelcome, NewWarrior: w.newDocument, Demo: w.demoWarriors, Reference: w.showReference})
}

func (w *window) showWelcome() {
	w.welcoming = true
	w.Canvas().Unfocus()
	w.applyPanels()
}

func (w *window) closeWelcome() {
	if w.welcoming {
		w.welcoming = false
		w.Canvas().Unfocus()
		w.applyPanels()
	}
}
