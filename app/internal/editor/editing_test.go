package editor

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/redcode"
)

func TestAMistakeShowsAndGoesWhenFixed(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", dwarf)
	d.see("No problems", "4 of 100 instructions", "ADD.AB #4, $-1", "= 4")
	d.Reveal(d.Current(), 5)
	d.press(fyne.KeyEnd)
	d.typeText("\nmvo 0, 1")
	d.see("1 error", "did you mean MOV")
	if got := d.current.Problems[5]; len(got) != 1 || got[0].From != 8 || got[0].To != 11 {
		t.Fatalf("underlined %+v, want the opcode", got)
	}
	d.NextProblem()
	d.typeText("mov")
	d.see("No problems", "5 of 100", "MOV.I $0, $1")
	d.wantText(strings.Replace(dwarf, "        jmp", "        mov 0, 1\n        jmp", 1))
	if last := d.edits[len(d.edits)-1]; last != d.current.text() {
		t.Errorf("the host last heard %q", last)
	}
}

func TestNewRulesAssembleAgain(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", strings.Repeat("dat 0, 0\n", 6))
	nano, _ := redcode.PresetRules("nano")
	d.SetOptions(asm.DefaultOptions(nano))
	d.see("6 of 5", "1 error")
}

func TestTheTemplateAssemblesUnderEveryPreset(t *testing.T) {
	for _, preset := range redcode.Presets() {
		if got := asm.Assemble(template, asm.DefaultOptions(preset.Rules)).Diagnostics; len(got) > 0 {
			t.Errorf("%s: %v", preset.Name, got)
		}
	}
}

func TestCompletion(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", "target dat 0, 0\n")
	d.Reveal(d.Current(), 2)
	d.typeText(" dj")
	d.see("decrement, jump if not zero")
	d.press(fyne.KeyTab)
	d.typeText(".")
	d.press(fyne.KeyDown, fyne.KeyReturn)
	d.typeText(" t")
	d.Complete()
	d.typeText("\n, ta\n")
	d.wantText("target dat 0, 0\n djn.ab target, ta\n ")
}

func TestHoverExplains(t *testing.T) {
	for _, c := range []struct {
		line, column int
		want         string
	}{
		{4, 9, "Adds A to B"}, {4, 9, "assembles to ADD.AB #4, $-1"}, {4, 18, "step = 4"}, {4, 24, "bomb = -1 from here"},
		{5, 22, "B-indirect"}, {8, 9, "CORESIZE = 8000"},
	} {
		d := newDesk(t)
		d.open("a.red", dwarf+"x equ   CORESIZE\n")
		d.view.MouseMoved(d.pointAt(c.line, c.column))
		d.see(c.want)
	}
}

// pointAt is the pointer on a column, counted from 0, of a short text that has not been scrolled.
func (d *desk) pointAt(line, column int) *desktop.MouseEvent {
	width := fyne.MeasureText(strings.Repeat("0", 16), d.FontSize(), fyne.TextStyle{Monospace: true}).Width / 16
	at := fyne.NewPos((float32(column)+6.2)*width, float32(line)*21-4)
	return &desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: at}, Button: desktop.MouseButtonPrimary}
}

func TestMouse(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", "; 中文 e\u0301 word here\n\tdat 0, 0\n")
	selected := func(want string) {
		t.Helper()
		if got := d.current.Buffer.Selected(); got != want {
			t.Errorf("selected %q, want %q", got, want)
		}
	}
	d.view.MouseDown(d.pointAt(1, 4))
	d.view.Dragged(&fyne.DragEvent{PointEvent: d.pointAt(2, 11).PointEvent})
	d.view.DragEnd()
	selected("文 e\u0301 word here\n\tdat")
	d.view.MouseDown(d.pointAt(1, 10))
	d.view.MouseDown(d.pointAt(1, 10))
	selected("word")
	d.view.MouseDown(d.pointAt(2, -5))
	d.wantEvents("toggle 2")
}

func TestGoToDefinitionWaitsForAssembly(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", dwarf)
	d.typeText("\n\n")
	d.caretBefore("tep, bomb")
	d.GoToDefinition()
	d.settle()
	if line, word := d.CaretLine(), d.current.Buffer.Selected(); line != 4 || word != "step" {
		t.Errorf("went to %q on line %d", word, line)
	}
}

func TestExpansion(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", "pair equ spl 1\n     equ jmp 2\n pair\ni for 3\n dat i, 7\n rof\n;assert 1")
	d.see("SPL.B $1, $0 +1 more")
	d.Reveal(d.Current(), 3)
	d.ShowExpansion()
	d.see("Line 3 makes 2 instructions", "+1 JMP.B $2, $0")
	d.press(fyne.KeyDown, fyne.KeyDown, fyne.KeyDown)
	d.see("Lines 4 to 6 make 3 instructions", "+4 DAT.F $3, $7")
	d.press(fyne.KeyEscape, fyne.KeyEscape, fyne.KeyF5)
	d.see("No problems")
	d.wantEvents("key Escape", "key F5")
}

func TestFindReplaceAndGoToLine(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", dwarf)
	d.Replace()
	d.typeText("BOMB\n")
	d.see("2 of 4")
	d.host.Window.Canvas().Focus(d.finder.replacement)
	d.typeText("bombs\n")
	d.wantText(strings.Replace(dwarf, "step, bomb", "step, bombs", 1))
	d.see("3 of 4")
	d.finder.replaceAll()
	d.see("Replaced 4 matches")
	d.finder.toggleCase()
	d.see("None")
	d.SelectAll()
	d.Cut()
	if d.finder.query.Text != "" {
		t.Error("Cut did not reach the find bar")
	}
	d.press(fyne.KeyEscape)
	d.Undo()
	d.Undo()
	d.wantText(dwarf)

	for _, c := range []struct {
		typed string
		want  int
	}{{"5", 5}, {"999", 8}, {"-1", 1}, {"x", 1}} {
		d.GoToLine()
		d.typeText(c.typed + "\n")
		if got := d.CaretLine(); got != c.want {
			t.Errorf("%s led to line %d, want %d", c.typed, got, c.want)
		}
	}
}

func TestClipboardCommentsAndColumns(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", "a mov 0, 1 ; go\r\n jmp a\r\n")
	d.Cut()
	d.press(fyne.KeyDown)
	d.Paste()
	d.AlignColumns()
	const aligned = "        jmp     a\r\na       mov     0, 1  ; go\r\n"
	d.wantText(aligned)
	d.SelectAll()
	d.ToggleComment()
	d.wantText(";         jmp     a\r\n; a       mov     0, 1  ; go\r\n")
	d.Undo()
	d.Redo()
	d.ToggleComment()
	d.wantText(aligned)
}

func TestBreakpointsFollowTheirLines(t *testing.T) {
	d := newDesk(t)
	d.SetBreakpoints(d.path("a.red"), []int{3, 5})
	d.open("a.red", dwarf)
	d.Reveal(d.Current(), 4)
	d.typeText("; note\n")
	d.wantEvents("moved [3 6]")
	d.Reveal(d.Current(), 3)
	d.Cut()
	d.wantEvents("moved [5]")
}

func TestOnlyRevealScrollsOrSwitches(t *testing.T) {
	d := newDesk(t)
	var long strings.Builder
	for line := 1; line <= 2000; line++ {
		fmt.Fprintf(&long, "; line%d.\n", line)
	}
	d.open("long.red", long.String())
	d.SetRunning(d.Current(), 1500)
	if shown := d.shown(); !strings.Contains(shown, "line1.") || strings.Count(shown, "; line") > 20 {
		t.Errorf("the view shows %q", shown)
	}
	d.open("a.red", dwarf)
	d.SetRunning(d.path("long.red"), 1501)
	d.wantText(dwarf)
	d.Reveal(d.path("long.red"), 1501)
	d.see("line1501.")
	if d.current.Running != 1500 {
		t.Errorf("the highlight is at index %d", d.current.Running)
	}
}

func TestTabsThatDoNotFit(t *testing.T) {
	d := newDesk(t)
	library := files.Library()
	for _, source := range library {
		d.Open(source)
	}
	if d.Focused() {
		t.Error("Open took the keyboard")
	}
	d.see(d.current.title() + " +")
	d.NextTab()
	if d.Current() != library[0].Path {
		t.Errorf("after the last tab came %s", d.Current())
	}
	d.see(d.current.title())
}

func TestCommandsWithNoDocumentDoNothing(t *testing.T) {
	d := newDesk(t)
	d.NewDocument()
	d.Replace()
	d.CloseTab()
	for _, command := range []func(){
		d.Save, d.SaveAs, d.CloseTab, d.NextTab, d.Focus, d.Undo, d.Redo, d.Cut, d.Copy, d.Paste, d.SelectAll,
		d.Find, d.FindNext, d.Replace, d.GoToLine, d.GoToDefinition, d.Complete, d.ToggleComment,
		d.AlignColumns, d.ShowExpansion, d.NextProblem,
	} {
		command()
	}
	d.wantEvents("closed untitled:1")
	if got := d.shown(); !strings.HasPrefix(got, "No warrior is open") || d.Focused() {
		t.Errorf("the panel shows %q, and Focused is %v", got, d.Focused())
	}
}
