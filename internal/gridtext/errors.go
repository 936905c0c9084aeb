package gridtext

import (
	"errors"
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"
)

// The kinds of fault that an Error wraps.
var (
	ErrNoGrid = errors.New("empty grid")
	ErrCell   = errors.New("unknown cell")
	ErrShape  = errors.New("wrong shape")
	ErrSyntax = errors.New("malformed input")
	ErrLimit  = errors.New("over a limit")
)

// An Error is a fault at a place in the text.
type Error struct {
	Line, Column    int // from 1; columns count characters
	Found, Expected string
	Err             error
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: found %s, expected %s", e.Line, e.Column, e.Found, e.Expected)
}

func (e *Error) Unwrap() error { return e.Err }

func (c cursor) fail(kind error, found, expected string) error {
	return &Error{Line: c.line, Column: c.column(), Found: found, Expected: expected, Err: kind}
}

func (c cursor) overLimit(limit string) error {
	return c.fail(ErrLimit, "more than "+limit, "no more than that limit")
}

// unexpected reports whatever stands next in the text.
func (r *Reader) unexpected(kind error, expected string) error {
	const longest = 24
	switch r.peek(0) {
	case endOfInput:
		return r.here().fail(ErrSyntax, "the end of the input", expected)
	case '\r', '\n':
		return r.here().fail(ErrSyntax, "the end of the line", expected)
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
		return r.here().fail(ErrCell, "an odd number of backslashes in a string", "each one doubled, or a raw string")
	}
	if r.family == nil {
		return r.unexpected(ErrCell, r.alphabet.cells)
	}
	return r.unexpected(ErrCell, r.family.names)
}

func inWord(c rune) bool {
	return unicode.IsLetter(c) || unicode.IsDigit(c) || c == '.' || c == '+' || isMinus(c)
}

// Count returns text such as "1 row" or "2 rows".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}
