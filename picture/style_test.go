package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"io"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// anyMaze is of cells, a shape with doors, a rolling level or scattered squares.
func anyMaze(t *testing.T, rng *rand.Rand) (*maze.Maze, maze.Rule) {
	rows, cols, seed := 2+rng.IntN(12), 2+rng.IntN(12), rng.Uint64()
	switch rng.IntN(20) {
	case 0:
		return must(maze.Recipe{Rows: 150, Cols: 152, Seed: seed, Rule: maze.Roll}.Maze(t.Context())), maze.Roll
	case 1, 2, 3, 4:
		shape := must(tiling.NamedShape(tiling.ShapeNames()[rng.IntN(len(tiling.ShapeNames()))]))
		return must(must(tiling.Recipe{Shape: shape, Seed: seed, Doors: rng.IntN(2) == 0}.Maze(t.Context())).Blocks()), maze.Walk
	case 5, 6, 7, 8, 9:
		return must(must(tiling.Recipe{Rows: rows, Cols: cols, Seed: seed, Braid: 0.5, Doors: rng.IntN(2) == 0}.Maze(t.Context())).Blocks()), maze.Walk
	case 10, 11, 12, 13:
		return must(maze.Recipe{Rows: rows + 6, Cols: cols + 6, Seed: seed, Rule: maze.Roll}.Maze(t.Context())), maze.Roll
	}
	m := must(maze.New(rows, cols))
	var floor []maze.Point
	for _, i := range rng.Perm(rows * cols)[:3+rng.IntN(rows*cols-2)] {
		floor = append(floor, maze.Point{Row: i / cols, Col: i % cols})
		m.SetWall(floor[len(floor)-1], false)
	}
	must(0, m.SetStart(floor[0]))
	must(0, m.SetGoals(floor[1:3]...))
	return m, maze.Rule(rng.IntN(3))
}

func TestAPNGReadsBackInAnyStyle(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 200 {
		m, rule := anyMaze(t, rng)
		style := Style{Pixels: 1 + rng.IntN(max(m.Rows(), m.Cols())*[]int{2, 6, 14}[rng.IntN(3)]), Theme: Themes()[rng.IntN(len(Themes()))]}
		if rng.IntN(3) > 0 {
			style.Wall = min(thickestWall, thinnestWall+0.55*rng.Float64())
		}
		s := OfMaze(m, rule).With(style)
		if route, err := m.Solve(t.Context(), rule, maze.Moves); err == nil && rng.IntN(3) > 0 {
			s.ShowRoute(route)
		}
		if err := s.PNG(io.Discard); err != nil {
			_, needed, _ := strings.Cut(err.Error(), "which needs ")
			style.Pixels = must(strconv.Atoi(needed))
		}
		file := written(s.With(style).PNG).Bytes()
		if size := must(png.DecodeConfig(bytes.NewReader(file))); max(size.Width, size.Height) != style.Pixels {
			t.Fatalf("%+v gives %dx%d", style, size.Width, size.Height)
		}
		d, err := maze.Decoder{}.Decode(bytes.NewReader(file))
		if err != nil || d.Maze.String() != m.String() || !slices.Equal(d.Maze.Goals(), m.Goals()) || d.Rule != rule {
			t.Fatalf("%+v under %v:\n%v\nreads back as %+v, %v", style, rule, m, d, err)
		}
	}
}

func TestEveryFormatTakesItsSizeAndTheme(t *testing.T) {
	style := Style{Pixels: 333, Wall: 0.3, Theme: Dark}
	for _, s := range []*Scene{fallen(5), solved(t, maze.Recipe{Rows: 4, Cols: 9}), solvedTiling(t, tiling.Recipe{Grid: tiling.Hex, Rows: 7, Cols: 4})} {
		s.With(style)
		still, first := must(png.Decode(written(s.PNG))), must(gif.Decode(written(s.GIF)))
		for _, size := range []image.Point{still.Bounds().Max, first.Bounds().Max} {
			if max(size.X, size.Y) != style.Pixels {
				t.Errorf("%s is %v", s.description(), size)
			}
		}
		if dark := palettes[Dark].paper; colourAt(still, point{}, 1) != dark || colourAt(first, point{}, 1) != dark {
			t.Errorf("%s is not on dark paper", s.description())
		}
		if svg := written(s.SVG).String(); !strings.Contains(svg, `="333"`) || !strings.Contains(svg, `stroke-width="2.4"`) {
			t.Errorf("%s: %.400s", s.description(), svg)
		}
	}
}

func TestBadStylesAreRefused(t *testing.T) {
	for _, style := range []Style{{Pixels: -1}, {Pixels: 3}, {Pixels: 50000}, {Pixels: 1 << 30}, {Wall: 0.9}, {Wall: -1}, {Theme: 99}} {
		for _, s := range []*Scene{fallen(5), solved(t, maze.Recipe{Rows: 4, Cols: 4}), solvedTiling(t, tiling.Recipe{Grid: tiling.Round})} {
			if s.With(style).PNG(io.Discard) == nil || s.GIF(io.Discard) == nil {
				t.Errorf("%s is drawn in %+v", s.description(), style)
			}
		}
	}
}

func TestLongScenesAreDrawnAndAdviceHolds(t *testing.T) {
	board := OfBoard(must(drop.Recipe{Rows: 2, Cols: 301}.Board())).ShowBalls()
	strip := OfMaze(must(maze.Recipe{Rows: 100001, Cols: 2}.Maze(t.Context())), maze.Walk)
	written(board.GIF)
	if d := must(maze.Decoder{}.Decode(written(strip.PNG))); d.Maze.String() != strip.maze.String() {
		t.Error("the strip does not read back")
	}
	for advice, s := range map[string]*Scene{
		"use a .png or .svg file": strip,
		"use a .png file":         OfMaze(must(maze.New(6000, 6000)), maze.Roll),
		"use 'ballmaze solve'":    OfMaze(must(maze.New(12000, 12000)), maze.Roll),
	} {
		if err := fmt.Sprint(s.GIF(io.Discard)); !strings.Contains(err, advice) {
			t.Errorf("%s, want %q", err, advice)
		}
	}
}
