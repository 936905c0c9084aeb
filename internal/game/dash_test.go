package game

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

func walkIn(t *testing.T, m *maze.Maze) *Game {
	return must(New(t.Context(), Custom(m, maze.Walk, ""), false))
}

func TestWhereADashStops(t *testing.T) {
	for name, c := range map[string]struct{ maze, want string }{
		"a fork, round corners": {"######\n#O.###\n##.#.#\n##...#\n####G#\n######", "RDDRR"},
		"a dead end":            {"######\n#GO..#\n####.#\n######", "RRD"},
		"a goal":                {"######\n#O.G.#\n######", "RR"},
		"a wall":                {"####\n#GO#\n####", ""},
		"the start of a ring":   {"#######\n#O..#G#\n#.#.###\n#...###\n#######", "RRDDLLUU"},
		"the door of a room":    {"#######\n#O....#\n###...#\n###..G#\n#######", "RR"},
		"the corner of a room":  {"######\n#O...#\n#G...#\n######", "RRR"},
		"in line with a goal":   {"#######\n#O....#\n#.....#\n#..G..#\n#######", "RR"},
		"in line with a door":   {"#######\n#O....#\n#.....#\n###.###\n#G..###\n#######", "RR"},
	} {
		g := walkIn(t, must(maze.Parse(c.maze)))
		moved := g.Dash(maze.Right)
		if r := g.Record(); r.Moves != c.want || r.Made != len(c.want) || moved != (c.want != "") || moved == (r.Bumps > 0) {
			t.Errorf("%s: %+v", name, r)
		}
	}
}

// A touch screen has only dashes, so they must be enough for any maze.
func TestDashesAloneReachTheGoal(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 5))
	for range 2000 {
		m, walls := must(maze.New(10, 12)), rng.Float64()*0.4
		for i := range 120 {
			m.SetWall(maze.Point{Row: i / 12, Col: i % 12}, rng.Float64() < walls)
		}
		start, goal := maze.Point{Row: rng.IntN(5), Col: rng.IntN(12)}, maze.Point{Row: 5 + rng.IntN(5), Col: rng.IntN(12)}
		m.SetWall(start, false)
		m.SetWall(goal, false)
		must(0, m.SetStart(start))
		must(0, m.SetGoals(goal))
		g, seen := walkIn(t, m), map[maze.Point]bool{}
		var search func() bool
		search = func() bool {
			seen[g.Ball()] = true
			for _, d := range []maze.Direction("UDLR") {
				if !g.Dash(d) {
					continue
				}
				if g.Over() || !seen[g.Ball()] && search() {
					return true
				}
				g.Undo()
			}
			return false
		}
		if search() != (g.Par() > 0) {
			t.Fatalf("par is %d in\n%v", g.Par(), m)
		}
	}
}

func TestUndoAndRedoTakeWholeDashesAfterAResume(t *testing.T) {
	rng, level := rand.New(rand.NewPCG(2, 5)), must(Campaign(t.Context(), maze.Walk, 20))
	g, stops, at := must(New(t.Context(), level, false)), []int{0}, 0
	for range 2000 {
		before, ball := g.Moves(), g.Ball()
		switch act, d := rng.IntN(5), maze.Direction("UDLR"[rng.IntN(4)]); {
		case act == 0 && g.Undo():
			at--
		case act == 1 && g.Redo():
			at++
		case act == 2 && g.Move(d), act > 2 && g.Dash(d):
			at++
			stops = append(stops[:at], g.Moves())
		}
		if way := g.WaySince(before); g.Moves() != stops[at] || way[0] != ball || way[len(way)-1] != g.Ball() {
			t.Fatalf("at move %d by way of %v, not at %d", g.Moves(), way, stops[at])
		}
		record, places := g.Record(), g.Places()
		g = must(New(t.Context(), level, false))
		must(0, g.Resume(record))
		if !slices.Equal(places, g.Places()) {
			t.Fatal("resumed elsewhere")
		}
	}
	if g.Resume(Record{Dashes: ".+"}) == nil {
		t.Error("took a dash of no moves")
	}
}
