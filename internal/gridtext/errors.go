package gridtext

import (
	"errors"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/ballmaze/ballmaze/internal/code"
)

// ErrNoBoard is the kind of error for a text without a board. The other kinds are those of package code.
var ErrNoBoard = errors.New("empty grid")

func (c cursor) fail(kind error, found, expected string) error {
	return &code.Error{Line: c.line, Column: c.column(), Found: found, Expected: expected, Err: kind}
}

func (c cursor) overLimit(limit string) error {
	return c.fail(code.ErrLimit, "more than "+limit, "no more than that limit")
}

// unexpected reports whatever stands next in the text.
func (r *Reader) unexpected(kind error, expected string) error {
	const longest = 24
	switch r.peek(0) {
	case endOfInput:
		return r.here().fail(code.ErrSyntax, "the end of the input", expected)
	case '\r', '\n':
		return r.here().fail(code.ErrSyntax, "the end of the line", expected)
	}
	text := r.restOfLine(longest)
	first, size := utf8.DecodeRune(text)
	// A number or word is shown whole, but among touching cells only the stray one.
	if inWord(first) && (r.family == nil || r.family.signed || !unicode.IsLetter(rune(r.before())) && !unicode.IsDigit(rune(r.before()))) {
		for next, n := utf8.DecodeRune(text[size:]); inWord(next); next, n = utf8.DecodeRune(text[size:]) {
			size += n
		}
	}
	return r.here().fail(kind, strconv.Quote(string(text[:size])), expected)
}

func (r *Reader) badCell() error {
	if r.peek(0) == '\\' && r.before() == '\\' {
		return r.here().fail(code.ErrSymbol, "an odd number of backslashes in a string", "each one doubled, or a raw string")
	}
	if r.family == nil {
		return r.unexpected(code.ErrSymbol, anyCell)
	}
	return r.unexpected(code.ErrSymbol, r.family.names)
}

func inWord(c rune) bool {
	return unicode.IsLetter(c) || unicode.IsDigit(c) || c == '.' || c == '+' || isMinus(c)
}
