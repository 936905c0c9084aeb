package maze

import (
	"errors"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

// The kinds of failure, for use with errors.Is.
var (
	ErrNoMaze    = plan.ErrNoMaze    // the input holds no maze
	ErrSymbol    = code.ErrSymbol    // a symbol is not understood, or a second start
	ErrShape     = code.ErrShape     // rows differ in length, or from the size line
	ErrSyntax    = code.ErrSyntax    // the file is cut off or malformed
	ErrLimit     = code.ErrLimit     // the maze is too large
	ErrBoard     = plan.ErrBoard     // the input is a board of diagonals
	ErrWallDigit = plan.ErrWallDigit // a 0/1 matrix does not tell which digit is wall
	ErrEnd       = plan.ErrEnd       // the start or a goal is missing, unclear or not on the floor
	ErrNoRoute   = errors.New("no route")
)

// A ParseError is a mistake at a place in a maze's text. Line and Column count
// from 1, Found and Expected describe it, and Err is its kind.
type ParseError = code.Error
