package inspector

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/corescope/corescope/app/internal/battle"
	"github.com/corescope/corescope/app/internal/look"
	"github.com/corescope/corescope/app/internal/story"
	"github.com/corescope/corescope/mars/debug"
	"github.com/corescope/corescope/mars/redcode"
)

const rowHeight = 20

var mono = look.Style{Mono: true, Size: 12}

// newCellTable returns a table of cells, each after a column of the caller's.
func (p *Panel) newCellTable(count func() int, cell func(index int) (address int, lead string), lead look.TableColumn) *look.Table {
	table := look.NewTable(count, func(index int) look.TableRow { return p.cellRow(cell(index)) },
		lead,
		look.TableColumn{Width: 44, Style: look.Style{Mono: true, Size: 12, Color: look.Muted, Align: fyne.TextAlignTrailing}},
		look.TableColumn{Width: 176, Style: mono},
		look.TableColumn{Style: look.Style{Color: look.Muted, Size: look.SmallSize, Align: fyne.TextAlignTrailing}})
	table.RowHeight, table.Swatches = rowHeight, true
	address := func(index int) int {
		address, _ := cell(index)
		return address
	}
	table.OnSelected = func(index int) { p.host.Select(address(index)) }
	table.OnActivated = func(index int) { p.host.EditCell(address(index)) }
	table.Menu = func(index int) []*fyne.MenuItem { return p.host.CellMenu(address(index)) }
	return table
}

func (p *Panel) newListing() fyne.CanvasObject {
	p.listing = p.newCellTable(func() int {
		if p.state.Setup == nil {
			return 0
		}
		return p.state.Rules.CoreSize
	}, func(address int) (int, string) {
		if slices.Contains(p.state.Marked, address) {
			return address, "●"
		}
		return address, ""
	}, look.TableColumn{Width: 8, Style: look.Style{Color: look.Bad, Mono: true, Size: 12}})
	p.listing.Circular, p.listing.Empty = true, "The core's listing appears here"
	return p.listing
}

func (p *Panel) cellRow(address int, lead string) look.TableRow {
	setup, snapshot := p.state.Setup, p.state.Snapshot
	cell, in := snapshot.Cells[address], snapshot.Core[address]
	row := look.TableRow{Cells: []string{lead, story.Address(setup, address), in.Format(setup.Rules.CoreSize), story.Line(setup, cell.Origin)}}
	if cell.Mark != debug.Untouched {
		row.Swatch = look.Warrior(setup.Fighters[cell.Owner].Slot)
	} else if in == (redcode.Instruction{}) && lead == "" {
		row.Ink = look.Faint
	}
	for w, status := range snapshot.Warriors {
		if status.Processes > 0 && int(status.Queue[0]) == address && (row.Tint == nil || w == snapshot.Turn) {
			row.Tint = look.Wash{Color: look.Warrior(setup.Fighters[w].Slot)}
		}
	}
	return row
}

// follow scrolls the listing to a cell that was just selected, or along with the process.
func (p *Panel) follow(old State) {
	state := p.state
	moved := old.Setup == nil || old.Snapshot.Step != state.Snapshot.Step || old.Round != state.Round || old.Motion != state.Motion
	switch paused := state.Motion == battle.Paused; {
	case state.Selected >= 0 && state.Selected != old.Selected:
		if p.listing.Focused {
			p.listing.Reveal(state.Selected)
		} else {
			p.listing.Centre(state.Selected)
		}
	case state.Selected >= 0 && !paused, !moved && state.Selected == old.Selected:
	case state.Snapshot.Over && len(state.Deaths) > 0:
		p.listing.Centre(state.Deaths[len(state.Deaths)-1].Fatal.Address)
	case state.Preview != nil:
		p.listing.Centre(state.Preview.Address)
	case !p.listing.Hovered && state.Snapshot.Warriors[state.Followed].Processes > 0:
		p.listing.Reveal(int(state.Snapshot.Warriors[state.Followed].Queue[0]))
	}
}
