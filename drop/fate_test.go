package drop_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ballmaze/ballmaze/drop"
)

func TestTableAndPathsAgreeWithTheOracle(t *testing.T) {
	eachTier(t, func(t *testing.T) {
		rng := rand.New(rand.NewPCG(6, 6))
		for i, cols := range []int{1, 2, 5, 63, 64, 65, 128, 130, 512, 513, 700} {
			for _, grid := range [][][]int{lanes(rng, 12, cols), coinFlips(rng, 1+i%4, cols)} {
				board := must(drop.FromInts(grid))
				for row, exits := range board.Table() {
					want := ballByBall(grid[row:])
					if !slices.Equal(exits.Slice(), want) {
						t.Fatalf("row %d of the table is %v, want %v", row, exits, want)
					}
					for col := range cols {
						path, fate := board.Path(row, col)
						if fate.Exit() != want[col] || fate != board.Follow(row, col) ||
							len(path) != fate.Row-row+1 || path[0] != col || path[len(path)-1] != fate.Col {
							t.Fatalf("from %d,%d: %v, %+v; want exit %d", row, col, path, fate, want[col])
						}
					}
				}
			}
		}
	})
}

func TestFateInWords(t *testing.T) {
	board := must(drop.Parse("LRRLRRR"))
	for col, want := range map[int]string{
		0: "sticks in row 0 against the left wall, where column 0 is L",
		1: "comes out of column 2",
		2: "sticks in row 0 between columns 2 and 3, where R and L make a V",
		3: "sticks in row 0 between columns 2 and 3, where R and L make a V",
		6: "sticks in row 0 against the right wall, where column 6 is R",
	} {
		if got := board.Follow(0, col).String(); got != want {
			t.Errorf("ball %d %s; want %s", col, got, want)
		}
	}
}
