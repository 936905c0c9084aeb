package drop

import (
	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/gridtext"
)

// The kinds of bad input, for use with errors.Is.
var (
	ErrNoBoard = gridtext.ErrNoBoard // the input holds no board
	ErrCell    = code.ErrSymbol      // something is neither Right nor Left
	ErrShape   = code.ErrShape       // rows differ in length, or from the size line
	ErrSyntax  = code.ErrSyntax      // a list is cut off, or text stands among the rows
	ErrLimit   = code.ErrLimit       // the input is too large
)

// A ParseError is a mistake at a place in a board's text. Its fields are Line
// and Column, from 1; Found and Expected, in words; and Err, one of the kinds
// above. It prints as `line 3, column 2: found "K", expected R or L`.
type ParseError = code.Error
