// Package plan is what the readers of mazes give to package maze: a plain grid
// of wall and floor, with the ends that its file names.
package plan

import (
	"errors"
	"fmt"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/code"
)

// Limits on the size of a maze.
const (
	MaxSide    = 1 << 21
	MaxSquares = 1 << 30
)

// The kinds of error that only mazes have. Package maze explains them.
var (
	ErrNoMaze    = errors.New("no maze")
	ErrBoard     = errors.New("this is a board of diagonals, not a maze")
	ErrWallDigit = errors.New("a 0/1 matrix does not tell which digit is wall")
	ErrEnd       = errors.New("bad start or goal")
)

// A Point is a square's place.
type Point struct{ Row, Col int }

// A Plan is a maze as it was read.
type Plan struct {
	Rows, Cols int
	floor      []uint64

	Format  string
	InCells bool // it counts in cells, which are the squares at odd rows and columns
	Start   End
	Goals   End
	Likely  Likely
	Marks   map[string][]Point // by their symbol
	// Doors and Centre are where a picture suggests the missing ends, in that order.
	Doors  []Point
	Centre *Point

	Rule       string // "walk", "roll", "hole", or "" if the file has none
	ByDistance bool   // the shortest route is the one of least distance
	NeedsRule  bool   // the form is shared by problems with different rules
}

// An End is the start or the goals. Its squares may be walls, or outside.
type End struct {
	Squares []Point
	Given   bool  // by the user, as a position
	Unsure  error // why none may be assumed, although there are no Squares
}

// Likely is where a format has the ends that it does not name.
type Likely uint8

// The places.
const (
	AtGaps      Likely = iota
	AtCorners          // top left and bottom right
	AtAnyBorder        // the goals are all the floor in the border but the start
)

// New returns a plan that is all wall.
func New(rows, cols int) (*Plan, error) {
	if err := CheckSize(rows, cols); err != nil {
		return nil, err
	}
	return &Plan{Rows: rows, Cols: cols, floor: make([]uint64, rows*bitrow.Words(cols))}, nil
}

// CheckSize refuses a maze that is empty or over the limits.
func CheckSize(rows, cols int) error {
	switch {
	case rows < 1 || cols < 1:
		return fmt.Errorf("%w: %d rows of %d squares", ErrNoMaze, rows, cols)
	case rows > MaxSide || cols > MaxSide || rows > MaxSquares/cols:
		return fmt.Errorf("%w: %dx%d squares, where the most is %d in all and %d on a side", code.ErrLimit, rows, cols, MaxSquares, MaxSide)
	}
	return nil
}

// Row returns the words of a row, in which a bit is set for floor.
func (p *Plan) Row(r int) []uint64 {
	words := bitrow.Words(p.Cols)
	return p.floor[r*words:][:words]
}

// Wall reports whether a square inside the plan is wall.
func (p *Plan) Wall(row, col int) bool { return p.Row(row)[col/64]>>(col%64)&1 == 0 }

// Square returns the square that the file calls by a position.
func (p *Plan) Square(position Point) Point {
	if p.InCells {
		return SquareOfCell(position)
	}
	return position
}

// Place puts an end where the user says, if that is a position.
func (p *Plan) Place(end *End, given Place) {
	if given.Position != nil {
		*end = End{Squares: []Point{p.Square(*given.Position)}, Given: true}
	}
}

// SquareOfCell returns where a cell is among the squares.
func SquareOfCell(cell Point) Point {
	// Doubling must not wrap a cell far outside the maze back into it.
	square := func(n int) int { return 2*min(max(n, -MaxSide), MaxSide) + 1 }
	return Point{square(cell.Row), square(cell.Col)}
}

// Options are what the user says of a maze, which overrides its file.
type Options struct {
	Wall     string // symbols
	From, To Place
	Marks    string // symbols that stand on floor, and whose squares are wanted
}

// A Place names an end by its position or by the symbols that mark it.
type Place struct {
	Position *Point
	Symbols  string
}

// Given reports whether the place names anything.
func (p Place) Given() bool { return p.Position != nil || p.Symbols != "" }
