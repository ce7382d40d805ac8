// Generate draws the icon: a C of cells that closes round an enemy's cell.
package main

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"log"
	"math"
	"os"

	"github.com/corescope/corescope/render"
)

// unit is one pixel of the icon at 16 by 16. Cells lie on that grid, so that they stay sharp.
const unit = 32

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: generate OUT.png")
	}
	icon := image.NewRGBA(image.Rect(0, 0, 16*unit, 16*unit))
	square(icon, icon.Rect.Inset(unit/4), 3.3*unit, color.NRGBA{R: 0x30, G: 0x3A, B: 0x48, A: 255})
	square(icon, icon.Rect.Inset(unit/2), 3.05*unit, color.NRGBA{R: 0x0E, G: 0x11, B: 0x16, A: 255})
	inks := map[rune]color.NRGBA{
		'o': render.WarriorColor(0, true),
		'*': {R: 0xFF, G: 0xE2, B: 0xB0, A: 255},
		'b': render.WarriorColor(1, true),
		'.': {R: 0x1F, G: 0x26, B: 0x30, A: 255},
	}
	for row, cells := range []string{"oo*", "ob.", "ooo"} {
		for column, cell := range cells {
			bounds := image.Rect(2*unit, 2*unit, 6*unit, 6*unit).Add(image.Pt(column, row).Mul(4 * unit))
			square(icon, bounds.Inset(unit/4), 0.6*unit, inks[cell])
		}
	}
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, icon); err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[1], encoded.Bytes(), 0o644); err != nil {
		log.Fatal(err)
	}
}

// square paints a square with round corners.
func square(dst *image.RGBA, bounds image.Rectangle, radius float64, c color.NRGBA) {
	mask, half := image.NewAlpha(bounds), float64(bounds.Dx())/2
	beyond := func(offset int) float64 { return max(math.Abs(float64(offset)+0.5-half)-(half-radius), 0) }
	for i := range mask.Pix {
		cover := radius + 0.5 - math.Hypot(beyond(i%mask.Stride), beyond(i/mask.Stride))
		mask.Pix[i] = uint8(255 * max(0, min(cover, 1)))
	}
	draw.DrawMask(dst, bounds, &image.Uniform{C: c}, image.Point{}, mask, bounds.Min, draw.Over)
}
