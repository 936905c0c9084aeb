package search

import (
	"context"
	"iter"
	"slices"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/maze"
)

// ThroughCourse returns the spots of a shortest way to win a level that has
// things in it, or [maze.ErrNoRoute]. It visits a switch before it passes a gate.
func ThroughCourse(ctx context.Context, c *course.Course) ([]int, error) {
	trace, err := Run(ctx, ofCourse(c), AStar)
	if err == nil && trace.Route == nil {
		err = maze.ErrNoRoute
	}
	for i := range trace.Route {
		trace.Route[i] %= c.Spots()
	}
	return trace.Route, err
}

// ofCourse returns a graph with two places for each spot: its own number while
// the gates are shut, and that plus the number of spots once they are open.
func ofCourse(c *course.Course) Graph {
	var walls Graph
	if c.Cells != nil {
		walls = OfTiling(c.Cells)
	} else {
		walls = OfMaze(c.Squares, maze.Walk, maze.Moves)
	}
	spots, kinds := walls.places, make([]uint8, walls.places) // a bit for the kind of thing on each
	for _, t := range c.Things {
		kinds[t.Spot] = 1 << t.Kind
	}
	crosses := func(from, to int, k course.Kind) bool {
		met := kinds[to]
		if c.Cells == nil && c.Squares.Pitch() == 2 { // a move is two squares
			met |= kinds[(from+to)/2]
		}
		return met&(1<<k) != 0
	}
	g := Graph{places: 2 * spots, start: walls.start, goals: slices.Clone(walls.goals), weighted: true}
	for _, goal := range walls.goals {
		g.goals = append(g.goals, spots+goal)
	}
	g.estimate = func(place int) int { return walls.estimate(place % spots) }
	g.moves = func(place int) iter.Seq2[int, int] {
		return func(yield func(int, int) bool) {
			from, open := place%spots, place >= spots
			for to, cost := range walls.moves(from) {
				if !open && crosses(from, to, course.Gate) {
					continue
				}
				// A pit or a bumper fills a square, so any way round is better. In a cell it leaves room to pass.
				if c.Cells == nil && (crosses(from, to, course.Pit) || crosses(from, to, course.Bumper)) {
					cost = g.places
				}
				if open || crosses(from, to, course.Switch) {
					to += spots
				}
				if !yield(to, cost) {
					return
				}
			}
		}
	}
	return g
}
