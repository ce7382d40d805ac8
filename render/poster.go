package render

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"strconv"
	"strings"

	"github.com/corescope/corescope/mars/debug"
	"github.com/corescope/corescope/mars/redcode"
)

// A poster's lengths, in points.
const (
	posterWidth  = 800 // of its content, which is 8 to a cell of the standard core
	posterMargin = 20
	titleHeight  = 34
	cardHeight   = 50 // of a warrior, when there are few
	rowHeight    = 22 // of a warrior in a melee
	footHeight   = 26
	maxCards     = 4
	meleeColumns = 4
)

// MaxScale is the largest scale of a PNG or GIF.
const MaxScale = 4

// WritePNG writes the core with the warriors' names and strengths, the cycle, the result
// and a legend. The image is 840 points wide.
func WritePNG(w io.Writer, p Picture) error {
	poster, err := newPoster(p)
	if err != nil {
		return err
	}
	return png.Encode(w, poster.draw(p.Snapshot))
}

// poster lays out a core with all that a stranger needs to read it.
type poster struct {
	Picture
	theme              theme
	painter            Painter
	pixels             *image.RGBA
	grid               Grid
	content            image.Rectangle
	title, name, plain *pen
}

func newPoster(picture Picture) (*poster, error) {
	if picture.Snapshot == nil {
		return nil, errors.New("there is no round to draw")
	}
	if picture.Scale == 0 {
		picture.Scale = 1
	}
	if !(picture.Scale >= 1 && picture.Scale <= MaxScale) {
		return nil, fmt.Errorf("the scale must be from 1 to %d, not %g", MaxScale, picture.Scale)
	}
	p := &poster{Picture: picture, theme: themeOf(picture.Dark)}
	p.title, p.name, p.plain = boldPen(p.points(20)), boldPen(p.points(15)), regularPen(p.points(13))

	margin, width := p.points(posterMargin), p.points(posterWidth)
	top := margin + p.points(titleHeight) + p.points(cardHeight)
	if warriors := len(p.Snapshot.Warriors); warriors > maxCards {
		top = margin + p.points(titleHeight+8) + (warriors+meleeColumns-1)/meleeColumns*p.points(rowHeight)
	}
	cells := len(p.Snapshot.Cells)
	height := NewGrid(cells, image.Rect(0, 0, width, width)).visible().Dy()
	p.grid = NewGrid(cells, image.Rect(margin, top, margin+width, top+height))
	p.content = image.Rect(margin, margin, margin+width, top+height+p.points(footHeight))
	p.pixels = image.NewRGBA(image.Rect(0, 0, p.content.Max.X+margin, p.content.Max.Y+margin*2/3))
	return p, nil
}

// draw returns the poster of a moment. The next call reuses the image.
func (p *poster) draw(snapshot *debug.Snapshot) *image.RGBA {
	p.Snapshot = snapshot
	fill(p.pixels, p.pixels.Rect, p.theme.ground)
	p.painter.Draw(p.pixels.SubImage(p.grid.bounds.Inset(-p.points(10))).(*image.RGBA), p.grid, p.Picture)
	p.drawTitle()
	for w := range snapshot.Warriors {
		if len(snapshot.Warriors) > maxCards {
			p.drawRow(w)
		} else {
			p.drawCard(w)
		}
	}
	p.drawFoot()
	return p.pixels
}

func (p *poster) drawTitle() {
	s, baseline := p.Snapshot, p.content.Min.Y+p.points(16)
	clock := "cycle " + grouped(s.Cycle) + " of " + grouped(s.Rules.Cycles)
	p.plain.write(p.pixels, p.content.Max.X-p.plain.width(clock), baseline, clock, p.theme.muted)

	room, ink := p.content.Dx()-p.points(220), p.theme.text
	if winner, won := s.Outcome.Winner(); won && s.Over {
		ink = hue(Slot(p.Slots, winner), p.Dark)
	}
	shorten := func(name string) string { return p.title.shorten(name, room/2-p.points(24)) }
	p.title.write(p.pixels, p.content.Min.X, baseline, headline(s, shorten), ink)
}

// headline names the battle or its result.
func headline(s *debug.Snapshot, shorten func(name string) string) string {
	name := func(w int) string { return shorten(nameOf(s.Warriors[w])) }
	warriors, alive := len(s.Warriors), s.Outcome.Survivors()
	winner, won := s.Outcome.Winner()
	switch {
	case warriors == 1 && !s.Over:
		return name(0) + " alone"
	case warriors == 1 && won:
		return name(0) + " survives"
	case warriors == 1:
		return name(0) + " dies"
	case s.Over && won:
		return name(winner) + " wins"
	case s.Over && warriors == 2:
		return name(0) + " and " + name(1) + " tie"
	case s.Over:
		return fmt.Sprintf("%d of %d warriors tie", alive, warriors)
	case warriors == 2:
		return name(0) + " vs " + name(1)
	}
	return fmt.Sprintf("A melee of %d warriors", warriors)
}

func nameOf(warrior debug.Status) string {
	if name := strings.TrimSpace(redcode.Printable(warrior.Name)); name != "" {
		return name
	}
	return "Unnamed"
}

// column is the left edge and the width of one of some equal columns.
func (p *poster) column(index, columns int) (x, width int) {
	gap := p.points(20)
	pitch := (p.content.Dx() + gap) / columns
	return p.content.Min.X + index*pitch, pitch - gap
}

func (p *poster) drawCard(w int) {
	warrior, ink := p.Snapshot.Warriors[w], hue(Slot(p.Slots, w), p.Dark)
	x, width := p.column(w, len(p.Snapshot.Warriors))
	top, cells := p.content.Min.Y+p.points(titleHeight), len(p.Snapshot.Cells)

	strength := grouped(warrior.Processes) + " processes"
	switch warrior.Processes {
	case 0:
		strength = "dead"
	case 1:
		strength = "1 process"
	}
	strength += fmt.Sprintf(" · %d%%", (100*warrior.Territory+cells/2)/cells)
	if len(p.Snapshot.Warriors) < maxCards {
		strength += " of core"
	}
	p.name.write(p.pixels, x, top+p.points(11), p.name.shorten(nameOf(warrior), width), ink)
	p.plain.write(p.pixels, x, top+p.points(28), strength, p.theme.muted)
	bar := image.Rect(x, top+p.points(35), x+width, top+p.points(38))
	fill(p.pixels, bar, mix(p.theme.ground, p.theme.muted, 0.25))
	bar.Max.X = x + int(int64(width)*int64(warrior.Territory)/int64(cells))
	fill(p.pixels, bar, ink)
}

func (p *poster) drawRow(w int) {
	warrior, ink := p.Snapshot.Warriors[w], p.theme.text
	x, width := p.column(w%meleeColumns, meleeColumns)
	baseline := p.content.Min.Y + p.points(titleHeight+11) + w/meleeColumns*p.points(rowHeight)
	count := grouped(warrior.Processes)
	if warrior.Processes == 0 {
		count, ink = "dead", p.theme.muted
	}
	fill(p.pixels, image.Rect(x, baseline-p.points(10), x+p.points(10), baseline), hue(Slot(p.Slots, w), p.Dark))
	p.plain.write(p.pixels, x+p.points(16), baseline, p.plain.shorten(nameOf(warrior), width-p.points(62)), ink)
	p.plain.write(p.pixels, x+width-p.plain.width(count), baseline, count, p.theme.muted)
}

func (p *poster) drawFoot() {
	symbols := []Symbol{Executed, Written, Nudged, Died, Next}
	if p.Reads {
		symbols = append(symbols, Read)
	}
	if p.Preview != nil {
		symbols = append(symbols, Source, Target)
	}
	x, baseline, side := p.content.Min.X, p.content.Max.Y-p.points(4), p.points(14)
	for _, symbol := range symbols {
		symbol.Draw(p.pixels, image.Rect(0, 0, side, side).Add(image.Pt(x, baseline-p.points(11))), p.Dark)
		x = p.plain.write(p.pixels, x+side+p.points(4), baseline, symbol.String(), p.theme.muted) + p.points(16)
	}
	caption := p.plain.shorten(redcode.Printable(p.Caption), p.content.Max.X-x)
	p.plain.write(p.pixels, p.content.Max.X-p.plain.width(caption), baseline, caption, p.theme.muted)
}

// grouped writes a count with commas between the thousands.
func grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", grouped(n/1000), n%1000)
}
