package judge

import (
	"iter"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/seeded"
)

func boardCases(e effort, opts Options) (all []planned) {
	for _, b := range tinyBoards(e.tiny) {
		all = append(all, planned{make: func() Case { return board{b, opts.Format} }})
	}
	for i := range e.generated {
		all = append(all, planned{make: func() Case { return board{generatedBoard(i, e.generated), opts.Format} }})
	}
	return all
}

// build returns the board that has R where right says so.
func build(rows, cols int, right func(r, c int) bool) *drop.Board {
	b := must(drop.New(rows, cols))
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
var edgeShapes = [][2]int{{1, leetCodeSide}, {leetCodeSide, 1}, {2, leetCodeSide}, {leetCodeSide, 2}, {leetCodeSide - 1, leetCodeSide}, {leetCodeSide, leetCodeSide}}

// generatedBoard returns the i-th of n boards, which grow to the largest size.
func generatedBoard(i, n int) *drop.Board {
	rng := seeded.Rand(i)
	side := 4 + (leetCodeSide-4)*(i+1)/n*(i+1)/n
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
	return must(drop.Recipe{Rows: rows, Cols: cols, Seed: rng.Uint64(), Survive: float64(2+rng.Below(7)) / 10}.Board())
}

func (b board) smaller() iter.Seq[Case] {
	rows, cols := b.Size()
	return func(yield func(Case) bool) {
		offer := func(next *drop.Board) bool { return yield(board{next, b.format}) }
		for down, across := range cuts(rows, cols) {
			if !offer(build(rows-down.n, cols-across.n, func(r, c int) bool { return b.At(down.source(r), across.source(c)) == drop.Right })) {
				return
			}
		}
		rng := seeded.Rand(0)
		for r, c := range smallerSizes(rows, cols, leetCodeSide) {
			for _, pattern := range patterns {
				if !offer(build(r, c, pattern)) || !offer(withSurvivors(r, c, &rng)) {
					return
				}
			}
		}
	}
}
