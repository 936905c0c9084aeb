package maze

import (
	"bytes"
	"slices"
	"unicode"
	"unicode/utf8"
)

// Spaces are both floor and indent, and # is both wall and a comment sign, so
// many a slip leaves a valid maze. A border shows the shape that was meant.

// isBorder reports whether a row is wall from a column on, but for a gap or two.
func isBorder(row packedRow, from int) bool {
	floor, width := row.floorFrom(from), int(row.length)-from
	return width > 4 && floor <= 2 && 4*floor < width
}

// hasBorders reports whether the top and bottom rows are borders as wide as the maze.
func (b *blockReader) hasBorders() bool {
	top, bottom := b.rows[0], b.rows[len(b.rows)-1]
	return len(b.rows) > 2 && int(top.length) == b.end && int(bottom.length) == b.end && isBorder(top, b.indent) && isBorder(bottom, b.indent)
}

// isHeading recognises "## A", whose letter would be a start.
func isHeading(body []byte) bool {
	name, ok := bytes.CutPrefix(bytes.TrimLeft(body, "#"), []byte(" "))
	return ok && !bytes.ContainsFunc(name, func(c rune) bool { return !unicode.IsLetter(c) })
}

// headsMaze reports whether the first of two rows is a heading or a ruler above the second, a border.
func (b *blockReader) headsMaze(indent int) bool {
	first, row := b.rows[0], b.rows[1]
	apart := row.line > first.line+1
	switch {
	case b.headed:
		return first.length < row.length && isBorder(row, indent)
	case !apart || !b.isSolid(first) || !isBorder(row, indent):
		return false
	}
	beyond := int(first.length) - b.indent - (int(row.length) - indent)
	return beyond > 0 || beyond < 0 && row.floorFrom(indent) == 0
}

// endsInRuler reports whether the last row is a ruler that stands apart below a border.
func (b *blockReader) endsInRuler(body []byte) bool {
	n := len(b.rows)
	if n < 4 {
		return false
	}
	above, border, row := b.rows[n-3], b.rows[n-2], b.rows[n-1]
	return row.line > border.line+1 && border.line == above.line+1 &&
		utf8.RuneCount(body) != b.end-b.indent && onlyWalls(body) && isBorder(border, b.indentBelow)
}

// restoreIndent indents a first row that was selected from its first wall on.
func (b *blockReader) restoreIndent() error {
	top, lost := b.rows[0], b.indentBelow-b.indent
	if len(b.rows) < 3 || b.padded != 0 || lost <= 0 || int(top.length)+lost != b.end {
		return nil
	}
	bottom := b.rows[len(b.rows)-1]
	sure := b.dotted && !b.spaced || b.text.quoted.inline || isBorder(top, b.indent) && isBorder(bottom, b.indentBelow)
	if !sure && lost == 1 && len(b.rows) < 6 { // so few rows may well all start with floor
		return nil
	} else if !sure {
		return &ParseError{int(top.line), b.indent + 1, "a first row that may have lost its indent", "the same indent on every row, or a . for each square of floor", ErrShape}
	}
	moved := packedRow{make([]uint64, b.end/64+2), int32(b.end), top.line}
	for col := range int(top.length) {
		if has(top.bits, col) {
			add(moved.bits, col+lost)
		}
	}
	for i := 0; i < len(b.marks) && b.marks[i].Row == 0; i++ {
		b.marks[i].Col += lost
	}
	b.rows[0], b.indent = moved, b.indentBelow
	return nil
}

// checkShortRows refuses a row between borders that ends in wall too soon, if
// it has lost squares from its middle rather than spaces from its end: the gap
// would lead nowhere, or no row has two spaces together.
func (b *blockReader) checkShortRows() error {
	if b.padded != 0 || !b.hasBorders() {
		return nil
	}
	collapsed := b.spaced && !b.roomy && b.end-b.indent > 6 // as a web page shows text
	closed := func(row packedRow) bool { return int(row.length) == b.end && !has(row.bits, b.end-1) }
	for i, row := range b.rows {
		end := int(row.length)
		if end == b.end || end < b.indent+len("# #") || has(row.bits, end-1) {
			continue
		}
		if sealed := end == b.end-1 && closed(b.rows[i-1]) && closed(b.rows[i+1]); sealed || collapsed {
			return raggedRow(row, b.rows[0], b.indent, end)
		}
	}
	return nil
}

// checkCommentSigns refuses a maze that has "# " before every row.
func (b *blockReader) checkCommentSigns() error {
	bare := func(row packedRow) bool {
		return int(row.length) < b.indent+2 || has(row.bits, b.indent) || !has(row.bits, b.indent+1)
	}
	if len(b.rows) < 3 || !b.spaced || slices.ContainsFunc(b.rows, bare) {
		return nil
	}
	return &ParseError{int(b.rows[0].line), b.indent + 1, "a wall and a space before every row, which may be a comment sign", "no such sign, or a . for each square of floor", ErrShape}
}

// checkStrayRows refuses a line outside the border that would add a row.
func (b *blockReader) checkStrayRows() error {
	last := len(b.rows) - 1
	if last < 3 {
		return nil
	}
	for _, edge := range [][2]int{{0, 1}, {last, last - 1}} {
		if row := b.rows[edge[0]]; b.isStray(row, b.rows[edge[1]]) {
			return &ParseError{int(row.line), b.indent + 1, "squares outside the border", "a row of the maze, or a title in words", ErrShape}
		}
	}
	return nil
}

// isStray reports whether a top or bottom row, beside the next, is a title
// without walls, such as "B", or a ruler of another width.
func (b *blockReader) isStray(row, next packedRow) bool {
	border := isBorder(next, b.indent)
	if row.length == next.length || !b.isSolid(row) {
		return int(row.length) < b.end && b.floorIn(row) == int(row.length)-b.indent && (border || b.isSolid(next))
	}
	apart := max(row.line-next.line, next.line-row.line) > b.rows[2].line-b.rows[1].line
	longest := !slices.ContainsFunc(b.rows, func(other packedRow) bool { return other.line != row.line && other.length >= row.length })
	return longest && apart || border && (longest || int(next.length) == b.end)
}
