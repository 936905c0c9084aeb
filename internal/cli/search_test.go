package cli_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/internal/search"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
)

func TestShadedTextIsNeverReadAsAnotherMaze(t *testing.T) {
	forRandomMazes(t, "shaded", func(t *testing.T, rng *rand.Rand, m *maze.Maze, rule maze.Rule) {
		trace := must(search.Run(t.Context(), search.OfMaze(m, rule, maze.Moves), search.Methods()[rng.IntN(4)]))
		scene := picture.OfMaze(m, rule).ShowSearch(picture.Search{Explored: trace.Explored, Frontier: trace.Frontier})
		if route, err := trace.MazeRoute(m, rule); err == nil {
			scene.ShowRoute(route)
		}
		text := must(term.Text(scene, []term.Terminal{{ASCII: true}, {Width: 80}, {Width: m.Cols()}}[rng.IntN(3)]))
		if back, err := maze.Read(strings.NewReader(text+"\n"), maze.UnknownWall); err == nil && back.String() != m.String() {
			t.Errorf("\n%s\nreads back as\n%v", text, back)
		}
	})
}
