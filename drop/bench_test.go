package drop_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/bitrow"
)

// memoised is the textbook method: recursion with a table of every cell's exit.
func memoised(grid [][]int) []int {
	rows, cols := len(grid), len(grid[0])
	const offset = 2 // so that 0 means unknown
	memo := make([]int32, rows*cols)
	var exit func(r, c int) int
	exit = func(r, c int) int {
		if r == rows {
			return c
		}
		if memo[r*cols+c] == 0 {
			answer := -1
			if next := c + grid[r][c]; next >= 0 && next < cols && grid[r][next] == grid[r][c] {
				answer = exit(r+1, next)
			}
			memo[r*cols+c] = int32(answer + offset)
		}
		return int(memo[r*cols+c]) - offset
	}
	exits := make([]int, cols)
	for c := range exits {
		exits[c] = exit(0, c)
	}
	return exits
}

// rowSweep is the fastest published method: every ball moves a row at a time.
func rowSweep(grid [][]int) []int {
	at := make([]int, len(grid[0]))
	for c := range at {
		at[c] = c
	}
	for _, row := range grid {
		for ball, c := range at {
			if c < 0 {
				continue
			}
			next := c + row[c]
			if uint(next) >= uint(len(row)) || row[next] != row[c] {
				next = -1
			}
			at[ball] = next
		}
	}
	return at
}

func BenchmarkSolve(b *testing.B) {
	for _, c := range []struct {
		kind string
		make func(*rand.Rand, int, int) [][]int
		side int
	}{{"survivors", lanes, 5}, {"survivors", lanes, 100}, {"survivors", lanes, 16384}, {"random", coinFlips, 100}, {"random", coinFlips, 4096}} {
		b.Run(fmt.Sprintf("%s-%d", c.kind, c.side), func(b *testing.B) {
			grid := c.make(rand.New(rand.NewPCG(1, 1)), c.side, c.side)
			board := must(drop.FromInts(grid))
			run := func(name string, solve func() []int) {
				b.Run(name, func(b *testing.B) {
					for b.Loop() {
						solve()
					}
				})
			}
			run("memoised", func() []int { return memoised(grid) })
			run("ball-by-ball", func() []int { return ballByBall(grid) })
			run("row-sweep", func() []int { return rowSweep(grid) })
			run("FindBall", func() []int { return must(drop.FindBall(grid)) })
			run("packed", board.Solve)
			b.Run("packed-portable-one-core", func(b *testing.B) {
				defer bitrow.Use(bitrow.Portable)()
				defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
				for b.Loop() {
					board.Solve()
				}
			})
		})
	}
}
