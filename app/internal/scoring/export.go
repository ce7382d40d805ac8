package scoring

import (
	"bytes"
	"context"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/corescope/corescope/app/internal/look"
	"github.com/corescope/corescope/app/internal/picker"
	"github.com/corescope/corescope/app/internal/story"
	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/report"
)

// exporter is the button that saves a tool's results.
type exporter struct {
	*look.Button
	report report.Report
}

func newExporter(d *desk, name string) *exporter {
	e, saving := &exporter{}, d.newJob()
	item := func(label string, format report.Format, matches bool) *fyne.MenuItem {
		results, extension := e.report, string(format)
		results.Matches = matches
		request := picker.Request{Kind: picker.Save, Title: "Export the results", Name: name + "." + extension, Type: strings.ToUpper(extension), Extensions: []string{extension}}
		return fyne.NewMenuItem(label+" as "+request.Type+"…", d.asking(request, func(path string) {
			saving.Start(func(context.Context, arena.Progress) (func(), error) {
				var text bytes.Buffer
				if err := results.Write(&text, format); err != nil {
					return nil, err
				}
				if err := files.WriteAtomically(path, text.Bytes()); err != nil {
					return nil, err
				}
				return func() { d.Notice.Info("Saved " + story.FileName(path)) }, nil
			})
		}))
	}
	e.Button = look.NewButton("Export", look.Outline, func() {
		look.ShowMenu(e.Button, fyne.NewPos(0, e.Size().Height+2),
			item("Standings", report.CSV, false), item("Standings", report.JSON, false),
			item("Every match", report.CSV, true), item("Every match", report.JSON, true))
	})
	e.Disable()
	return e
}

func (e *exporter) offer(results report.Report) {
	e.report = results
	e.Enable()
}
