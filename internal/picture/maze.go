package picture

import (
	"iter"
	"strconv"

	"github.com/ballmaze/ballmaze/maze"
)

// hasThinWalls reports whether the maze is cells between walls, which a
// walker's maze looks best as.
func (s *Scene) hasThinWalls() bool {
	m := s.maze
	if m.Pitch() == 2 {
		return true
	}
	if s.rule != maze.Walk || m.Rows()&m.Cols()&1 == 0 || min(m.Rows(), m.Cols()) < 3 {
		return false
	}
	for r := range m.Rows() {
		for c := r % 2; c < m.Cols(); c += 2 {
			if m.Wall(maze.Point{Row: r, Col: c}) != (r%2 == 0) {
				return false
			}
		}
	}
	return true
}

// A mazeLayout places squares: all a cell wide, or thin walls between wide cells.
type mazeLayout struct{ step, wall, origin float64 }

func (l mazeLayout) centre(p maze.Point) point {
	return point{l.origin + l.step*float64(p.Col), l.origin + l.step*float64(p.Row)}
}

func (s *Scene) mazeFigure(thin bool) figure {
	m, l := s.maze, mazeLayout{step: cell, wall: cell, origin: 1.5 * cell}
	if thin {
		l = mazeLayout{step: cell / 2, wall: 1, origin: cell/2 + 0.5}
	}
	far := l.centre(maze.Point{Row: m.Rows() - 1, Col: m.Cols() - 1})
	f := figure{width: far.x + l.origin, height: far.y + l.origin}
	size := 0.39 * cell
	f.backdrop = func(c canvas) {
		if !thin && s.rule != maze.Walk {
			c.bars(l.grid(m), 0.03*cell, faint)
		}
		c.bars(l.walls(m), l.wall, ink)
	}
	if thin {
		size = 2.7
	}
	ball := func(c canvas, at point) { c.disc(at, size, hues[0]) }
	f.labels = func(c canvas) {
		for _, goal := range m.Goals() { // a target, which differs from the ball in shape too
			c.disc(l.centre(goal), size, hues[2])
			c.disc(l.centre(goal), size*0.68, paper)
			c.disc(l.centre(goal), size*0.38, hues[2])
		}
		if start, ok := m.Start(); ok {
			ball(c, l.centre(start))
		}
	}
	if s.route != nil {
		t := track{width: 0.2 * cell, colour: hues[4], ball: ball}
		for _, p := range s.stops() {
			t.points = append(t.points, l.centre(p))
		}
		t.finish = func(c canvas) {
			for i := 1; s.rule != maze.Walk && i < len(t.points)-1; i++ {
				c.disc(t.points[i], 0.34*cell, t.colour)
				c.text(t.points[i], numberSize(i), strconv.Itoa(i), paper)
			}
		}
		f.tracks = []track{t}
	}
	return f
}

// grid yields the lines between squares, by which a rolling ball is aimed.
func (l mazeLayout) grid(m *maze.Maze) iter.Seq[bar] {
	return func(yield func(bar) bool) {
		low := l.origin - l.step/2
		right, bottom := low+l.step*float64(m.Cols()), low+l.step*float64(m.Rows())
		for y := low; y <= bottom; y += l.step {
			if !yield(bar{point{low, y}, point{right, y}}) {
				return
			}
		}
		for x := low; x <= right; x += l.step {
			if !yield(bar{point{x, low}, point{x, bottom}}) {
				return
			}
		}
	}
}

// walls yields every longest run of wall, level or upright, and each lone square.
func (l mazeLayout) walls(m *maze.Maze) iter.Seq[bar] {
	type upright struct {
		from, to int32 // rows; to is past the last
		covered  bool  // by a level run
	}
	return func(yield func(bar) bool) {
		going, half := true, l.wall/2
		columns := make([]upright, m.Cols())
		end := func(col int) {
			if u := columns[col]; going && (u.to-u.from > 1 || u.to > u.from && !u.covered) {
				a, b := l.centre(maze.Point{Row: int(u.from), Col: col}), l.centre(maze.Point{Row: int(u.to) - 1, Col: col})
				going = yield(bar{point{a.x, a.y - half}, point{b.x, b.y + half}})
			}
		}
		for r := int32(0); int(r) < m.Rows() && going; r++ {
			for from, to := range m.WallRuns(int(r)) {
				if to-from > 1 && going {
					a, b := l.centre(maze.Point{Row: int(r), Col: from}), l.centre(maze.Point{Row: int(r), Col: to - 1})
					going = yield(bar{point{a.x - half, a.y}, point{b.x + half, b.y}})
				}
				for col := from; col < to; col++ {
					if columns[col].to != r {
						end(col)
						columns[col].from = r
					}
					columns[col].to, columns[col].covered = r+1, to-from > 1
				}
			}
		}
		for col := range columns {
			end(col)
		}
	}
}
