package game

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"

	"github.com/ballmaze/ballmaze/maze"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func play(g *Game, moves string) {
	for _, d := range []maze.Direction(moves) {
		g.Move(d)
	}
}

func TestEveryCampaignLevelIsWonAtPar(t *testing.T) {
	all := sha256.New()
	for _, rule := range []maze.Rule{maze.Walk, maze.Roll} {
		var pars []int
		for number := 1; number <= CampaignLength+2; number++ {
			g := must(New(t.Context(), must(Campaign(t.Context(), rule, number)), true))
			play(g, must(g.Maze.Solve(t.Context(), rule, maze.Moves)).Path)
			if g.State() != Solved || g.Moves() != g.Par() || g.Stars() != 3 || number > 1 && g.Par() < pars[number-2] {
				t.Errorf("%s is %s in %d moves at par %d, after pars %v", g.ID, g.State(), g.Moves(), g.Par(), pars)
			}
			pars = append(pars, g.Par())
			_, _ = fmt.Fprint(all, Fingerprint(g.Maze))
		}
		if pars[CampaignLength-1] < 5*pars[0] {
			t.Errorf("%v: the pars are %v", rule, pars)
		}
		_, _ = fmt.Fprint(all, Fingerprint(must(Daily(t.Context(), rule, time.Date(2027, 1, 2, 0, 0, 0, 0, time.UTC))).Maze))
	}
	if got := fmt.Sprintf("%.6x", all.Sum(nil)); got != "dca68c5bf5f5" {
		t.Errorf("the levels that scores are kept for hash to %s", got)
	}
}

// rolling is won by L D. After D, both L and R lead to where the ball can never stop above the goal.
func rolling(t *testing.T, strict bool) *Game {
	m := must(maze.Parse("#######\n##  ###\n#  O  #\n## ## #\n##G## #\n#######"))
	must(0, m.SetStart(maze.Point{Row: 1, Col: 3}))
	return must(New(t.Context(), Custom(m, maze.Roll, "trap"), strict))
}

func TestUndoRedoAndTheWayBack(t *testing.T) {
	g := rolling(t, false)
	play(g, "UDRD")
	if g.State() != Stuck || g.Moves() != 3 || g.Bumps() != 1 || g.Par() != 2 {
		t.Fatalf("%s: %+v", g.State(), g.Record())
	}
	g.Hint()
	if g.Hinted() != 0 || !g.BackToWinnable() || g.Moves() != 1 || g.State() != Playing || g.BackToWinnable() {
		t.Fatalf("back: %+v", g.Record())
	}
	again := rolling(t, false)
	must(0, again.Resume(g.Record()))
	redone := 0
	for again.Redo() {
		redone++
	}
	if redone != 2 || again.Ball() != (maze.Point{Row: 4, Col: 5}) {
		t.Fatalf("resumed: %+v", again.Record())
	}
	play(g, "ULD")
	if g.State() != Solved || g.Stars() != 1 || g.Undo() || g.Running() || g.Record().Moves != "DULD" {
		t.Fatalf("won: %+v", g.Record())
	}
}

func TestHelpCostsStars(t *testing.T) {
	for stars, help := range map[int]func(*Game){3: func(*Game) {}, 2: func(g *Game) { g.Hint() }, 1: func(g *Game) { g.ToggleSolution() }} {
		g := rolling(t, false)
		help(g)
		g.Restart()
		play(g, "LD")
		if g.Stars() != stars {
			t.Errorf("got %d stars, want %d", g.Stars(), stars)
		}
	}
}

func TestABumpLosesAStrictGame(t *testing.T) {
	g := rolling(t, true)
	play(g, "ULD")
	if g.State() != Lost || g.Moves() != 0 {
		t.Errorf("%s: %+v", g.State(), g.Record())
	}
	g.Restart()
	play(g, "LD")
	if g.State() != Solved {
		t.Errorf("%s after a restart", g.State())
	}
}

func TestBadRecords(t *testing.T) {
	for _, r := range []Record{{Moves: "U"}, {Moves: "?"}, {Moves: "LDU"}, {Moves: "L", Made: 2}, {Made: -1}} {
		if err := rolling(t, false).Resume(r); err == nil {
			t.Errorf("%+v was accepted", r)
		}
	}
}

func TestResumingWithOtherStrictness(t *testing.T) {
	strict := rolling(t, true)
	must(0, strict.Resume(Record{Moves: "D", Made: 1, Bumps: 2, Hints: 1}))
	if want := (Record{Moves: "D", Made: 1, Hints: 1, Strict: true}); strict.Record() != want || strict.State() != Playing {
		t.Errorf("a strict game took up %+v", strict.Record())
	}
	lenient := rolling(t, false)
	must(0, lenient.Resume(strict.Record()))
	if !lenient.Strict() {
		t.Error("a strict attempt was resumed as a lenient one")
	}
	lenient.Restart()
	if lenient.Strict() {
		t.Error("a restart is strict, though that was not asked for")
	}
}
