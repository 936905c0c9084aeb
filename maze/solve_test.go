package maze_test

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

// withCells is a braided maze of cells with ends anywhere, gaps in its border included.
func withCells(t *testing.T, rng *rand.Rand) *maze.Maze {
	m := must(maze.Recipe{Rows: 1 + rng.IntN(6), Cols: 1 + rng.IntN(70), Seed: rng.Uint64(), Braid: rng.Float64()}.Maze(t.Context()))
	var ends []maze.Point
	for range 2 + rng.IntN(2) {
		p := maze.Point{Row: 1 + 2*rng.IntN(m.Rows()/2), Col: 1 + 2*rng.IntN(m.Cols()/2)}
		p = []maze.Point{p, p, {Col: p.Col}, {Row: p.Row, Col: m.Cols() - 1}, {Row: m.Rows() - 1, Col: p.Col}, p.Step(maze.Left)}[rng.IntN(6)]
		m.SetWall(p, false)
		ends = append(ends, p)
	}
	must(0, m.SetStart(ends[0]))
	must(0, m.SetGoals(ends[1:]...))
	return m
}

func TestRoutesAreLegalAndShortest(t *testing.T) {
	rng, solved := rand.New(rand.NewPCG(1, 1)), map[maze.Rule]int{}
	for i := range 1200 {
		m := randomMaze(rng)
		if i%3 == 0 {
			m = withCells(t, rng)
		}
		start, _ := m.Start()
		for _, rule := range []maze.Rule{maze.Walk, maze.Roll, maze.Hole} {
			measure := maze.Measure(rng.IntN(2))
			want, found := plainSolve(m, start, rule, measure)
			route, err := m.Solve(t.Context(), rule, measure)
			if found != (err == nil) || !found && !errors.Is(err, maze.ErrNoRoute) {
				t.Fatalf("%v: got %v, but found is %v in\n%v", rule, err, found, m)
			} else if !found {
				continue
			}
			at, distance, stops := start, 0, []maze.Point{start}
			for _, d := range []maze.Direction(route.Path) {
				next, steps := plainMove(m, at, d, rule)
				at, distance, stops = next, distance+steps, append(stops, next)
			}
			if at != route.Goal || !m.IsGoal(at) || distance != route.Distance || len(route.Path) != len(want.path) ||
				rule != maze.Walk && route.Path != want.path || !slices.Equal(stops, slices.Collect(m.Stops(route))) {
				t.Fatalf("%v by %v: got %+v, want %+v in\n%v", rule, measure, route, want, m)
			}
			solved[rule]++
		}
	}
	if min(solved[maze.Walk], solved[maze.Roll], solved[maze.Hole]) < 100 {
		t.Errorf("too few mazes had a route: %v", solved)
	}
}

func TestGuideIsBestFromEverywhere(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for i := range 150 {
		m, rule := randomMaze(rng), maze.Rule(i%3)
		if m.Rows()*m.Cols() > 200 {
			continue
		}
		start, _ := m.Start()
		guide := must(m.Guide(t.Context(), rule))
		for from := range plainSearch(m, start, rule, maze.Moves) {
			want, found := plainSolve(m, from, rule, maze.Moves)
			at, moves := from, 0
			for d, ok := guide.Next(at); ok; d, ok = guide.Next(at) {
				at, moves = m.Move(at, d, rule), moves+1
			}
			if m.IsGoal(at) != found || moves != want.cost {
				t.Fatalf("%v from %v: %d moves to %v, want %+v in\n%v", rule, from, moves, at, want, m)
			}
		}
	}
}

func TestLongRolls(t *testing.T) {
	for _, size := range [][2]int{{2, 300_000}, {300_000, 2}} {
		m := scattered(rand.New(rand.NewPCG(3, 3)), size[0], size[1], 0)
		far := maze.Point{Row: size[0] - 1, Col: size[1] - 1}
		if there := m.Move(m.Move(maze.Point{}, maze.Down, maze.Roll), maze.Right, maze.Roll); there != far {
			t.Errorf("rolled to %v", there)
		}
		if back := m.Move(m.Move(far, maze.Up, maze.Roll), maze.Left, maze.Roll); back != (maze.Point{}) {
			t.Errorf("rolled back to %v", back)
		}
	}
}

func TestAssumedEnds(t *testing.T) {
	for text, want := range map[string]string{
		"## ##\n#   #\n#  ##\n# ###":                                "0,2, the first gap in the border; no goal is marked, so it is 3,1,",
		"#  ##\n#   #\n#####":                                       "0,1, the first gap in the border; no goal is marked, so it is 1,3, the farthest",
		"#####\n#   #\n#####":                                       "1,1, the first floor square; no goal is marked, so it is 1,3, the farthest",
		"#####\n#G  #\n#####":                                       "1,2, the first floor square",
		"## ##\n O   \n## ##":                                       "any of 4 places",
		"+  +--+\n|     |\n+--+  +":                                 "0,0, the first gap in the border; no goal is marked, so it is 0,1,",
		"+-+-+\n|   |\n+-+ +\n|   |\n+-+-+":                         "0,0, the first floor square; no goal is marked, so it is 1,0,",
		"## #\n" + strings.Repeat("   #\n   #\n#  #\n", 5) + "# ##": "0,2, the first gap in the border; no goal is marked, so it is 16,1,",
	} {
		if got := must(must(maze.Decoder{}.Decode(strings.NewReader(text))).AssumeEnds(t.Context(), maze.Walk)); !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestWallRuns(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for cols := 1; cols < 200; cols++ {
		m, walls := scattered(rng, 1, cols, 0.7), make([]bool, cols+1)
		for from, to := range m.WallRuns(0) {
			if from >= to || from > 0 && walls[from-1] {
				t.Fatalf("run %d to %d in %q", from, to, m)
			}
			copy(walls[from:], slices.Repeat([]bool{true}, to-from))
		}
		for c, wall := range walls {
			if wall != (c < cols && m.Wall(maze.Point{Col: c})) {
				t.Fatalf("column %d of %q", c, m)
			}
		}
	}
}

func TestCancel(t *testing.T) {
	m := must(maze.Recipe{Rows: 9, Cols: 9}.Maze(t.Context()))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, rule := range []maze.Rule{maze.Walk, maze.Roll} {
		_, solving := m.Solve(ctx, rule, maze.Moves)
		_, guiding := m.Guide(ctx, rule)
		if !errors.Is(solving, context.Canceled) || !errors.Is(guiding, context.Canceled) {
			t.Errorf("%v: got %v and %v", rule, solving, guiding)
		}
	}
	for _, a := range algorithms {
		if _, err := (maze.Recipe{Rows: 30, Cols: 900, Algorithm: a}).Maze(ctx); !errors.Is(err, context.Canceled) {
			t.Errorf("%v: got %v", a, err)
		}
	}
}

func TestUnknownConstantsAreRefused(t *testing.T) {
	m := must(maze.Parse(small))
	_, rule := m.Solve(t.Context(), maze.Hole+1, maze.Moves)
	_, measure := m.Solve(t.Context(), maze.Roll, maze.Distance+1)
	_, guide := m.Guide(t.Context(), maze.Hole+1)
	_, digit := maze.Read(strings.NewReader("0 1"), maze.OneIsWall+1)
	for i, err := range []error{rule, measure, guide, digit} {
		if err == nil || !strings.Contains(err.Error(), "unknown") {
			t.Errorf("call %d: got %v", i, err)
		}
	}
}
