package tilt

import (
	"math/rand/v2"
	"testing"
)

func TestLeanTiltsTheTableAndSwingsTheMaze(t *testing.T) {
	h := NewHand(Table)
	for i, step := range []struct {
		do   func()
		want Input
	}{
		{func() { h.Lean(Vec{0.03, -0.04}) }, Input{}},
		{func() { h.Lean(Vec{0, -0.53}) }, Input{Y: -50}},
		{func() { h.Lean(Vec{30, 40}) }, Input{X: 60, Y: 80}},
		{func() { h.Lean(Vec{}) }, Input{}},
		{func() { h.Press(1, 0); h.Lean(Vec{0.01, 0}) }, Input{X: 70}},
		{func() { h.Grab(Vec{}); h.Drag(Vec{0, 1}); h.Lean(Vec{1, 0}) }, Input{Y: 100}},
		{func() { h.Release(); h.SetMode(Upright); h.Lean(Vec{1, 1}) }, Input{Mode: Upright, Turn: 90}},
		{func() { h.TurnBy(1) }, Input{Mode: Upright, Turn: 180}},
		{func() { h.Lean(Vec{-0.53, 0}) }, Input{Mode: Upright, Turn: 45}},
		{func() { h.Lean(Vec{}) }, Input{Mode: Upright, Turn: 90}},
	} {
		step.do()
		if h.input != step.want {
			t.Fatalf("step %d: got %+v, want %+v", i, h.input, step.want)
		}
	}
}

func TestATremblingLeanAddsLittleToAReplay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tremble := func() float64 { return 0.02 * (random.Float64() - 0.5) }
	for _, mode := range []Mode{Table, Upright} {
		for percent := range 120 {
			h, replay := NewHand(mode), Replay{}
			for range 1000 {
				h.Lean(Vec{float64(percent)/100 + tremble(), tremble()})
				replay.record(h.input)
			}
			if len(replay.Changes) > 2 {
				t.Errorf("%v, held at %d%%: %d changes", mode, percent, len(replay.Changes))
			}
		}
	}
}
