package term

import (
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/internal/course"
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

	level                  *course.Course // whose things are drawn, if it is one to tilt
	searched               bool           // a search is shaded
	solid, fenced, doubled bool           // walls of █; an edge drawn round it; two characters a square
}

var floorDot = Glyph{Rune: '.', Fore: QuietTint}

// Text returns the screen with the lines that a reader needs, and no final line end.
func (l Listing) Text(colour bool) string {
	dotted := !l.fenced && hidesItsExtent(l.Maze)
	if l.searched {
		l.markSearch(dotted)
	}
	if dotted {
		l.dotFloor()
	} else if l.solid && !l.fenced {
		l.dotRightGaps()
	}
	above, below := l.ruleLines(), ""
	if !l.doubled {
		above += mazetext.SizeLine(l.Maze, l.solid)
	}
	if l.HasBall && l.Maze.IsGoal(l.Ball) {
		below = fmt.Sprintf("\ngoal: %v", l.Ball)
	}
	// Spaces at the end of a row are floor, unless a fence stands there.
	return above + l.text(colour, l.fenced) + below
}

// ruleLines state a level's rule, and any other that is not walking. Only under a rule are * and + read as floor.
func (l Listing) ruleLines() string {
	switch {
	case l.level != nil && l.level.Wheel:
		return "rule: tilt\nhold: upright\n"
	case l.level != nil:
		return "rule: tilt\n"
	case l.Rule != maze.Walk || slices.ContainsFunc(l.glyphs, func(g Glyph) bool { return g.Rune == '*' || g.Rune == '+' }):
		return mazetext.RuleLine(l.Rule)
	}
	return ""
}

// markSearch puts a search into marks that are read as floor: + for what it
// explored and * for its frontier. There are only two, so where dots are the
// floor the route takes the second.
func (l Listing) markSearch(dotted bool) {
	frontier, route := '*', '.'
	if dotted {
		frontier, route = ' ', '*'
	}
	for i, g := range l.glyphs {
		switch {
		case g.Fore == exploredTint:
			l.glyphs[i].Rune = '+'
		case g.Fore == frontierTint:
			l.glyphs[i].Rune = frontier
		case g.Fore == RouteTint && (dotted || !l.solid):
			l.glyphs[i].Rune = route
		}
	}
}

// hidesItsExtent reports whether spaces for floor would leave in doubt where the maze ends.
func hidesItsExtent(m *maze.Maze) bool { return picture.Unfenced(m) || !mazetext.Framed(m) }

// dotFloor shows the floor as dots, and so a line of dots as plus signs.
func (l Listing) dotFloor() {
	line := '+'
	if l.level != nil { // where that is a checkpoint, and no mark is left that would read back
		line = ':'
	}
	for i, g := range l.glyphs {
		if g.Rune == '.' {
			l.glyphs[i].Rune = line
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
