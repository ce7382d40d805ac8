package asm_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/redcode"
	"github.com/corescope/corescope/mars/sharedtest"
)

// listing is what pMARS gave for one file.
type listing struct {
	File, Flags  string
	Name, Author *string
	Start        *int
	Code         []string
	Rejected     bool
}

func (l listing) options(t testing.TB) asm.Options {
	t.Helper()
	rules := redcode.Standard()
	rules.Distance, rules.PSpace = 0, 0
	settings := map[string]*int{
		"-s": &rules.CoreSize, "-c": &rules.Cycles, "-p": &rules.Processes,
		"-l": &rules.Length, "-d": &rules.Distance, "-S": &rules.PSpace,
	}
	for flags := strings.Fields(l.Flags); len(flags) > 0; flags = flags[1:] {
		if flags[0] == "-8" {
			rules.Dialect = redcode.ICWS88
			continue
		}
		value, err := strconv.Atoi(flags[1])
		if err != nil || settings[flags[0]] == nil {
			t.Fatalf("%s: cannot read the flags %q", l.File, l.Flags)
		}
		*settings[flags[0]], flags = value, flags[1:]
	}
	if rules.Distance == 0 {
		rules.Distance = rules.Length
	}
	if rules.PSpace == 0 {
		rules.PSpace = redcode.DefaultPSpace(rules.CoreSize)
	}
	return asm.Options{Rules: rules, Rounds: 0, Warriors: 1}
}

func (l listing) check(t *testing.T, path string) {
	t.Helper()
	options := l.options(t)
	program := asm.Assemble(readFile(t, path), options)
	w := program.Warrior
	if l.Rejected != (w == nil) {
		t.Errorf("%s: rejected should be %v, and the error is %v", l.File, l.Rejected, program.Err())
	}
	if l.Rejected || w == nil {
		return
	}
	code := []string{}
	for _, in := range w.Code {
		row := in.Format(options.Rules.CoreSize)
		if options.Rules.Dialect == redcode.ICWS88 {
			row = strings.Replace(row, "."+in.Modifier.String(), "", 1)
		}
		code = append(code, row)
	}
	got := listing{File: l.File, Flags: l.Flags, Code: code}
	if l.Name != nil {
		got.Name, got.Author = &w.Name, &w.Author
	}
	if w.Start >= 0 && w.Start < len(code) {
		got.Start = &w.Start
	}
	if diff := cmp.Diff(l, got); diff != "" {
		t.Errorf("%s (-pMARS +ours):\n%s", l.File, diff)
	}
}

func TestListingsOfPMARS(t *testing.T) {
	listings := sharedtest.Records[listing](t, "conformance/listings.jsonl")
	if len(listings) < 2085 {
		t.Fatalf("only %d listings", len(listings))
	}
	for _, l := range listings {
		l.check(t, sharedtest.Path(t, l.File))
	}
}

// The listings in cases.jsonl were recorded from pMARS 0.9.2.
func TestCasesOfPMARS(t *testing.T) {
	records, err := os.ReadFile("testdata/cases.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	checked := map[string]bool{}
	for record := range strings.Lines(string(records)) {
		var l listing
		if err := json.Unmarshal([]byte(record), &l); err != nil {
			t.Fatal(err)
		}
		path := filepath.Join("testdata", l.File)
		l.check(t, path)
		checked[path] = true
	}
	for _, path := range testFiles(t, "cases/*.red", "cases/*/*.red") {
		if !checked[path] {
			t.Errorf("%s has no recorded listing", path)
		}
	}
}

func TestWherePMARSIsWrong(t *testing.T) {
	answers := map[string]struct{ code, problem string }{
		"assert-after-equ-is-skipped":            {"", "2:9: error: the warrior is written for other rules"},
		"backslash-continues-a-comment":          {"DAT.F $1, $1; DAT.F $2, $2; DAT.F $3, $3", ""},
		"bare-cr-drops-rest-of-line":             {"DAT.F $1, $1; DAT.F $2, $2", ""},
		"counter-glued-to-opcode-reads-zero":     {"DAT.F #1, $1; DAT.F #2, $2", ""},
		"crash-very-long-number":                 {"", "does not fit in 64 bits"},
		"eight-labels-refused":                   {"DAT.F $0, $0", ""},
		"for-count-wraps-at-65536":               {"", "2:1: error: the warrior has more than 10000 instructions"},
		"for-zero-prose-swallows-file":           {"DAT.F $1, $1", `3:8: warning: even in a skipped block, the word "for"`},
		"garbage-multi-line-equ-in-operand":      {"", `3:5: error: "two" is an EQU of several lines`},
		"hang-backslash-on-last-line":            {"MOV.I $0, $1", ""},
		"hang-folding-huge-value":                {"DAT.F $0, $-193", ""},
		"long-comment-spills-into-code":          {"DAT.F $1, $1", ""},
		"minus-product-takes-the-rest":           {"DAT.F $-1, $3; DAT.F $91, $98; DAT.F $8, $5", ""},
		"nine-warnings-abort":                    {"DAT.F $0, $0", "10:1: warning: the label"},
		"no-blank-after-opcode-picks-up-garbage": {"JMP.B $1, $0; DAT.F #0, #3456; DAT.F #0, #7", ""},
		"pin-zero-shares-with-no-pin":            {"STP.AB #5, #3; JMP.B $0, $0", ""},
		"registers-w-and-s-start-nonzero":        {"DAT.F $0, $0", "read as a register"},
		"single-equals-in-assert-undefined":      {"MOV.I $0, $1", "1:17: warning: a single = is read as =="},
		"spaced-digits-merge":                    {"", "1:7: error: a comma is missing"},
		"valid-equality-rejected":                {"DAT.F $0, $1", ""},
	}
	paths := testFiles(t, "pmars-bugs/*.red")
	if len(paths) != len(answers) {
		t.Fatalf("%d files, and %d answers", len(paths), len(answers))
	}
	for _, path := range paths {
		want, known := answers[strings.TrimSuffix(filepath.Base(path), ".red")]
		program := assemble(readFile(t, path))
		if !known || code(program) != want.code || !strings.Contains(messages(program), want.problem) {
			t.Errorf("%s: got %q with\n%s\nwant %+v", path, code(program), messages(program), want)
		}
	}
}
