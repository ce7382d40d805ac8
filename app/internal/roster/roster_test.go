package roster

import (
	"fmt"
	"strings"
	"testing"

	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/redcode"
)

func of(texts ...string) (r Roster) {
	for i, text := range texts {
		r = r.Add(files.Source{Path: fmt.Sprintf("%c.red", 'a'+i), Text: text})
	}
	return r
}

func wantColours(t *testing.T, r Roster, want string) {
	t.Helper()
	var words []string
	for _, entry := range r.Entries {
		words = append(words, fmt.Sprintf("%c%d", entry.Path[0], entry.Slot))
	}
	if got := strings.Join(words, " "); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestColoursStayWithTheirWarriors(t *testing.T) {
	three := of("", "", "")
	two := three.Without(func(e Entry) bool { return e.Path == "a.red" })
	wantColours(t, two, "b1 c2")
	wantColours(t, two.Add(files.Source{Path: "d.red"}), "b1 c2 d0")
	wantColours(t, three.Recolored(three.Entries[0].ID, 2), "a2 b1 c0")
	wantColours(t, three.Only([]files.Source{{Path: "c.red"}, {Path: "c.red"}, {Path: "e.red"}}), "c2 c1 e0")
	wantColours(t, three, "a0 b1 c2")
}

func TestBrokenTextFightsWithTheLastThatAssembled(t *testing.T) {
	r, _ := of("jmp 0\njmp -1").Assemble(redcode.Standard(), 1)
	r, fighters := r.Changed(func(e *Entry) { e.Text = "jmp 0\njnp 0" }).Assemble(redcode.Standard(), 1)
	if len(fighters) != 1 || fighters[0].Text != "jmp 0\njmp -1" {
		t.Errorf("the fighters are %v", fighters)
	}
	if entry := r.Entries[0]; entry.Line != 2 || !strings.HasPrefix(entry.ShortProblem().Error(), "a.red:2:") {
		t.Errorf("the problem is %v", entry.Problem)
	}
}

func TestWarriorsCountsOnlyThoseThatFight(t *testing.T) {
	r := of("dat WARRIORS, ROUNDS", "jmp nowhere", "jmp 0", "jmp 0").Changed(func(e *Entry) { e.Disabled = e.Path == "d.red" })
	_, fighters := r.Assemble(redcode.Standard(), 7)
	if in := fighters[0].Warrior.Code[0]; len(fighters) != 2 || in.A != 2 || in.B != 7 {
		t.Errorf("%d fight, and the first holds %v", len(fighters), in)
	}
}

func TestAFailedAssertOffersTheRulesThatFit(t *testing.T) {
	r, fighters := of(";assert CORESIZE == 80\njmp 0").Assemble(redcode.Standard(), 1)
	if fits := r.Entries[0].Fits; len(fighters) != 0 || len(fits) != 1 || fits[0].Name != "nano" {
		t.Errorf("%d fight, and the offer is %v", len(fighters), fits)
	}
}

func TestThoseWithoutRoomSitOut(t *testing.T) {
	rules := redcode.Standard()
	rules.Distance = 4000
	r, fighters := of("jmp 0", "jmp 0", "jmp 0").Assemble(rules, 1)
	if len(fighters) != 2 || r.Entries[2].Problem == nil {
		t.Errorf("%d fight, and the third's problem is %v", len(fighters), r.Entries[2].Problem)
	}
}

func TestTitlesAreDistinctAndPrintable(t *testing.T) {
	r, _ := of(";name Imp\njmp 0", ";name Imp\njmp 0", "jmp 0", ";name \x1b[2J\njmp 0").Assemble(redcode.Standard(), 1)
	for i, want := range []string{"Imp", "Imp (2)", "c.red"} {
		if got := r.Entries[i].Title; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := r.Entries[3].Title; strings.Contains(got, "\x1b") {
		t.Errorf("got %q", got)
	}
}
