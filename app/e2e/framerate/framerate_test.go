//go:build e2e

// Package framerate counts the pictures that the real window paints, beside those of a bare
// raster. It needs a display. Each pass of a benchmark is a second.
package framerate

import (
	"flag"
	"image"
	"image/color"
	"image/draw"
	"log"
	"math/rand/v2"
	"os"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"github.com/corescope/corescope/app"
	"github.com/corescope/corescope/app/internal/model/battle"
	"github.com/corescope/corescope/app/internal/widget/coreview"
	"github.com/corescope/corescope/app/internal/widget/ui"
	"github.com/corescope/corescope/mars"
)

// endlessBenchmark is settings under which the Benchmark tool outlasts any measurement.
const endlessBenchmark = `{"version": 1, "choices": {"benchmark.rounds": "2000000"}}`

func TestMain(m *testing.M) {
	flag.Parse()
	if flag.Lookup("test.bench").Value.String() == "" {
		os.Exit(m.Run())
	}
	home, err := os.MkdirTemp("", "framerate")
	if err == nil {
		err = os.Setenv("XDG_CONFIG_HOME", home)
	}
	if err == nil {
		err = os.CopyFS(home, fstest.MapFS{"corescope/settings.json": {Data: []byte(endlessBenchmark)}})
	}
	if err != nil {
		log.Fatal(err)
	}
	// This seed's first round lasts 27 seconds at the default speed. A round's end is a still picture.
	launch := app.Launch{Paths: []string{"lib:flint", "lib:moth"}, Rounds: 10_000, Placing: &mars.Placing{Seed: 5000}, Paused: true}
	log.Fatal("the window closed: ", app.Run(launch, func() fyne.App {
		fyneapp.SetMetadata(fyne.AppMetadata{ID: "corescope.framerate", Migrations: map[string]bool{"fyneDo": true}})
		toolkit := fyneapp.New()
		time.AfterFunc(3*time.Second, func() {
			code := m.Run()
			_ = os.RemoveAll(home)
			os.Exit(code)
		})
		return toolkit
	}, os.Stdout, os.Stderr))
}

func BenchmarkFrames(b *testing.B) {
	var window fyne.Window
	var core *canvas.Raster
	var windowSize, coreSize fyne.Size
	fyne.DoAndWait(func() { window = fyne.CurrentApp().Driver().AllWindows()[0] })
	// The core is hidden until the warriors have been loaded.
	for deadline := time.Now().Add(time.Minute); core == nil; time.Sleep(time.Second) {
		if time.Now().After(deadline) {
			b.Fatal("the core did not come into view")
		}
		fyne.DoAndWait(func() {
			if view := find[*coreview.View](window.Content(), nil); view != nil {
				core = find[*canvas.Raster](view, nil)
			}
		})
	}
	fyne.DoAndWait(func() { windowSize, coreSize = window.Canvas().Size(), core.Size() })
	var bare, bareCore float64
	b.Run("bare/window-sized", func(b *testing.B) { bare = bareRaster(b, windowSize, windowSize) })
	b.Run("bare/core-sized", func(b *testing.B) { bareCore = bareRaster(b, windowSize, coreSize) })
	playing := func(b *testing.B) {
		choose(window, "Play or pause")
		rate := count(b, core)
		choose(window, "Play or pause")
		time.Sleep(time.Second / 2) // the command goes by the frame in view
		b.ReportMetric(rate/bare, "of-window-sized")
		b.ReportMetric(rate/bareCore, "of-core-sized")
	}
	benchmarking := func(b *testing.B) {
		choose(window, "Benchmark")
		tap(b, window, "Run")
		tap(b, window, "Back to the core")
		playing(b)
		choose(window, "Benchmark")
		tap(b, window, "Stop") // which is in view only if the benchmark has run all along
		tap(b, window, "Back to the core")
	}
	b.Run("playing/default", playing)
	choose(window, "Go to the round's start")
	b.Run("benchmarking/default", benchmarking)
	for range battle.Speeds() {
		choose(window, "Faster")
	}
	b.Run("playing/flat-out", playing)
	b.Run("benchmarking/flat-out", benchmarking)
}

// find returns an object in view that has a type and, unless wanted is nil, is wanted.
func find[T fyne.CanvasObject](root fyne.CanvasObject, wanted func(T) bool) (none T) {
	for queue := []fyne.CanvasObject{root}; len(queue) > 0; queue = queue[1:] {
		if !queue[0].Visible() {
			continue
		}
		if found, ok := queue[0].(T); ok && (wanted == nil || wanted(found)) {
			return found
		}
		switch object := queue[0].(type) {
		case *fyne.Container:
			queue = append(queue, object.Objects...)
		case fyne.Widget:
			queue = append(queue, test.WidgetRenderer(object).Objects()...)
		}
	}
	return none
}

func tap(b *testing.B, window fyne.Window, label string) {
	var button *ui.Button
	fyne.DoAndWait(func() {
		button = find(window.Content(), func(button *ui.Button) bool { return button.Label == label })
	})
	if button == nil {
		b.Fatalf("no button %q is in view", label)
	}
	fyne.DoAndWait(button.OnTapped)
}

func choose(window fyne.Window, label string) {
	fyne.DoAndWait(func() {
		for _, menu := range window.MainMenu().Items {
			for _, item := range menu.Items {
				if item.Label == label {
					item.Action()
				}
			}
		}
	})
}

// count reports how often a raster's generator runs, which is once for each new picture painted.
func count(b *testing.B, raster *canvas.Raster) float64 {
	var frames atomic.Int64
	var generate func(int, int) image.Image
	time.Sleep(time.Second)
	fyne.DoAndWait(func() {
		generate = raster.Generator
		raster.Generator = func(width, height int) image.Image {
			frames.Add(1)
			return generate(width, height)
		}
	})
	defer fyne.DoAndWait(func() { raster.Generator = generate })
	for b.Loop() {
		time.Sleep(time.Second)
	}
	rate := float64(frames.Load()) / b.Elapsed().Seconds()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(rate, "frames/s")
	return rate
}

// bareRaster has a window with nothing but a raster, in which 500 cells change at each 60 Hz tick.
func bareRaster(b *testing.B, windowSize, size fyne.Size) float64 {
	pixels := image.NewRGBA(image.Rect(0, 0, int(size.Width), int(size.Height)))
	raster := canvas.NewRaster(func(int, int) image.Image { return pixels })
	raster.ScaleMode = canvas.ImageScalePixels
	var window fyne.Window
	fyne.DoAndWait(func() {
		window = fyne.CurrentApp().NewWindow("Bare")
		window.SetPadded(false)
		window.SetContent(container.NewWithoutLayout(raster))
		raster.Resize(size)
		window.Resize(windowSize)
		window.Show()
	})
	defer fyne.DoAndWait(window.Close)
	change := func() {
		for range 500 {
			cell := image.Rect(0, 0, 4, 4).Add(image.Pt(rand.IntN(pixels.Rect.Dx()), rand.IntN(pixels.Rect.Dy())))
			draw.Draw(pixels, cell, image.NewUniform(color.Gray{Y: uint8(rand.IntN(256))}), image.Point{}, draw.Src)
		}
		raster.Refresh()
	}
	go func() {
		for tick := time.Tick(time.Second / 60); b.Context().Err() == nil; <-tick {
			fyne.DoAndWait(change)
		}
	}()
	return count(b, raster)
}
