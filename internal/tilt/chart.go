package tilt

import (
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/maze"
)

// A squaresCharter finds the way through a plain maze of any size, a little at a time.
type squaresCharter struct{ guide *game.Guide }

func (by squaresCharter) length(start *Run) int { return by.guide.Par * start.field.maze.Pitch() }

func (by squaresCharter) samples(start Run, n int) []Run {
	runs, moves := []Run{start}, 0
	for at := range by.guide.Route(start.Ball.near.square) {
		moves++
		if moves == len(runs)*by.guide.Par/n {
			start.Ball = start.field.place(Centre(at))
			runs = append(runs, start)
		}
		if len(runs) == n {
			break
		}
	}
	return runs
}

// A squaresChart knows how far the squares around a ball are from a target on its route.
type squaresChart struct {
	corner     maze.Point // at the top left
	rows, cols int
	counts     []int16 // for each square, its distance plus one, or 0 if it is off the chart
	toGoal     bool    // the target is the end of the route
}

const (
	// A chart goes on this many squares behind the ball, which may have to go back before it can go on.
	chartMargin = 64
	offChart    = 1 << 15
)

var sides = [...]maze.Direction{maze.Down, maze.Left, maze.Right, maze.Up}

func (by squaresCharter) chart(run *Run, ahead int) (chart, bool) {
	guide := by.guide
	if run.Won {
		return nil, false
	}
	m := run.field.maze
	target, ok := joinRoute(guide, m, run.Ball.near.square)
	if !ok {
		return nil, false
	}
	away := 0
	for at := range guide.Route(target) {
		if away >= ahead {
			break
		}
		target, away = at, away+m.Pitch()
	}
	reach := away + chartMargin
	c := &squaresChart{corner: maze.Point{Row: max(0, target.Row-reach), Col: max(0, target.Col-reach)}, toGoal: m.IsGoal(target)}
	c.rows, c.cols = min(m.Rows(), target.Row+reach+1)-c.corner.Row, min(m.Cols(), target.Col+reach+1)-c.corner.Col
	c.flood(m, target, reach)
	return c, true
}

// joinRoute returns the square itself if the guide knows it or, between the
// cells of a maze that has them, a cell that it touches.
func joinRoute(guide *game.Guide, m *maze.Maze, p maze.Point) (maze.Point, bool) {
	for _, by := range [...][2]int{{0, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 0}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		q := maze.Point{Row: p.Row + by[0], Col: p.Col + by[1]}
		if _, ok := guide.Next(q); ok || m.IsGoal(q) {
			return q, true
		}
		if m.Square(m.Position(p)) == p {
			break
		}
	}
	return p, false
}

// flood counts outwards from the target, a ring of squares at a time.
func (c *squaresChart) flood(m *maze.Maze, target maze.Point, reach int) {
	c.counts = make([]int16, c.rows*c.cols)
	*c.count(target) = 1
	ring, next := []maze.Point{target}, []maze.Point(nil)
	for away := 1; away <= reach; away++ {
		for _, p := range ring {
			for _, d := range sides {
				q := p.Step(d)
				if count := c.count(q); count != nil && *count == 0 && !m.Wall(q) {
					*count, next = int16(away+1), append(next, q)
				}
			}
		}
		ring, next = next, ring[:0]
	}
}

func (c *squaresChart) count(p maze.Point) *int16 {
	row, col := p.Row-c.corner.Row, p.Col-c.corner.Col
	if row < 0 || row >= c.rows || col < 0 || col >= c.cols {
		return nil
	}
	return &c.counts[row*c.cols+col]
}

// from returns the squares from p to the target.
func (c *squaresChart) from(p maze.Point) int {
	if count := c.count(p); count != nil && *count > 0 {
		return int(*count) - 1
	}
	return offChart
}

func (c *squaresChart) reachesGoal() bool { return c.toGoal }
func (c *squaresChart) left(r *Run) int   { return c.from(r.Ball.near.square) }

func (c *squaresChart) cost(r *Run) float64 {
	b := &r.Ball
	here := b.near.square
	next := here
	for _, d := range sides {
		if c.from(here.Step(d)) < c.from(next) {
			next = here.Step(d)
		}
	}
	return float64(c.from(next)) + Centre(next).minus(b.At).length() - float64(0.08*b.Velocity.dot(Centre(next).minus(Centre(here))))
}
