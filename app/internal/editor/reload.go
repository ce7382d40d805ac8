package editor

import (
	"errors"
	"io/fs"

	"github.com/corescope/corescope/mars/files"
)

// watchFiles tells the watcher which files are open.
func (p *Panel) watchFiles() {
	var paths []string
	for _, d := range p.documents {
		if d.onDisk() {
			paths = append(paths, d.path)
		}
	}
	p.disk.run(func() func() {
		if err := p.watcher.Watch(paths); err != nil {
			return func() { p.tell(notice{"Changes by other programs will not be noticed: " + sentence(err), true}) }
		}
		return nil
	})
}

// fileTouched is called by the watcher, on its goroutine.
func (p *Panel) fileTouched(path string) {
	p.post(func() {
		if d := p.lookup(path); d != nil {
			p.compareWithDisk(d)
		}
	})
}

func (p *Panel) compareWithDisk(d *document) {
	if !d.onDisk() {
		return
	}
	path := d.path
	p.disk.run(func() func() {
		source, err := files.Read(path)
		return func() {
			switch {
			case p.lookup(path) != d:
			case errors.Is(err, fs.ErrNotExist):
				d.missing = true
				p.savedChanged(d, notice{d.title() + " is no longer on disk; save to keep it", true})
			case err != nil:
				p.tell(notice{"Not reloaded: " + sentence(err), true})
			default:
				p.reconcile(d, source.Text)
			}
		}
	})
}

// reconcile deals with what a document's file now holds.
func (p *Panel) reconcile(d *document, text string) {
	if d.missing {
		d.missing = false
		p.savedChanged(d, notice{})
	}
	switch {
	case d.outside != nil:
		d.outside = &text
	case text == d.saved:
	case text == d.text(), !d.modified():
		p.reload(d, text)
	default:
		d.outside = &text
		settle := func(with func(*document, string)) func() {
			return func() {
				text := *d.outside
				d.outside = nil
				with(d, text)
			}
		}
		keep := answer{"Keep Mine", settle(p.keepMine)}
		p.choose(d)
		p.askUnprompted(d.title()+" has changed on disk",
			"Another program changed it while you had unsaved changes here. If you reload, Undo brings your text back.",
			answer{"Reload", settle(p.reload)}, keep)
	}
}

func (p *Panel) reload(d *document, text string) {
	d.saved = text
	p.setText(d, text)
	p.savedChanged(d, notice{text: "Reloaded " + d.title()})
}

func (p *Panel) keepMine(d *document, text string) {
	d.saved = text
	p.savedChanged(d, notice{})
}
