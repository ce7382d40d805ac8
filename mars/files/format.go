package files

import (
	"fmt"
	"math"
	"strings"
	"unicode/utf8"

	"github.com/corescope/corescope/mars/redcode"
)

// longestText keeps each line within the 255 bytes after which pMARS starts another.
const longestText = 200

// Format writes a warrior as Redcode that assembles back to the same code under the rules, here and in pMARS.
// Each line of each comment becomes a ;strategy line. No name or comment can add code or a directive.
func Format(w *redcode.Warrior, rules redcode.Rules, comments ...string) string {
	var out strings.Builder
	icws88 := rules.Dialect == redcode.ICWS88
	if icws88 {
		out.WriteString(";redcode\n")
	} else {
		out.WriteString(";redcode-94\n")
	}
	writeDirective(&out, "name", redcode.Printable(w.Name))
	writeDirective(&out, "author", redcode.Printable(w.Author))
	for _, comment := range comments {
		for _, line := range strings.FieldsFunc(comment, func(r rune) bool { return r == '\n' || r == '\r' }) {
			for line = redcode.Printable(line); line != ""; {
				line = writeDirective(&out, "strategy", line)
			}
		}
	}
	fmt.Fprintf(&out, ";assert CORESIZE==%d\n\n", rules.CoreSize)
	if !icws88 {
		writeOrigin(&out, w)
	}
	for _, in := range w.Code {
		operation := in.Op.String()
		if !icws88 {
			operation += "." + in.Modifier.String()
		}
		fmt.Fprintf(&out, "        %-6s %s%d, %s%d\n", operation,
			in.AMode, redcode.Signed(in.A, rules.CoreSize), in.BMode, redcode.Signed(in.B, rules.CoreSize))
	}
	if icws88 {
		fmt.Fprintf(&out, "        END    %d\n", w.Start)
	} else {
		out.WriteString("        END\n")
	}
	return out.String()
}

func writeOrigin(out *strings.Builder, w *redcode.Warrior) {
	fmt.Fprintf(out, "        ORG    %d\n", w.Start)
	switch {
	case !w.HasPIN:
	case w.PIN == math.MinInt64: // has no literal
		fmt.Fprintf(out, "        PIN    %d-1\n", w.PIN+1)
	default:
		fmt.Fprintf(out, "        PIN    %d\n", w.PIN)
	}
}

// writeDirective writes as much of a printable text as fits on a line, and returns the rest.
func writeDirective(out *strings.Builder, directive, text string) (rest string) {
	end := min(len(text), longestText)
	for end < len(text) && !utf8.RuneStart(text[end]) {
		end--
	}
	line := text[:end]
	if strings.HasSuffix(line, `\`) {
		line += " " // or pMARS would join the next line on
	}
	if line != "" {
		fmt.Fprintf(out, ";%s %s\n", directive, line)
	}
	return text[end:]
}
