package pmars_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"
)

// Each section of the file is named by its arguments, and holds the transcript that they must
// give. The commands are read off its prompts. Trailing blanks are not compared.
func TestDebuggerTranscripts(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/debugger.txtar")
	if err != nil || len(archive.Files) == 0 {
		t.Fatalf("no transcripts: %v", err)
	}
	inFolder(t, nil)
	for _, transcript := range archive.Files {
		want, commands := string(transcript.Data), ""
		for line := range strings.Lines(want) {
			if command, ok := strings.CutPrefix(line, "(cdb)"); ok {
				commands += strings.TrimPrefix(command, " ")
			}
		}
		got, screen := run(t, commands, "-be "+transcript.Name), ""
		for line := range strings.Lines(got.stdout) {
			screen += strings.TrimRight(line, " \n") + "\n"
		}
		if diff := cmp.Diff(want, screen); diff != "" {
			t.Errorf("mars -be %s (-want +got):\n%s", transcript.Name, diff)
		}
		if quit := strings.HasSuffix(commands, "\nq\n"); quit && got.exit != 4 || !quit && got.exit != 0 {
			t.Errorf("mars -be %s: exit %d", transcript.Name, got.exit)
		}
	}
}

func TestTheLogIsAppendedTo(t *testing.T) {
	inFolder(t, map[string]string{"my log": "earlier\n"})
	run(t, "\ufeffwrite my log\r\ns\r\n\r\nl 5\r\nwrite\r\ns\r\nq\r\n", "-be imp")
	want := "earlier\nOpening logfile\n(cdb) s\n00001   MOV.I  $     0, $     1     \n(cdb) \n00002   MOV.I  $     0, $     1     \n" +
		"(cdb) l 5\n00005   \n(cdb) write\nClosing logfile\n"
	if log, err := os.ReadFile("my log"); string(log) != want || err != nil {
		t.Errorf("got %q, %v", log, err)
	}
	if got := run(t, "write absent/log\ncalc 6*7\nq\n", "-be imp"); !strings.Contains(got.stdout, "open absent/log: ") || !strings.Contains(got.stdout, "\n42\n") {
		t.Errorf("got %+v", got)
	}
}

func TestTheMatchIsFinishedWhenCommandsRunOut(t *testing.T) {
	inFolder(t, nil)
	const want = "(cdb) EOF reading command input\nExiting cdb to finish simulation\n0 0\n5 0\n"
	for args, stdin := range map[string]string{"-bek -r 5 die idle": "go\nskip 5", "-@ -": "-bek -r 5 die idle $\ngo"} {
		if got := run(t, stdin, args); got.exit != 0 || !strings.HasSuffix(got.stdout, want) || !strings.Contains(got.stdout, "End of round 1") {
			t.Errorf("mars %s: got %+v", args, got)
		}
	}
}

func TestOtherCommandsAreNotSupported(t *testing.T) {
	inFolder(t, nil)
	// The short ones stand for pMARS's other commands, and must not be taken for ours.
	for _, command := range strings.Fields("edit e p cl se sw th rem res wq m x if ! !! @s steps é s5 g1") {
		if got := run(t, command+"\nq\n", "-be imp"); !strings.Contains(got.stdout, "is not supported") || got.exit != 4 {
			t.Errorf("%s: got %+v", command, got)
		}
	}
	help := run(t, "h\nq\n", "-be imp").stdout
	for _, name := range strings.Fields("(s)tep (sk)ip (g)o (c)ontinue (t)race (u)ntrace (l)ist (r)egisters (pq)ueue (ps)pace (ca)lc (w)rite (q)uit") {
		if !strings.Contains(help, name) {
			t.Errorf("the help lacks %s", name)
		}
	}
}

func TestBadArgumentsChangeNothing(t *testing.T) {
	inFolder(t, nil)
	for _, command := range []string{"l 3,2x", "l 1,2,3", "l 1/0", "calc", "calc 1,", "calc 1 2", "calc pc2", "skip (", "t nowhere", "pq 2", "ps x"} {
		got := run(t, command+"~step\ncalc cycle\nq\n", "-be imp")
		if !strings.Contains(got.stdout, "\nbad argument ") || !strings.Contains(got.stdout, "\n80000\n") {
			t.Errorf("%s: got %q", command, got.stdout)
		}
	}
}
