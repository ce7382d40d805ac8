package files_test

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/redcode"
)

func TestFormattedWarriorsAssembleBack(t *testing.T) {
	sources := append(files.Library(),
		files.Source{Path: "'88", Text: "dat #1\ntop slt #2, <-1\njmp top\nend top"},
		files.Source{Path: "least PIN", Text: fmt.Sprintf("pin %d-1\norg -1\ndat 4000, 4001", int64(math.MinInt64+1))})
	for _, source := range sources {
		fitting := asm.FittingPresets(source.Text, standard())
		if len(fitting) == 0 {
			t.Errorf("%s fits no rules", source.Path)
		}
		for _, preset := range fitting {
			options := asm.DefaultOptions(preset.Rules)
			want := asm.Assemble(source.Text, options).Warrior
			if got := asm.Assemble(files.Format(want, preset.Rules), options); !reflect.DeepEqual(got.Warrior, want) {
				t.Errorf("%s under %s: got %+v, %v; want %+v", source.Path, preset.Name, got.Warrior, got.Err(), want)
			}
		}
	}
}

func TestNamesAndCommentsCannotAddCode(t *testing.T) {
	hostile := "x\ndat 9\r;assert 0\n;redcode\x1a" + strings.Repeat("é", 300) + `\`
	w := &redcode.Warrior{Name: hostile, Author: `back\`, Code: []redcode.Instruction{{Op: redcode.JMP}}}
	text := files.Format(w, redcode.Standard(), hostile)
	if got := asm.Assemble(text, standard()); len(got.Diagnostics) > 0 || !slices.Equal(got.Warrior.Code, w.Code) {
		t.Errorf("got %+v from\n%s", got, text)
	}
	for line := range strings.SplitSeq(text, "\n") {
		if len(line) > 255 || strings.HasSuffix(line, `\`) {
			t.Errorf("pMARS would misread %q", line)
		}
	}
}

func ExampleFormat() {
	imp := asm.Assemble(";name Imp\n;author Corescope\nmov 0, 1", standard()).Warrior
	fmt.Print(files.Format(imp, redcode.Standard(), "Walks through the core."))
	// Output:
	// ;redcode-94
	// ;name Imp
	// ;author Corescope
	// ;strategy Walks through the core.
	// ;assert CORESIZE==8000
	//
	//         ORG    0
	//         MOV.I  $0, $1
	//         END
}
