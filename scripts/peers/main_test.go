package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/corescope/corescope/mars/pmars"
)

// TestMain lets the test binary stand in for the simulators. Without -l, as exhaust is called,
// it gives a wrong result.
func TestMain(m *testing.M) {
	switch {
	case len(os.Args) > 1 && os.Args[1] == "-l":
		os.Exit(pmars.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
	case len(os.Args) > 1 && os.Args[1] == "-b":
		fmt.Println("0 0\n0 0")
	default:
		m.Run()
	}
}

// smallBenchmark has one short match for each hill, and the test binary as every program.
func smallBenchmark(t *testing.T, peers ...string) (benchmark, *strings.Builder) {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	notes := new(strings.Builder)
	b := benchmark{corpus: t.TempDir(), matches: 1, repeats: 1, ours: []program{{path: self}}, notes: notes}
	for _, peer := range peers {
		b.peers = append(b.peers, program{self, peer})
	}
	for _, h := range hills {
		h.rounds = 2
		b.hills = append(b.hills, h)
		folder := filepath.Join(b.corpus, h.preset)
		if err := os.MkdirAll(folder, 0o700); err != nil {
			t.Fatal(err)
		}
		for w := range h.warriors {
			if err := os.WriteFile(filepath.Join(folder, fmt.Sprint(w, ".red")), []byte("jmp 0"), 0o600); err != nil {
				t.Fatal(err)
			}
		}
	}
	return b, notes
}

func TestEachHillHasARowForEachProgramThatPlaysIt(t *testing.T) {
	b, notes := smallBenchmark(t, pmars092, pmars094)
	var table strings.Builder
	if err := b.run(&table); err != nil || notes.Len() > 0 {
		t.Fatalf("error %v, and the notes:\n%s", err, notes)
	}
	for name, rows := range map[string]int{"94nop": 2, "nano": 2, "melee": 3, "limits": 2} {
		if strings.Count(table.String(), "\n"+name) != rows {
			t.Errorf("%s lacks its %d rows:\n%s", name, rows, &table)
		}
	}
}

func TestAPeerThatDisagreesOrIsAbsentIsNoted(t *testing.T) {
	b, notes := smallBenchmark(t, exhaust, pmars092)
	b.repeats = 2
	if err := b.run(io.Discard); err != nil {
		t.Fatal(err)
	}
	if strings.Count(notes.String(), `gives "0 0 0 0"`) != 4 || !strings.Contains(notes.String(), "limits is left out: it needs -pmars094") {
		t.Errorf("the notes are:\n%s", notes)
	}
}

func TestAResultOfOursThatDiffersFailsTheRun(t *testing.T) {
	b, _ := smallBenchmark(t, exhaust)
	if err := b.run(io.Discard); err == nil || !strings.Contains(err.Error(), `gives "0 0 0 0", but`) {
		t.Errorf("a wrong result gives %v", err)
	}
}

func TestTooFewWarriorsAndUnknownHillsAreRefused(t *testing.T) {
	b, _ := smallBenchmark(t, pmars092)
	b.matches = 6
	if err := b.run(io.Discard); err == nil || !strings.Contains(err.Error(), "too few") {
		t.Errorf("a small corpus gives %v", err)
	}
	if _, err := hillsNamed("tiny,huge"); err == nil || !strings.Contains(err.Error(), `"huge"`) {
		t.Errorf("an unknown hill gives %v", err)
	}
}
