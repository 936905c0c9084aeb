package search

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// randomMaze is scattered walls, or cells with loops. Some have more goals than boxes.
func randomMaze(r *rand.Rand) *maze.Maze {
	rows, cols := 2+r.IntN(30), 2+r.IntN(30)
	m := must(maze.New(rows, cols))
	if r.IntN(3) == 0 {
		var posts bytes.Buffer
		must(0, maze.Recipe{Rows: rows, Cols: cols, Seed: r.Uint64(), Braid: 0.7}.Write(context.Background(), &posts, maze.Posts))
		m = must(maze.Parse(posts.String()))
	} else {
		for i := range rows * cols {
			m.SetWall(Square(m, i), r.IntN(4) == 0)
		}
	}
	ends := make([]maze.Point, 1+[]int{1, 1, 3, 100}[r.IntN(4)])
	for i := range ends {
		ends[i] = m.Square(maze.Point{Row: r.IntN(rows), Col: r.IntN(cols)})
		m.SetWall(ends[i], false)
	}
	must(0, errors.Join(m.SetStart(ends[0]), m.SetGoals(ends[1:]...)))
	return m
}

// checkTrace replays a search with plain sets, and checks the estimate at every move on the way.
func checkTrace(t *testing.T, g Graph, trace Trace) {
	t.Helper()
	explored, frontier := map[int]bool{}, []int{g.start}
	for step, place := range trace.Explored {
		if got := trace.Frontier(step); !slices.Equal(got, frontier) || !slices.Contains(frontier, place) {
			t.Fatalf("step %d explores %d with the frontier %v, want %v", step, place, got, frontier)
		}
		explored[place] = true
		frontier = slices.DeleteFunc(frontier, func(p int) bool { return p == place })
		for next, cost := range g.moves(place) {
			if g.estimate(place) > cost+g.estimate(next) || g.isGoal(next) && g.estimate(next) != 0 {
				t.Fatalf("the estimate goes from %d to %d in a move of cost %d", g.estimate(place), g.estimate(next), cost)
			}
			if !explored[next] && !slices.Contains(frontier, next) {
				frontier = append(frontier, next)
			}
		}
	}
	if trace.Route == nil && len(frontier) > 0 {
		t.Fatalf("gave up with %v unexplored", frontier)
	}
}

func TestAgainstMazeSolve(t *testing.T) {
	r, longer := rand.New(rand.NewPCG(1, 2)), map[Method]bool{}
	for range 600 {
		m, rule, measure := randomMaze(r), maze.Rule(r.IntN(3)), maze.Measure(r.IntN(2))
		length := func(route maze.Route) int { return []int{len(route.Path), route.Distance}[measure] }
		best, wantErr := m.Solve(t.Context(), rule, measure)
		g := OfMaze(m, rule, measure)
		for _, method := range Methods() {
			trace := must(Run(t.Context(), g, method))
			checkTrace(t, g, trace)
			route, err := maze.Route{}, maze.ErrNoRoute
			if trace.Route != nil {
				route, err = MazeRoute(m, rule, trace.Route), nil
			}
			if !errors.Is(err, wantErr) || length(route) < length(best) || trace.Shortest && length(route) != length(best) {
				t.Fatalf("%v, %v, %v: got %+v, %v, want %+v, %v in\n%v", method, rule, measure, route, err, best, wantErr, m)
			}
			if stops := slices.Collect(m.Stops(route)); err == nil && (route.Start != best.Start || !m.IsGoal(stops[len(stops)-1])) {
				t.Fatalf("%v, %v: %+v misses the goal in\n%v", method, rule, route, m)
			}
			longer[method] = longer[method] || length(route) > length(best)
		}
	}
	if !longer[BFS] || !longer[DFS] || !longer[Greedy] || longer[AStar] {
		t.Errorf("found a longer route: %v", longer)
	}
}

func TestAgainstTilingSolve(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for i := range 120 {
		m := must(tiling.Recipe{Grid: tiling.Grids()[i%4], Rows: 3 + r.IntN(10), Cols: 4 + r.IntN(12), Seed: r.Uint64(), Braid: 1}.Maze(t.Context()))
		cells := r.Perm(m.Cells())
		must(0, errors.Join(m.SetStart(cells[0]), m.SetGoals(cells[1:2+r.IntN(3)]...)))
		best, g := must(m.Solve()), OfTiling(m)
		for _, method := range Methods() {
			trace := must(Run(t.Context(), g, method))
			checkTrace(t, g, trace)
			if len(trace.Route) < len(best) || (method == BFS || method == AStar) && len(trace.Route) != len(best) {
				t.Fatalf("%v on %v: got %v, want %v", method, m.Grid(), trace.Route, best)
			}
		}
	}
}

func TestOrderInARoom(t *testing.T) {
	m := must(maze.FromStrings([]string{"...", "...", "..."}, "#"))
	must(0, errors.Join(m.SetStart(maze.Point{}), m.SetGoals(maze.Point{Row: 2})))
	for method, want := range map[Method][]int{BFS: {0, 3, 1, 6}, DFS: {0, 1, 2, 5, 4, 3, 6}, Greedy: {0, 3, 6}, AStar: {0, 3, 6}} {
		if got := must(Run(t.Context(), OfMaze(m, maze.Walk, maze.Moves), method)).Explored; !slices.Equal(got, want) {
			t.Errorf("%v explored %v, want %v", method, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for want, m := range map[error]*maze.Maze{
		maze.ErrLimit:    must(maze.New(2049, 2048)),
		maze.ErrEnd:      must(maze.New(2, 2)),
		context.Canceled: must(maze.Parse("#####\n#O G#\n#####")),
	} {
		if _, err := Run(cancelled, OfMaze(m, maze.Walk, maze.Moves), BFS); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
