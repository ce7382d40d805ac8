package docs_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/debug"
	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/redcode"
)

func TestTheTutorialHappensAsItSays(t *testing.T) {
	content, err := os.ReadFile("tutorial.md")
	if err != nil {
		t.Fatal(err)
	}
	page, options := string(content), asm.DefaultOptions(redcode.Standard())
	pebble, err := files.Load("lib:pebble", options)
	if err != nil {
		t.Fatal(err)
	}
	match := mars.Match{Rules: options.Rules, Rounds: 10}
	if _, err := fmt.Sscanf(page[strings.Index(page, "--seed"):], "--seed %d", &match.Placing.Seed); err != nil {
		t.Fatal(err)
	}
	source := fenced.FindAllStringSubmatch(page, -1)[1][2]
	change := func(from, to string) {
		source = strings.Replace(source, from, to, 1)
		match.Warriors = []*redcode.Warrior{pebble.Warrior, asm.Assemble(source, options).Warrior}
	}

	change("bmob", "bomb")
	machine, err := match.Open(t.Context(), 0)
	if err != nil {
		t.Fatal(err)
	}
	round := debug.New(machine, nil)
	round.SeekStep(debug.End)
	death := round.Deaths()[0]
	if cell := fmt.Sprintf("at cell %d,", death.Fatal.Address); death.Fatal.Warrior != 1 || death.Cause.Warrior != 1 || !strings.Contains(page, cell) {
		t.Errorf("warrior %d died %s by a write of warrior %d", death.Fatal.Warrior, cell, death.Cause.Warrior)
	}

	change("7", "4")
	if scores, err := match.Play(t.Context(), nil); err != nil || scores[1].Points() <= scores[0].Points() {
		t.Errorf("after the fix the scores are %v: %v", scores, err)
	}
}
