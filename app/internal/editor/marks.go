package editor

import (
	"image/color"
	"slices"
)

// The marks are kept by path, so that they can be set before a document is opened.

// SetColor gives a document its warrior's colour, for its tab and its running line. Nil clears it.
func (p *Panel) SetColor(path string, c color.Color) {
	if p.colors[path] != c {
		p.colors[path] = c
		p.remark(path)
		p.refreshTabs()
	}
}

// SetRunning highlights the line that runs next, without scrolling to it. An empty path clears the highlight.
func (p *Panel) SetRunning(path string, line int) {
	if before := p.running; before != (place{path, line}) {
		p.running = place{path, line}
		if before.path != path {
			p.remark(before.path)
		}
		p.remark(path)
	}
}

// SetBreakpoints sets the marks in a document's gutter.
func (p *Panel) SetBreakpoints(path string, lines []int) {
	if !slices.Equal(p.breakpoints[path], lines) {
		p.breakpoints[path] = slices.Clone(lines)
		p.remark(path)
	}
}

type place struct {
	path string
	line int
}

func (p *Panel) remark(path string) {
	if d := p.lookup(path); d != nil {
		p.mark(d)
	}
}

func (p *Panel) mark(d *document) {
	d.Color, d.Running, d.Breakpoints = p.colors[d.path], -1, map[int]bool{}
	if p.running.path == d.path {
		d.Running = p.running.line - 1
	}
	for _, line := range p.breakpoints[d.path] {
		d.Breakpoints[line-1] = true
	}
	if d == p.current {
		p.view.Refresh()
	}
}

// rename gives a document a new path, to which its marks move.
func (p *Panel) rename(d *document, path string) {
	p.colors[path], p.breakpoints[path] = p.colors[d.path], p.breakpoints[d.path]
	delete(p.colors, d.path)
	delete(p.breakpoints, d.path)
	if p.running.path == d.path {
		p.running.path = path
	}
	d.path = path
	p.watchFiles()
}
