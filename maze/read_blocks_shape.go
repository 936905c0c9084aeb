package maze

import (
	"cmp"
	"fmt"
	"slices"
)

// checkShape looks for signs that the rows read are not the maze that was meant.
func (b *blockReader) checkShape() error {
	return cmp.Or(b.checkSizeLine(), b.checkOneMaze(), b.checkStrayRows(), b.checkRowLengths(), b.checkBlanks())
}

// checkBlanks refuses blank space that may be floor or nothing, where no border or dot tells which.
func (b *blockReader) checkBlanks() error {
	top, bottom := b.rows[0], b.rows[len(b.rows)-1]
	endsInWall := func(row packedRow) bool { return int(row.length) == b.end && !has(row.bits, b.end-1) }
	switch {
	case b.dotted:
	case b.emptyRow != nil && b.emptyRow.Line < int(bottom.line):
		return b.emptyRow
	case b.padded > b.end && len(b.rows) > 1 && (!endsInWall(top) || !endsInWall(bottom)):
		return &ParseError{int(top.line), b.end + 1, "a blank at the end of every row, which may or may not be floor", "a . for floor, or no such blanks", ErrShape}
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
			return &ParseError{int(row.line), b.indent + 1, "a second maze", "one maze", ErrSyntax}
		}
	}
	return nil
}

// checkStrayRows refuses a short line without walls outside a closed border,
// such as the title "B", which would add a row and a goal.
func (b *blockReader) checkStrayRows() error {
	last := len(b.rows) - 1
	if last < 3 {
		return nil
	}
	for _, pair := range [][2]packedRow{{b.rows[0], b.rows[1]}, {b.rows[last], b.rows[last-1]}} {
		if row, border := pair[0], pair[1]; int(row.length) < b.end && b.floorIn(row) == int(row.length)-b.indent && b.isSolid(border) {
			return &ParseError{int(row.line), b.indent + 1, "squares outside the border", "a row of the maze, or a title in words", ErrShape}
		}
	}
	return nil
}

// checkRowLengths allows rows to differ only as they do when spaces are lost from their ends.
func (b *blockReader) checkRowLengths() error {
	top := b.rows[0]
	odd := b.juttingRow()
	if b.dotted && !b.spaced || b.inline && int(top.length) < b.end {
		odd = slices.IndexFunc(b.rows, func(row packedRow) bool { return row.length != top.length })
	}
	if odd < 0 {
		return nil
	}
	row := b.rows[odd]
	return &ParseError{int(row.line), int(min(row.length, top.length)) + 1, fmt.Sprintf("a row of %d squares", int(row.length)-b.indent),
		fmt.Sprintf("%d like the first row, on line %d", int(top.length)-b.indent, top.line), ErrShape}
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
func (b *blockReader) floorIn(row packedRow) int {
	n := 0
	for col := b.indent; col < int(row.length); col++ {
		if has(row.bits, col) {
			n++
		}
	}
	return n
}

// isSolid reports whether a row is written as nothing but wall.
func (b *blockReader) isSolid(row packedRow) bool { return row.length > 0 && b.floorIn(row) == 0 }
