package files_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/redcode"
)

func standard() asm.Options { return asm.DefaultOptions(redcode.Standard()) }

// inFolder moves the test to a new folder with these files.
func inFolder(t *testing.T, contents map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for path, text := range contents {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func TestEveryWayOfSavingGivesTheSameWarrior(t *testing.T) {
	const clean = ";redcode\n;name Pebble\n;author Zoë\n;assert 1\nstep equ 4 ; café\ntop add #step, \\\n 3\n mov 2, @2\n jmp 0 -2\n"
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	variants := map[string]string{
		"crlf":                   crlf,
		"cr":                     strings.ReplaceAll(clean, "\n", "\r"),
		"mixed line ends":        strings.Replace(crlf, "\r\n", "\n", 3),
		"no final newline":       strings.TrimSuffix(clean, "\n"),
		"byte-order mark":        "\ufeff" + clean,
		"utf-16le":               utf16(unicode.LittleEndian),
		"utf-16be":               utf16(unicode.BigEndian),
		"latin-1 comment":        strings.Replace(clean, "é", "\xe9", 1),
		"no-break space":         strings.ReplaceAll(clean, " ", "\u00a0"),
		"latin-1 no-break space": strings.ReplaceAll(clean, " ", "\xa0"),
		"tabs":                   strings.ReplaceAll(clean, " ", "\t"),
		"ctrl-z":                 crlf + "\x1a;name Junk\r\ndat 1, ?",
		"nul padding":            clean + "\x00\x00\x00",
	}
	inFolder(t, variants)
	want := asm.Assemble(clean, standard())
	if len(want.Statements) != 3 || len(want.Diagnostics) != 1 || want.Warrior == nil {
		t.Fatalf("the clean file gives %+v", want)
	}
	for path := range variants {
		if got, err := files.Load(path, standard()); err != nil || !reflect.DeepEqual(got.Program, want) {
			t.Errorf("%s: got %+v, %v", path, got.Program, err)
		}
	}
}

func TestLoadSaysWhatIsWrong(t *testing.T) {
	inFolder(t, map[string]string{
		"huge.red":     strings.Repeat(" ", asm.MaxSourceSize+1),
		"largest.red":  ";" + strings.Repeat(" ", asm.MaxSourceSize-1),
		"tiny.red":     ";assert CORESIZE==800\ndat 0",
		"typo.red":     "dat 0\njmp nowhere",
		"unmarked.red": "d\x00a\x00t\x00 \x000\x00",
	})
	for path, want := range map[string]string{
		"huge.red":     "huge.red: the file is larger than the limit of 4 MiB",
		"tiny.red":     "(CORESIZE is 8000); rules that fit: tiny, tinylp",
		"typo.red":     `typo.red:2:5: error: "nowhere" is not defined`,
		"unmarked.red": "UTF-16 without a byte-order mark",
		".":            ".: this is a folder",
		"lib:pebbel":   "did you mean lib:pebble?",
		"lib:":         "choose from ",
	} {
		_, err := files.Load(path, standard())
		wantError(t, err, want)
	}
	if _, err := files.Load("largest.red", standard()); err != nil {
		t.Error(err)
	}
	for _, path := range []string{"absent.red", "lib:absent"} {
		if file, err := files.Load(path, standard()); file != nil || !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%s: got %v, %v", path, file, err)
		}
	}
	file, err := files.Load("typo.red", standard())
	if diagnostic, ok := errors.AsType[asm.Diagnostic](err); !ok || file.Diagnostics[0] != diagnostic {
		t.Errorf("%v does not wrap the first of %v", err, file.Diagnostics)
	}
}

func TestLibraryNamesIgnoreCaseAndExtension(t *testing.T) {
	source, err := files.Read("LIB:Pebble.red")
	if err != nil || source.Path != "lib:pebble" || !slices.Contains(files.Library(), source) {
		t.Errorf("got %+v, %v", source, err)
	}
}

func TestFind(t *testing.T) {
	inFolder(t, map[string]string{
		"hill/b.red": "dat 0", "hill/A.RC": "dat 0", "hill/old.red/c.Red": "?", "hill/notes.txt": "",
		"hill/._b.red": "", "hill/.git/d.red": "", "empty/notes.txt": "", "plain": "dat 0",
	})
	paths := []string{"plain", "absent", "hill", "empty", "lib:pebble"}
	found, err := files.Find(paths...)
	for i := range found {
		found[i] = filepath.ToSlash(found[i])
	}
	if want := []string{"plain", "hill/A.RC", "hill/b.red", "hill/old.red/c.Red", "lib:pebble"}; !slices.Equal(found, want) {
		t.Errorf("got %q, want %q", found, want)
	}
	wantError(t, err, "absent: ")
	wantError(t, err, "empty: there are no .red or .rc files")
	if loaded, skipped := files.LoadAll(paths, standard()); len(loaded) != 4 || len(skipped) != 3 {
		t.Errorf("loaded %d, and skipped %q", len(loaded), skipped)
	}
}

func ExampleSource_Assemble() {
	source := files.Source{Path: "gnat.red", Text: ";assert CORESIZE==80\nmov 0, 1"}
	_, err := source.Assemble(asm.DefaultOptions(redcode.Standard()))
	fmt.Println(err)
	// Output:
	// gnat.red:1:9: error: the warrior is written for other rules: "CORESIZE==80" is false (CORESIZE is 8000); rules that fit: nano
}

func TestAFieldHoldsOnlyWarriorsThatCanFight(t *testing.T) {
	path := filepath.Join(t.TempDir(), "blank.red")
	if err := files.Save(path, "; only a comment\n"); err != nil {
		t.Fatal(err)
	}
	if loaded, skipped := files.LoadAll([]string{path}, standard()); len(loaded) != 0 || len(skipped) != 1 {
		t.Errorf("loaded %d, and skipped %q", len(loaded), skipped)
	}
	var names []string
	for _, warrior := range files.Warriors(files.LoadLibrary(standard())) {
		names = append(names, warrior.Name)
	}
	if !slices.Contains(names, "Moth") || slices.Contains(names, "Mote") {
		t.Errorf("under the standard rules the library has %q", names)
	}
}
