package worksheet

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

func pupils(n int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = fmt.Sprint("Pupil ", i+1)
	}
	return names
}

func everyKind() map[string]Options {
	all := map[string]Options{
		"roll": {Kind: Roll}, "drop": {Kind: Drop}, "young": {Young: true},
		"heart": {Recipe: tiling.Recipe{Grid: tiling.Hex, Shape: must(tiling.NamedShape("heart"))}},
		"fixed": {Recipe: tiling.Recipe{Rows: 12, Cols: 12, Algorithm: maze.Wilson, WrongTurns: 6}},
	}
	for _, g := range tiling.Grids() {
		all[g.String()] = Options{Recipe: tiling.Recipe{Grid: g, Doors: true}}
	}
	return all
}

func TestPupilsGetDifferentPuzzlesOfEqualDifficulty(t *testing.T) {
	for name, o := range everyKind() {
		o.Names, o.Seed = pupils(12), 3
		sets, err := o.withDefaults().puzzles(t.Context())
		if err != nil || len(sets) != 12 {
			t.Fatalf("%s: %d sheets, %v", name, len(sets), err)
		}
		seen := map[string]bool{}
		for i := range sets[0] {
			var moves, turns []int
			for _, set := range sets {
				var drawn strings.Builder
				if err := set[i].printed().Question.SVG(&drawn); err != nil || seen[drawn.String()] {
					t.Errorf("%s: %s repeats a puzzle, %v", name, set[i].printed().Command, err)
				}
				seen[drawn.String()] = true
				moves, turns = append(moves, set[i].moves), append(turns, set[i].wrongTurns())
			}
			if 10*slices.Max(moves) > 11*slices.Min(moves) || slices.Max(turns)-slices.Min(turns) > max(2, turns[0]*2/5) {
				t.Errorf("%s, puzzle %d: routes of %v with wrong turns %v", name, i+1, moves, turns)
			}
		}
	}
}

func TestWrongTurnsRiseEvenAtOneSize(t *testing.T) {
	for _, g := range tiling.Grids() {
		for _, rows := range []int{0, 14} {
			for seed := range uint64(4) {
				set := must(Options{Seed: seed * 1000, Recipe: tiling.Recipe{Grid: g, Rows: rows, Cols: rows}}.withDefaults().puzzles(t.Context()))[0]
				first, last := set[0], set[len(set)-1]
				if !slices.IsSortedFunc(set, byMoves) || 2*last.wrongTurns() < 3*first.wrongTurns() || rows == 0 && last.wrongTurns() < 20 {
					t.Errorf("from %d wrong turns in %s to %d in %s", first.wrongTurns(), first.order.command(), last.wrongTurns(), last.order.command())
				}
			}
		}
	}
}

func TestPages(t *testing.T) {
	own := []Own{{Tiling: must(tiling.Recipe{Grid: tiling.Round}.Maze(t.Context()))}}
	for i, c := range []struct {
		Options
		pages int
	}{
		{Options{}, 2 + 2},
		{Options{NoAnswers: true}, 2},
		{Options{Young: true}, 4 + 4},
		{Options{Names: pupils(10)}, 10 + 2},
		{Options{Names: pupils(3), Count: 5}, 6 + 1},
		{Options{Own: own}, 1 + 1},
		{Options{Own: own, Names: pupils(30)}, 30 + 1},
	} {
		var file bytes.Buffer
		err := c.Write(t.Context(), &file)
		if pages := bytes.Count(file.Bytes(), []byte("/Type /Page\n")); err != nil || pages != c.pages {
			t.Errorf("case %d: %d pages, not %d; %v", i, pages, c.pages, err)
		}
	}
}

func TestSheetsThatCannotBeMade(t *testing.T) {
	for want, o := range map[string]Options{
		"too few different": {Names: pupils(30), Recipe: tiling.Recipe{Rows: 2, Cols: 2}},
		"too small":         {Recipe: tiling.Recipe{Rows: 1, Cols: 1}},
		"limit of 2000":     {Names: pupils(300), Count: 8},
		"larger --size for": {Recipe: tiling.Recipe{WrongTurns: 20}},
		"cells in all":      {Count: 1000, Recipe: tiling.Recipe{Shape: must(tiling.WordShape(strings.Repeat("W", 24)))}},
		"not walk":          {Kind: "fly"},
		"out of reach":      {Recipe: tiling.Recipe{Rows: 4, Cols: 4, WrongTurns: 9}},
	} {
		if _, err := o.Sheet(t.Context()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, not %q", err, want)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (Options{Kind: Drop}).Sheet(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("after cancelling: %v", err)
	}
}

// The seeds are those that the first release printed.
func TestASeedGivesTheMazesThatItAlwaysHas(t *testing.T) {
	var seeds []uint64
	for _, p := range must(Options{Seed: 5, Count: 20, KeepTurns: true}.withDefaults().puzzles(t.Context()))[0] {
		seeds = append(seeds, p.order.Seed)
	}
	if want := []uint64{31, 6, 37, 73, 57, 90, 117, 128, 95, 142, 182, 164, 251, 195, 211, 221, 263, 233, 281, 302}; !slices.Equal(seeds, want) {
		t.Errorf("got %v, not %v", seeds, want)
	}
}
