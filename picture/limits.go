package picture

import (
	"fmt"
	"math"
	"strings"
)

// A format is a kind of file, with the largest scenes that are of use in it.
type format struct {
	name        string
	board, maze int // cells and squares
	pixels      int // in all, if it has any
	side        int // in pixels, if it has any
}

const (
	longestSide  = 1 << 21 // pixels: the most that package maze reads
	largestBoard = 1 << 20 // cells: more than any drawing takes

	// What can still be seen along a page.
	pageCells, pageSquares = 300, 1001
)

var (
	svgFormat = format{name: "SVG", board: 1 << 18, maze: 25 << 20}
	pngFormat = format{name: "PNG", board: 1 << 18, maze: 1 << 27, pixels: 1 << 27, side: longestSide}
	gifFormat = format{name: "GIF", board: 1 << 16, maze: 1 << 18, pixels: 1 << 25, side: math.MaxUint16}
	pdfFormat = format{name: "PDF", board: 1 << 16, maze: 1 << 20}
)

// squares returns a maze's size in squares. A cell on another grid takes the room of four.
func (s *Scene) squares() int {
	if s.maze == nil {
		return 4 * s.tiling.Cells()
	}
	return s.maze.Rows() * s.maze.Cols()
}

func (s *Scene) description() string {
	switch {
	case s.board != nil:
		return fmt.Sprintf("a %dx%d board", s.board.Rows(), s.board.Cols())
	case s.maze != nil:
		return fmt.Sprintf("a %dx%d maze", s.maze.Rows(), s.maze.Cols())
	}
	return fmt.Sprintf("a %v maze of %d cells", s.tiling.Grid(), s.tiling.Cells())
}

// exceeds names the limit of a format that the scene is over at its usual size, if there is one.
func (s *Scene) exceeds(f format) (limit string) {
	switch {
	case s.isEmpty():
	case s.board != nil && s.board.Rows()*s.board.Cols() > f.board:
		return fmt.Sprintf("%d cells", f.board)
	case s.maze != nil && s.squares() > f.maze:
		return fmt.Sprintf("%d squares", f.maze)
	case s.board == nil && s.squares() > f.maze:
		return fmt.Sprintf("%d cells", f.maze/4)
	case f == pdfFormat:
		return s.exceedsPage()
	case f.pixels > 0:
		return s.usualView(f).exceeds(f)
	}
	return ""
}

func (s *Scene) exceedsPage() (limit string) {
	switch {
	case s.board != nil:
		if max(s.board.Rows(), s.board.Cols()) > pageCells {
			return fmt.Sprintf("%d cells on a side", pageCells)
		}
	case s.maze != nil:
		if max(s.maze.Rows(), s.maze.Cols()) > pageSquares {
			return fmt.Sprintf("%d squares on a side", pageSquares)
		}
	default:
		if least, most := s.tiling.Bounds(); max(most.X-least.X, most.Y-least.Y) > pageSquares/2+1 {
			return fmt.Sprintf("%d cells across", pageSquares/2)
		}
	}
	return ""
}

func (v view) exceeds(f format) (limit string) {
	size := v.frame.Size()
	if max(size.X, size.Y) > f.side {
		return fmt.Sprintf("%d pixels on a side", f.side)
	}
	// A maze at one pixel a square with no margin has passed the limit on squares, which is enough.
	if size.Y > f.pixels/size.X && (!v.squares.coarse || v.scale*cell > 1 || v.frame.Min.X+v.frame.Min.Y < 0) {
		return fmt.Sprintf("%d pixels in all", f.pixels)
	}
	return ""
}

// check returns an error if the scene cannot be written in a format.
func (s *Scene) check(f format) error {
	if err := s.err(); err != nil {
		return err
	}
	if limit := s.exceeds(f); limit != "" {
		return fmt.Errorf("%s is over the limit for %s, which is %s; %s", s.description(), f.name, limit, s.Advice())
	}
	return nil
}

// Advice says which kinds of file can hold the scene, to end a message that it is too large for something else.
func (s *Scene) Advice() string {
	var fitting []string
	for _, f := range [...]format{pngFormat, svgFormat} {
		if s.exceeds(f) == "" {
			fitting = append(fitting, "."+strings.ToLower(f.name))
		}
	}
	switch {
	case len(fitting) > 0:
		return "use a " + strings.Join(fitting, " or ") + " file"
	case s.board != nil:
		return "draw a smaller board, or use 'ballmaze drop --explain'"
	}
	return "use 'ballmaze solve' for its route"
}
