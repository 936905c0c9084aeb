package picture

import (
	"iter"
	"slices"
	"strconv"

	"github.com/ballmaze/ballmaze/maze"
)

// hasThinWalls reports whether the maze is cells between walls, which a
// walker's maze looks best as.
func (s *Scene) hasThinWalls() bool {
	return s.maze.Pitch() == 2 || s.rule == maze.Walk && s.maze.MadeOfCells() || s.shape().walls != s.maze
}

// Unfenced reports whether a maze has no wall of its own around it, gaps of one
// square aside. Its edge stops a ball all the same, so it must be shown.
func Unfenced(m *maze.Maze) bool {
	open := func(row, col int) bool { return !m.Wall(maze.Point{Row: row, Col: col}) }
	bottom, right := m.Rows()-1, m.Cols()-1
	for col := range right {
		if open(0, col) && open(0, col+1) || open(bottom, col) && open(bottom, col+1) {
			return true
		}
	}
	for row := range bottom {
		if open(row, 0) && open(row+1, 0) || open(row, right) && open(row+1, right) {
			return true
		}
	}
	return open(0, 0) || open(0, right) || open(bottom, 0) || open(bottom, right)
}

// A mazeLayout places squares: all a cell wide, or thin walls between wide cells.
type mazeLayout struct {
	step, wall, origin float64
	coarse             bool // a square is so few pixels that only its colour shows
}

func (s *Scene) layout(thin bool) mazeLayout {
	l := mazeLayout{step: cell, wall: cell, origin: 1.5 * cell}
	if thin {
		l.step, l.wall = cell/2, s.wallWidth(1)
		l.origin = (cell + l.wall) / 2
	} else if s.style.Wall > 0 {
		l.wall = s.style.Wall * cell
	}
	if len(s.doors()) > 0 {
		l.origin = doorMargin + l.wall/2
	}
	return l
}

// arrow returns the one for a door, clear of a ball that stands in it.
func (l mazeLayout) arrow(d door) arrow {
	at, step := l.centre(d.at), maze.Point{}.Step(d.out)
	out := point{float64(step.Col), float64(step.Row)}
	return arrow{point{at.x + out.x*0.52*cell, at.y + out.y*0.52*cell}, out, d.atStart}
}

func (l mazeLayout) centre(p maze.Point) point {
	return point{l.origin + l.step*float64(p.Col), l.origin + l.step*float64(p.Row)}
}

func (s *Scene) mazeFigure(l mazeLayout) figure {
	m, colours, thin := s.maze, s.palette(), l.step < cell
	size, routeWidth := 0.39*cell, s.routeWidth(0)
	if thin {
		size, routeWidth = markRadius(l.wall), s.routeWidth(l.wall)
	}
	far := l.centre(maze.Point{Row: m.Rows() - 1, Col: m.Cols() - 1})
	f := figure{width: far.x + l.origin, height: far.y + l.origin, paper: colours.paper, squares: l}
	wallColour, routeColour := s.mazeColours(l.wall == cell)
	if s.search != nil {
		f.steps, f.shade = len(s.search.Explored), s.shader(s.squareOutlines(l))
	}
	f.backdrop = func(c canvas) {
		if !l.coarse {
			for _, d := range s.doors() { // first, so that none hides a wall
				l.arrow(d).paint(c, colours)
			}
		}
		if !l.coarse && !thin && s.rule != maze.Walk {
			c.bars(l.grid(m), 0.03*cell, colours.faint)
		}
		c.bars(l.walls(s.shape().walls), l.wall, wallColour)
		if !thin && Unfenced(m) {
			c.bars(l.fence(f.width, f.height), l.fenceWidth(), wallColour)
		}
	}
	ball := colours.ballAt(size)
	f.labels = func(c canvas) {
		for _, t := range s.tokens {
			t.paint(c, colours, l.centre(s.squareOf(t.Place)), size)
		}
		for _, goal := range m.Goals() {
			colours.target(c, l.centre(goal), size)
		}
		if start, ok := m.Start(); ok {
			ball(c, l.centre(start))
		}
	}
	if s.route != nil {
		t := track{width: routeWidth, colour: routeColour, ball: ball}
		for _, p := range s.stops() {
			t.points = append(t.points, l.centre(p))
		}
		t.finish = func(c canvas) {
			for i := 1; s.rule != maze.Walk && i < len(t.points)-1; i++ {
				c.disc(t.points[i], 0.34*cell, t.colour)
				c.text(t.points[i], numberSize(i), strconv.Itoa(i), colours.paper)
			}
		}
		f.tracks = []track{t}
	}
	return f
}

func (l mazeLayout) fenceWidth() float64 {
	if l.coarse {
		return cell
	}
	return cell / 4
}

// fence yields a frame on the inner edge of a figure's margin, which is a cell wide.
func (l mazeLayout) fence(width, height float64) iter.Seq[bar] {
	half := l.fenceWidth() / 2
	low, right, bottom := cell-half, width-cell+half, height-cell+half
	return slices.Values([]bar{
		{point{low - half, low}, point{right + half, low}},
		{point{low - half, bottom}, point{right + half, bottom}},
		{point{low, low}, point{low, bottom}},
		{point{right, low}, point{right, bottom}},
	})
}

// grid yields the lines between squares, by which a rolling ball is aimed.
func (l mazeLayout) grid(m *maze.Maze) iter.Seq[bar] {
	return func(yield func(bar) bool) {
		low := l.origin - l.step/2
		right, bottom := low+l.step*float64(m.Cols()), low+l.step*float64(m.Rows())
		for y := low; y < bottom+l.step/2; y += l.step {
			if !yield(bar{point{low, y}, point{right, y}}) {
				return
			}
		}
		for x := low; x < right+l.step/2; x += l.step {
			if !yield(bar{point{x, low}, point{x, bottom}}) {
				return
			}
		}
	}
}

func (l mazeLayout) walls(m *maze.Maze) iter.Seq[bar] {
	return func(yield func(bar) bool) {
		for first, last := range m.WallSegments() {
			a, b, end := l.centre(first), l.centre(last), point{0, l.wall / 2}
			if first.Col != last.Col {
				end = point{l.wall / 2, 0}
			}
			if !yield(bar{point{a.x - end.x, a.y - end.y}, point{b.x + end.x, b.y + end.y}}) {
				return
			}
		}
	}
}
