package judge

import (
	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/seeded"
)

// MaxSide is the most rows or columns of a board that is tried, as on LeetCode.
const MaxSide = 100

// build returns the board that has R where right says so.
func build(rows, cols int, right func(r, c int) bool) *drop.Board {
	b, err := drop.New(rows, cols)
	if err != nil {
		panic(err) // sizes here are from 1 to MaxSide
	}
	for r := range rows {
		for c := range cols {
			if right(r, c) {
				b.Set(r, c, drop.Right)
			}
		}
	}
	return b
}

// tinyBoards returns every board of up to so many cells, smallest first.
func tinyBoards(most int) []*drop.Board {
	var boards []*drop.Board
	for cells := 1; cells <= most; cells++ {
		for rows := 1; rows <= cells; rows++ {
			cols := cells / rows
			for lefts := 0; rows*cols == cells && lefts < 1<<cells; lefts++ {
				boards = append(boards, build(rows, cols, func(r, c int) bool { return lefts>>(cells-1-r*cols-c)&1 == 0 }))
			}
		}
	}
	return boards
}

// patterns are the regular boards on which balls go furthest or last longest.
var patterns = []func(r, c int) bool{
	func(r, _ int) bool { return r%2 == 0 },
	func(r, _ int) bool { return r%2 == 1 },
	func(_, _ int) bool { return true },
	func(_, _ int) bool { return false },
}

// edgeShapes are tried with each pattern and with survivors, after all else.
var edgeShapes = [][2]int{{1, MaxSide}, {MaxSide, 1}, {2, MaxSide}, {MaxSide, 2}, {MaxSide - 1, MaxSide}, {MaxSide, MaxSide}}

// generatedBoard returns the i-th of n boards, which grow to the largest size.
func generatedBoard(i, n int) *drop.Board {
	rng := seeded.Rand(i)
	side := 4 + (MaxSide-4)*(i+1)/n*(i+1)/n
	rows, cols := side-rng.Below(side/2), side-rng.Below(side/2)
	kinds := len(patterns) + 1
	switch edge := len(edgeShapes)*kinds - (n - i); {
	case edge >= 0 && edge%kinds < len(patterns):
		return build(edgeShapes[edge/kinds][0], edgeShapes[edge/kinds][1], patterns[edge%kinds])
	case edge >= 0:
		rows, cols = edgeShapes[edge/kinds][0], edgeShapes[edge/kinds][1]
	case i%4 == 1:
		rows = 1 + rng.Below(4)
	case i%4 == 2:
		cols = 2 + rng.Below(4)
	}
	return withSurvivors(rows, cols, &rng)
}

func withSurvivors(rows, cols int, rng *seeded.Rand) *drop.Board {
	b, err := drop.Recipe{Rows: rows, Cols: cols, Seed: rng.Uint64(), Survive: float64(2+rng.Below(7)) / 10}.Board()
	if err != nil {
		panic(err) // as in build
	}
	return b
}
