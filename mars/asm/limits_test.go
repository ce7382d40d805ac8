package asm_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/redcode"
)

// chain defines e0 as 1, and each further EQU up to eN by a format of the one before.
func chain(n int, format string) string {
	text := "e0 equ 1\n"
	for i := range n {
		text += fmt.Sprintf("e%d equ %s\n", i+1, strings.ReplaceAll(format, "%", fmt.Sprint("e", i)))
	}
	return text
}

// Each source is accepted at the limit, and refused one step beyond it.
func TestLimits(t *testing.T) {
	for _, test := range []struct {
		source  func(n int) string
		limit   int
		message string
	}{
		{func(n int) string { return ";" + strings.Repeat("x", n-1) }, 4 << 20, "larger than the limit of 4 MiB"},
		{func(n int) string { return fmt.Sprintf("for %d\nrof", n) }, 1_000_000, "limit of 1,000,000 lines"},
		{func(n int) string { return fmt.Sprintf("for %d\n;%s\nrof", n, strings.Repeat("x", 1<<20)) }, 16, "limit of 16 MiB"},
		{func(n int) string { return strings.Repeat("for 1\n", n) + strings.Repeat("rof\n", n) }, 100, "nested deeper than the limit of 100"},
		{func(n int) string { return chain(n-1, "%") + fmt.Sprint("dat e", n-1) }, 100, "nested deeper than the limit of 100"},
		{func(n int) string { return chain(n, "%"+strings.Repeat(" ", 1000)+"+%") + fmt.Sprint("dat e", n) }, 14, "limit of 16 MiB"},
		{func(n int) string { return "dat " + strings.Repeat("(", n) + "1" + strings.Repeat(")", n) }, 1000, "limit of 1000"},
		{func(n int) string { return ";assert " + strings.Repeat("-", n) + "1" }, 1000, "limit of 1000"},
		{func(n int) string { return fmt.Sprintf("for %d\ndat 0\nrof", n) }, 10_000, "more than 10000 instructions"},
	} {
		rules := redcode.Standard()
		rules.Length = redcode.MaxLength
		if err := asm.Assemble(test.source(test.limit), asm.DefaultOptions(rules)).Err(); err != nil {
			t.Errorf("%.30q: at the limit: %v", test.source(2), err)
		}
		if err := asm.Assemble(test.source(test.limit+1), asm.DefaultOptions(rules)).Err(); err == nil || !strings.Contains(err.Error(), test.message) {
			t.Errorf("%.30q: got %v, want %q", test.source(2), err, test.message)
		}
	}
}

func TestRunawaysAreRefused(t *testing.T) {
	for source, message := range map[string]string{
		"for 9223372036854775807\nrof":                                     "1,000,000 lines",
		strings.Repeat("for 9999\n", 5) + strings.Repeat("rof\n", 5):       "1,000,000 lines",
		strings.Replace(chain(60, "%\n equ %"), "equ 1", "equ", 1) + "e60": "1,000,000 lines",
		chain(60, "%+%") + "dat e60":                                       "16 MiB",
		chain(60, "%+%") + ";assert e60":                                   "16 MiB",
		"i for 9999999\n" + strings.Repeat("a", 5000) + "&i\nrof":          "16 MiB",
		"aa equ bb\nbb equ aa\ndat aa":                                     "in terms of itself",
		"aa equ aa+aa\ndat aa":                                             "in terms of itself",
		"aa equ dat 0\n equ aa\naa":                                        "in terms of itself",
		strings.Repeat("?\n", 100_000):                                     "after 500 errors",
	} {
		if program := assemble(source); program.Warrior != nil || !strings.Contains(messages(program), message) {
			t.Errorf("%.40q: got %v, want %q", source, program.Err(), message)
		}
	}
}

func TestAnUnusedRunawayIsHarmless(t *testing.T) {
	if program := assemble(chain(60, "%+%") + "dat e3"); code(program) != "DAT.F #0, $8" {
		t.Errorf("got %q\n%s", code(program), messages(program))
	}
}

func TestWarningsNeverStopAssembly(t *testing.T) {
	program := assemble(strings.Repeat("same dat 1\n", 2000) + "dat 2")
	if code(program) != "DAT.F #0, $1; DAT.F #0, $2" || len(program.Diagnostics) != 501 {
		t.Errorf("got %q and %d diagnostics", code(program), len(program.Diagnostics))
	}
}
