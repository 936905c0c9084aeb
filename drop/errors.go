package drop

import "github.com/ballmaze/ballmaze/internal/gridtext"

// The kinds of bad input, for use with errors.Is.
var (
	ErrNoBoard = gridtext.ErrNoGrid // the input holds no board
	ErrCell    = gridtext.ErrCell   // something is neither Right nor Left
	ErrShape   = gridtext.ErrShape  // rows differ in length, or from the size line
	ErrSyntax  = gridtext.ErrSyntax // a list is cut off, or text stands among the rows
	ErrLimit   = gridtext.ErrLimit  // the input is too large
)

// A ParseError is a fault at a place in a board's text.
type ParseError struct {
	Line, Column    int // from 1; columns count characters
	Found, Expected string
	Err             error // the kind of fault
}

// Error returns text such as `line 3, column 2: found "K", expected R or L`.
func (e *ParseError) Error() string { return (*gridtext.Error)(e).Error() }

// Unwrap returns the kind of fault.
func (e *ParseError) Unwrap() error { return e.Err }
