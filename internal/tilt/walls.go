package tilt

import (
	"iter"

	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// runsAlong yields each run of wall among n squares in a line, as its first square and its length from centre to centre.
func runsAlong(isWall func(maze.Point) bool, p maze.Point, d maze.Direction, n int) iter.Seq2[maze.Point, int] {
	return func(yield func(maze.Point, int) bool) {
		first, squares := p, 0
		for i := 0; i <= n; i, p = i+1, p.Step(d) {
			switch {
			case i < n && isWall(p):
				if squares == 0 {
					first = p
				}
				squares++
			case squares > 0:
				if !yield(first, squares-1) {
					return
				}
				squares = 0
			}
		}
	}
}

// Walls yields those that may show in a rectangle. Among squares they join the
// centres of the wall squares, with a rim round a maze whose border has floor in it.
func (s *Shape) Walls(least, most Vec) iter.Seq[Wall] {
	if s.course.Cells == nil {
		return s.squareWalls(least, most)
	}
	return func(yield func(Wall) bool) {
		for e := range cellWalls(s.course.Cells) {
			w := s.wallOf(e)
			bulge := 1 + w.Radius/3
			if max(w.From.X, w.To.X)+bulge > least.X && min(w.From.X, w.To.X)-bulge < most.X &&
				max(w.From.Y, w.To.Y)+bulge > least.Y && min(w.From.Y, w.To.Y)-bulge < most.Y && !yield(w) {
				return
			}
		}
	}
}

// cellWalls closes the doors too, since a ball must stay in.
func cellWalls(m *tiling.Maze) iter.Seq[tiling.Edge] {
	return func(yield func(tiling.Edge) bool) {
		for e := range m.Walls() {
			if !yield(e) {
				return
			}
		}
		for cell := range m.Cells() {
			for side := range m.Sides(cell) {
				if side.Open && side.Neighbour == tiling.Outside && !yield(side.Edge) {
					return
				}
			}
		}
	}
}

// HasRim reports whether Walls has any outside the rectangle from 0,0 to Size.
func (s *Shape) HasRim() bool {
	m := s.course.Squares
	if m == nil {
		return false
	}
	for _, side := range [...]struct {
		from maze.Point
		d    maze.Direction
		n    int
	}{{maze.Point{}, maze.Right, m.Cols()}, {maze.Point{}, maze.Down, m.Rows()}, {maze.Point{Row: m.Rows() - 1}, maze.Right, m.Cols()}, {maze.Point{Col: m.Cols() - 1}, maze.Down, m.Rows()}} {
		for range runsAlong(func(p maze.Point) bool { return !m.Wall(p) }, side.from, side.d, side.n) {
			return true
		}
	}
	return false
}

func (s *Shape) squareWalls(least, most Vec) iter.Seq[Wall] {
	m, rim := s.course.Squares, 0
	if s.HasRim() {
		rim = 1
	}
	first := maze.Point{Row: max(-rim, floor(least.Y)-1), Col: max(-rim, floor(least.X)-1)}
	rows, cols := min(m.Rows()+rim, floor(most.Y)+2)-first.Row, min(m.Cols()+rim, floor(most.X)+2)-first.Col
	inView := func(p maze.Point) bool {
		return uint(p.Row-first.Row) < uint(rows) && uint(p.Col-first.Col) < uint(cols) && m.Wall(p)
	}
	isThick := func(p maze.Point) bool { return inView(p) && inView(p.Step(maze.Down)) }
	return func(yield func(Wall) bool) {
		for row := range rows {
			from := maze.Point{Row: first.Row + row, Col: first.Col}
			for p, length := range runsAlong(inView, from, maze.Right, cols) {
				alone := !inView(p.Step(maze.Up)) && !inView(p.Step(maze.Down))
				if (length > 0 || alone) && !yield(Wall{From: Centre(p), To: Centre(p).plus(Vec{float64(length), 0})}) {
					return
				}
			}
			for p, length := range runsAlong(isThick, from, maze.Right, cols) {
				if length > 0 && !yield(Wall{From: Centre(p), To: Centre(p).plus(Vec{float64(length), 1}), Solid: true}) {
					return
				}
			}
		}
		for col := range cols {
			for p, length := range runsAlong(inView, maze.Point{Row: first.Row, Col: first.Col + col}, maze.Down, rows) {
				if length > 0 && !yield(Wall{From: Centre(p), To: Centre(p).plus(Vec{0, float64(length)})}) {
					return
				}
			}
		}
	}
}

// Points returns places along a wall, the lines between which are within a hundredth of a square of it.
func (s *Shape) Points(w Wall) (points []Vec) {
	if w.Radius == 0 {
		return []Vec{w.From, w.To}
	}
	from, to := w.From.minus(s.Centre), w.To.minus(s.Centre)
	for _, p := range (tiling.Edge{From: tiling.Point(from), To: tiling.Point(to), Radius: w.Radius}).Flatten(0.01) {
		points = append(points, Vec(p).plus(s.Centre))
	}
	return points
}
