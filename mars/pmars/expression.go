package pmars

import (
	"fmt"
	"strings"

	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/redcode"
)

// evaluate works out a Redcode expression with further symbols, given in lower case.
// A symbol is a name or a single character.
func evaluate(expression string, symbols map[string]int64, rules redcode.Rules) (int64, error) {
	var plain strings.Builder
	for expression != "" {
		word := expression[:max(len(leadingName(expression)), 1)]
		expression = expression[len(word):]
		if value, ok := symbols[strings.ToLower(word)]; ok {
			fmt.Fprintf(&plain, "(%d)", value)
		} else {
			plain.WriteString(word)
		}
	}
	return asm.Evaluate(plain.String(), rules)
}

// leadingName is the letters, digits and underscores that text starts with.
func leadingName(text string) string {
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return isLetter(r) || r == '_' || '0' <= r && r <= '9' })
	return text[:len(text)-len(rest)]
}

func isLetter(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
