package asm_test

import (
	"os"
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
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	options := l.options(t)
	program := asm.Assemble(string(text), options)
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
