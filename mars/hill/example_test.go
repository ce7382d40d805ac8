package hill_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/hill"
	"github.com/corescope/corescope/mars/redcode"
)

func Example() {
	ctx := context.Background()
	folder, _ := os.MkdirTemp("", "hill")
	defer func() { _ = os.RemoveAll(folder) }()
	path := filepath.Join(folder, "club.hill")

	rules, _ := redcode.PresetRules("nano")
	if err := hill.Create(ctx, path, hill.Settings{Terms: arena.ExactTerms(rules, 1), Size: 1}); err != nil {
		log.Fatal(err)
	}
	h, err := hill.Open(ctx, path)
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = h.Close() }()
	for _, text := range []string{";name Duck\njmp 0", ";name Dwarf\nadd #4, 3\nmov 2, @2\njmp -2"} {
		verdict, err := h.Challenge(ctx, arena.Local{}, files.Source{Path: "entry.red", Text: text}, nil)
		if err != nil {
			log.Fatal(err)
		}
		for _, gone := range verdict.Gone {
			fmt.Println(gone.Name, "is", gone.Fate, "by", verdict.Challenger.Name)
		}
	}
	// Output: Duck is pushed off by Dwarf
}
