package render

import (
	"image"
	"math/rand/v2"
	"testing"
)

var view = image.Rect(0, 0, 700, 560)

func TestGridShapes(t *testing.T) {
	for cells, want := range map[int][2]int{
		1: {1, 1}, 80: {10, 8}, 800: {32, 25}, 8000: {100, 80}, 8192: {100, 82}, 55440: {264, 210}, 1_000_000: {1000, 1000},
	} {
		if g := NewGrid(cells, view); [2]int{g.columns, g.rows} != want {
			t.Errorf("%d cells: %d by %d, want %v", cells, g.columns, g.rows, want)
		}
	}
	if got := NewGrid(8000, view).CellBounds(101); got != image.Rect(7, 7, 13, 13) {
		t.Errorf("cell 101 is at %v", got)
	}
}

// randomGrid has any size of core and view, and has been zoomed and panned.
func randomGrid(random *rand.Rand, mostCells int) Grid {
	corner := image.Pt(random.IntN(9), random.IntN(9))
	bounds := image.Rectangle{Min: corner, Max: corner.Add(image.Pt(1+random.IntN(300), 1+random.IntN(300)))}
	g := NewGrid(1+random.IntN(max(mostCells>>random.IntN(18), 1)), bounds)
	for range random.IntN(4) {
		g = g.Zoomed(0.5+4*random.Float64(), image.Pt(random.IntN(300), random.IntN(300))).Panned(99*random.NormFloat64(), 99*random.NormFloat64())
	}
	return g
}

func TestARevealedCellIsFoundAtItsPixels(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		g := randomGrid(random, 1_000_000)
		address := random.IntN(g.cells)
		g = g.Revealing(address)
		cell := g.CellBounds(address)
		found, ok := g.AddressAt(cell.Min)
		if !ok || g.CellBounds(found).Min != cell.Min || g.pitch >= 1 && found != address {
			t.Fatalf("%+v: cell %d is at %v, where %d is found (%v)", g, address, cell, found, ok)
		}
		if g.pitch >= crispPitch && (cell.Dx() != cell.Dy() || !cell.In(g.bounds)) {
			t.Fatalf("%+v: cell %d is at %v", g, address, cell)
		}
	}
}

func TestNoCellLiesOutsideTheCore(t *testing.T) {
	g := NewGrid(8192, view)
	for _, p := range []image.Point{{-1, 100}, {1, 280}, g.CellBounds(8191).Min.Add(image.Pt(8, 0))} {
		if address, ok := g.AddressAt(p); ok {
			t.Errorf("cell %d is at %v", address, p)
		}
	}
	if _, ok := (Grid{}).Resized(view).Zoomed(2, image.Point{}).Panned(1, 1).Revealing(0).AddressAt(image.Pt(5, 5)); ok {
		t.Error("the zero grid has a cell")
	}
}

func TestZoomKeepsTheCellUnderThePointer(t *testing.T) {
	fitted := NewGrid(8000, view)
	g, pointer := fitted, middle(fitted.CellBounds(2317))
	for range 30 {
		if g = g.Zoomed(1.3, pointer); !pointer.In(g.CellBounds(2317)) {
			t.Fatalf("at zoom %g the cell has moved to %v", g.Zoom(), g.CellBounds(2317))
		}
	}
	if g.pitch < textPitch || g.pitch > 560/closestCells {
		t.Errorf("the greatest zoom has a pitch of %g", g.pitch)
	}
	if got := g.Panned(1e9, 1e9).CellBounds(0).Min; got != view.Min {
		t.Errorf("panned to the corner, cell 0 is at %v", got)
	}
	if got := g.Zoomed(1e-9, pointer); got != fitted {
		t.Errorf("zoomed out, the grid is %+v", got)
	}
}
