package tilt

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/maze"
)

// inCells is a maze of posts and walls, in which a walker moves two squares at a time.
func inCells(r maze.Recipe, t *testing.T) *maze.Maze {
	var text strings.Builder
	must(0, must(r.Maze(t.Context())).Write(&text, maze.Posts))
	return must(maze.Parse(text.String()))
}

func TestADemoGoesOnFromAnywhereAndGivesTheRunBack(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for seed := range uint64(60) {
		r := maze.Recipe{Rows: 7, Cols: 7, Seed: seed, Braid: float64(seed%3) / 2}
		m := must(r.Maze(t.Context()))
		if seed%2 == 0 {
			m = inCells(r, t)
		}
		g := NewGame(From(game.Level{Maze: m}), NewHand(Table), Replay{})
		wander(g, rng)
		if g.Won() {
			continue
		}
		run, hand := g.run, g.Hand
		if !g.Demo() || *g.Run() != run {
			t.Fatalf("seed %d: no demo begins at %v", seed, run.Ball.At)
		}
		if watchDemo(g) == 0 {
			t.Errorf("seed %d: the demo from %v does not reach the goal", seed, run.Ball.At)
		}
		if *g.Run() != run || g.Hand != hand || g.Record().Steps != run.Steps || !g.Paused || !g.Helped() || g.Won() {
			t.Errorf("seed %d: the run comes back at %v, paused %v, helped %v", seed, g.Run().Ball.At, g.Paused, g.Helped())
		}
	}
}

func TestHelpCostsStarsUntilTheLevelIsWon(t *testing.T) {
	g := gameIn("O..........G")
	win := func() int {
		g.Restart()
		g.Hand.Press(1, 0)
		playFor(g, 5*time.Second)
		return g.Stars()
	}
	g.Demo()
	g.EndDemo()
	if g.Paused {
		t.Error("a run that has not begun is paused")
	}
	if helped, unaided := win(), win(); helped != 1 || unaided != 3 {
		t.Errorf("%d stars with help, and then %d", helped, unaided)
	}
	if took := watchDemo(g); took != g.Par() || g.Stars() != 3 || g.Paused {
		t.Errorf("a demo after the win takes %v, and leaves %d stars, paused %v", took, g.Stars(), g.Paused)
	}
}

func TestALongRouteHasADemoAndAParNearItsTime(t *testing.T) {
	for name, m := range map[string]*maze.Maze{
		"winding": must(maze.Recipe{Rows: 100, Cols: 100, Seed: 3}.Maze(t.Context())),
		"cells":   inCells(maze.Recipe{Rows: 100, Cols: 100, Algorithm: maze.Kruskal}, t),
		"open":    must(maze.Parse("O" + strings.Repeat(strings.Repeat(".", 300)+"\n.", 300) + strings.Repeat(".", 299) + "G")),
		"line":    must(maze.Parse("O" + strings.Repeat(".", 2000) + "G")),
	} {
		level := From(game.Level{Maze: m})
		for _, mode := range []Mode{Table, Upright} {
			g := NewGame(level, NewHand(mode), Replay{})
			took := watchDemo(g)
			t.Log(name, mode, g.Par(), took)
			if ratio := g.Par().Seconds() / took.Seconds(); !(ratio > 0.9 && ratio < 1.2) {
				t.Errorf("%s, %v: par is %v, and the demo takes %v", name, mode, g.Par(), took)
			}
		}
	}
}
