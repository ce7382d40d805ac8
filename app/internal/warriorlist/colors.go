package warriorlist

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"github.com/corescope/corescope/app/internal/look"
	"github.com/corescope/corescope/app/internal/roster"
	"github.com/corescope/corescope/render"
)

func (p *Panel) chooseColor(entry roster.Entry) {
	const perRow = 8
	var modal *look.Modal
	swatches := container.NewGridWithColumns(perRow)
	for slot := range render.Colors {
		button := look.NewButton("", look.Quiet, func() {
			modal.Close()
			p.host.Recolor(entry, slot)
		})
		if slot == entry.Slot {
			button.Icon = theme.ConfirmIcon()
		}
		swatches.Add(container.NewStack(look.Inset(look.Fill(look.Warrior(slot), 5), 2, 2, 2, 2), button))
	}
	note := look.NewText("The top row stays distinct with red-green colour blindness.", look.Style{Color: look.Muted, Size: 12})
	modal = look.ShowModal(look.CanvasOf(p.Object), "Colour of "+entry.Title, look.Column(10, swatches, note), fyne.NewSize(380, 0),
		look.NewButton("Cancel", look.Outline, func() { modal.Close() }))
}
