// Package code holds what the readers of boards and of mazes both know about
// pasted text: the tokens and comments of the common languages, and how to
// report a mistake at a place.
package code

import (
	"bytes"
	"iter"
	"unicode/utf8"
)

// MaxNesting is how many brackets may be open around a grid.
const MaxNesting = 1000

// A Kind is a sort of token.
type Kind uint8

// The kinds. Spaces and tabs make no token.
const (
	Punctuation Kind = iota // one byte, which may be a line end
	Name
	Number // without its sign
	String // with its quotes
	Comment
)

// A Token is a piece of a text.
type Token struct {
	Kind   Kind
	Text   []byte
	Offset int
}

// Is reports whether the token is one of these punctuation marks.
func (t Token) Is(marks string) bool {
	if t.Kind == Punctuation {
		for i := range len(marks) {
			if marks[i] == t.Text[0] {
				return true
			}
		}
	}
	return false
}

// CommentEnd returns what ends a comment that starts with the bytes a and b,
// or "" if none starts so.
func CommentEnd(a, b byte) string {
	switch {
	case a == '#', a == '/' && b == '/', a == '-' && b == '-':
		return "\n"
	case a == '/' && b == '*':
		return "*/"
	}
	return ""
}

// Tokens yields the tokens of a text. It never fails, since the text may be
// prose: a quote that its line does not close is punctuation, and so is an
// apostrophe. Bytes outside ASCII count as letters.
func Tokens(text []byte) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		for at := 0; at < len(text); {
			if text[at] == ' ' || text[at] == '\t' {
				at++
				continue
			}
			kind, size := Next(text[at:])
			if !yield(Token{kind, text[at : at+size], at}) {
				return
			}
			at += size
		}
	}
}

// Next returns the kind and size of the token that a text starts with.
func Next(text []byte) (Kind, int) {
	switch c := text[0]; {
	case isDigit(c):
		return Number, numberSize(text)
	case isLetter(c):
		return Name, nameSize(text)
	case c == '"' || c == '\'':
		if size := stringSize(text); size > 0 {
			return String, size
		}
	case c == '#' || c == '/' || c == '-':
		if size := commentSize(text); size > 0 {
			return Comment, size
		}
	}
	return Punctuation, 1
}

// WithoutComments returns a copy of a text with spaces where its comments were.
func WithoutComments(text []byte) []byte {
	text = bytes.Clone(text)
	for t := range Tokens(text) {
		for i := 0; t.Kind == Comment && i < len(t.Text); i++ {
			if t.Text[i] != '\n' {
				t.Text[i] = ' '
			}
		}
	}
	return text
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' || c >= utf8.RuneSelf }

func commentSize(text []byte) int {
	var second byte
	if len(text) > 1 {
		second = text[1]
	}
	end := CommentEnd(text[0], second)
	if end == "" {
		return 0
	}
	size := bytes.Index(text[1:], []byte(end)) + 1
	switch {
	case size == 0:
		return len(text)
	case end == "\n":
		return size
	}
	return size + len(end)
}

// numberSize passes 1, 1.0 and 1.0e+00.
func numberSize(text []byte) int {
	n := 1
	for n < len(text) && (isDigit(text[n]) || text[n] == '.') {
		n++
	}
	if n+2 < len(text) && text[n]|0x20 == 'e' && (text[n+1] == '+' || text[n+1] == '-') && isDigit(text[n+2]) {
		for n += 2; n < len(text) && isDigit(text[n]); {
			n++
		}
	}
	return n
}

// nameSize takes in the apostrophe of "doesn't", but not the quote of r'...'.
func nameSize(text []byte) int {
	n := 1
	for n < len(text) && (isLetter(text[n]) || isDigit(text[n]) || text[n] == '\'' && (n > 1 || text[0] == 'I')) {
		n++
	}
	return n
}

// stringSize returns 0 for a string that its line does not close.
func stringSize(text []byte) int {
	for n := 1; n < len(text) && text[n] != '\n'; n++ {
		switch text[n] {
		case text[0]:
			return n + 1
		case '\\':
			if n+1 < len(text) && text[n+1] != '\n' {
				n++
			}
		}
	}
	return 0
}
