package session

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/ballmaze/ballmaze/internal/challenge"
	"github.com/ballmaze/ballmaze/internal/labyrinth"
	"github.com/ballmaze/ballmaze/internal/progress"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// leanRight holds the table for a while, as steeply as a sensitivity makes it.
func leanRight(g *Tilt, sensitivity float64, d time.Duration) {
	g.Hand.SetSensitivity(sensitivity)
	g.Steer().Press(1, 0)
	roll(g, d)
}

func TestARaceLeavesThePlayersOwnRunAlone(t *testing.T) {
	levels, own := NewLevels(Own{Maze: must(maze.Parse("####################\n#O................G#\n####################"))}), Choice{Game: TiltGame, Own: true}
	_, sender := open[*Tilt](t, progress.Memory(), levels, own)
	leanRight(sender, 0.7, 10*time.Second)
	link := Choice{Challenge: must(sender.Challenge())}

	s, mine := open[*Tilt](t, progress.Memory(), levels, own)
	leanRight(mine, 1, 10*time.Second)
	mine.Restart()
	leanRight(mine, 0.4, time.Second/2)
	mine.Pause()
	before := string(must(s.Export()))
	race := must(s.Open(t.Context(), link)).(*Tilt)
	if race.ID != mine.ID || race.Run().Steps != 0 || race.RivalTime() != sender.Run().Time() {
		t.Fatalf("%s at step %d, against %v", race.ID, race.Run().Steps, race.RivalTime())
	}
	leanRight(race, 1, 6*time.Second/10)
	race.Restart()
	leanRight(race, 0.4, 20*time.Second) // through all of the unfinished run, to a slow win
	if after := string(must(s.Export())); !race.Won() || after != before {
		t.Fatalf("progress went from\n%sto\n%s", before, after)
	}

	race.Restart()
	leanRight(race, 2, 10*time.Second)
	if !race.Result().NewBest || race.Run().Time() >= race.RivalTime() {
		t.Errorf("%v: %+v", race.Run().Time(), race.Result())
	}
	_, back := open[*Tilt](t, progress.Memory(), campaigns, Choice{Challenge: must(race.Challenge())})
	if back.RivalTime() != race.Run().Time() {
		t.Error("the link back takes", back.RivalTime())
	}
	race.Restart()
	leanRight(race, 0.7, time.Second)
	if ghost, _ := race.Ghost(); ghost != race.Run().Ball.At {
		t.Error("the ghost is no longer the rival")
	}
}

func TestALinkNamesItsLevelAndTheTimeIsItsInputs(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	cells := must(maze.Parse("+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+"))
	round := must(labyrinth.Recipe{Maze: tiling.Recipe{Grid: tiling.Round, Rows: 3}, Gems: 1}.Draft(t.Context()))
	mine := Choice{Game: TiltGame, Own: true}
	for _, c := range []struct {
		Choice
		own Own
	}{{tilt1, Own{}}, {Choice{Game: LabyrinthGame, Number: 1}, Own{}}, {mine, Own{Maze: cells}}, {mine, Own{Course: round}}} {
		_, g := open[*Tilt](t, progress.Memory(), NewLevels(c.own), c.Choice)
		for !g.Won() && g.Run().Time() < time.Hour {
			g.Steer().Press(rng.IntN(3)-1, rng.IntN(3)-1)
			roll(g, time.Second/2)
		}
		_, race := open[*Tilt](t, progress.Memory(), campaigns, Choice{Challenge: must(g.Challenge())})
		if race.ID != g.ID || race.RivalTime() != g.Run().Time() {
			t.Errorf("%s in %v became %s in %v", g.ID, g.Run().Time(), race.ID, race.RivalTime())
		}
	}
}

func TestABadChallengeLeavesTheGameOpen(t *testing.T) {
	s, g := open[*Steps](t, progress.Memory(), campaigns, walk9)
	for want, c := range map[string]challenge.Challenge{
		"does not reach":      {Game: TiltGame, Day: "2024-05-01"},
		"not one for tilting": {Game: WalkGame, Number: 1},
		"not out yet":         {Game: TiltGame, Day: "9999-01-01"},
		"limit":               {Game: TiltGame, Number: -1},
		"damaged":             {Game: TiltGame, Course: "#OG#"},
		"cannot be played":    {Game: TiltGame, Course: "{}"},
	} {
		c.Run = tilt.Replay{Steps: 1, Changes: []tilt.Change{{}}}
		if _, err := s.Open(t.Context(), Choice{Challenge: must(c.Letters())}); err == nil || !strings.Contains(err.Error(), want) || s.play != g {
			t.Errorf("%s: %v", want, err)
		}
	}
}
