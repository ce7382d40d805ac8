package inspector

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/corescope/corescope/app/internal/look"
)

func (p *Panel) newBreakpoints() fyne.CanvasObject {
	p.breakpoints = look.NewTable(func() int { return len(p.state.Breakpoints) }, func(index int) look.TableRow {
		b := p.state.Breakpoints[index]
		if b.Disabled {
			return look.TableRow{Cells: []string{"Stop when " + b.String(), "off"}, Swatch: look.Line, Ink: look.Muted, Hint: "Click to turn it on"}
		}
		return look.TableRow{Cells: []string{"Stop when " + b.String(), "on"}, Swatch: look.Bad, Hint: "Click to turn it off; right-click to edit or remove it"}
	}, look.TableColumn{}, look.TableColumn{Width: 24, Style: look.Style{Color: look.Muted, Size: look.SmallSize, Align: fyne.TextAlignTrailing}})
	p.breakpoints.Swatches = true
	p.breakpoints.OnTapped = func(index int) {
		list := slices.Clone(p.state.Breakpoints)
		list[index].Disabled = !list[index].Disabled
		p.host.SetBreakpoints(list)
	}
	p.breakpoints.OnDeleted = func(index int) {
		if !p.state.Breakpoints[index].Standing() {
			p.host.SetBreakpoints(slices.Delete(slices.Clone(p.state.Breakpoints), index, index+1))
		}
	}
	p.breakpoints.Menu = func(index int) []*fyne.MenuItem {
		return []*fyne.MenuItem{
			fyne.NewMenuItem("Condition and hit count…", func() { p.host.EditBreakpoint(index) }),
			{Label: "Remove", Disabled: p.state.Breakpoints[index].Standing(), Action: func() { p.breakpoints.OnDeleted(index) }},
		}
	}
	add := look.NewButton("Add…", look.Link, func() { p.host.EditBreakpoint(-1) })
	note := look.NewText("or click the editor's gutter, or right-click a cell", look.Style{Color: look.Muted, Size: 12, Shrink: true})
	return look.Column(0, look.Grow(p.breakpoints), look.Inset(look.Row(0, add, look.Grow(note)), 0, 12, 0, 7))
}
