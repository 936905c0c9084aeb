package maze

import (
	"bytes"
	"cmp"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A token is a piece of a program.
type token struct {
	kind   tokenKind
	text   []byte // of a string, without its quotes
	column int    // where the text starts, from 0
}

type tokenKind uint8

const (
	stringToken tokenKind = iota
	nameToken
	markToken // a bracket, a comma or a colon
)

func (t token) is(marks string) bool {
	return t.kind == markToken && strings.Contains(marks, string(t.text))
}

// isSquare reports whether t is a string of one character or none.
func (t token) isSquare() bool { return t.kind == stringToken && utf8.RuneCount(t.text) <= 1 }

// square returns the text of such a string, in which none stands for floor.
func (t token) square() string { return cmp.Or(string(t.text), " ") }

// A lexer splits lines of any common language, leaving out comments and
// strings of many lines.
type lexer struct {
	until string // what ends the comment or long string that it is in
}

var spans = [...][2]string{{`"""`, `"""`}, {"'''", "'''"}, {"/*", "*/"}}

func (l *lexer) tokens(line []byte) iter.Seq[token] {
	return func(yield func(token) bool) {
		for rest, column := line, 0; len(rest) > 0; {
			t, size, ok := l.next(rest)
			if t.column += column; ok && !yield(t) {
				return
			}
			rest, column = rest[size:], column+utf8.RuneCount(rest[:size])
		}
	}
}

// next returns how many bytes to pass, and the token if they are one.
func (l *lexer) next(text []byte) (t token, size int, ok bool) {
	if l.until != "" {
		_, after, found := bytes.Cut(text, []byte(l.until))
		if found {
			l.until = ""
		}
		return t, len(text) - len(after), false
	}
	for _, span := range spans {
		if bytes.HasPrefix(text, []byte(span[0])) {
			l.until = span[1]
			return t, len(span[0]), false
		}
	}
	switch c, size := utf8.DecodeRune(text); {
	case c == '#' || bytes.HasPrefix(text, []byte("//")) || bytes.HasPrefix(text, []byte("-- ")):
		return t, len(text), false
	case strings.ContainsRune("[{()}],:", c):
		return token{markToken, text[:1], 0}, 1, true
	case c == '"' || c == '\'':
		if inner, _, closed := bytes.Cut(text[1:], text[:1]); closed {
			return token{stringToken, bytes.ReplaceAll(inner, []byte(`\u2588`), []byte("█")), 1}, len(inner) + 2, true
		}
		return t, 1, false
	case unicode.IsLetter(c):
		size = nameLength(text)
		return token{nameToken, text[:size], 0}, size, true
	case c == '.' && nameLength(text[1:]) > 0: // a method, which tells nothing
		return t, 1 + nameLength(text[1:]), false
	default:
		return t, size, false
	}
}

// nameLength counts an apostrophe as a letter, unless a prefix such as r'...' stands before it.
func nameLength(text []byte) int {
	for i, c := range string(text[:min(len(text), 64)]) {
		if !unicode.IsLetter(c) && c != '_' && (c != '\'' || i == 0 || i == 1 && text[0] != 'I') {
			return i
		}
	}
	return min(len(text), 64)
}
