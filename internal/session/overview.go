package session

import (
	"bytes"

	"github.com/ballmaze/ballmaze/maze"
)

// An Overview is a whole maze made small enough to show.
type Overview struct {
	Scale int      // a character stands for Scale by Scale squares
	Rows  [][]byte // # where most are wall, and G where any is a goal
}

// NewOverview returns an overview of at most so many rows and columns.
func NewOverview(m *maze.Maze, rows, cols int) Overview {
	parts := func(length, each int) int { return (length + each - 1) / each }
	o := Overview{Scale: max(parts(m.Rows(), rows), parts(m.Cols(), cols))}
	walls := make([]int, parts(m.Cols(), o.Scale))
	for top := 0; top < m.Rows(); top += o.Scale {
		clear(walls)
		height := min(o.Scale, m.Rows()-top)
		for r := range height {
			for from, to := range m.WallRuns(top + r) {
				for col := from; col < to; col++ {
					walls[col/o.Scale]++
				}
			}
		}
		row := bytes.Repeat([]byte(" "), len(walls))
		for i, n := range walls {
			if 2*n > height*min(o.Scale, m.Cols()-i*o.Scale) {
				row[i] = '#'
			}
		}
		o.Rows = append(o.Rows, row)
	}
	for _, goal := range m.Goals() {
		o.Rows[goal.Row/o.Scale][goal.Col/o.Scale] = 'G'
	}
	return o
}
