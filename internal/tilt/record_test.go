package tilt

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"
)

// wander steers at random for a few seconds, now and then in the other mode.
func wander(g *Game, rng *rand.Rand) {
	g.Pause(false)
	g.Hand.TurnBy(1)
	for range 1 + rng.IntN(20) {
		switch rng.IntN(8) {
		case 0:
			g.SetMode(1 - g.Hand.Mode())
		case 1:
			g.Hand.TurnBy(rng.IntN(3) - 1)
		default:
			g.Hand.Press(rng.IntN(3)-1, rng.IntN(3)-1)
		}
		playFor(g, time.Duration(50+rng.IntN(600))*time.Millisecond)
	}
}

func TestAResumedRunIsTheSameRun(t *testing.T) {
	level, rng := must(Campaign(t.Context(), 12)), rand.New(rand.NewPCG(1, 2))
	var best Replay
	for range 30 {
		g := NewGame(level, NewHand(Mode(rng.IntN(2))), best)
		g.helped = rng.IntN(2) == 0
		wander(g, rng)
		again := NewGame(level, NewHand(Table), best)
		must(0, again.Resume(g.Record()))
		g.Hand.Release()
		if !again.Paused || again.Hand.input != g.Hand.input || again.Par() != g.Par() {
			t.Fatalf("paused %v, hand %+v for %+v, par %v for %v", again.Paused, again.Hand.input, g.Hand.input, again.Par(), g.Par())
		}
		seed := rng.Uint64()
		wander(g, rand.New(rand.NewPCG(seed, 0)))
		wander(again, rand.New(rand.NewPCG(seed, 0)))
		if again.run != g.run || !reflect.DeepEqual(again.ghost, g.ghost) || !reflect.DeepEqual(again.Record(), g.Record()) {
			t.Fatalf("played on, the ball is at %v and not %v, or the ghost or record differs", again.run.Ball.At, g.run.Ball.At)
		}
		best = g.Record().Replay
	}
}

func TestARefusedRecordChangesNothing(t *testing.T) {
	right := []Change{{X: 100}}
	for name, r := range map[string]Replay{
		"won":          {5 * StepsPerSecond, right},
		"too long":     {longestRecord + 1, []Change{{}}},
		"no inputs":    {5, nil},
		"no steps":     {0, right},
		"negative":     {-1, nil},
		"unknown mode": {5, []Change{{Mode: 2}}},
	} {
		g := gameIn("O..........G")
		must(0, g.Resume(Record{Replay: Replay{9, right}}))
		before := g.run
		err := g.Resume(Record{Replay: r, Helped: true})
		if err == nil || g.run != before || g.Helped() {
			t.Errorf("%s: %v, at step %d", name, err, g.run.Steps)
		}
	}
}

func TestHelpIsKeptBeforeARunBegins(t *testing.T) {
	g, again := gameIn("O..........G"), gameIn("O..........G")
	g.Demo()
	playFor(g, time.Second)
	must(0, again.Resume(g.Record()))
	if !again.Helped() || again.Paused || again.Run().Steps != 0 {
		t.Errorf("resumed as %+v, paused %v", again.Record(), again.Paused)
	}
}

func TestARunThatOutgrowsItsRecordSaysSo(t *testing.T) {
	g := gameIn("O.#.G")
	for i := range maxChanges {
		g.step(Input{X: i % 2})
	}
	full := g.Record()
	g.step(Input{Y: 1})
	if full.Check() != nil || !errors.Is(g.Record().Check(), ErrTooLong) {
		t.Errorf("at the limit: %v; beyond it: %v", full.Check(), g.Record().Check())
	}
}
