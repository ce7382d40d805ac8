package help

import (
	"strings"

	"fyne.io/fyne/v2"

	"github.com/corescope/corescope/app/internal/actions"
	"github.com/corescope/corescope/app/internal/look"
)

// Shortcuts lists every action with its keys. The list can be searched, and Enter runs an action,
// which is the keyboard's way to the menus.
func Shortcuts(canvas fyne.Canvas, table *actions.Table) {
	var found []actions.Found
	var modal *look.Modal
	muted := look.Style{Color: look.Muted}
	list := look.NewTable(func() int { return len(found) }, func(i int) look.TableRow {
		return look.TableRow{Cells: []string{found[i].Menu, found[i].Label, found[i].Keys()}}
	}, look.TableColumn{Width: 64, Style: muted}, look.TableColumn{}, look.TableColumn{Width: 190, Style: look.Style{Align: fyne.TextAlignTrailing, Bold: true}})
	list.RowHeight, list.Margin, list.Empty = 24, 12, "No command has those words"
	list.OnTapped = func(i int) {
		modal.Close()
		table.Run(found[i].Action)
	}

	search := look.NewEntry("Search; Enter runs the selected command")
	search.OnChanged = func(query string) {
		found = table.Search(strings.Fields(query))
		list.SetSelected(min(len(found)-1, 0))
		list.Reveal(0)
		list.Refresh()
	}
	search.OnSubmitted = func(string) {
		if list.Selected() >= 0 {
			list.OnTapped(list.Selected())
		}
	}
	search.OnVerticalKey = list.TypedKey
	search.OnChanged("")
	modal = show(canvas, "Commands and shortcuts", look.Column(8, search, look.Grow(list)), fyne.NewSize(620, 640))
	canvas.Focus(search)
}
