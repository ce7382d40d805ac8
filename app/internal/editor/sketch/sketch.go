// Package sketch lets a widget draw itself afresh on each refresh, from pooled canvas objects.
package sketch

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Sheet collects shapes and texts, later ones on top. A renderer that embeds it has Objects and Destroy.
type Sheet struct {
	objects    []fyne.CanvasObject
	rectangles pool[canvas.Rectangle]
	texts      pool[canvas.Text]
}

type pool[T any] struct {
	all  []*T
	used int
}

func (p *pool[T]) take() *T {
	if p.used == len(p.all) {
		p.all = append(p.all, new(T))
	}
	p.used++
	return p.all[p.used-1]
}

// Clear starts a new drawing.
func (s *Sheet) Clear() { s.objects, s.rectangles.used, s.texts.used = s.objects[:0], 0, 0 }

// Objects lists what has been drawn.
func (s *Sheet) Objects() []fyne.CanvasObject { return s.objects }

// Destroy has nothing to release.
func (s *Sheet) Destroy() {}

// Fill draws a rectangle.
func (s *Sheet) Fill(x, y, width, height float32, fill color.Color) {
	s.Round(x, y, width, height, 0, fill)
}

// Round draws a rectangle with round corners.
func (s *Sheet) Round(x, y, width, height, radius float32, fill color.Color) {
	r := s.rectangles.take()
	r.FillColor, r.CornerRadius = fill, radius
	r.Move(fyne.NewPos(x, y))
	r.Resize(fyne.NewSize(width, height))
	s.objects = append(s.objects, r)
}

// Font is a size and style of text.
type Font struct {
	Size  float32
	Style fyne.TextStyle
}

// Text draws one line of text with its top left corner at x, y.
func (s *Sheet) Text(x, y float32, text string, font Font, ink color.Color) {
	t := s.texts.take()
	t.Text, t.TextSize, t.TextStyle, t.Color = text, font.Size, font.Style, ink
	t.Move(fyne.NewPos(x, y))
	t.Resize(t.MinSize())
	s.objects = append(s.objects, t)
}

// Measure is the size of a line of text.
func (f Font) Measure(text string) fyne.Size { return fyne.MeasureText(text, f.Size, f.Style) }

// maxRunes is the most text that Fit and Wrap will lay out.
const maxRunes = 400

func shorten(text string) string {
	count := 0
	for i := range text {
		if count++; count > maxRunes {
			return text[:i] + "…"
		}
	}
	return text
}

// Fit cuts a text to a width, ending it with an ellipsis.
func (f Font) Fit(text string, width float32) string {
	text = shorten(text)
	if f.Measure(text).Width <= width {
		return text
	}
	return text[:f.fitting(text, width-f.Measure("…").Width)] + "…"
}

// fitting counts the bytes of text that fit a width. It is never less than one character.
func (f Font) fitting(text string, width float32) int {
	for i, r := range text {
		if width -= f.Measure(string(r)).Width; width < 0 && i > 0 {
			return i
		}
	}
	return len(text)
}

// Wrap breaks a text into lines of a width, between words where it can.
func (f Font) Wrap(text string, width float32) []string {
	var lines []string
	for text = shorten(text); text != ""; {
		end := f.fitting(text, width)
		if end < len(text) {
			if blank := strings.LastIndexByte(text[:end+1], ' '); blank > 0 {
				end = blank
			}
		}
		lines, text = append(lines, text[:end]), strings.TrimLeft(text[end:], " ")
	}
	return lines
}

// Fade gives a colour an opacity from 0 to 255.
func Fade(c color.Color, alpha uint8) color.Color {
	faded := color.NRGBAModel.Convert(c).(color.NRGBA)
	faded.A = alpha
	return faded
}
