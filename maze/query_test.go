package maze_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

// eachMap gives seeded mazes of scattered walls, and of cells, with their floor squares.
func eachMap(t *testing.T, try func(rng *rand.Rand, m *maze.Maze, floor []maze.Point)) {
	rng := rand.New(rand.NewPCG(7, 7))
	for n := range 120 {
		m := scattered(rng, 1+rng.IntN(9), 1+rng.IntN(9)+n%8/7*64, 0.4*rng.Float64())
		if n%5 == 0 {
			var text strings.Builder
			must(0, maze.Recipe{Rows: 4, Cols: 5, Braid: 0.5, Seed: uint64(n)}.Write(t.Context(), &text, maze.Posts))
			m = must(maze.Parse(text.String()))
		}
		var floor []maze.Point
		for i := range m.Rows() * m.Cols() {
			if p := (maze.Point{Row: i / m.Cols(), Col: i % m.Cols()}); !m.Wall(p) && m.Square(m.Position(p)) == p {
				floor = append(floor, p)
			}
		}
		if len(floor) > 0 {
			must(0, m.SetStart(floor[0]))
			must(0, m.SetGoals(floor[rng.IntN(len(floor))], floor[rng.IntN(len(floor))]))
			try(rng, m, floor)
		}
	}
}

// fewestMoves asks Solve about a copy, and returns -1 for no route.
func fewestMoves(t *testing.T, m *maze.Maze, rule maze.Rule, from maze.Point, goals ...maze.Point) int {
	m = m.Clone()
	must(0, errors.Join(m.SetStart(from), m.SetGoals(goals...)))
	route, err := m.Solve(t.Context(), rule, maze.Moves)
	if err != nil {
		return -1
	}
	return len(route.Path)
}

func TestBetweenAgreesWithSolveFromManyGoroutines(t *testing.T) {
	eachMap(t, func(rng *rand.Rand, m *maze.Maze, floor []maze.Point) {
		var all sync.WaitGroup
		for n := range 12 {
			from, to, rule := floor[rng.IntN(len(floor))], floor[rng.IntN(len(floor))], maze.Rule(n%3)
			all.Go(func() {
				route, err := m.Between(t.Context(), from, to, rule)
				want, aimed, end := fewestMoves(t, m, rule, from, to), m.Clone(), from
				must(0, aimed.SetGoals(to))
				for end = range aimed.Stops(route) {
					continue
				}
				if want < 0 != errors.Is(err, maze.ErrNoRoute) || want >= 0 && (len(route.Path) != want || end != to) {
					t.Errorf("%v from %v to %v: %+v, %v; want %d moves in\n%v", rule, from, to, route, err, want, m)
				}
			})
		}
		all.Wait()
	})
}

func TestAGuideLeadsFromEverySquare(t *testing.T) {
	eachMap(t, func(_ *rand.Rand, m *maze.Maze, floor []maze.Point) {
		for rule := range maze.Hole + 1 {
			guide := must(m.Guide(t.Context(), rule))
			for _, from := range floor {
				p, moves := from, 0
				for d, ok := guide.Next(p); ok && moves <= len(floor); d, ok = guide.Next(p) {
					p, moves = m.Move(p, d, rule), moves+1
				}
				if want := fewestMoves(t, m, rule, from, m.Goals()...); moves != max(want, 0) || m.IsGoal(p) != (want >= 0) {
					t.Fatalf("%v from %v: %d moves to %v, want %d in\n%v", rule, from, moves, p, want, m)
				}
			}
		}
	})
}

func TestDistancesAgreeWithSolve(t *testing.T) {
	eachMap(t, func(_ *rand.Rand, m *maze.Maze, floor []maze.Point) {
		field := must(m.Distances(t.Context(), m.Goals()...))
		for _, p := range floor {
			if got, want := field.At(p), fewestMoves(t, m, maze.Walk, p, m.Goals()...); got != want {
				t.Fatalf("%d steps to %v, want %d in\n%v", got, p, want, m)
			}
		}
		if field.At(maze.Point{Row: -1}) != -1 {
			t.Fatal("a square outside has a distance")
		}
	})
}

func TestWallSegmentsCoverJustTheWalls(t *testing.T) {
	eachMap(t, func(_ *rand.Rand, m *maze.Maze, _ []maze.Point) {
		covered := map[maze.Point]bool{}
		for p, last := range m.WallSegments() {
			for covered[last] = true; p != last; p = p.Step(p.Towards(last)) {
				covered[p] = true
			}
		}
		for i := range m.Rows() * m.Cols() {
			if p := (maze.Point{Row: i / m.Cols(), Col: i % m.Cols()}); covered[p] != m.Wall(p) {
				t.Fatalf("at %v in\n%v", p, m)
			}
		}
	})
}

func TestMarshallingKeepsAMaze(t *testing.T) {
	type level struct {
		Value, Zero maze.Maze
		Pointer     *maze.Maze
		Recipe      maze.Recipe
	}
	eachMap(t, func(_ *rand.Rand, m *maze.Maze, _ []maze.Point) {
		want := must(json.Marshal(level{Value: *m, Pointer: m, Recipe: maze.Recipe{Algorithm: maze.Prim}}))
		var got level
		var fromText maze.Maze
		must(0, errors.Join(json.Unmarshal(want, &got), fromText.UnmarshalText(must(m.MarshalText()))))
		if got.Value.String() != m.String() || !strings.Contains(string(want), `"Algorithm":"prim"`) {
			t.Fatalf("%s became\n%v", want, &got.Value)
		}
		if got.Pointer = &fromText; string(must(json.Marshal(got))) != string(want) {
			t.Fatalf("%s became %s", want, must(json.Marshal(got)))
		}
	})
	if err := json.Unmarshal([]byte(`"prime"`), new(maze.Algorithm)); err == nil || !strings.Contains(err.Error(), "eller or division") {
		t.Errorf("an unknown name: %v", err)
	}
}

func TestAMatrixReadsBack(t *testing.T) {
	eachMap(t, func(_ *rand.Rand, m *maze.Maze, _ []maze.Point) {
		var text strings.Builder
		must(0, errors.Join(m.SetGoals(m.Goals()[0]), m.Write(&text, maze.Matrix)))
		if got, err := maze.Parse(text.String()); m.Rows() > 1 && m.Cols() > 2 && (err != nil || got.String() != m.String()) {
			t.Fatalf("%s: %v\n%v", &text, err, got)
		}
	})
}

func TestAGuideNeedsAGoalButNoStart(t *testing.T) {
	m := must(maze.FromStrings([]string{"..."}, "#"))
	if _, err := m.Guide(t.Context(), maze.Walk); !errors.Is(err, maze.ErrEnd) {
		t.Errorf("with no goal: %v", err)
	}
	must(0, m.SetGoals(maze.Point{Col: 2}))
	for rule := range maze.Hole + 1 {
		if d, _ := must(m.Guide(t.Context(), rule)).Next(maze.Point{}); d != maze.Right {
			t.Errorf("%v: got %q", rule, d)
		}
	}
	if _, ok := new(maze.Guide).Next(maze.Point{}); ok {
		t.Error("the zero Guide has a move")
	}
}

func TestNoDirectionIsNoMove(t *testing.T) {
	m, from := must(maze.FromStrings([]string{"...", "...", "..."}, "#")), maze.Point{Row: 1, Col: 1}
	for rule := range maze.Hole + 1 {
		if to := m.Move(from, 0, rule); to != from {
			t.Errorf("%v: the ball went to %v", rule, to)
		}
	}
}

func TestMarshallingKeepsEndsAndDirections(t *testing.T) {
	type settings struct {
		Ends  []maze.End
		Moves []maze.Direction
	}
	want := settings{[]maze.End{maze.At(1, 2), maze.Symbol("GE"), {}}, []maze.Direction{maze.Up, 0}}
	var got settings
	text := must(json.Marshal(want))
	if err := json.Unmarshal(text, &got); err != nil || !reflect.DeepEqual(got, want) || string(text) != `{"Ends":[[1,2],"GE",""],"Moves":["U",""]}` {
		t.Errorf("%s became %v, %v", text, got, err)
	}
	if err := json.Unmarshal([]byte("[1]"), new(maze.End)); !errors.Is(err, maze.ErrEnd) {
		t.Errorf("half a position: %v", err)
	}
}

func TestDistancesAndGuidesMarshal(t *testing.T) {
	m := must(maze.FromStrings([]string{".#.", "..."}, "#"))
	must(0, m.SetGoals(maze.Point{Col: 2}))
	all := []any{must(m.Distances(t.Context(), maze.Point{})), must(m.Guide(t.Context(), maze.Walk)), maze.Distances{}, maze.Guide{}}
	if got, want := string(must(json.Marshal(all))), `[[[0,-1,4],[1,2,3]],["D..","RRU"],[],[]]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
