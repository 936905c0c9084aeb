package gridtext

import (
	"bytes"
	"io"
	"unicode"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/code"
)

// readGrid reads line by line to the end of the next grid.
func (r *Reader) readGrid() error {
	if r.midLine {
		r.release()
		if found, err := r.findList(); found || err != nil {
			return err
		}
		r.midLine = false
		r.skipLine()
	}
	for r.peek(0) != endOfInput {
		if done, err := r.readLine(); done || err != nil {
			return err
		}
	}
	if r.rows > 0 {
		return nil
	}
	return r.noGrid()
}

// noGrid says what it means that the input ended before another row.
func (r *Reader) noGrid() error {
	if err := r.checkPreamble(); r.grids == 0 && r.rejection == nil && err != nil {
		return err
	}
	switch {
	case r.size.rows != 0 && !r.afterList:
		return r.size.at.fail(ErrNoBoard, "no board", code.Count(r.size.rows, "row")+", as this line says")
	case r.grids > 0:
		return io.EOF
	case r.rejection != nil:
		return r.rejection
	}
	return cursor{line: 1}.fail(ErrNoBoard, "no board", "rows of "+anyCell+", or a list of such rows")
}

// readLine reads a line, or a list that starts on it, and reports whether the grid has ended.
func (r *Reader) readLine() (done bool, err error) {
	if r.section != noSection && r.skipSection() {
		return false, nil
	}
	if r.rows == 1 {
		r.spacing = r.blanks
	}
	if r.rows > 0 && r.rows != r.size.rows && r.footer == nil && r.evenlySpaced() {
		if some, err := r.repeatRows(style{}); some || err != nil {
			r.passRowEnd()
			return false, err
		}
	}
	if r.rows == 0 || !r.has(r.rowEnd) || r.offset()-r.rowEnd.offset > longestDelimiter {
		r.release()
	}
	start := r.hold()
	r.margin = 0
	c := r.peek(0)
	prose := isLetter(c) && familyOf(rune(c)) == nil
	if !prose && closerOf(c) == 0 && (r.depth == 0 || r.rows > 0 || !r.atListItem()) {
		if isRow, err := r.plainLine(start); isRow || err != nil {
			return false, err
		}
		if size, ok := r.peekSize(); ok && (r.rows == 0 || r.rows == r.size.rows) {
			if r.rows == 0 {
				r.setSize(size)
			}
			return r.rows > 0, nil
		}
	}
	if isRow, err := r.bracketLine(start); isRow || err != nil {
		return false, err
	}
	depth := r.depth
	r.margin = r.peekMargin()
	found, err := r.findList()
	if found && r.rows > 0 && !r.midLine { // the list is the next grid
		if r.rows == 1 && r.family.signed && r.size.rows == 0 {
			return true, r.first.fail(code.ErrSyntax, "a lone line of numbers before a list", "every row inside the list, and any answer after it")
		}
		r.depth = depth
		r.rewind(start)
	}
	if found || err != nil {
		return true, err
	}
	err = r.remark(start)
	r.skipLine()
	return false, err
}

// plainLine reads a line that holds only cells and separators, or comes back to its start.
func (r *Reader) plainLine(start cursor) (bool, error) {
	if c := r.peek(0); '2' <= c && c <= '9' { // spares size lines a scan
		return false, nil
	}
	defer r.forgetFamily()
	if r.rows == 0 {
		r.fields.delimiter = delimiterOf(r.restOfLine(64))
	}
	n := r.scanCells(style{})
	if !r.atLineEnd(n) {
		if !r.has(start) {
			return false, r.badCell()
		}
		r.rewind(start)
		return false, nil
	}
	if n == 0 {
		r.blanks = blankLines{r.blanks.count + 1, r.line}
		r.skipLine()
		return true, nil
	}
	if r.rows == 0 && r.has(start) && r.onlyLooksLikeRow(start) {
		r.rewind(start)
		return false, nil
	}
	return true, r.endLineRow(start, n)
}

// bracketLine is plainLine for a row in brackets of its own, as a loop prints rows.
func (r *Reader) bracketLine(start cursor) (bool, error) {
	defer r.forgetFamily()
	r.skipSpaces()
	closer := closerOf(r.peek(0))
	if closer != 0 && closerOf(r.peek(1)) == 0 {
		r.pos++
		r.skipSpaces()
		quoted, n := isQuote(r.peek(0)), 0
		if r.startsWordRow() {
			n = r.scanCells(style{kind: wordRow})
		} else if !quoted || isQuote(r.peek(2)) {
			n = r.scanCells(style{kind: bareRow})
		}
		if !r.has(start) && r.peek(0) != closer {
			return false, r.badCell()
		}
		if n > 0 && r.peek(0) == closer && (!r.has(start) || !crowded(r.since(start), r.family)) {
			r.pos++
			if r.peek(0) == ',' {
				r.pos++
			}
			r.skipSpaces()
			// Alone, ["R", "L"] is a list of two rows.
			if endsLine(r.peek(0)) && (!quoted || r.rows > 0 || !r.has(start) || r.nextLineOpens()) {
				if r.depth > 0 && !r.afterList {
					return false, start.fail(code.ErrSyntax, "a row after something else in its list", "a list of rows only")
				}
				err := r.endLineRow(start, n)
				r.rowEnd = cursor{} // the fast path does not know these rows
				return true, err
			}
			if !r.has(start) {
				return false, r.unexpected(code.ErrSyntax, "the end of the line")
			}
		}
	}
	r.rewind(start)
	return false, nil
}

// endLineRow takes the n cells just read as a row, unless they are the answer to a list before them.
func (r *Reader) endLineRow(start cursor, n int) error {
	switch {
	case r.rows == 0 && r.afterList && r.family.signed && r.size.cols == 0:
		if !r.answerDue {
			return start.fail(code.ErrSyntax, "a second line of numbers after a list", "every row inside the list")
		}
		// No two balls share an exit, so an answer has at most one 1.
		if bitrow.Count(r.spare(0)[:bitrow.Words(n)]) > 1 {
			return start.fail(code.ErrSyntax, "a row after a list", "every row inside the list")
		}
		r.answerDue = false
		r.skipLine()
		return nil
	case r.rows == 0:
		r.cols = n
		if err := r.checkPreamble(); err != nil {
			return err
		}
		if opening := bytes.TrimRight(r.preamble.last(), "\"'`\\ "); len(opening) < len(r.preamble.last()) {
			r.names.watch(code.NameOf(opening)) // the lines may be a string's
		}
		r.crowded = r.crowded || r.has(start) && crowded(r.since(start), r.family)
	case r.footer != nil:
		return r.footer
	case !r.evenlySpaced():
		blank := r.blanks
		if blank.count < r.spacing.count {
			blank = r.spacing
		}
		return cursor{line: blank.last}.fail(code.ErrSyntax, "a blank line between rows, which may part two boards",
			"none inside a board, or a size line (rows and columns) above each board")
	}
	if err := r.checkFields(start, n); err != nil {
		return err
	}
	err := r.addRow(style{}, start, n)
	r.passRowEnd()
	return err
}

// blankLines counts lines with no cell in them, such as a spreadsheet's empty rows.
type blankLines struct{ count, last int }

// evenlySpaced reports whether a row here would surely belong with those above it.
func (r *Reader) evenlySpaced() bool { return r.blanks.count == r.spacing.count || r.size.rows != 0 }

func (r *Reader) passRowEnd() {
	r.lastLine, r.lastEnd, r.blanks = r.line, r.offset(), blankLines{}
	r.skipLine()
}

func (r *Reader) forgetFamily() {
	if r.rows == 0 {
		r.family, r.fields.delimiter = nil, 0
	}
}

// atLineEnd reports whether nothing but a comment follows the n cells just read.
func (r *Reader) atLineEnd(n int) bool {
	c := r.peek(0)
	return endsLine(c) || n > 0 && (r.before() == ' ' || r.before() == '\t') && r.commentEnd() == "\n"
}

// following returns the start of the text after this line, without leading space.
func (r *Reader) following() []byte {
	text := r.ahead(1024)
	if end := bytes.IndexAny(text, "\r\n"); end >= 0 {
		return bytes.TrimLeft(text[end:], " \t\r\n")
	}
	return nil
}

// nextLine returns the next line that is not blank, or its start.
func (r *Reader) nextLine() []byte {
	next := r.following()
	if end := bytes.IndexAny(next, "\r\n"); end >= 0 {
		return next[:end]
	}
	return next
}

func (r *Reader) nextLineOpens() bool {
	next := r.following()
	return len(next) > 2 && closerOf(int(next[0])) != 0 && isQuote(int(next[1])) && len(next) > 3 && isQuote(int(next[3]))
}

// onlyLooksLikeRow reports whether the first line of cells is in fact a size
// line, as in "1 1" above a single cell, or the sign of a comment.
func (r *Reader) onlyLooksLikeRow(start cursor) bool {
	line := bytes.TrimSpace(bytes.TrimPrefix(r.since(start), []byte(string(byteOrderMark))))
	if string(line) == "//" || string(line) == "///" {
		return r.afterList || r.depth > 0 || r.peek(0) == '#' || bytes.ContainsAny(r.following(), "[{(") ||
			isWordedComment(r.nextLine()) || isWordedComment(r.preamble.last())
	}
	size, ok := parseSize(line)
	if !ok || r.size.rows != 0 {
		return false
	}
	if size.cols == 0 { // a count of one grid, above that grid's size
		below, ok := parseSize(r.nextLine())
		return ok && below.cols != 0 && below.rows*below.cols > 1
	}
	cells := words(r.nextLine())
	return len(cells) == 1 && (len(cells[0]) == 1 || cells[0] == "-1")
}

func isWordedComment(line []byte) bool {
	remark, ok := bytes.CutPrefix(bytes.TrimSpace(line), []byte("// "))
	return ok && bytes.ContainsFunc(remark, unicode.IsLetter)
}
