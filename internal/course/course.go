// Package course is a maze to tilt, on any grid, with the things that lie in it; and its files.
package course

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// A Course has either Squares or Cells, with its ends. Once it is played it must not change.
type Course struct {
	Squares *maze.Maze
	Cells   *tiling.Maze
	Things  []Thing
	// Wheel is set if the maze is always held upright, and turned.
	Wheel bool
}

// A Thing lies on a spot: a cell's number, or a square's in reading order.
type Thing struct {
	Kind Kind
	Spot int
}

// A Kind is a sort of thing.
type Kind uint8

// The kinds.
const (
	Pit        Kind = iota // a ball that falls in goes back to its last checkpoint
	Gem                    // to be collected, for a further award
	Checkpoint             // is reached by passing near it
	Ice                    // on which tilting does little
	Bumper                 // kicks the ball away
	Switch                 // opens every gate
	Gate
)

var kinds = [...]struct {
	name, key string
	symbol    byte
}{
	{"pit", "pits", 'x'}, {"gem", "gems", '*'}, {"checkpoint", "checkpoints", '+'}, {"ice", "ice", '~'},
	{"bumper", "bumpers", '@'}, {"switch", "switches", '!'}, {"gate", "gates", '='},
}

// Kinds returns all the kinds.
func Kinds() []Kind { return []Kind{Pit, Gem, Checkpoint, Ice, Bumper, Switch, Gate} }

// Symbol returns what stands for the kind in text.
func (k Kind) Symbol() string { return string(kinds[k].symbol) }

// String returns the name in lower case.
func (k Kind) String() string { return kinds[k].name }

// Limits on a course.
const (
	MaxGems    = 64
	maxCells   = 1 << 16
	maxSquares = 1 << 20 // if it has things
)

// Count returns how many things of a kind there are.
func (c *Course) Count(k Kind) (n int) {
	for _, t := range c.Things {
		if t.Kind == k {
			n++
		}
	}
	return n
}

// IsPlain reports whether the course is no more than a maze of squares.
func (c *Course) IsPlain() bool { return c.Cells == nil && len(c.Things) == 0 && !c.Wheel }

// Spots returns how many squares or cells there are.
func (c *Course) Spots() int {
	if c.Cells != nil {
		return c.Cells.Cells()
	}
	return c.Squares.Rows() * c.Squares.Cols()
}

// Square returns the square of a spot, in a course of squares.
func (c *Course) Square(spot int) maze.Point {
	return maze.Point{Row: spot / c.Squares.Cols(), Col: spot % c.Squares.Cols()}
}

// Spot is the inverse of Square.
func (c *Course) Spot(p maze.Point) int { return p.Row*c.Squares.Cols() + p.Col }

// Ends returns the spots of the start and the goals.
func (c *Course) Ends() (start int, goals []int) {
	if c.Cells != nil {
		return c.Cells.Start(), c.Cells.Goals()
	}
	for _, goal := range c.Squares.Goals() {
		goals = append(goals, c.Spot(goal))
	}
	square, _ := c.Squares.Start()
	return c.Spot(square), goals
}

func (c *Course) nameOf(spot int) string {
	if c.Cells != nil {
		return fmt.Sprint("cell ", spot)
	}
	return c.Square(spot).String()
}

// Check returns why a course cannot be played, or nil.
func (c *Course) Check() error {
	start, goals := c.Ends()
	switch {
	case c.Cells != nil && c.Spots() > maxCells, len(c.Things) > 0 && c.Spots() > maxSquares:
		return fmt.Errorf("%w: a maze to tilt has at most %d cells, or with things in it, %d squares", maze.ErrLimit, maxCells, maxSquares)
	case c.Count(Gem) > MaxGems:
		return fmt.Errorf("%w: a level has at most %d gems", maze.ErrLimit, MaxGems)
	case c.Wheel && c.Count(Pit)+c.Count(Ice) > 0:
		return errors.New("a maze that is held upright has no floor for pits or ice")
	case c.Cells == nil && (len(goals) == 0 || !c.hasStart()):
		return fmt.Errorf("%w: a level needs both", maze.ErrEnd)
	}
	taken := map[int]bool{start: true}
	for _, t := range c.Things {
		_, onGoal := slices.BinarySearch(goals, t.Spot)
		switch {
		case t.Spot < 0 || t.Spot >= c.Spots():
			return fmt.Errorf("%w: a %v is outside the maze", maze.ErrShape, t.Kind)
		case c.Cells == nil && c.Squares.Wall(c.Square(t.Spot)):
			return fmt.Errorf("%w: the %v at %s is in a wall", maze.ErrShape, t.Kind, c.nameOf(t.Spot))
		case taken[t.Spot] || onGoal:
			return fmt.Errorf("%w: the %v at %s is on an end, or on another thing", maze.ErrShape, t.Kind, c.nameOf(t.Spot))
		}
		taken[t.Spot] = true
	}
	return nil
}

func (c *Course) hasStart() bool {
	_, has := c.Squares.Start()
	return has
}

// sorted returns the things in the order in which files have them, so that a gem has one number however the course came.
func (c *Course) sorted() []Thing {
	return slices.SortedFunc(slices.Values(c.Things), func(a, b Thing) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Spot, b.Spot))
	})
}
