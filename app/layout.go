package app

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/corescope/corescope/app/internal/look"
	"github.com/corescope/corescope/app/internal/settings"
)

// The panels that can be hidden, as the settings name them.
const (
	warriorsPanel  = "warriors"
	resultsPanel   = "results"
	editorPanel    = "editor"
	inspectorPanel = "inspector"
)

// arrangement is where the panels are.
type arrangement struct {
	workspace fyne.CanvasObject
	panels    map[string]fyne.CanvasObject
	splits    map[string]*look.Split // by the panel whose length each sets
	stage     fyne.CanvasObject
	side      look.Pages // the editor and the inspector, or the welcome
	welcoming bool
}

func (w *window) arrange() {
	// The core paints its own ground. Each frame repaints the whole window, so nothing lies under it.
	onCanvas := func(object fyne.CanvasObject) *fyne.Container {
		return container.NewStack(look.Fill(look.Canvas, 0), object)
	}
	w.stage = look.Column(0, look.Grow(w.core), onCanvas(look.Inset(look.Column(4, w.legend, w.timeline), 0, 16, 6, 16)))
	work := onCanvas(look.Column(0, look.Inset(look.Row(0, look.Grow(w.workTabs), w.backLink), 2, 11, 0, 16), look.Grow(w.workPages.Container)))
	w.panels = map[string]fyne.CanvasObject{
		warriorsPanel: w.warriors.Object, resultsPanel: work, editorPanel: w.editor, inspectorPanel: w.inspector.Object,
	}

	middle := look.NewSplit(w.stage, work, look.Bottom, 138, 0.14)
	noticed := look.Column(0, w.notice.Object, look.Grow(middle.Object))
	w.notice.OnResized = func() {
		// The second pass has the height that wrapped text found in the first.
		noticed.Layout.Layout(noticed.Objects, noticed.Size())
		noticed.Layout.Layout(noticed.Objects, noticed.Size())
	}
	code := look.NewSplit(w.editor, w.inspector.Object, look.Bottom, 290, 0.36)
	w.side = look.NewPages(code.Object, w.newWelcome())
	right := look.NewSplit(noticed, w.side.Container, look.Right, 470, 0.4)
	left := look.NewSplit(right.Object, w.warriors.Object, look.Left, 212, 0.13)
	w.splits = map[string]*look.Split{warriorsPanel: left, resultsPanel: middle, editorPanel: right, inspectorPanel: code}
	w.workspace = look.WithTips(look.Column(0, w.toolbar.Object, look.Rule(), look.Grow(left.Object)))

	w.sizePanels()
	w.applyPanels()
	w.SetPadded(false)
	w.SetContent(w.workspace)
	w.Resize(fyne.NewSize(w.settings.Width, w.settings.Height))
}

// sizePanels gives the panels the lengths that the settings have.
func (w *window) sizePanels() {
	for name, split := range w.splits {
		split.Length = max(w.settings.Panels[name].Length, 0)
	}
}

// applyPanels shows and hides the panels as the settings say.
func (w *window) applyPanels() {
	for name, panel := range w.panels {
		look.SetVisible(panel, w.panelShown(name))
	}
	look.SetVisible(w.side.Container, w.welcoming || w.panelShown(editorPanel) || w.panelShown(inspectorPanel))
	if w.welcoming {
		w.side.Turn(1)
	} else {
		w.side.Turn(0)
	}
	look.SetVisible(w.stage, !w.coreDisplaced())
	look.SetVisible(w.backLink, w.coreDisplaced())
	for _, split := range w.splits {
		split.Arrange()
	}
	w.updateTools()
}

// notePanels brings the settings up to date with what has been dragged.
func (w *window) notePanels() {
	for name, split := range w.splits {
		w.settings.Panels[name] = settings.Panel{Hidden: !w.panelShown(name), Length: split.Length}
	}
}

func (w *window) panelShown(name string) bool { return !w.settings.Panels[name].Hidden }

func (w *window) showPanel(name string, shown bool) {
	if name == editorPanel || name == inspectorPanel {
		w.closeWelcome()
	}
	if shown == w.panelShown(name) {
		return
	}
	w.settings.Panels[name] = settings.Panel{Hidden: !shown}
	w.Canvas().Unfocus()
	w.applyPanels()
	w.actions.Update()
}

func (w *window) resetPanels() {
	clear(w.settings.Panels)
	w.sizePanels()
	w.applyPanels()
	w.actions.Update()
}

func (w *window) toggleTheme() {
	w.settings.Light = !w.settings.Light
	w.app.Settings().SetTheme(look.Theme(!w.settings.Light))
	w.colorDocuments()
	w.redraw()
	w.save()
}

// focusNextPanel moves the keyboard on. Tab cannot, since the editor types it.
func (w *window) focusNextPanel() {
	w.closeWelcome()
	var stops []fyne.Focusable
	for _, stop := range []struct {
		shown  bool
		target fyne.Focusable
	}{
		{w.panelShown(warriorsPanel), w.warriors.Search()}, {w.stage.Visible(), w.core},
		{w.panelShown(resultsPanel), w.workTabs}, {w.panelShown(inspectorPanel), w.inspector.Tabs},
	} {
		if stop.shown {
			stops = append(stops, stop.target)
		}
	}
	next := slices.Index(stops, w.Canvas().Focused()) + 1
	if next == len(stops) && w.panelShown(editorPanel) && w.editor.Current() != "" {
		w.editor.Focus()
		return
	}
	w.Canvas().Focus(stops[next%len(stops)])
}
