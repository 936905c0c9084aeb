package maze

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// FromInts returns the maze in which the squares that equal wall are wall, and
// all others floor. It has no start and no goal.
func FromInts(grid [][]int, wall int) (*Maze, error) {
	return fromRows(grid, func(row []int) int { return len(row) }, func(row []int, floor []uint64) {
		for col, square := range row {
			if square != wall {
				add(floor, col)
			}
		}
	})
}

// FromStrings returns the maze in which the characters in walls are wall, and
// all others floor. It has no start and no goal; for marks, use [Parse].
func FromStrings(rows []string, walls string) (*Maze, error) {
	return fromRows(rows, utf8.RuneCountInString, func(row string, floor []uint64) {
		col := 0
		for _, square := range row {
			if !strings.ContainsRune(walls, square) {
				add(floor, col)
			}
			col++
		}
	})
}

func fromRows[R any](rows []R, width func(R) int, fill func(row R, floor []uint64)) (*Maze, error) {
	if len(rows) == 0 {
		return nil, ErrNoMaze
	}
	m, err := New(len(rows), width(rows[0]))
	if err != nil {
		return nil, err
	}
	for r, row := range rows {
		if n := width(row); n != m.cols {
			return nil, fmt.Errorf("%w: row %d has %d squares, and row 0 has %d", ErrShape, r, n, m.cols)
		}
		fill(row, m.row(r))
	}
	return m, nil
}
