package maker

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/internal/search"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// The page draws every place that a search reaches, in each frame.
const (
	maxSearches        = 2
	maxSearchedSquares = 256 * 256
)

// A trace is a search as the page draws it.
type trace struct {
	// Visits are x, y, and the steps at which the place joins the frontier and is explored.
	Visits  [][4]float64 `json:"visits"`
	Round   bool         `json:"round"` // places are drawn as discs
	Steps   int          `json:"steps"`
	Route   []point      `json:"route,omitempty"`
	Outcome string       `json:"outcome"`
}

// A terrain is a graph to search, and where its places are in the view.
type terrain struct {
	search.Graph
	rule     maze.Rule
	middleOf func(place int) point
	cells    *tiling.Maze // if they are the places
}

// searchRules returns those by which a level can be searched, its own first.
func (l *level) searchRules() []string {
	switch walk, roll := maze.Walk.String(), maze.Roll.String(); {
	case !l.hasSquares():
		return []string{walk}
	case l.walls.puzzle().Rule != maze.Walk:
		return []string{roll, walk}
	default:
		return []string{walk, roll}
	}
}

func (a *answer) search(ctx context.Context, r request) error {
	l, err := openAsLevel(ctx, r.Document)
	switch {
	case err != nil:
		return err
	case len(r.Methods) == 0 || len(r.Methods) > maxSearches:
		return fmt.Errorf("from 1 to %d searches can be watched at once", maxSearches)
	case !slices.Contains(l.searchRules(), r.Rule):
		return fmt.Errorf("this maze cannot be searched by the rule %.20q", r.Rule)
	case l.Spots() > maxSearchedSquares:
		return fmt.Errorf("a search can be watched on at most %d squares; ballmaze draw --search takes more", maxSearchedSquares)
	}
	ground := l.walked()
	if r.Rule != maze.Walk.String() {
		ground, err = l.rolled(ctx)
	}
	if err != nil {
		return err
	}
	for _, method := range r.Methods {
		found, err := search.Run(ctx, ground.Graph, method)
		if err != nil {
			return err
		}
		a.Traces = append(a.Traces, ground.traceOf(found))
	}
	return nil
}

func (l *level) walked() terrain {
	if l.Cells != nil {
		return terrain{search.OfTiling(l.Cells), maze.Walk, l.middleOf, l.Cells}
	}
	return terrain{search.OfMaze(l.Squares, maze.Walk, maze.Moves), maze.Walk, l.middleOf, nil}
}

// rolled goes by the rule that the game of Roll would have.
func (l *level) rolled(ctx context.Context) (t terrain, err error) {
	m := l.Squares
	t.middleOf = l.middleOf
	if l.Cells != nil {
		m, err = l.Cells.Blocks()
		if err != nil {
			return t, err
		}
		least, _ := l.Cells.Bounds()
		t.middleOf = func(place int) point {
			p := search.Square(m, place)
			return point{least.X + float64(p.Col)/2, least.Y + float64(p.Row)/2}
		}
	}
	rules := rollingRules(l.walls.puzzle().Rule)
	t.rule, err = firstToWin(ctx, m, rules...)
	if errors.Is(err, maze.ErrNoRoute) {
		t.rule, err = rules[0], nil
	}
	t.Graph = search.OfMaze(m, t.rule, maze.Moves)
	return t, err
}

func (t terrain) traceOf(found search.Trace) trace {
	drawn := trace{Steps: len(found.Explored), Round: t.cells != nil && t.cells.Grid() != tiling.Square, Outcome: t.outcome(found)}
	for _, v := range found.Reached {
		at := t.middleOf(v.Place)
		drawn.Visits = append(drawn.Visits, [4]float64{at[0], at[1], float64(v.Joined), float64(v.Left)})
	}
	if t.cells != nil && found.Route != nil {
		drawn.Route = traced(t.cells, found.Route)
		return drawn
	}
	for _, place := range found.Route {
		drawn.Route = append(drawn.Route, t.middleOf(place))
	}
	return drawn
}

func (t terrain) outcome(found search.Trace) string {
	if found.Route == nil {
		return "no route"
	}
	length := countMoves(len(found.Route)-1, t.rule)
	if found.Shortest {
		return "a shortest route, of " + length
	}
	return "a route of " + length + ", perhaps not the shortest"
}
