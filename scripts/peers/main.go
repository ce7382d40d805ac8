// Peers times mars beside other simulators, on one core, with the same load files and
// placements. It fails if a result of ours differs from pMARS's, and names the matches
// in which another peer's does. docs/performance.md has the figures.
//
//	go run ./scripts/peers -corpus FOLDER -pmars PATH -pmars094 PATH -exhaust PATH bin/mars...
//
// FOLDER holds a folder of warriors for each preset: 94nop, 88, tiny and nano.
package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/files"
	"github.com/corescope/corescope/mars/redcode"
)

// program is a simulator that takes pMARS's options.
type program struct {
	path string
	peer string // the name of its flag, or "" if it is ours
}

// name tells the two versions of pMARS apart, whose files are often named alike.
func (p program) name() string { return cmp.Or(p.peer, filepath.Base(p.path)) }

type benchmark struct {
	corpus           string
	hills            []hill
	matches, repeats int
	seed             uint64
	peers, ours      []program
	notes            io.Writer // hears where the peers disagree among themselves
}

func main() {
	b := benchmark{hills: hills, notes: os.Stderr}
	flag.StringVar(&b.corpus, "corpus", "", "the `folder` that holds 94nop, 88, tiny and nano")
	flag.Func("hills", "a `list` from 94nop,88,tiny,nano,melee,limits (default all that a peer can play)", func(list string) (err error) {
		b.hills, err = hillsNamed(list)
		return err
	})
	flag.IntVar(&b.matches, "pairs", 24, "matches for each hill")
	flag.IntVar(&b.repeats, "repeats", 1, "runs of each match, of which the fastest counts")
	flag.Uint64Var(&b.seed, "seed", 1, "picks the warriors and the placements")
	for name, title := range map[string]string{pmars092: "pMARS 0.9.2", pmars094: "pMARS 0.9.4", exhaust: "exhaust-ma"} {
		flag.Func(name, "the `path` of "+title, func(path string) error {
			b.peers = append(b.peers, program{path, name})
			return nil
		})
	}
	flag.Parse()
	for _, path := range flag.Args() {
		b.ours = append(b.ours, program{path: path})
	}
	if err := b.run(os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "peers:", err)
		os.Exit(1)
	}
}

func (b benchmark) run(out io.Writer) error {
	if b.corpus == "" || len(b.peers) == 0 || len(b.ours) == 0 || b.matches < 1 || b.repeats < 1 {
		return errors.New("usage: peers -corpus FOLDER [-pmars PATH] [-pmars094 PATH] [-exhaust PATH] [-hills LIST] [-pairs N] [-repeats N] [-seed N] MARS [MARS ...]")
	}
	folder, err := os.MkdirTemp("", "peers")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()

	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "hill\tmatches × rounds\tprogram\tCPU seconds")
	for _, peer := range b.peers {
		fmt.Fprintf(table, "\ttimes %s", peer.name())
	}
	for _, h := range b.hills {
		peers := b.peersOf(h)
		if len(peers) == 0 {
			fmt.Fprintf(b.notes, "%s is left out: it needs -%s\n", h.name, h.peers[0])
			continue
		}
		programs := slices.Concat(peers, b.ours)
		totals, err := b.measure(h, programs, folder)
		if err != nil {
			return fmt.Errorf("%s: %w", h.name, err)
		}
		b.writeRows(table, h, programs, totals)
	}
	fmt.Fprintln(table)
	return table.Flush()
}

// peersOf lists the peers at hand that play a hill, in the hill's order.
func (b benchmark) peersOf(h hill) (peers []program) {
	for _, name := range h.peers {
		for _, p := range b.peers {
			if p.peer == name {
				peers = append(peers, p)
			}
		}
	}
	return peers
}

func (b benchmark) writeRows(table io.Writer, h hill, programs []program, totals []time.Duration) {
	for p, total := range totals {
		fmt.Fprintf(table, "\n%s\t%d × %d\t%s\t%.3f", h.name, b.matches, h.rounds, programs[p].name(), total.Seconds())
		for _, peer := range b.peers {
			ratio := "-"
			if i := slices.Index(programs, peer); i >= 0 {
				ratio = fmt.Sprintf("%.2f", totals[i].Seconds()/total.Seconds())
			}
			fmt.Fprint(table, "\t", ratio)
		}
	}
}

// measure returns each program's CPU time for a hill's matches. No warrior plays twice.
func (b benchmark) measure(h hill, programs []program, folder string) ([]time.Duration, error) {
	rules, err := redcode.PresetRules(h.preset)
	if err != nil {
		return nil, err
	}
	warriors, skipped := files.LoadAll([]string{filepath.Join(b.corpus, h.preset)}, asm.DefaultOptions(rules))
	needed := h.warriors * b.matches
	if len(warriors) < needed {
		return nil, errors.Join(fmt.Errorf("%d warriors are too few for %d matches", len(warriors), b.matches), errors.Join(skipped...))
	}
	random := rand.New(rand.NewPCG(b.seed, 0))
	random.Shuffle(len(warriors), func(i, j int) { warriors[i], warriors[j] = warriors[j], warriors[i] })
	rules.Dialect = redcode.ICWS94 // a load file spells out its modifiers

	totals := make([]time.Duration, len(programs))
	for group := range slices.Chunk(warriors[:needed], h.warriors) {
		args := append(h.options(rules), "-F", fmt.Sprint(rules.Distance+1+random.IntN(rules.Positions()-1)))
		var sources []string
		for w, file := range group {
			path := filepath.Join(folder, fmt.Sprint(w, ".rc"))
			if err := os.WriteFile(path, []byte(files.Format(file.Warrior, rules)), 0o600); err != nil {
				return nil, err
			}
			args, sources = append(args, path), append(sources, filepath.Base(file.Path))
		}
		name := strings.Join(sources, " against ")
		times, err := b.bestTimes(name, programs, rules, args)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for p := range totals {
			totals[p] += times[p]
		}
	}
	return totals, nil
}

// bestTimes runs the programs in turn, so that a busy moment slows them all, and keeps their best times.
func (b benchmark) bestTimes(name string, programs []program, rules redcode.Rules, args []string) ([]time.Duration, error) {
	best := make([]time.Duration, len(programs))
	var agreed string
	for repeat := range b.repeats {
		for p, program := range programs {
			result, spent, err := program.play(rules, args)
			if err != nil {
				return nil, err
			}
			if agreed == "" {
				agreed = result
			}
			if result != agreed {
				difference := fmt.Errorf("%s gives %q, but %s gives %q", programs[0].path, agreed, program.path, result)
				if program.peer == "" {
					return nil, difference
				}
				if repeat == 0 {
					fmt.Fprintf(b.notes, "%s: %v\n", name, difference)
				}
			}
			if repeat == 0 || spent < best[p] {
				best[p] = spent
			}
		}
	}
	return best, nil
}

func (p program) play(rules redcode.Rules, args []string) (result string, spent time.Duration, err error) {
	if p.peer != exhaust { // which has no -l
		args = append([]string{"-l", fmt.Sprint(rules.Length)}, args...)
	}
	var complaints strings.Builder
	command := exec.Command(p.path, args...)
	command.Env, command.Stderr = append(os.Environ(), "GOMAXPROCS=1"), &complaints
	output, err := command.Output()
	if err != nil {
		return "", 0, fmt.Errorf("%s: %w\n%s", p.path, err, &complaints)
	}
	if result = strings.Join(strings.Fields(string(output)), " "); result == "" {
		return "", 0, fmt.Errorf("%s printed no result", p.path)
	}
	return result, command.ProcessState.UserTime() + command.ProcessState.SystemTime(), nil
}
