package game

import (
	"context"
	"iter"

	"github.com/ballmaze/ballmaze/maze"
)

// A Guide knows the best move from everywhere in a level. It never changes, so games may share it.
type Guide struct {
	*maze.Guide
	puzzle
	Par int // the fewest moves that win, or 0 if none do
}

// Route yields the end of each move on the best way from a place to a goal.
func (g *Guide) Route(from maze.Point) iter.Seq[maze.Point] {
	return func(yield func(maze.Point) bool) {
		at := from
		for d, ok := g.Next(at); ok; d, ok = g.Next(at) {
			at = g.maze.Move(at, d, g.rule)
			if !yield(at) {
				return
			}
		}
	}
}

// guides holds what has been worked out for a level and its copies, whose rule may have been changed.
type guides struct {
	busy  chan struct{} // a lock that a caller can give up waiting for
	built map[puzzle]*Guide
}

type puzzle struct {
	maze *maze.Maze
	rule maze.Rule
}

func newGuides() *guides { return &guides{make(chan struct{}, 1), map[puzzle]*Guide{}} }

// Shared returns the level such that all its copies have one guide between
// them, which on a large maze saves much memory. The levels that this package
// makes are shared already.
func (l Level) Shared() Level {
	if l.guides == nil {
		l.guides = newGuides()
	}
	return l
}

// Guide returns the level's guide, which is built when it is first asked for. Any goroutine may ask.
func (l Level) Guide(ctx context.Context) (*Guide, error) {
	all := l.Shared().guides
	select {
	case all.busy <- struct{}{}:
		defer func() { <-all.busy }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	key := puzzle{l.Maze, l.Rule}
	if guide := all.built[key]; guide != nil {
		return guide, nil
	}
	moves, err := l.Maze.Guide(ctx, l.Rule)
	if err != nil {
		return nil, err
	}
	guide := &Guide{Guide: moves, puzzle: key}
	start, _ := l.Maze.Start()
	for range guide.Route(start) {
		guide.Par++
	}
	all.built[key] = guide
	return guide, nil
}
