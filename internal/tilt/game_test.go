package tilt

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/maze"
)

func checkFlights(t *testing.T, level *Level) {
	t.Helper()
	for _, mode := range []Mode{Table, Upright} {
		g := NewGame(level, NewHand(mode), Replay{})
		if took := watchDemo(g); took == 0 || took != g.Par() {
			t.Errorf("%s, %v: the demo takes %v, and par is %v", level.Title, mode, took, g.Par())
		}
	}
}

// watchDemo returns the time on the clock when a demo reaches the goal, or 0 if it does not.
func watchDemo(g *Game) (took time.Duration) {
	g.Demo()
	for now := g.pace.last.Add(time.Hour); g.InDemo(); now = now.Add(time.Second / 5) {
		if g.Run().Won {
			took = g.Run().Time()
		}
		g.Advance(now)
	}
	return took
}

func TestTheAutopilotFinishesEveryLevelInBothModes(t *testing.T) {
	all := sha256.New()
	for number := 1; number <= game.CampaignLength; number++ {
		level := must(Campaign(t.Context(), number))
		_, _ = fmt.Fprint(all, game.Fingerprint(level.Maze))
		if !testing.Short() || number < 4 {
			checkFlights(t, level)
		}
	}
	if got := fmt.Sprintf("%.6x", all.Sum(nil)); got != "7f9be5695282" {
		t.Errorf("the levels that ghosts are kept for hash to %s", got)
	}
}

func TestTheAutopilotFliesOtherMazes(t *testing.T) {
	checkFlights(t, From(must(game.Campaign(t.Context(), maze.Walk, 1))))
	checkFlights(t, From(must(game.Campaign(t.Context(), maze.Roll, 20))))
	checkFlights(t, From(game.Level{Maze: must(maze.Parse("+--+--+--+\n|S    |  |\n+--+  +  +\n|G       |\n+--+--+--+"))}))
	if g := gameIn("O.#.G"); g.Demo() || g.Helped() || g.HasRoute() || g.Par() != 0 {
		t.Error("it flew through a wall")
	}
}

// CI runs this under GOAMD64=v1 and v3. Stored ghosts depend on it too.
func TestTheTrajectoryIsTheSameEverywhere(t *testing.T) {
	m := must(maze.Recipe{Rows: 12, Cols: 12, Braid: 1}.Maze(t.Context()))
	must(0, m.SetGoals())
	r, rng, in, sum := runIn(m, Table), rand.New(rand.NewPCG(6, 6)), Input{}, sha256.New()
	for step := range 200_000 {
		in = violent(rng, in)
		if step%100 == 0 {
			_, _ = fmt.Fprintf(sum, "%x %x %x", r.Ball.At, r.Ball.Velocity, r.Ball.Spin)
		}
		r.Step(in)
	}
	if got := fmt.Sprintf("%.8x", sum.Sum(nil)); got != "fe4ddb5b2905baf6" {
		t.Errorf("the trajectory hashes to %s", got)
	}
}

func TestAGameRunsAtOneSpeedAndItsGhostRepeatsIt(t *testing.T) {
	level := From(game.Level{Maze: must(maze.Parse("O..........G"))})
	var times []time.Duration
	for _, rate := range []time.Duration{30, 60, 144} {
		g, now := NewGame(level, NewHand(Table), Replay{}), time.Unix(1e9, 0)
		for attempt := range 2 {
			g.Advance(now)
			if g.Restart(); g.Moving() {
				t.Error("the clock runs before the first tilt")
			}
			g.Hand.Press(1, 0)
			start := now
			for won := false; !won; {
				now = now.Add(time.Second / rate)
				won = g.Advance(now)
				if ghost, ok := g.Ghost(); ok != (attempt == 1) || ok && ghost != g.Run().Ball.At {
					t.Fatalf("attempt %d: the ghost is at %v and the ball at %v", attempt, ghost, g.Run().Ball.At)
				}
			}
			if late := now.Sub(start) - g.Run().Time(); late.Abs() > time.Second/rate+stepsTime(1) || g.Stars() != 3 {
				t.Errorf("at %d frames a second the game is %v behind the clock, with %d stars", rate, late, g.Stars())
			}
		}
		times = append(times, g.Run().Time())
	}
	if times[0] != times[1] || times[1] != times[2] {
		t.Errorf("times: %v", times)
	}
}

func TestHand(t *testing.T) {
	h := NewHand(Table)
	h.Grab(Vec{0.2, 0.2})
	h.Drag(Vec{0.3, 0.2})
	gentle := h.input.X
	if h.Drag(Vec{0.2, -3}); gentle < 1 || gentle > 10 || h.input != (Input{Y: -100}) {
		t.Errorf("a short drag gives %d, a long one %+v", gentle, h.input)
	}
	if h.SetMode(Upright); h.input != (Input{Mode: Upright}) {
		t.Errorf("let go: %+v", h.input)
	}
	h.Grab(Vec{1, 0})
	if h.Drag(Vec{0.5, 0.866}); h.input.Turn != 60 {
		t.Errorf("dragged to %d degrees", h.input.Turn)
	}
	if h.Release(); h.input.Turn != 90 {
		t.Errorf("settled on %d degrees", h.input.Turn)
	}
}

// playFor advances a game frame by frame.
func playFor(g *Game, d time.Duration) {
	now := g.pace.last.Add(time.Hour)
	for end := now.Add(d); now.Before(end); now = now.Add(time.Second / 60) {
		g.Advance(now)
	}
}

func gameIn(text string) *Game {
	return NewGame(From(game.Level{Maze: must(maze.Parse(text))}), NewHand(Table), Replay{})
}

func TestAWinIsNotChangedByWhatFollowsIt(t *testing.T) {
	g := gameIn("O..........G")
	g.Hand.Press(1, 0)
	playFor(g, 5*time.Second)
	par, stars := g.Par(), g.Stars()
	if stars == 0 || g.ParIn(Upright) == par {
		t.Fatalf("%d stars, with a par of %v in both modes", stars, par)
	}
	g.SetMode(Upright)
	g.Pause(true)
	if playFor(g, time.Second); g.Par() != par || g.Stars() != stars || g.Paused || g.Run().Mode != Upright {
		t.Errorf("par %v, %d stars, paused %v, %v", g.Par(), g.Stars(), g.Paused, g.Run().Mode)
	}
}

func TestADemoFollowsTheMode(t *testing.T) {
	g := gameIn("O..........G")
	g.Demo()
	playFor(g, time.Second/2)
	g.SetMode(Upright)
	for g.InDemo() && !g.Run().Won {
		playFor(g, time.Second/10)
	}
	if !g.InDemo() || !g.Run().Won || g.Run().Mode != Upright || g.Run().Time() != g.Par() {
		t.Errorf("the demo took %v, %v, and par is %v", g.Run().Time(), g.Run().Mode, g.Par())
	}
}

func TestADragOutlastsARestartAndAChangeOfMode(t *testing.T) {
	g := gameIn("O..........G")
	g.Hand.Grab(Vec{})
	g.Hand.Drag(Vec{0, 1})
	if g.Restart(); g.Moving() {
		t.Error("the clock runs before the pointer has moved again")
	}
	g.Hand.Drag(Vec{0, 1})
	if g.Hand.input != (Input{Y: 100}) {
		t.Errorf("after a restart: %+v", g.Hand.input)
	}
	g.Hand.Drag(Vec{1, 1})
	g.SetMode(Upright)
	if g.Hand.Drag(Vec{0, 1}); g.Hand.input != (Input{Mode: Upright, Turn: 45}) {
		t.Errorf("after a change of mode: %+v", g.Hand.input)
	}
}

func TestTheTableTiltsTowardsTheScreenHoweverItIsTurned(t *testing.T) {
	for quarters := range 4 {
		for name, steer := range map[string]func(*Hand){
			"key":  func(h *Hand) { h.Press(1, 0) },
			"drag": func(h *Hand) { h.Grab(Vec{}); h.Drag(Vec{1, 0}) },
		} {
			g := gameIn(".....\n.....\n..O..\n.....\n....G")
			g.Hand.TurnBy(quarters)
			playFor(g, time.Second)
			steer(&g.Hand)
			playFor(g, time.Second/4)
			if seen := g.Run().Ball.Velocity.Turned(g.Run().Turn); seen.X < 1 || seen.Y != 0 {
				t.Errorf("after %d quarter turns, a %s to the right gives %v on the screen", quarters, name, seen)
			}
		}
	}
}

func TestADragOutlastsAWin(t *testing.T) {
	g := gameIn("O..........G")
	g.Hand.Grab(Vec{})
	for attempt := range 2 {
		g.Restart()
		g.Hand.Drag(Vec{1, 0})
		playFor(g, 5*time.Second)
		if !g.Won() || g.Run().Tilt != (Vec{}) {
			t.Errorf("attempt %d: won %v, with the table at %v", attempt, g.Won(), g.Run().Tilt)
		}
	}
}
