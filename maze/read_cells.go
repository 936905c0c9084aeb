package maze

import (
	"bytes"
	"fmt"
	"iter"
	"unicode/utf8"

	"github.com/ballmaze/ballmaze/internal/gridtext"
)

// Block text may come from a spreadsheet, with a square in each cell and
// nothing in a cell for floor.

// separatorOf returns what parts the squares in the first line of head that has any, or 0.
func separatorOf(head []byte) byte {
	for line := range linesOf(head) {
		if separator := separatorIn(line); separator != 0 || len(line) > 2 && isBlockRow(line) && !onlyWalls(line) {
			return separator
		}
	}
	return 0
}

func separatorIn(line []byte) byte {
	for _, separator := range []byte(",;\t") {
		if bytes.IndexByte(line, separator) < 0 {
			continue
		}
		if row, long := joinCells(line, separator); long == nil && isBlockRow(row) && utf8.RuneCount(bytes.TrimSpace(row)) > 1 {
			return separator
		}
	}
	return 0
}

func cellsOf(line []byte, separator byte) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		for cell := range bytes.SplitSeq(line, []byte{separator}) {
			if !yield(bytes.Trim(cell, " \t\"'")) {
				return
			}
		}
	}
}

// joinCells returns a square for each cell up to the first that holds more, and that cell.
func joinCells(line []byte, separator byte) (row, long []byte) {
	for cell := range cellsOf(line, separator) {
		switch utf8.RuneCount(cell) {
		case 0:
			row = append(row, ' ')
		case 1:
			row = append(row, cell...)
		default:
			return row, cell
		}
	}
	return row, nil
}

// cells turns a spreadsheet's line into block text. Columns in messages then count cells.
func (b *blockReader) cells(line []byte) ([]byte, error) {
	if len(b.rows) == 0 {
		if _, _, isSize := gridtext.ParseSize(line); isSize {
			return line, nil
		}
	}
	row, long := joinCells(line, b.separator)
	switch {
	case long != nil && holdsSquares(line, b.separator):
		return nil, b.text.fault(utf8.RuneCount(row), ErrSymbol, fmt.Sprintf("%.20q", long), "one square in each cell")
	case long != nil:
		return bytes.Trim(line, " \t\",;"), nil
	}
	return row, nil
}

// holdsSquares reports whether at least two cells hold a square each.
func holdsSquares(line []byte, separator byte) bool {
	n := 0
	for cell := range cellsOf(line, separator) {
		if utf8.RuneCount(cell) == 1 && dialectOf(cell) != nil {
			n++
		}
	}
	return n > 1
}
