// Package syntax knows how Redcode looks, a line at a time: its tokens, its layout and what its words mean.
// What a source means is for the assembler to say.
package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/corescope/corescope/mars/redcode"
)

// Kind is a class of token.
type Kind int

// The kinds of token.
const (
	Name      Kind = iota // a label, an EQU's name or any other word
	Opcode                // MOV
	Modifier              // .AB, with its dot
	Directive             // EQU, FOR and the like
	Constant              // a predefined name
	Mode                  // an addressing mode
	Number
	Sign    // an operator, a comma or any other character
	Comment // to the end of the line
	Tag     // the start of a comment that means something, such as ;name
	Kinds   // how many kinds there are
)

// Token is a range of bytes in a line.
type Token struct {
	Kind       Kind
	Start, End int
}

// In is the token's text.
func (t Token) In(line string) string { return line[t.Start:t.End] }

// lexLimit bounds the work on one line. The rest of a longer line becomes a single Name.
const lexLimit = 2048

// Lex splits a line into tokens. Only white space lies between them.
func Lex(line string) []Token {
	var tokens []Token
	previous := Token{Kind: Name}
	for start := 0; start < len(line); {
		r, size := utf8.DecodeRuneInString(line[start:])
		switch {
		case start >= lexLimit:
			return append(tokens, Token{Name, start, len(line)})
		case r == ';':
			return appendComment(tokens, line, start)
		case unicode.IsSpace(r):
			start += size
			continue
		}
		token := Token{Sign, start, start + size}
		switch {
		case isDigit(r):
			token = Token{Number, start, skip(line, start, isDigit)}
		case isWordRune(r):
			token.End = skip(line, start, isWordRune)
			token.Kind = wordKind(token.In(line))
		case r == '.' && (previous.Kind == Opcode || previous.Kind == Name || previous.Kind == Directive):
			token = Token{Modifier, start, skip(line, start+1, isWordRune)}
		case strings.ContainsRune("#$@{}", r), strings.ContainsRune("<>*", r) && startsOperand(previous, line):
			token.Kind = Mode
		}
		tokens, previous, start = append(tokens, token), token, token.End
	}
	return tokens
}

func appendComment(tokens []Token, line string, start int) []Token {
	end := skip(line, start+1, isWordRune)
	if _, known := tags[strings.ToLower(line[start:end])]; known && len(tokens) == 0 {
		tokens, start = append(tokens, Token{Tag, start, end}), end
	}
	if start == len(line) {
		return tokens
	}
	return append(tokens, Token{Comment, start, len(line)})
}

func startsOperand(previous Token, line string) bool {
	return previous.Kind == Opcode || previous.Kind == Modifier || previous.Kind == Directive || previous.In(line) == ","
}

func wordKind(word string) Kind {
	if _, ok := redcode.ParseOpcode(word); ok {
		return Opcode
	}
	if _, ok := directives[strings.ToUpper(word)]; ok {
		return Directive
	}
	if _, ok := constants[word]; ok {
		return Constant
	}
	return Name
}

func skip(line string, start int, accept func(rune) bool) int {
	rest := line[start:min(len(line), start+lexLimit)]
	return start + len(rest) - len(strings.TrimLeftFunc(rest, accept))
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isWordRune(r rune) bool {
	return r == '_' || isDigit(r) || 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z'
}

// TokenAt finds the token that covers the byte at an offset.
func TokenAt(line string, offset int) (Token, bool) {
	for _, token := range Lex(line) {
		if token.Start <= offset && offset < token.End {
			return token, true
		}
	}
	return Token{}, false
}

// keyword finds the index of a line's opcode or directive, or -1.
func keyword(tokens []Token) int {
	for i, token := range tokens {
		if token.Kind == Opcode || token.Kind == Directive {
			return i
		}
	}
	return -1
}

// Keyword is a line's opcode or directive in capitals, or "".
func Keyword(line string) string {
	tokens := Lex(line)
	if i := keyword(tokens); i >= 0 {
		return strings.ToUpper(tokens[i].In(line))
	}
	return ""
}
