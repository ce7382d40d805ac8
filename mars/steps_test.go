package mars_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/redcode"
	"github.com/corescope/corescope/mars/sharedtest"
)

// parse reads instructions in the form "MOV.I $0, $1".
func parse(t testing.TB, coreSize int, lines ...string) []redcode.Instruction {
	t.Helper()
	code := make([]redcode.Instruction, len(lines))
	for i, line := range lines {
		var op, modifier string
		var aMode, bMode rune
		var a, b int64
		_, err := fmt.Sscanf(strings.Replace(line, ".", " ", 1), "%s %s %c%d, %c%d", &op, &modifier, &aMode, &a, &bMode, &b)
		in := &code[i]
		in.Op, _ = redcode.ParseOpcode(op)
		in.Modifier, _ = redcode.ParseModifier(modifier)
		in.AMode, _ = redcode.ParseMode(string(aMode))
		in.BMode, _ = redcode.ParseMode(string(bMode))
		in.A, in.B = redcode.Fold(a, coreSize), redcode.Fold(b, coreSize)
		if err != nil || in.Format(coreSize) != line {
			t.Fatalf("cannot read %q: %v", line, err)
		}
	}
	return code
}

// lone loads one warrior at address 0 of a core of 11.
func lone(t *testing.T, start int, lines ...string) *mars.Machine {
	t.Helper()
	rules := redcode.Rules{CoreSize: 11, Cycles: 100, Processes: 3, Length: 11, Distance: 11, PSpace: 4}
	machine, err := mars.NewMachine(rules, []*redcode.Warrior{{Code: parse(t, 11, lines...), Start: start}})
	if err != nil {
		t.Fatal(err)
	}
	machine.Start(mars.Placement{Positions: []int{0}})
	return machine
}

func queueOf(machine *mars.Machine) []int {
	queue := []int{}
	for place := range machine.Processes(0) {
		queue = append(queue, machine.Process(0, place))
	}
	return queue
}

func TestRecordedSteps(t *testing.T) {
	type record struct {
		Core    []string
		Start   int
		Changed map[string]string
		Queue   []int
		PSpace  []int32
	}
	for n, want := range sharedtest.Records[record](t, "conformance/steps.jsonl") {
		machine := lone(t, want.Start, want.Core...)
		machine.Step()
		machine.Step()
		for address, cell := range want.Core {
			if changed, ok := want.Changed[strconv.Itoa(address)]; ok {
				cell = changed
			}
			if got := machine.Cell(address).Format(11); got != cell {
				t.Errorf("record %d, cell %d: got %s, want %s", n+1, address, got, cell)
			}
		}
		if queue, pspace := queueOf(machine), machine.PSpace(0); !slices.Equal(queue, want.Queue) || !slices.Equal(pspace, want.PSpace) {
			t.Errorf("record %d: queue %v and P-space %v, want %v and %v", n+1, queue, pspace, want.Queue, want.PSpace)
		}
	}
}

func TestOneStep(t *testing.T) {
	for _, test := range []struct {
		name, before, after string
		queue               []int
	}{
		{"imp", "MOV.I $0, $1", "MOV.I $0, $1|MOV.I $0, $1", []int{1}},
		{"crosswise move", "MOV.X #3, $1", "MOV.X #3, $1|DAT.F $1, $3", []int{1}},
		{"immediate B is as fetched", "ADD.B >0, #5", "ADD.B >0, #5", []int{1}},
		{"direct B sees A's side effect", "MOV.BA <0, $1", "MOV.BA <0, $0", []int{1}},
		{"DAT has side effects", "DAT.F {1, >1", "DAT.F {1, >1|DAT.F $-1, $1", []int{}},
		{"subtraction wraps", "SUB.AB #3, $1", "SUB.AB #3, $1|DAT.F $0, $-3", []int{1}},
		{"multiplication wraps", "MUL.F $1, $1|DAT.F $4, $5", "MUL.F $1, $1|DAT.F $5, $3", []int{1}},
		{"half a division", "DIV.F $1, $2|DAT.F $0, $2|DAT.F $4, $5", "DIV.F $1, $2|DAT.F $0, $2|DAT.F $4, $2", []int{}},
		{"remainder is unsigned", "MOD.AB #3, #-1", "MOD.AB #3, #1", []int{1}},
		{"JMZ needs both zero", "JMZ.F $5, $1|DAT.F $1, $0", "", []int{1}},
		{"JMN needs either", "JMN.F $5, $1|DAT.F $1, $0", "", []int{5}},
		{"DJN.BA counts the A-field", "DJN.BA $5, $1|DAT.F $1, $4", "DJN.BA $5, $1|DAT.F $0, $4", []int{1}},
		{"SLT is unsigned", "SLT.AB #3, #-1", "", []int{2}},
		{"CMP differs from SEQ", "SNE.I $1, $2|CMP.I $0, $0|SEQ.I $0, $0", "", []int{2}},
		{"SEQ.F ignores opcodes", "SEQ.F $1, $2|CMP.I $0, $0|SEQ.I $0, $0", "", []int{2}},
		{"SPL queues the target last", "SPL.B *1, $0|DAT.F $3, $0", "", []int{1, 4}},
		{"P-space cell 0 starts at -1", "LDP.AB #4, #0", "LDP.AB #4, #-1", []int{1}},
	} {
		t.Run(test.name, func(t *testing.T) {
			if test.after == "" {
				test.after = test.before
			}
			machine := lone(t, 0, strings.Split(test.before, "|")...)
			machine.Step()
			if want := lone(t, 0, strings.Split(test.after, "|")...); !slices.Equal(machine.Core(), want.Core()) {
				t.Errorf("core is %v, want %v", machine.Core(), want.Core())
			}
			if got := queueOf(machine); !slices.Equal(got, test.queue) {
				t.Errorf("queue is %v, want %v", got, test.queue)
			}
		})
	}
}

func TestSplitAtTheProcessLimitOnlyContinues(t *testing.T) {
	machine := lone(t, 0, "SPL.B $0, $0", "JMP.B $0, $0")
	for range 3 {
		machine.Step()
	}
	if got := queueOf(machine); !slices.Equal(got, []int{1, 1, 0}) {
		t.Fatalf("queue is %v", got)
	}
	for range 3 {
		machine.Step()
	}
	if got := queueOf(machine); !slices.Equal(got, []int{1, 1, 1}) {
		t.Errorf("queue is %v", got)
	}
}
