package term

import (
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func fallen(rows, cols int) *picture.Scene {
	return picture.OfBoard(must(drop.Recipe{Rows: rows, Cols: cols, Seed: 1, Survive: 0.5}.Board())).ShowBalls()
}

func TestAnUnfencedMazeGetsAFence(t *testing.T) {
	for text, want := range map[string]bool{"O..\n.#.\n..G": true, "####\n#O..\n#G..\n####": true, "####\n#O.G\n#..#\n####": false} {
		m := must(maze.Parse(text))
		if drawn := must(Text(picture.OfMaze(m, maze.Roll), Terminal{Width: 80})); (strings.Count(drawn, "▕") == m.Rows()) != want {
			t.Errorf("%q is drawn as\n%s", text, drawn)
		}
	}
}

func TestTooLargeIsRefused(t *testing.T) {
	_, large := Text(picture.OfMaze(must(maze.New(20001, 20001)), maze.Walk), Terminal{})
	_, narrow := Text(fallen(90, 90), Terminal{Width: 80})
	_, long := Text(fallen(30, 40000), Terminal{})
	for _, err := range []error{large, narrow, long} {
		if err == nil || !strings.Contains(err.Error(), "limit") || !strings.Contains(err.Error(), "use ") {
			t.Errorf("got %v", err)
		}
	}
}

// In text at any size, a path never covers a diagonal, and the last frame of the animation is the still picture.
func TestBoardText(t *testing.T) {
	for side, zoom := range map[int]int{5: 3, 12: 2} {
		s := fallen(side, side)
		text, a := must(Text(s, Terminal{ASCII: true})), must(Animate(s, Terminal{ASCII: true}))
		stuck := strings.Count(s.Content().Board.Exits().String(), "-1")
		if strings.Count(text, `\`)+strings.Count(text, "/") != zoom*side*side || strings.Count(text, "X") != stuck || strings.Count(text, "O") != side-stuck {
			t.Errorf("got\n%s", text)
		}
		if a.Frame(a.Steps(), 99) != text || strings.Count(a.Frame(0, 99), "O") != side || strings.Count(a.Frame(9, 6), "\n") != 5 {
			t.Errorf("the first frame is\n%s", a.Frame(0, 99))
		}
	}
}

func TestOtherGridsFitTheWindowAndShowTheirRoute(t *testing.T) {
	for _, grid := range []tiling.Grid{tiling.Round, tiling.Hex, tiling.Triangle} {
		m := must(tiling.Recipe{Grid: grid, Rows: 6, Cols: 6, Doors: true}.Maze(t.Context()))
		for mark, terminal := range map[string]Terminal{".": {ASCII: true}, "•": {Width: 40}, "5;208m": {Width: 40, Colour: true}} {
			bare, solved := must(Text(picture.OfTiling(m), terminal)), must(Text(picture.OfTiling(m).ShowCells(must(m.Solve())), terminal))
			if strings.Contains(bare, mark) || !strings.Contains(solved, mark) || strings.Count(solved, "O") != 1 || strings.Count(solved, "G") != 1 {
				t.Errorf("%v in %+v:\n%s", grid, terminal, solved)
			}
		}
		for line := range strings.SplitSeq(must(Text(picture.OfTiling(m), Terminal{Width: 30})), "\n") {
			if len([]rune(line)) > 30 {
				t.Errorf("%v: %q is too wide", grid, line)
			}
		}
	}
}
