package term

import (
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/internal/mazetext"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
)

// A Listing is a maze drawn in characters, to be printed so that it reads back
// with the same squares, ends and rule.
type Listing struct {
	*Screen
	Maze *maze.Maze
	Rule maze.Rule
	// Ball is the square marked as the start, if there is one. It may hide a goal.
	Ball    maze.Point
	HasBall bool

	solid, fenced, doubled bool // walls of █; an edge drawn round it; two characters a square
}

var floorDot = Glyph{Rune: '.', Fore: QuietTint}

// Text returns the screen with the lines that a reader needs, and no final line end.
func (l Listing) Text(colour bool) string {
	switch {
	case l.fenced:
	case hidesItsExtent(l.Maze):
		l.dotFloor()
	case l.solid:
		l.dotRightGaps()
	}
	var above, below string
	if l.Rule != maze.Walk || slices.ContainsFunc(l.glyphs, func(g Glyph) bool { return g.Rune == '*' || g.Rune == '+' }) {
		above = mazetext.RuleLine(l.Rule)
	}
	if !l.doubled {
		above += mazetext.SizeLine(l.Maze, l.solid)
	}
	if l.HasBall && l.Maze.IsGoal(l.Ball) {
		below = fmt.Sprintf("\ngoal: %v", l.Ball)
	}
	// Spaces at the end of a row are floor, unless a fence stands there.
	return above + l.text(colour, l.fenced) + below
}

// hidesItsExtent reports whether spaces for floor would leave in doubt where the maze ends.
func hidesItsExtent(m *maze.Maze) bool { return picture.Unfenced(m) || !mazetext.Framed(m) }

// dotFloor shows the floor as dots, and so a line of dots as plus signs.
func (l Listing) dotFloor() {
	for i, g := range l.glyphs {
		if g.Rune == '.' {
			l.glyphs[i].Rune = '+'
		} else if g.Rune <= ' ' {
			l.glyphs[i] = floorDot
		}
	}
}

// dotRightGaps ends no row in a space, which copying from a terminal would lose.
func (l Listing) dotRightGaps() {
	for i := l.Width - 1; i < len(l.glyphs); i += l.Width {
		if l.glyphs[i].Rune <= ' ' {
			l.glyphs[i] = floorDot
		}
	}
}
