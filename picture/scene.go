// Package picture draws boards and mazes as SVG, PNG, GIF or PDF.
//
// Get a [Scene] from [OfBoard], [OfMaze] or [OfTiling], add the paths that are
// to be shown, give it a [Style] if the usual one will not do, and write it:
//
//	picture.OfTiling(m).ShowCells(route).With(picture.Style{Theme: picture.Dark}).SVG(w)
//
// A PNG of a maze of squares reads back exactly with package maze. A scene that
// is too large for a format, or was given something that does not suit it, is
// refused before anything is written. A [Sheet] sets many scenes on pages.
package picture

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// A Scene is a board or a maze, with the ways that its balls go if those are to
// be shown. Only [OfBoard], [OfMaze] and [OfTiling] make one. If it is given what
// does not suit it, such as a ball in a maze or a token outside it, writing it
// returns an error.
type Scene struct {
	mistake error

	board *drop.Board
	falls []Fall

	maze  *maze.Maze
	rule  maze.Rule
	route *maze.Route
	under *maze.Picture
	shape func() shape

	tiling    *tiling.Maze // drawn only if there is no maze of squares for it
	corner    tiling.Point // of its bounds
	cellRoute []int

	tokens []Token
	search *Search
	style  Style
}

// A Fall is one ball's way down a board.
type Fall struct {
	Row     int   // where it starts
	Columns []int // in that row and each below it
	Fate    drop.Fate
}

// OfBoard returns the scene of a board with no paths.
func OfBoard(b *drop.Board) *Scene {
	if b == nil || b.Rows() == 0 {
		return &Scene{mistake: drop.ErrNoBoard}
	}
	return &Scene{board: b}
}

// OfMaze returns the scene of a maze with no route.
func OfMaze(m *maze.Maze, rule maze.Rule) *Scene {
	switch {
	case m == nil || m.Rows() == 0:
		return &Scene{mistake: maze.ErrNoMaze}
	case rule > maze.Hole:
		return new(Scene).refuse("unknown rule %d", rule)
	}
	return &Scene{maze: m, rule: rule, shape: sync.OnceValue(func() shape { return shapeOf(m, rule) })}
}

func (s *Scene) refuse(format string, args ...any) *Scene {
	s.mistake = cmp.Or(s.mistake, fmt.Errorf(format, args...))
	return s
}

func (s *Scene) isEmpty() bool { return s.board == nil && s.maze == nil && s.tiling == nil }

// err returns what keeps the scene from being drawn in any format.
func (s *Scene) err() error {
	if s.mistake == nil && s.isEmpty() {
		return errors.New("the scene is empty; get one from OfBoard, OfMaze or OfTiling")
	}
	return cmp.Or(s.mistake, s.style.Check(), s.checkRoute())
}

// ShowBall adds the path of a ball put on a cell of a board.
func (s *Scene) ShowBall(row, col int) *Scene {
	switch {
	case s.board == nil:
		return s.refuse("ShowBall needs a scene from OfBoard")
	case uint(row) >= uint(s.board.Rows()) || uint(col) >= uint(s.board.Cols()):
		return s.refuse("the ball at %d,%d is outside %s", row, col, s.description())
	}
	columns, fate := s.board.Path(row, col)
	s.falls = append(s.falls, Fall{row, columns, fate})
	return s
}

// ShowBalls adds the path of every ball, unless the board is too large for any picture.
func (s *Scene) ShowBalls() *Scene {
	if s.board == nil {
		return s.refuse("ShowBalls needs a scene from OfBoard")
	}
	for col := 0; col < s.board.Cols() && s.board.Rows()*s.board.Cols() <= largestBoard; col++ {
		s.ShowBall(0, col)
	}
	return s
}

// ShowRoute adds a route through a maze of squares. No move of it may be blocked.
func (s *Scene) ShowRoute(r maze.Route) *Scene {
	if s.maze == nil {
		return s.refuse("ShowRoute needs a maze of squares")
	}
	s.route = &r
	return s
}

// checkRoute follows the route, which takes too long to do for a scene that may never be written.
func (s *Scene) checkRoute() error {
	if s.route == nil {
		return nil
	}
	at := s.route.Start
	if s.maze.Wall(at) {
		return fmt.Errorf("the route starts at %v, which is not on the floor of %s", at, s.description())
	}
	for i, d := range []maze.Direction(s.route.Path) {
		next := s.maze.Move(at, d, s.route.Rule)
		if next == at {
			return fmt.Errorf("move %d of the route, %q from %v, leads nowhere", i+1, d, at)
		}
		at = next
	}
	return nil
}

// Content is what a Scene holds, for a caller that draws it in a way of its own.
type Content struct {
	Board *drop.Board
	Falls []Fall

	Maze *maze.Maze
	Rule maze.Rule
	// Stops is where the route starts, turns or rests, and ends.
	Stops []maze.Point

	// Tiling is a maze that is not on the square grid, and Cells its route.
	Tiling *tiling.Maze
	Cells  []int

	Search *Search
}

// Content returns the board or the maze, and the paths that are shown.
func (s *Scene) Content() Content {
	if s.maze == nil && s.tiling != nil {
		return Content{Tiling: s.tiling, Cells: s.cellRoute, Search: s.search}
	}
	return Content{Board: s.board, Falls: s.falls, Maze: s.maze, Rule: s.rule, Stops: s.stops(), Search: s.search}
}

// stops returns where the route starts, turns or rests, and ends.
func (s *Scene) stops() []maze.Point {
	if s.route == nil {
		return nil
	}
	if s.rule != maze.Walk {
		return slices.Collect(s.maze.Stops(*s.route))
	}
	var corners []maze.Point
	i, path := 0, s.route.Path
	for p := range s.maze.Stops(*s.route) {
		if i == 0 || i == len(path) || path[i] != path[i-1] {
			corners = append(corners, p)
		}
		i++
	}
	return corners
}
