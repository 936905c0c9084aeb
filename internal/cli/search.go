package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/search"
	"github.com/ballmaze/ballmaze/internal/tokens"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

// searchOptions are the flags of a command that finds a route, by the fast solver or by a search that can be watched.
type searchOptions struct {
	mazeOptions
	method    search.Method
	searching bool
}

func (o *searchOptions) addSearch(cmd *cobra.Command, usage string) {
	choiceFlag(cmd, &o.method, "search", usage, search.Methods()...)
	cmd.Flags().Lookup("search").DefValue = "" // without the flag there is no search
}

func (o *searchOptions) settle(cmd *cobra.Command) error {
	o.searching = cmd.Flags().Changed("search")
	return o.mazeOptions.settle(cmd)
}

func refuseTiltedSearch(cmd *cobra.Command, p puzzle) error {
	return onlyWith(cmd, !p.tilted, "a ball that walks or rolls, not with one that is tilted; give --rule walk", "search", "animate")
}

// A finding is what the solver or a search made of a maze.
type finding struct {
	scene *picture.Scene // with the route and the search
	route maze.Route     // in a maze of squares
	cells []int          // on another grid, or among things
	moves int
	found bool
	trace search.Trace
}

// find prepares the maze and looks for a route. To find none is not an error.
func (o *searchOptions) find(ctx context.Context, p puzzle) (f finding, err error) {
	switch {
	case p.hasThings():
		f.cells, err = search.ThroughCourse(ctx, p.course)
		f.scene = tokens.Scene(p.course, f.cells)
	case p.tiled != nil:
		f.cells, err = o.findCells(ctx, p.tiled, &f.trace)
		f.scene, f.moves = p.scene().ShowCells(f.cells), len(f.cells)-1
	default:
		f.route, err = o.findSquares(ctx, p.squares, &f.trace)
		f.scene, f.moves = p.scene(), len(f.route.Path)
		if err == nil {
			f.scene.ShowRoute(f.route)
		}
	}
	if f.trace.Explored != nil {
		f.scene.ShowSearch(picture.Search{Explored: f.trace.Explored, Frontier: f.trace.Frontier})
	}
	f.found = err == nil
	if errors.Is(err, maze.ErrNoRoute) {
		err = nil
	}
	return f, err
}

func (o *searchOptions) findCells(ctx context.Context, m *tiling.Maze, trace *search.Trace) ([]int, error) {
	if !o.searching {
		return m.Solve()
	}
	err := o.runSearch(ctx, search.OfTiling(m), trace)
	return trace.Route, err
}

func (o *searchOptions) findSquares(ctx context.Context, d *maze.Decoded, trace *search.Trace) (maze.Route, error) {
	// The size comes first, as to look for the ends of a huge maze takes a while.
	if err := search.CheckSize(d.Maze.Rows() * d.Maze.Cols()); o.searching && err != nil {
		return maze.Route{}, fmt.Errorf("%w; 'ballmaze solve' alone takes larger ones", err)
	}
	if err := prepare(ctx, d); err != nil {
		return maze.Route{}, err
	}
	if !o.searching {
		defer startProgress(elapsed("solving")).stop()
		return d.Maze.Solve(ctx, d.Rule, d.Shortest)
	}
	if err := o.runSearch(ctx, search.OfMaze(d.Maze, d.Rule, d.Shortest), trace); err != nil {
		return maze.Route{}, err
	}
	return search.MazeRoute(d.Maze, d.Rule, trace.Route), nil
}

func (o *searchOptions) runSearch(ctx context.Context, g search.Graph, trace *search.Trace) (err error) {
	defer startProgress(elapsed("searching")).stop()
	*trace, err = search.Run(ctx, g, o.method)
	if err == nil && trace.Route == nil {
		return maze.ErrNoRoute
	}
	return err
}

// effort says what the search explored, and how far its route can be trusted.
func (o *searchOptions) effort(p puzzle, f finding) string {
	unit := "square"
	if p.tiled != nil || p.squares.Maze.Pitch() == 2 {
		unit = "cell"
	}
	text := fmt.Sprintf("%v explored %s", o.method, code.Count(len(f.trace.Explored), unit))
	switch {
	case !f.found || f.trace.Shortest:
		return text
	case o.method == search.BFS:
		return text + "; its route has the fewest moves, but may not be the shortest in distance"
	}
	return text + "; its route may not be the shortest"
}
