// Package picture draws boards and mazes. A Scene says what is to be seen; it
// is painted once, on a canvas that may be SVG, pixels or a PDF page.
package picture

import (
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/maze"
)

// A Scene is a board or a maze, with the ways that its balls go if those are to be shown.
type Scene struct {
	board *drop.Board
	falls []Fall

	maze  *maze.Maze
	rule  maze.Rule
	route *maze.Route
	under *maze.Picture
}

// A Fall is one ball's way down a board.
type Fall struct {
	Row     int   // where it starts
	Columns []int // in that row and each below it
	Fate    drop.Fate
}

// OfBoard returns the scene of a board with no paths.
func OfBoard(b *drop.Board) *Scene { return &Scene{board: b} }

// OfMaze returns the scene of a maze with no route.
func OfMaze(m *maze.Maze, rule maze.Rule) *Scene { return &Scene{maze: m, rule: rule} }

// ShowBall adds the path of a ball put on a cell.
func (s *Scene) ShowBall(row, col int) *Scene {
	columns, fate := s.board.Path(row, col)
	s.falls = append(s.falls, Fall{row, columns, fate})
	return s
}

// ShowBalls adds the path of every ball, unless the board is too large for any picture.
func (s *Scene) ShowBalls() *Scene {
	if !s.fits(largestBoard) {
		return s
	}
	for col := range s.board.Cols() {
		s.ShowBall(0, col)
	}
	return s
}

// ShowRoute adds a route through the maze.
func (s *Scene) ShowRoute(r maze.Route) *Scene {
	s.route = &r
	return s
}

// Content is what a Scene holds, for a caller that draws it in a way of its own.
type Content struct {
	Board *drop.Board
	Falls []Fall

	Maze *maze.Maze
	Rule maze.Rule
	// Stops is where the route starts, turns or rests, and ends.
	Stops []maze.Point
}

// Content returns the board or the maze, and the paths that are shown.
func (s *Scene) Content() Content {
	return Content{Board: s.board, Falls: s.falls, Maze: s.maze, Rule: s.rule, Stops: s.stops()}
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

func (s *Scene) size() (rows, cols int) {
	if s.board != nil {
		return s.board.Rows(), s.board.Cols()
	}
	return s.maze.Rows(), s.maze.Cols()
}

func (s *Scene) cells() int {
	rows, cols := s.size()
	return rows * cols
}

// A bound is the largest scene that is of use in some kind of picture.
type bound struct{ side, cells int }

// largestBoard is more than any drawing of a board takes.
var largestBoard = bound{1 << 15, 1 << 20}

func (s *Scene) fits(most bound) bool {
	rows, cols := s.size()
	return max(rows, cols) <= most.side && rows*cols <= most.cells
}

func (s *Scene) within(kind string, ofBoard, ofMaze bound, instead string) error {
	rows, cols := s.size()
	most, noun := ofMaze, "maze"
	if s.board != nil {
		most, noun, instead = ofBoard, "board", "draw a smaller board, or use 'ballmaze drop --explain'"
	}
	if s.fits(most) {
		return nil
	}
	return fmt.Errorf("a %dx%d %s is over the limit for %s, which is %d on a side and %d in all; %s", rows, cols, noun, kind, most.side, most.cells, instead)
}
