package tilt

import (
	"testing"

	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/maze"
)

// Stored stars were earned against these: the steps of each level, on the table and upright.
var campaignPars = [game.CampaignLength][2]int{
	{462, 439}, {578, 412}, {689, 472}, {899, 653}, {1034, 812}, {1210, 889},
	{1245, 872}, {1223, 933}, {1630, 1170}, {1997, 1410}, {1989, 1421}, {2311, 1702},
	{2302, 1815}, {2799, 1985}, {3004, 2267}, {3166, 2291}, {3418, 2592}, {3729, 2710},
	{4067, 2997}, {4089, 2864}, {4124, 3096}, {4500, 3268}, {4774, 3417}, {5352, 3704},
	{5123, 3840}, {5702, 4300}, {5865, 4185}, {6346, 4648}, {7057, 5106}, {6003, 4304},
}

func TestTheCampaignKeepsItsPars(t *testing.T) {
	for i, pars := range campaignPars {
		level := must(Campaign(t.Context(), i+1))
		for mode, steps := range pars {
			if got := level.ParIn(Mode(mode)); got != stepsTime(steps) {
				t.Errorf("%s, %v: par is %v, not %v", level.Title, Mode(mode), got, stepsTime(steps))
			}
		}
	}
}

func TestARunInBothModesIsHeldToTheSmallerPar(t *testing.T) {
	level := must(Campaign(t.Context(), 5))
	g := NewGame(level, NewHand(Upright), Replay{})
	g.SetMode(Table)
	if g.Par() != level.ParIn(Table) {
		t.Errorf("a mode that was never played gives a par of %v", g.Par())
	}
	g.step(Input{Mode: Upright})
	g.step(Input{Mode: Table})
	if g.Par() != level.ParIn(Upright) {
		t.Errorf("par is %v after both modes", g.Par())
	}
	g.Restart()
	if g.Par() != level.ParIn(Table) {
		t.Errorf("par is %v after a restart", g.Par())
	}
}

func TestTiltingSharesTheGuideForWalking(t *testing.T) {
	walk := must(game.Campaign(t.Context(), maze.Walk, 2))
	roll := walk
	roll.Rule = maze.Roll
	if guide := must(walk.Guide(t.Context())); From(walk).charter().(squaresCharter).guide != guide || From(roll).charter().(squaresCharter).guide != guide {
		t.Error("it built another")
	}
}

func BenchmarkOpeningTheLastLevel(b *testing.B) {
	for b.Loop() {
		level := must(Campaign(b.Context(), game.CampaignLength))
		level.ParIn(Table)
		level.ParIn(Upright)
	}
}
