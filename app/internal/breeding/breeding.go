// Package breeding is the tools that make warriors better: the evolver and the tuner.
package breeding

import (
	"errors"
	"path/filepath"

	"github.com/corescope/corescope/app/internal/forms"
	"github.com/corescope/corescope/app/internal/look"
	"github.com/corescope/corescope/app/internal/picker"
	"github.com/corescope/corescope/app/internal/workbench"
	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/redcode"
)

// Tools returns the evolver and the tuner.
func Tools(host workbench.Host) []workbench.Tool {
	return []workbench.Tool{newEvolver(host).tool(), newTuner(host).tool()}
}

func newCaption(words string) *look.Text {
	return look.NewText(words, look.Style{Color: look.Muted, Size: 12, Shrink: true})
}

// pathChoice is a field of a form that holds a chosen path, or "" for something usual.
type pathChoice struct {
	label, usual, other string
	request             picker.Request
}

func opponentsChoice() pathChoice {
	return pathChoice{"Against", "Built-in warriors", "A folder…", picker.Request{Kind: picker.Folder, Title: "Choose a folder of warriors"}}
}

func (c pathChoice) add(host workbench.Host, form *forms.Form, path *string) {
	var button *look.Button
	var choice int
	show := func() {
		name := c.usual
		if choice = 0; *path != "" {
			choice, name = 1, redcode.Printable(filepath.Base(*path))
		}
		button.Hint = redcode.Printable(*path)
		button.SetLabel(look.Style{}.Fit(name, 240))
	}
	button = form.Choice(c.label, []string{c.usual, c.other}, &choice, func() {
		if choice == 0 {
			*path = ""
			show()
			return
		}
		host.Ask(c.request, func(chosen string) {
			if chosen != "" {
				*path = chosen
			}
			show()
		})
	})
	show()
}

// loadField loads the warriors in a folder or, for "", the built-in ones that fit. A search
// against part of a field would mislead, so one bad file is an error.
func loadField(folder string, options asm.Options) (field []*redcode.Warrior, err error) {
	if folder == "" {
		if field = files.Warriors(files.LoadLibrary(options)); len(field) == 0 {
			err = errors.New("no built-in warrior fits these rules: choose a folder of opponents")
		}
		return field, err
	}
	loaded, skipped := files.LoadAll([]string{folder}, options)
	return files.Warriors(loaded), errors.Join(skipped...)
}
