package render_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/png"
	"log"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/debug"
	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/redcode"
	"github.com/corescope/corescope/render"
)

func ExampleWritePNG() {
	match := mars.Match{Rules: redcode.Standard(), Rounds: 1, Placing: mars.Placing{Seed: 7}}
	for _, path := range []string{"lib:flint", "lib:moth"} {
		file, err := files.Load(path, asm.DefaultOptions(match.Rules))
		if err != nil {
			log.Fatal(err)
		}
		match.Warriors = append(match.Warriors, file.Warrior)
	}
	machine, err := match.Open(context.Background(), 0)
	if err != nil {
		log.Fatal(err)
	}
	round := debug.New(machine, nil)
	round.SeekCycle(1000)

	var file bytes.Buffer
	if err := render.WritePNG(&file, render.Picture{Snapshot: round.Snapshot(), Dark: true}); err != nil {
		log.Fatal(err)
	}
	size, _ := png.DecodeConfig(&file)
	fmt.Println(size.Width, "by", size.Height)
	// Output: 840 by 783
}

func ExampleGrid() {
	grid := render.NewGrid(8000, image.Rect(0, 0, 700, 560))
	fmt.Println(grid.Columns(), "columns")
	fmt.Println(grid.AddressAt(image.Pt(24, 10)))
	fmt.Println(grid.Zoomed(2, image.Pt(0, 0)).CellBounds(103))
	// Output:
	// 100 columns
	// 103 true
	// (42,14)-(54,26)
}
