package render

import (
	"context"
	"image"
	"image/color"
	"testing"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/debug"
	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/redcode"
)

func openRound(t testing.TB, preset string, names ...string) *debug.Round {
	t.Helper()
	rules, err := redcode.PresetRules(preset)
	if err != nil {
		t.Fatal(err)
	}
	match := mars.Match{Rules: rules, Rounds: 1, Placing: mars.Placing{Seed: 7}}
	for _, name := range names {
		file, err := files.Load("lib:"+name, asm.DefaultOptions(rules))
		if err != nil {
			t.Fatal(err)
		}
		match.Warriors = append(match.Warriors, file.Warrior)
	}
	machine, err := match.Open(context.Background(), 0)
	if err != nil {
		t.Fatal(err)
	}
	return debug.New(machine, nil)
}

// emptyCore is a late moment at which no cell has been touched and no process lives.
func emptyCore(cells, warriors int) *debug.Snapshot {
	s := &debug.Snapshot{Step: 1 << 30, Core: make([]redcode.Instruction, cells), Cells: make([]debug.Cell, cells)}
	for range warriors {
		s.Warriors = append(s.Warriors, debug.Status{Warrior: &redcode.Warrior{Name: "Imp"}})
	}
	return s
}

func paint(grid Grid, picture Picture) *image.RGBA {
	dst := image.NewRGBA(grid.Bounds())
	new(Painter).Draw(dst, grid, picture)
	return dst
}

func at(img *image.RGBA, p image.Point) color.RGBA { return img.RGBAAt(p.X, p.Y) }

// difference is the least rectangle outside which two images are equal.
func difference(a, b *image.RGBA) image.Rectangle {
	var r image.Rectangle
	for y := a.Rect.Min.Y; y < a.Rect.Max.Y; y++ {
		for x := a.Rect.Min.X; x < a.Rect.Max.X; x++ {
			if a.RGBAAt(x, y) != b.RGBAAt(x, y) {
				r = r.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return r
}
