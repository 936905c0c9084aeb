package drop_test

import (
	"math/rand/v2"
	"strings"
)

// ballByBall is the rule as the problem states it.
func ballByBall(grid [][]int) []int {
	exits := make([]int, len(grid[0]))
	for ball := range exits {
		col := ball
		for _, row := range grid {
			next := col + row[col]
			if next < 0 || next >= len(row) || row[next] != row[col] {
				col = -1
				break
			}
			col = next
		}
		exits[ball] = col
	}
	return exits
}

// lanes makes a board on which many balls survive: lanes of columns that
// zigzag or hold noise, and rare flips that trap balls at every depth.
func lanes(rng *rand.Rand, rows, cols int) [][]int {
	kinds := make([]int, cols)
	for c := 0; c < cols; {
		kind := rng.IntN(2)
		if c > 0 && rng.IntN(5) == 0 {
			kind = 2
		}
		for width := 4 + rng.IntN(40); width > 0 && c < cols; width, c = width-1, c+1 {
			kinds[c] = kind
		}
	}
	grid := make([][]int, rows)
	for r := range grid {
		grid[r] = make([]int, cols)
		for c, kind := range kinds {
			if kind == 2 {
				kind = rng.IntN(2)
			}
			grid[r][c] = 1 - 2*((kind+r)&1)
		}
	}
	for range 1 + cols/8 {
		grid[rng.IntN(rows)][rng.IntN(cols)] *= -1
	}
	return grid
}

func coinFlips(rng *rand.Rand, rows, cols int) [][]int {
	grid := make([][]int, rows)
	for r := range grid {
		grid[r] = make([]int, cols)
		for c := range grid[r] {
			grid[r][c] = 1 - 2*rng.IntN(2)
		}
	}
	return grid
}

func letterRows(grid [][]int) []string {
	rows := make([]string, len(grid))
	for r, row := range grid {
		var text strings.Builder
		for _, cell := range row {
			text.WriteByte("L?R"[cell+1])
		}
		rows[r] = text.String()
	}
	return rows
}
