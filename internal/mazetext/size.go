package mazetext

import (
	"fmt"

	"github.com/ballmaze/ballmaze/internal/code"
)

// hasSize reports whether the numbers above the maze include its size in squares.
func (f *frame) hasSize() bool { return f.givesSize(len(f.rows), f.cols) }

func (f *frame) givesSize(rows, cols int) bool {
	for i := 1; i < len(f.numbers); i++ {
		if a, b := f.numbers[i-1], f.numbers[i]; a == rows && b == cols || a == cols && b == rows {
			return true
		}
	}
	return false
}

// checkSize holds the maze to the numbers above it. People count rows or
// columns first, in squares or in cells.
func (f *frame) checkSize(isMatrix, endsGiven bool) error {
	rows, n := len(f.rows), len(f.numbers)
	// A lone number may count mazes or name a level, but above a matrix it may be a damaged row.
	harmless := n == 1 && (!isMatrix || f.numbers[0] == rows || f.numbers[0] == f.cols)
	mayBeEnds := n > 3 && endsGiven
	if n == 0 || harmless || mayBeEnds || f.hasSize() || f.givesSize(rows/2, f.cols/2) {
		return nil
	}
	line, _ := f.place(f.from)
	for line > 0 && numbersIn(f.line(line-1)) == nil {
		line--
	}
	return mistake(max(0, line-1), 0, code.ErrShape, fmt.Sprintf("%d rows of %d squares", rows, f.cols),
		fmt.Sprintf("the size that the numbers above the maze give, %v", f.numbers))
}
