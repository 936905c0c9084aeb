package search

import (
	"iter"
	"math"
	"slices"

	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// A Graph is a maze as a search sees it: numbered places, and moves between them.
type Graph struct {
	places   int
	start    int
	goals    []int                               // sorted
	moves    func(place int) iter.Seq2[int, int] // where each move ends, and its cost
	weighted bool                                // moves differ in cost
	estimate func(place int) int                 // of the cost to a goal, and never too high
}

func (g Graph) isGoal(place int) bool {
	_, found := slices.BinarySearch(g.goals, place)
	return found
}

// OfMaze returns the graph in which a place is row*cols+col.
func OfMaze(m *maze.Maze, rule maze.Rule, shortest maze.Measure) Graph {
	number := func(p maze.Point) int { return p.Row*m.Cols() + p.Col }
	g := Graph{places: m.Rows() * m.Cols(), start: nowhere, weighted: rule != maze.Walk && shortest == maze.Distance}
	if start, ok := m.Start(); ok {
		g.start = number(start)
	}
	for _, goal := range m.Goals() {
		g.goals = append(g.goals, number(goal))
	}
	g.moves = func(place int) iter.Seq2[int, int] {
		return func(yield func(int, int) bool) {
			from := Square(m, place)
			for _, to := range m.Neighbours(from, rule) {
				cost := 1
				if g.weighted {
					cost = stepsBetween(m, from, to)
				}
				if !yield(number(to), cost) {
					return
				}
			}
		}
	}
	centre := func(place int) tiling.Point {
		p, pitch := Square(m, place), float64(m.Pitch())
		return tiling.Point{X: float64(p.Col) / pitch, Y: float64(p.Row) / pitch}
	}
	metric := manhattan
	if rule != maze.Walk && shortest == maze.Moves {
		metric = fewestRolls
	}
	g.estimate = toNearest(g.goals, centre, metric)
	return g
}

// Square returns the square that a place of [OfMaze] stands for.
func Square(m *maze.Maze, place int) maze.Point {
	return maze.Point{Row: place / m.Cols(), Col: place % m.Cols()}
}

// MazeRoute returns as moves a route through places of [OfMaze], of which there is at least one.
func MazeRoute(m *maze.Maze, rule maze.Rule, places []int) maze.Route {
	start := Square(m, places[0])
	route := maze.Route{Rule: rule, Start: start, Goal: start}
	var path []byte
	for _, place := range places[1:] {
		next := Square(m, place)
		path = append(path, byte(route.Goal.Towards(next)))
		route.Distance += stepsBetween(m, route.Goal, next)
		route.Goal = next
	}
	route.Path = string(path)
	return route
}

func stepsBetween(m *maze.Maze, a, b maze.Point) int {
	return (max(a.Row-b.Row, b.Row-a.Row) + max(a.Col-b.Col, b.Col-a.Col)) / m.Pitch()
}

// OfTiling returns the graph in which a place is a cell's number.
func OfTiling(m *tiling.Maze) Graph {
	g := Graph{places: m.Cells(), start: m.Start(), goals: m.Goals()}
	g.moves = func(cell int) iter.Seq2[int, int] {
		return func(yield func(int, int) bool) {
			for side := range m.Sides(cell) {
				if side.Open && side.Neighbour != tiling.Outside && !yield(side.Neighbour, 1) {
					return
				}
			}
		}
	}
	metric := manhattan
	if m.Grid() != tiling.Square {
		longest := 1.0
		for cell := range g.places {
			for next := range g.moves(cell) {
				a, b := m.Centre(cell), m.Centre(next)
				longest = max(longest, math.Hypot(a.X-b.X, a.Y-b.Y))
			}
		}
		metric = straightLine(longest)
	}
	g.estimate = toNearest(g.goals, m.Centre, metric)
	return g
}
