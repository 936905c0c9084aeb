package tilt

import (
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/maze"
)

// A chart knows how far the squares around a ball are from a target on its route.
type chart struct {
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

// newChart aims at most so many squares along the route, and reports whether there is one.
func newChart(guide *game.Guide, run *Run, ahead int) (*chart, bool) {
	if guide == nil || run.Won {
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
	c := &chart{corner: maze.Point{Row: max(0, target.Row-reach), Col: max(0, target.Col-reach)}, toGoal: m.IsGoal(target)}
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
func (c *chart) flood(m *maze.Maze, target maze.Point, reach int) {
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

func (c *chart) count(p maze.Point) *int16 {
	row, col := p.Row-c.corner.Row, p.Col-c.corner.Col
	if row < 0 || row >= c.rows || col < 0 || col >= c.cols {
		return nil
	}
	return &c.counts[row*c.cols+col]
}

// left returns the squares from p to the target.
func (c *chart) left(p maze.Point) int {
	if count := c.count(p); count != nil && *count > 0 {
		return int(*count) - 1
	}
	return offChart
}

// cost estimates how far the ball has to go, allowing for the way that it is heading.
func (c *chart) cost(b *Ball) float64 {
	here := b.near.square
	next := here
	for _, d := range sides {
		if c.left(here.Step(d)) < c.left(next) {
			next = here.Step(d)
		}
	}
	return float64(c.left(next)) + Centre(next).minus(b.At).length() - float64(0.08*b.Velocity.dot(Centre(next).minus(Centre(here))))
}
