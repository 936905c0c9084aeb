package picture

import (
	"bytes"
	"image"
	"io"
	"strings"
	"testing"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

func writersOf(s *Scene) map[string]func(io.Writer) error {
	return map[string]func(io.Writer) error{
		"SVG": s.SVG, "PNG": s.PNG, "GIF": s.GIF, "PDF": func(w io.Writer) error { return s.PDF(w, A4) },
		"sheet": Sheet{PerPage: 1, Handouts: []Handout{{Puzzles: []Puzzle{{Question: fallen(2), Answer: s}}}}}.PDF,
	}
}

func checkRefused(t *testing.T, write func(io.Writer) error, want string) {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file); err == nil || !strings.Contains(err.Error(), want) || file.Len() > 0 {
		t.Errorf("got %v and %d bytes, want only an error with %q", err, file.Len(), want)
	}
}

func TestASceneRefusesWhatDoesNotSuitIt(t *testing.T) {
	squares := func() *Scene { return OfMaze(must(maze.Parse("#####\n#O#G#\n#   #\n#####")), maze.Walk) }
	cells := func(g tiling.Grid) *Scene {
		return OfTiling(must(tiling.Recipe{Grid: g, Rows: 3, Cols: 3}.Maze(t.Context())))
	}
	start := maze.Point{Row: 1, Col: 1}
	for want, scenes := range map[string][]*Scene{
		"empty":            {new(Scene)},
		"empty grid":       {OfBoard(nil).ShowBalls(), OfBoard(new(drop.Board))},
		"no maze":          {OfMaze(nil, 0), OfMaze(new(maze.Maze), 0), OfTiling(nil), OfTiling(new(tiling.Maze)).ShowCells([]int{0})},
		"unknown rule":     {OfMaze(squares().maze, 9)},
		"needs":            {squares().ShowBall(0, 0), squares().ShowBalls(), squares().ShowCells(nil), cells(tiling.Hex).ShowRoute(maze.Route{}), fallen(2).ShowSearch(Search{}), squares().On(new(maze.Picture))},
		"is outside":       {fallen(2).ShowBall(2, 0), fallen(2).ShowBall(0, -1), cells(tiling.Hex).ShowCells([]int{9}), cells(tiling.Round).ShowSearch(Search{Explored: []int{-1}})},
		"not in the maze":  {squares().ShowTokens(Token{Place: 20}), cells(tiling.Square).ShowTokens(Token{Place: 9}), fallen(2).ShowTokens(Token{})},
		"label":            {squares().ShowTokens(Token{Label: "\x00"}), squares().ShowTokens(Token{Label: "🔑"}), squares().ShowTokens(Token{Label: "door"})},
		"not on the floor": {squares().ShowRoute(maze.Route{}), squares().ShowRoute(maze.Route{Start: maze.Point{Row: -9}})},
		"move 2":           {squares().ShowRoute(maze.Route{Start: start, Path: "DD"}), squares().ShowRoute(maze.Route{Start: start, Path: "D?"})},
		"no passage":       {cells(tiling.Square).ShowCells([]int{0, 8}), cells(tiling.Triangle).ShowCells([]int{0, 0})},
		"limits":           {squares().With(Style{Pixels: -1})},
	} {
		for _, s := range scenes {
			for _, write := range writersOf(s) {
				checkRefused(t, write, want)
			}
		}
	}
	route := maze.Route{Start: start, Path: "D"}
	checkRefused(t, squares().ShowRoute(route).On(&maze.Picture{Image: image.NewGray(image.Rect(0, 0, 9, 9))}).PNG, "picture's maze")
	checkRefused(t, func(w io.Writer) error { return squares().PDF(w, "napkin") }, "unknown paper")
}

func TestASheetRefusesWhatCannotBeLaidOut(t *testing.T) {
	one := []Handout{{Puzzles: []Puzzle{{Question: fallen(2), Answer: fallen(2)}}}}
	checkRefused(t, Sheet{PerPage: 1 << 30, Handouts: one}.PDF, "from 1 to 20")
	checkRefused(t, Sheet{PerPage: 1, Handouts: one, Paper: "napkin"}.PDF, "unknown paper")
	checkRefused(t, Sheet{PerPage: 1, Handouts: []Handout{{}}}.PDF, "needs a puzzle")
}

func TestAFrontierMayBeMissingOrStray(t *testing.T) {
	m := must(tiling.Recipe{Grid: tiling.Hex, Rows: 2, Cols: 2}.Maze(t.Context()))
	svgWith := func(frontier func(int) []int) string {
		return written(OfTiling(m).ShowSearch(Search{[]int{0}, frontier}).SVG).String()
	}
	if svgWith(nil) != svgWith(func(int) []int { return []int{-1, 4} }) {
		t.Error("places outside the maze were drawn")
	}
}

func TestAPDFIsTheSameEachTime(t *testing.T) {
	write := sheetOf(fallen(3), 2, "Zoë").PDF
	first := written(write).Bytes()
	if !bytes.Contains(first, []byte("/CreationDate (D:2000")) || !bytes.Contains(first, []byte("/ModDate (D:2000")) {
		t.Error("the dates are not fixed")
	}
	for range 8 {
		if !bytes.Equal(first, written(write).Bytes()) {
			t.Fatal("two PDFs of one sheet differ")
		}
	}
}
