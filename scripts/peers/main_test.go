package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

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

func TestPeersMustAgree(t *testing.T) {
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	b := benchmark{corpus: t.TempDir(), pairs: 1, repeats: 1, peers: []program{{self, true}}, ours: []program{{self, true}}}
	for _, h := range hills {
		folder := filepath.Join(b.corpus, h.preset)
		if err := os.CopyFS(folder, fstest.MapFS{"a.red": {Data: []byte("jmp 0")}, "b.red": {Data: []byte("dat #0")}}); err != nil {
			t.Fatal(err)
		}
	}
	var table strings.Builder
	if err := b.run(&table); err != nil || strings.Count(table.String(), "\n") != 1+2*len(hills) {
		t.Errorf("error %v, and the table:\n%s", err, &table)
	}

	var notes strings.Builder
	b.peers, b.notes = []program{{self, true}, {self, false}}, &notes
	if err := b.run(&table); err != nil || strings.Count(notes.String(), "\n") != len(hills) {
		t.Errorf("peers that disagree give error %v, and the notes:\n%s", err, &notes)
	}
	b.peers = []program{{self, false}}
	if err := b.run(&table); err == nil || !strings.Contains(err.Error(), `gives ["0" "0" "0" "0"], but`) {
		t.Errorf("a wrong result gives %v", err)
	}
	b.pairs = 2
	if err := b.run(&table); err == nil || !strings.Contains(err.Error(), "too few") {
		t.Errorf("a small corpus gives %v", err)
	}
}
