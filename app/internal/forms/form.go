// Package forms is the dialogs that ask for values, and refuse bad ones without closing.
package forms

import (
	"fmt"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"github.com/corescope/corescope/app/internal/look"
)

// Form is a dialog under construction.
type Form struct {
	grid    *fyne.Container
	entries []*look.Entry
	readers []func() error
	note    string
}

// New returns an empty form, with a sentence above its fields unless that is "".
func New(note string) *Form { return &Form{grid: container.New(layout.NewFormLayout()), note: note} }

func (f *Form) add(label string, field fyne.CanvasObject) {
	f.grid.Add(look.Inset(look.NewText(label, look.Style{Color: look.Muted}), 0, 10, 0, 0))
	f.grid.Add(field)
}

// Text adds a field of text. Like every field, it sets its variable when the form is submitted.
func (f *Form) Text(label, hint string, value *string) *look.Entry {
	entry := f.entry(label, hint, *value)
	f.readers = append(f.readers, func() error {
		*value = strings.TrimSpace(entry.Text)
		return nil
	})
	return entry
}

func (f *Form) entry(label, hint, text string) *look.Entry {
	entry := look.NewEntry(hint)
	entry.SetText(text)
	entry.CursorColumn = len([]rune(text))
	f.entries = append(f.entries, entry)
	f.add(label, entry)
	return entry
}

// Number adds a field for a whole number. With a hint, it may be left empty, which stands for 0.
func (f *Form) Number(label, hint string, value *int) *look.Entry {
	text := strconv.Itoa(*value)
	if *value == 0 && hint != "" {
		text = ""
	}
	entry := f.entry(label, hint, text)
	f.readers = append(f.readers, func() (err error) {
		// The window writes 80,000, so people will type it so.
		digits := strings.ReplaceAll(strings.TrimSpace(entry.Text), ",", "")
		if *value = 0; digits == "" && hint != "" {
			return nil
		}
		if *value, err = strconv.Atoi(digits); err != nil || strings.Contains(entry.Text, ",") && look.Sprintf("%d", *value) != strings.TrimSpace(entry.Text) {
			return fmt.Errorf("%s: %q is not a whole number", label, entry.Text)
		}
		return nil
	})
	return entry
}

// Choice adds a drop-down list. It sets its variable at once, and then calls changed, unless that is nil.
func (f *Form) Choice(label string, options []string, value *int, changed func()) *look.Button {
	var button *look.Button
	button = look.NewMenuButton(options[*value], func() (items []*fyne.MenuItem) {
		for i, option := range options {
			items = append(items, &fyne.MenuItem{Label: option, Checked: i == *value, Action: func() {
				*value = i
				if button.SetLabel(option); changed != nil {
					changed()
				}
			}})
		}
		return items
	})
	f.add(label, button)
	return button
}

// Show opens the dialog. It stays open, showing the error, for as long as submit returns one.
func (f *Form) Show(canvas fyne.Canvas, title, verb string, submit func() error) {
	const width = 460
	var modal *look.Modal
	problem := look.Paragraph("")
	problem.Importance, problem.Hidden = widget.DangerImportance, true
	try := func() {
		if err := f.submit(submit); err != nil {
			problem.SetText(err.Error())
			problem.Show()
			modal.Resize(fyne.NewSize(width, 0))
			modal.Refresh()
			return
		}
		modal.Close()
	}
	for _, entry := range f.entries {
		entry.OnSubmitted = func(string) { try() }
	}
	note := look.Paragraph(f.note)
	note.Hidden = f.note == ""
	modal = look.ShowModal(canvas, title, look.Column(6, look.Inset(note, -6, -6, 0, -6), f.grid, problem), fyne.NewSize(width, 0),
		look.NewButton("Cancel", look.Outline, func() { modal.Close() }), look.NewButton(verb, look.Primary, try))
	if len(f.entries) > 0 {
		canvas.Focus(f.entries[0])
		f.entries[0].TypedShortcut(&fyne.ShortcutSelectAll{})
	}
}

func (f *Form) submit(submit func() error) error {
	for _, read := range f.readers {
		if err := read(); err != nil {
			return err
		}
	}
	return submit()
}
