package maze

import (
	"iter"
	"math/bits"
)

// WallRuns yields each unbroken run of wall in a row, from its first column up
// to the column after its last.
func (m *Maze) WallRuns(row int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		if row < 0 || row >= m.rows {
			return
		}
		from, before := 0, uint64(1)
		for i, word := range m.row(row) {
			for changes := word ^ (word<<1 | before); changes != 0; changes &= changes - 1 {
				bit := bits.TrailingZeros64(changes)
				if word>>bit&1 == 0 {
					from = 64*i + bit
				} else if !yield(from, 64*i+bit) {
					return
				}
			}
			before = word >> 63
		}
		if from < m.cols {
			yield(from, m.cols)
		}
	}
}

// WallSegments yields the first and last square of every longest straight run
// of wall, level or upright. Together they cover the walls: a square with no
// wall beside it is a segment by itself.
func (m *Maze) WallSegments() iter.Seq2[Point, Point] {
	type upright struct {
		from, to int32 // rows; to is past the last
		covered  bool  // by a level run
	}
	return func(yield func(first, last Point) bool) {
		going, columns := true, make([]upright, m.cols)
		end := func(col int) {
			if u := columns[col]; going && (u.to-u.from > 1 || u.to > u.from && !u.covered) {
				going = yield(Point{int(u.from), col}, Point{int(u.to) - 1, col})
			}
		}
		for r := int32(0); int(r) < m.rows && going; r++ {
			for from, to := range m.WallRuns(int(r)) {
				if to-from > 1 && going {
					going = yield(Point{int(r), from}, Point{int(r), to - 1})
				}
				for col := from; col < to; col++ {
					if columns[col].to != r {
						end(col)
						columns[col].from = r
					}
					columns[col].to, columns[col].covered = r+1, to-from > 1
				}
			}
		}
		for col := range columns {
			end(col)
		}
	}
}
