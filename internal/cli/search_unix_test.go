//go:build unix

package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

func TestWatchASearch(t *testing.T) {
	t.Parallel()
	s := inTerminal(t, t.TempDir(), "solve", "--animate", "../../examples/maze.txt")
	s.see("bfs: 8 steps a second")
	s.press("+")
	s.see("bfs: 16 steps a second")
	s.press("e")
	s.see("bfs: a route of 42 moves")
	s.press("rbnnn")
	s.see("explored 3  ? frontier 2")
	s.see("██O @░??  ")
	s.press("b")
	s.see("██O ??    ")
	s.resize(10, 3)
	s.see("Window too")
	s.resize(80, 24)
	s.see("bfs: paused")
	s.press("q")
	s.restored()
	s.see("bfs explored 92 squares")
}

func TestWatchASearchLargerThanTheWindow(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "large.txt")
	must(0, os.WriteFile(path, []byte(must(maze.Recipe{Rows: 90, Cols: 90}.Maze(t.Context())).String()), 0o600))
	s := inTerminal(t, t.TempDir(), "solve", "--animate", "--search", "astar", path)
	shows := func(start, goal bool) {
		t.Helper()
		s.until("the right ends", func() bool {
			return strings.Contains(s.text(), "O") == start && strings.Contains(s.text(), "G") == goal
		})
	}
	shows(true, true)
	s.press("ez")
	shows(false, true)
	s.press(strings.Repeat("wa", 40))
	shows(true, false)
	s.press("f")
	shows(false, true)
}

func TestSolveDrawsAnotherGridOnATerminal(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "hex.json")
	must(0, os.WriteFile(path, must(must(tiling.Recipe{Grid: tiling.Hex, Rows: 4, Cols: 5}.Maze(t.Context())).MarshalJSON()), 0o600))
	s := inTerminal(t, t.TempDir(), "solve", path)
	s.see("from cell 0")
	s.see("G")
}
