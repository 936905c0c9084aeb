package cli

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/ballmaze/ballmaze/internal/worksheet"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

func TestSheetCommandsMakeTheirPuzzlesAgain(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the commands need a shell")
	}
	shaped := func(s shapeOptions) worksheet.Options {
		r, err := s.recipe()
		if err != nil {
			t.Fatal(err)
		}
		return worksheet.Options{Count: 2, Recipe: r, ShapeFlag: s.outlineFlag()}
	}
	for _, o := range []worksheet.Options{
		{Count: 4, Recipe: tiling.Recipe{Doors: true}},
		{Count: 2, KeepTurns: true, Recipe: tiling.Recipe{Algorithm: maze.Kruskal}},
		{Count: 2, Names: []string{"Ana", "Bo"}, Recipe: tiling.Recipe{Grid: tiling.Round, Doors: true}},
		{Count: 3, Kind: worksheet.Roll},
		{Count: 6, Kind: worksheet.Drop, KeepLevel: true},
		shaped(shapeOptions{grid: tiling.Triangle, wrongTurns: 2}),
		shaped(shapeOptions{shape: "heart", doors: true}),
		shaped(shapeOptions{grid: tiling.Hex, text: "D'A B", doors: true}),
	} {
		o.Seed = 7
		sheet, err := o.Sheet(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		for _, h := range sheet.Handouts {
			for _, p := range h.Puzzles {
				file := filepath.Join(t.TempDir(), "puzzle")
				if said, err := exec.Command("sh", "-c", p.Command+` > "$0"`, file).CombinedOutput(); err != nil {
					t.Fatalf("%s: %v: %s", p.Command, err, said)
				}
				own, err := new(sheetOptions).readOwn(t.Context(), file)
				if err != nil {
					t.Fatalf("%s: %v", p.Command, err)
				}
				again, err := worksheet.Options{Own: []worksheet.Own{own}}.Sheet(t.Context())
				if err != nil {
					t.Fatalf("%s: %v", p.Command, err)
				}
				want := svgOf(t, p.Answer)
				if svgOf(t, again.Handouts[0].Puzzles[0].Answer) != want || seen[want] {
					t.Errorf("%s makes another puzzle, or an earlier one", p.Command)
				}
				seen[want] = true
			}
		}
	}
}

func svgOf(t *testing.T, s *picture.Scene) string {
	t.Helper()
	var svg bytes.Buffer
	if err := s.SVG(&svg); err != nil {
		t.Fatal(err)
	}
	return svg.String()
}
