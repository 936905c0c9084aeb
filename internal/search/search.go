// Package search has the four searches that courses teach, written to be read
// and recorded to be watched. The fast solvers are in maze and tiling.
package search

import (
	"context"
	"fmt"

	"github.com/ballmaze/ballmaze/internal/enum"
	"github.com/ballmaze/ballmaze/maze"
)

// MaxPlaces is the limit on a maze's squares, walls included, or cells.
const MaxPlaces = 1 << 22

// A Method is a way to choose which place to explore next.
type Method uint8

// The methods.
const (
	BFS    Method = iota // the one that has waited longest
	DFS                  // the one that was seen last
	Greedy               // the one that looks nearest to a goal
	AStar                // the one whose whole route looks shortest
)

// Methods returns all the methods.
func Methods() []Method { return []Method{BFS, DFS, Greedy, AStar} }

// String returns "bfs", "dfs", "greedy" or "astar".
func (m Method) String() string { return [...]string{"bfs", "dfs", "greedy", "astar"}[m] }

// MarshalText returns the name.
func (m Method) MarshalText() ([]byte, error) { return enum.Marshal(m, Methods()) }

// UnmarshalText takes a name, in either case.
func (m *Method) UnmarshalText(name []byte) error { return enum.Unmarshal(m, name, Methods()) }

// CheckSize returns an error if a maze has too many squares or cells.
func CheckSize(places int) error {
	if places > MaxPlaces {
		return fmt.Errorf("%w: the maze has %d squares, and a search can be followed on at most %d", maze.ErrLimit, places, MaxPlaces)
	}
	return nil
}

// Run searches from the start until it explores a goal or runs out of places.
// To find no route is not an error.
func Run(ctx context.Context, g Graph, method Method) (Trace, error) {
	if err := CheckSize(g.places); err != nil {
		return Trace{}, err
	}
	if g.start == nowhere || len(g.goals) == 0 {
		return Trace{}, fmt.Errorf("%w: a search needs a start and a goal", maze.ErrEnd)
	}
	s := newState(ctx, g)
	var goal int
	switch method {
	case BFS:
		goal = s.breadthFirst()
	case DFS:
		goal = s.depthFirst()
	case Greedy:
		goal = s.greedy()
	case AStar:
		goal = s.aStar()
	}
	s.trace.Route = s.routeTo(goal)
	s.trace.Shortest = method == AStar || method == BFS && !g.weighted
	return s.trace, ctx.Err()
}
