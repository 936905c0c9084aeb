package code

import (
	"errors"
	"fmt"
	"strconv"
)

// The kinds of error that boards and mazes share.
var (
	ErrSymbol = errors.New("unknown symbol")
	ErrShape  = errors.New("wrong shape")
	ErrSyntax = errors.New("malformed input")
	ErrLimit  = errors.New("over a limit")
)

// An Error is a mistake at a place in a text.
type Error struct {
	Line, Column    int // from 1; columns count characters
	Found, Expected string
	Err             error // the kind of mistake
}

// Error returns text such as `line 3, column 2: found "K", expected R or L`.
func (e *Error) Error() string {
	return fmt.Sprintf("line %d, column %d: found %s, expected %s", e.Line, e.Column, e.Found, e.Expected)
}

// Unwrap returns the kind of mistake.
func (e *Error) Unwrap() error { return e.Err }

// Count returns text such as "1 row" or "2 rows".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}
