package game

import (
	"context"
	"slices"
	"sync"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
)

func TestAHintIsPaidForOnceAndGoesWithAnyMove(t *testing.T) {
	g := rolling(t, false)
	for i, then := range []func(){func() { g.Move(maze.Up) }, func() { play(g, "L") }, func() { g.Undo() }, func() { g.Redo() }, g.Restart} {
		g.Hint()
		g.Hint()
		hint := g.Hinted()
		then()
		if hint != maze.Direction("LLDLD"[i]) || g.Hinted() != 0 {
			t.Errorf("step %d: the hint is %q, and then %q", i, hint, g.Hinted())
		}
	}
	if g.Record().Hints != 2 {
		t.Errorf("hints at two places cost %d", g.Record().Hints)
	}
	play(g, "LD")
	g.Restart()
	g.Hint()
	if g.Record().Hints != 1 {
		t.Errorf("after a win and a restart, a hint costs %d", g.Record().Hints)
	}
}

func TestTheSolutionIsOnlyOnWhileItCanBeSeen(t *testing.T) {
	g := rolling(t, false)
	play(g, "DRD")
	g.ToggleSolution()
	g.BackToWinnable()
	if g.Revealing() || g.Solution(9) != nil || g.Record().Revealed {
		t.Errorf("asked for while stuck: %v, %+v", g.Solution(9), g.Record())
	}
	for name, end := range map[string]func(){"stuck": func() { play(g, "DRD") }, "restart": g.Restart, "toggle": g.ToggleSolution} {
		g.Restart()
		g.ToggleSolution()
		want := []maze.Point{{Row: 1, Col: 3}, {Row: 1, Col: 2}, {Row: 4, Col: 2}}
		if !slices.Equal(g.Solution(9), want) || !slices.Equal(g.Solution(1), want[:2]) {
			t.Errorf("the solution is %v", g.Solution(9))
		}
		end()
		if g.Revealing() || !g.Record().Revealed {
			t.Errorf("%s: revealing %v, %+v", name, g.Revealing(), g.Record())
		}
	}
}

func TestCopiesOfALevelShareOneGuide(t *testing.T) {
	level := must(Campaign(t.Context(), maze.Walk, 20))
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	_, _ = level.Guide(ended) // one player who gives up must not spoil it for the rest
	var games [8]*Game
	var all sync.WaitGroup
	for i := range games {
		all.Go(func() { games[i] = must(New(t.Context(), level, false)) })
	}
	all.Wait()
	if slices.ContainsFunc(games[:], func(g *Game) bool { return g.guide != games[0].guide }) {
		t.Error("a game built its own")
	}
	level.Rule = maze.Roll
	if must(level.Guide(t.Context())) == games[0].guide {
		t.Error("a copy with another rule has the same guide")
	}
}
