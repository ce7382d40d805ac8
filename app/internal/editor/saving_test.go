package editor

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/corescope/corescope/mars/files"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestSaveKeepsLineEndsAndLatin1Bytes(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		d := newDesk(t)
		old := ";author Ren\xe9" + end + "mov 0, 1" + end
		d.open("a.red", old)
		d.see("é")
		d.typeText("; a\n")
		d.wantModified(true)
		d.Save()
		d.wantFile("a.red", "; a"+end+old)
		d.wantModified(false)
		d.wantEvents("saved a.red as a.red")
	}
}

func TestUTF8InALatin1FileAsksFirst(t *testing.T) {
	for answer, want := range map[string]string{"Cancel": ";\xe9", "Keep Latin-1": ";\xfc;\xe9", "Convert to UTF-8": ";ü;é"} {
		d := newDesk(t)
		d.open("a.red", ";\xe9")
		d.typeText(";ü")
		d.Save()
		d.answer(answer)
		d.wantFile("a.red", want)
		d.wantModified(answer == "Cancel")
	}
}

func TestTwoQuickSavesDoNotConflict(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", "")
	for _, text := range []string{"a", "b"} {
		d.typeText(text)
		d.Save()
	}
	d.typeText("c")
	d.wantFile("a.red", "ab")
	d.wantModified(true)
}

func TestALibraryWarriorIsSavedAsACopy(t *testing.T) {
	d := newDesk(t)
	source, err := files.Read("lib:flint")
	must(t, err)
	d.Open(source)
	d.Save()
	d.wantEvents("ask flint.red")

	d.put("mine.red", "older")
	d.savePath = d.path("mine")
	d.Save()
	d.see("mine.red already exists")
	d.answer("Replace")
	d.wantFile("mine.red", source.Text)
	d.wantEvents("ask flint.red", "saved lib:flint as mine.red")
	if got := d.Paths(); !slices.Equal(got, []string{d.path("mine.red")}) {
		t.Errorf("the tabs are %q", got)
	}
}

func TestSaveAsOntoAnotherTab(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", "a")
	d.typeText("x")
	d.open("b.red", "b")
	d.savePath = d.path("a.red")
	d.SaveAs()
	d.see("unsaved changes in another tab")
	d.answer("Cancel")
	d.ReplaceText(d.path("a.red"), "a")
	d.SaveAs()
	d.wantFile("a.red", "b")
	d.wantEvents("ask b.red", "ask b.red", "closed a.red", "saved b.red as a.red")
}

func TestAFailedSaveSaysWhyAndKeepsTheTab(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", dwarf)
	must(t, os.Chmod(d.path("a.red"), 0o444))
	d.typeText(";")
	d.CloseTab()
	d.answer("Save")
	d.see("read-only")
	d.wantText(";" + dwarf)
	d.savePath = d.path("b.red")
	d.answer("Save As…")
	d.wantFile("b.red", ";"+dwarf)
	d.wantEvents("ask a.red", "saved a.red as b.red", "closed b.red")
}

func TestClosingAsks(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", dwarf)
	d.typeText(";")
	d.CloseTab()
	d.CloseTab()
	d.Undo()
	d.press(fyne.KeyEscape)
	d.wantText(";" + dwarf)
	d.CloseTab()
	d.answer("Don't Save")
	d.wantFile("a.red", dwarf)
	d.wantEvents("closed a.red")
}

func TestQuitWaitsForEverySave(t *testing.T) {
	d := newDesk(t)
	quits := 0
	d.open("a.red", "")
	d.typeText("a")
	d.ReplaceText(d.NewDocument(), "b")
	d.ConfirmQuit(func() { quits++ })
	d.answer("Save All")
	d.wantFile("a.red", "a")
	if quits != 0 {
		t.Fatal("quit though the second save was cancelled")
	}
	d.savePath = d.path("b.red")
	d.ConfirmQuit(func() { quits++ })
	d.press(fyne.KeyReturn)
	d.wantFile("b.red", "b")
	if quits != 1 {
		t.Errorf("quit %d times", quits)
	}
}

func TestAnOutsideChangeReloads(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", "one")
	d.put("a.red", "two")
	d.see("two", "Reloaded")
	must(t, os.WriteFile(d.path("a.red"), []byte("three"), 0o600))
	d.see("three")
	d.wantModified(false)
	if last := d.edits[len(d.edits)-1]; last != "three" {
		t.Errorf("the host last heard %q", last)
	}
	must(t, os.Remove(d.path("a.red")))
	d.see("no longer on disk")
	d.wantModified(true)
	d.Save()
	d.wantFile("a.red", "three")
}

func TestAChangeBehindALinkReloads(t *testing.T) {
	d := newDesk(t)
	target := filepath.Join(t.TempDir(), "target.red")
	if err := os.Symlink(target, d.path("link.red")); err != nil {
		t.Skip(err)
	}
	d.open("link.red", "one")
	must(t, files.Save(target, "two"))
	d.see("two")
}

func TestChangesOnBothSidesAsk(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", "")
	d.typeText("mine")
	d.put("a.red", "theirs")
	d.see("changed on disk")
	d.press(fyne.KeyReturn, fyne.KeySpace) // still typing
	d.answer("Reload")
	d.wantText("theirs")
	d.Undo()
	d.put("a.red", "theirs again")
	d.answer("Keep Mine")
	d.Save()
	d.wantFile("a.red", "mine")
}

func TestSaveNoticesAChangeThatTheWatcherMissed(t *testing.T) {
	d := newDesk(t)
	d.open("a.red", "")
	must(t, d.watcher.Watch(nil))
	d.typeText("mine")
	d.put("a.red", "theirs")
	d.Save()
	d.wantFile("a.red", "theirs")
	d.answer("Replace")
	d.wantFile("a.red", "mine")
}

func (d *desk) recovered() (paths []string) {
	d.Recover(func(found []string) { paths = found })
	d.settle()
	return paths
}

func TestUnsavedTextIsRecovered(t *testing.T) {
	first := newDesk(t)
	first.open("a.red", "saved")
	first.typeText("un")
	first.ReplaceText(first.NewDocument(), "new \xe9")
	first.until("a recovery file", func() bool {
		found, _ := filepath.Glob(first.path("recovery/*.json"))
		return len(found) == 1
	})
	if got := deskIn(t, first.dir).recovered(); got != nil {
		t.Fatalf("took %q from a running program", got)
	}
	first.Shutdown()

	second := deskIn(t, first.dir)
	second.NewDocument()
	second.Open(files.Source{Path: first.path("a.red"), Text: "saved"})
	if got := second.recovered(); !slices.Equal(got, []string{first.path("a.red"), "untitled:2"}) {
		t.Fatalf("recovered %q", got)
	}
	second.see("Recovered")
	if want := []string{"unsaved", "new \xe9"}; !slices.Equal(second.edits, want) {
		t.Errorf("the host heard %q, want %q", second.edits, want)
	}
	second.Undo()
	second.wantText("saved")
	second.ConfirmQuit(second.Shutdown)
	second.host.Window.Canvas().FocusNext()
	second.host.Window.Canvas().FocusNext()
	second.press(fyne.KeyReturn) // Don't Save
	if got := deskIn(t, first.dir).recovered(); got != nil || !second.stopped.Load() {
		t.Errorf("recovered %q, which was given up", got)
	}
}

func TestRecoveryAsksIfTheFileHasChangedSince(t *testing.T) {
	first := newDesk(t)
	first.open("a.red", "")
	first.typeText("mine")
	first.Shutdown()
	second := deskIn(t, first.dir)
	second.open("a.red", "theirs")
	second.recovered()
	second.answer("Keep Mine")
	second.wantText("mine")
	second.wantFile("a.red", "theirs")
}
