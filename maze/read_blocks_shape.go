package maze

import (
	"cmp"
	"fmt"
	"slices"
)

// checkShape looks for signs that the rows read are not the maze that was meant.
func (b *blockReader) checkShape() error {
	return cmp.Or(b.checkSizeLine(), b.checkOneMaze(), b.checkStrayRows(), b.checkRowLengths(), b.checkShortRows(), b.checkCommentSigns())
}

// checkBlanks refuses blank space that may be floor or nothing, where no border or dot tells which.
func (b *blockReader) checkBlanks() error {
	top, bottom := b.rows[0], b.rows[len(b.rows)-1]
	left := func(row packedRow) bool { return int(row.length) > b.indent && !has(row.bits, b.indent) }
	right := func(row packedRow) bool { return int(row.length) == b.end && !has(row.bits, b.end-1) }
	border := func(row packedRow) bool { return b.end-b.indent > 2 && right(row) && b.isSolid(row) }
	refuse := func(line int32, column int, what string) error {
		return &ParseError{int(line), column + 1, what + ", which may or may not be floor", "a . for each square of floor, or no such blanks", ErrShape}
	}
	inCells := b.separator != 0
	switch above := int(b.blankAbove.length); {
	case b.dotted && !b.spaced, b.spacing.dotted && b.spacing.touching == 0 && !inCells:
	case inCells && b.between > 0:
		return refuse(b.between, 0, "an empty row")
	case b.blankAbove.line == top.line-1 && (above == b.end || inCells && above > b.end) && (!left(top) || !right(top)):
		return refuse(b.blankAbove.line, 0, "a blank row")
	case len(b.blanks) > 0 && (!left(bottom) || !right(bottom)):
		return refuse(b.blanks[0].line, 0, "a blank row")
	case len(b.rows) == 1 || border(top) || border(bottom):
	case b.padded > b.end && (!right(top) || !right(bottom)):
		return refuse(top.line, b.end, "a blank at the end of every row")
	case inCells && b.indent > 0 && (!left(top) || !left(bottom)):
		return refuse(top.line, 0, "a blank at the start of every row")
	}
	return nil
}

func (b *blockReader) checkSizeLine() error {
	rows, cols := len(b.rows), b.end-b.indent
	// People count rows or columns first, in squares or in cells.
	readings := [][2]int{{rows, cols}, {cols, rows}, {rows / 2, cols / 2}, {cols / 2, rows / 2}}
	if len(b.size) != 2 || slices.Contains(readings, [2]int(b.size)) {
		return nil
	}
	return &ParseError{b.sizeLine, 1, fmt.Sprintf("%d rows of %d squares", rows, cols),
		fmt.Sprintf("%d rows of %d, as this line says", b.size[0], b.size[1]), ErrShape}
}

// checkOneMaze refuses two borders with more space between them than rows have.
func (b *blockReader) checkOneMaze() error {
	for i := 2; i < len(b.rows)-1; i++ {
		above, row := b.rows[i-1], b.rows[i]
		if row.line-above.line > b.rows[1].line-b.rows[0].line && b.isSolid(above) && b.isSolid(row) {
			return secondMaze(int(row.line), b.indent)
		}
	}
	return nil
}

// checkRowLengths allows rows to differ only as they do when spaces are lost from their ends.
func (b *blockReader) checkRowLengths() error {
	top := b.rows[0]
	odd := b.juttingRow()
	if b.dotted && !b.spaced || b.text.quoted.inline && int(top.length) < b.end {
		odd = slices.IndexFunc(b.rows, func(row packedRow) bool { return row.length != top.length })
	}
	if odd < 0 {
		return nil
	}
	row := b.rows[odd]
	return raggedRow(row, top, b.indent, int(min(row.length, top.length)))
}

// juttingRow returns the one row whose wall sticks out past a square border, or -1.
func (b *blockReader) juttingRow() int {
	top, bottom := b.rows[0], b.rows[len(b.rows)-1]
	if len(b.rows) <= 3 || top.length != bottom.length || b.floorIn(top) > 1 {
		return -1
	}
	isLongest := func(row packedRow) bool { return int(row.length) == b.end }
	i := slices.IndexFunc(b.rows, isLongest)
	if slices.ContainsFunc(b.rows[i+1:], isLongest) || has(b.rows[i].bits, b.end-1) {
		return -1
	}
	return i
}

// floorIn counts the floor squares that were written in a row.
func (b *blockReader) floorIn(row packedRow) int { return row.floorFrom(b.indent) }

// isSolid reports whether a row is written as nothing but wall.
func (b *blockReader) isSolid(row packedRow) bool { return row.length > 0 && b.floorIn(row) == 0 }
