package cli

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/maze"
)

func TestSheetsRiseAndTheirCommandsMakeTheirPuzzles(t *testing.T) {
	t.Parallel()
	for _, o := range []sheetOptions{
		{kind: "walk", count: 12},
		{kind: "walk", count: 2, recipe: maze.Recipe{Algorithm: maze.Backtracker + 1}},
		{kind: "roll", count: 3},
		{kind: "drop", count: 3},
		{kind: "drop", count: 12, sameLevel: true},
	} {
		if err := o.seed.Set("7"); err != nil {
			t.Fatal(err)
		}
		if err := o.fill(t.Context()); err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		for i, p := range o.Puzzles {
			if i > 0 && p.Moves < o.Puzzles[i-1].Moves {
				t.Errorf("%s takes fewer moves than the puzzle before it", p.Command)
			}
			made, err := exec.Command("ballmaze", strings.Fields(p.Command)[1:]...).Output()
			if err != nil {
				t.Fatalf("%s: %v", p.Command, err)
			}
			if seen[string(made)] {
				t.Errorf("%s repeats an earlier puzzle", p.Command)
			}
			seen[string(made)] = true
			draw := exec.Command("ballmaze", "draw")
			draw.Stdin = bytes.NewReader(made)
			got, err := draw.Output()
			if want, _ := term.Text(p.Question, term.Terminal{ASCII: true}); err != nil || string(got) != want+"\n" {
				t.Errorf("%s makes\n%s%v, not\n%s", p.Command, got, err, want)
			}
		}
	}
}
