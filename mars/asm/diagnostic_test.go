package asm_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/redcode"
)

// Each section of the file is a source, with every diagnostic underlined below its line.
// A section's name may start with a preset, as in "88: ".
func TestDiagnostics(t *testing.T) {
	sections := txtar.Parse([]byte(readFile(t, "testdata/diagnostics.txtar"))).Files
	if len(sections) == 0 {
		t.Fatal("there are no sources")
	}
	for _, section := range sections {
		t.Run(section.Name, func(t *testing.T) {
			rules := redcode.Standard()
			if preset, _, named := strings.Cut(section.Name, ": "); named {
				var err error
				if rules, err = redcode.PresetRules(preset); err != nil {
					t.Fatal(err)
				}
			}
			var source string
			for line := range strings.Lines(string(section.Data)) {
				if !strings.HasPrefix(strings.TrimSpace(line), "^") {
					source += line
				}
			}
			program := asm.Assemble(source, asm.DefaultOptions(rules))
			if diff := cmp.Diff(string(section.Data), underline(source, program.Diagnostics)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

func underline(source string, diagnostics []asm.Diagnostic) string {
	lines := strings.SplitAfter(source, "\n")
	for _, d := range diagnostics {
		lines[d.Line-1] += fmt.Sprintf("%*s %s: %s\n", d.EndColumn-1, strings.Repeat("^", d.EndColumn-d.Column), d.Severity, d.Message)
	}
	return strings.Join(lines, "")
}

func TestMessagesCarryNoEscapes(t *testing.T) {
	program := assemble(";name \x1b[2J\n;name " + strings.Repeat("é", 500) + "\ndat \x1b\ndat 1\x00, 2\ndat \xe9")
	if len(program.Diagnostics) != 4 {
		t.Fatalf("got\n%s", messages(program))
	}
	for _, d := range program.Diagnostics {
		if line := d.Format("\x1b[31m.red"); line != redcode.Printable(line) || len(line) > 200 {
			t.Errorf("got %q", line)
		}
	}
}
