package maze

import (
	"cmp"
	"context"
	"fmt"
	"iter"
)

// A Measure is what makes one route shorter than another.
type Measure uint8

// The measures, which are the same for a ball that walks.
const (
	Moves Measure = iota
	Distance
)

// String returns "moves" or "distance".
func (m Measure) String() string { return [...]string{"moves", "distance", "unknown"}[min(m, 2)] }

// A Route is a way from the start to a goal.
type Route struct {
	Rule        Rule
	Start, Goal Point
	Path        string // a Direction's letter for each move
	Distance    int    // the steps travelled
}

// checkEvery is how many steps of a long loop pass between looks at its context.
const checkEvery = 1 << 14

// Solve returns a shortest route to any goal, or ErrNoRoute. Of equally short
// rolling routes it gives the first in alphabetical order; of walking ones,
// always the same.
func (m *Maze) Solve(ctx context.Context, rule Rule, shortest Measure) (Route, error) {
	if err := cmp.Or(m.needEnds(), rule.check()); err != nil {
		return Route{}, err
	}
	if shortest > Distance {
		return Route{}, fmt.Errorf("unknown measure %d", shortest)
	}
	if rule == Walk {
		return m.solveWalk(ctx)
	}
	return m.solveRoll(ctx, rule, shortest)
}

// Stops yields the start of a route, then the square where each move ends.
func (m *Maze) Stops(r Route) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for i, p := 0, r.Start; yield(p) && i < len(r.Path); i++ {
			p = m.Move(p, Direction(r.Path[i]), r.Rule)
		}
	}
}

// farthest returns the place that takes the most moves to reach.
func (m *Maze) farthest(ctx context.Context, rule Rule) (Point, error) {
	if rule != Walk {
		s, err := m.searchRolls(ctx, Roll, Moves)
		if err != nil {
			return Point{}, err
		}
		return s.last, nil
	}
	l := m.lattice(m.Pitch())
	last, err := l.flood(ctx, []Point{m.start}, nowhere)
	return l.point(last), err
}
