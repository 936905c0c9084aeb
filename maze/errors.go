package maze

import (
	"errors"

	"github.com/ballmaze/ballmaze/internal/gridtext"
)

// The kinds of failure, for use with errors.Is.
var (
	ErrNoMaze    = gridtext.ErrNoGrid // the input holds no maze
	ErrSymbol    = gridtext.ErrCell   // a symbol is not understood, or a second start
	ErrShape     = gridtext.ErrShape  // rows differ in length, or from the size line
	ErrSyntax    = gridtext.ErrSyntax // the file is cut off or malformed
	ErrLimit     = gridtext.ErrLimit  // the maze is too large
	ErrBoard     = errors.New("this is a board of diagonals, not a maze")
	ErrWallDigit = errors.New("a 0/1 matrix does not tell which digit is wall")
	ErrEnd       = errors.New("bad start or goal")
	ErrNoRoute   = errors.New("no route")
)

// A ParseError is a fault at a place in a maze's text.
type ParseError struct {
	Line, Column    int // from 1; columns count characters
	Found, Expected string
	Err             error // the kind of fault
}

// Error returns text such as `line 3, column 2: found "?", expected ...`.
func (e *ParseError) Error() string { return (*gridtext.Error)(e).Error() }

// Unwrap returns the kind of fault.
func (e *ParseError) Unwrap() error { return e.Err }
