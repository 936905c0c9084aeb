package gridtext

import (
	"bytes"
	"fmt"
	"strconv"
	"unicode/utf8"

	"github.com/ballmaze/ballmaze/internal/code"
)

// findList passes prose up to the end of the line, or reads the first list of
// rows that starts there. If a grid of lines is being read, it only finds it.
func (r *Reader) findList() (found bool, err error) {
	prose := r.hold()
	for c := r.peek(0); !endsLine(c); c = r.peek(0) {
		switch {
		case c == 0:
			return false, r.here().fail(code.ErrSyntax, "a NUL byte", "text in UTF-8, or in UTF-16 with a byte-order mark")
		case isCloser(c):
			r.depth = max(0, r.depth-1)
		case closerOf(c) != 0:
			if found, err := r.tryList(prose); found || err != nil {
				return found, err
			}
			if closerOf(r.peek(0)) != 0 { // unless the list was skipped
				r.depth++
			}
			if r.depth > code.MaxNesting {
				return false, r.here().overLimit(strconv.Itoa(code.MaxNesting) + " open brackets")
			}
		}
		r.skip()
	}
	return false, r.checkStatements(prose, r.here())
}

// A list is a bracket that may hold rows.
type list struct {
	at     cursor
	closer int
	called bool // its bracket follows a name, as in listOf(
}

// tryList reads the list that opens here if its first item is a row, and
// otherwise stays where it is, or skips a list that its name rules out.
func (r *Reader) tryList(prose cursor) (bool, error) {
	l := list{at: r.hold(), closer: closerOf(r.peek(0))}
	if l.closer == ')' {
		name := nameBefore(r.behind())
		l.called = len(name) > 0
		if l.called && !namesCollection(name) {
			return false, nil
		}
	}
	if r.peek(0) == '[' && closerOf(r.peek(1)) == 0 && (isLetter(r.before()) || r.before() == ']') {
		return false, nil // an index
	}
	r.noteBefore()
	r.pos++
	family := r.family
	r.family = nil
	st, start, n, ok, err := r.firstRow(&l)
	// Directions come in pairs. A wider list of cells is too like a board to pass over.
	if (ok && n <= 2 || err != nil) && r.has(l.at) && r.broken == nil {
		if b := r.names.bind(); b.group != "" && !b.label && b.group != r.names.group {
			end := r.here()
			r.rewind(l.at)
			if r.skipOtherList() {
				r.family = family
				return false, nil
			}
			r.rewind(end)
		}
	}
	if ok && r.has(prose) {
		if err := r.checkStatements(prose, l.at); err != nil {
			return false, err
		}
	}
	if !ok || r.rows > 0 {
		r.family = family
		if r.has(l.at) {
			r.rewind(l.at)
		} else if err == nil {
			err = l.at.fail(code.ErrSyntax, "a list after rows outside it", "one or the other")
		}
		return ok, err
	}
	r.midLine, r.afterList, r.answerDue = true, true, true
	if r.size.cols == 0 {
		r.size = sizeLine{} // a lone number above a list is a count or a heading
	}
	b := r.names.bind()
	r.group, r.names.sawBoard = b.group, r.names.sawBoard || b.board
	return true, r.readList(&l, st, start, n)
}

// firstRow scans the list's first item. It fails if that is surely meant as a row but is none.
func (r *Reader) firstRow(l *list) (st style, start cursor, n int, ok bool, err error) {
	st, named, ok := r.seekRow(true)
	if !ok || l.called && st.kind == nestedRow && !named {
		return st, start, 0, false, nil
	}
	start = r.here()
	if st.kind == bareRow && r.startsWordRow() {
		st.kind = wordRow
	}
	n = r.scanCells(st)
	switch {
	case !r.has(start) && r.crowded && !r.family.signed:
		return st, start, n, false, start.fail(code.ErrShape, "groups of cells that could be one row or several", "one board to a list")
	case !r.has(start):
		return st, start, n, true, nil
	case st.kind == bareRow:
		return st, start, n, n > 1 && l.closer == ']' && r.peek(0) == ';', nil
	case st.kind == wordRow:
		return st, start, n, l.closer != ')' && (r.peek(0) == ',' || r.peek(0) == l.closer || endsLine(r.peek(0))), nil
	case n > 0 && r.atCloser(st):
		if st.kind == nestedRow && !r.family.signed && crowded(r.since(start), r.family) {
			return st, start, n, false, nil // a list of boards made of strings
		}
		if st.wraps == 0 && (r.peek(1) == ',' || r.peek(1) == l.closer) {
			return st, start, n, true, nil
		}
		end := r.here()
		ok = r.closeRow(st) == nil && r.listGoesOn(l)
		r.rewind(end)
		return st, start, n, ok, nil
	}
	return st, start, n, false, r.rejectRow(l, st, start)
}

func (r *Reader) startsWordRow() bool {
	return letters.isCell(rune(r.peek(0))) && letters.isCell(rune(r.peek(1)))
}

// listGoesOn reports whether what follows an item suits a list of rows, as
// the * in [[-1] * n] and the colon in {"r": 1} do not.
func (r *Reader) listGoesOn(l *list) bool {
	for r.skipBlank() {
	}
	c := r.peek(0)
	if c >= utf8.RuneSelf {
		char, _ := r.peekRune()
		c = int(plain(char))
	}
	return c == ',' || c == ';' || c == l.closer || c == endOfInput || closerOf(c) != 0 || isQuote(c)
}

// rejectRow looks at a first item that stopped short of being a row. It is an
// error if the item is data, and is remembered if it merely has a cell.
func (r *Reader) rejectRow(l *list, st style, start cursor) error {
	if closerOf(r.peek(0)) != 0 {
		return nil
	}
	mistake := r.rowFault(l, st)
	for c := r.peek(0); !r.atCloser(st) && c != endOfInput; c = r.peek(0) {
		if closerOf(c) != 0 || isCloser(c) || st.kind == quotedRow && endsLine(c) {
			if st.kind == nestedRow && c == l.closer && r.family != nil && r.rejection == nil {
				r.rejection = mistake
			}
			return nil
		}
		r.skip()
	}
	if r.broken != nil {
		return r.broken
	}
	if st.kind == quotedRow && r.peek(1) == ':' { // a key
		return nil
	}
	item := bytes.Clone(r.since(start))
	hasCells, worded := false, false
	for _, f := range families {
		m := measure(item, f)
		hasCells = hasCells || m.run > 0 || m.cells > 0 && !m.worded
		worded = worded || m.worded
	}
	if st.kind == quotedRow && worded && r.family != nil {
		worded = measure(item, r.family).worded
	}
	data := st.kind == nestedRow && hasCells || !worded && len(item) > 0 && (hasCells || st.kind == nestedRow)
	listed := r.peek(0) == endOfInput || r.closeRow(st) == nil && r.listGoesOn(l) && r.peek(0) != ';'
	if data && listed && (l.closer != ')' || l.called || bytes.ContainsRune(item, ',')) {
		return mistake
	}
	if (hasCells && !worded || r.family != nil && listed) && r.rejection == nil {
		r.rejection = mistake
	}
	return nil
}

// readList reads on from the end of the first row's cells.
func (r *Reader) readList(l *list, st style, start cursor, n int) error {
	for {
		if !r.atCloser(st) {
			return r.rowFault(l, st)
		}
		if err := r.addRow(st, start, n); err != nil {
			return err
		}
		for repeated := true; repeated; {
			if err := r.closeRow(st); err != nil {
				return err
			}
			next, _, ok := r.seekRow(false)
			if next.kind == bareRow && st.kind == wordRow {
				next.kind = wordRow
			}
			if !ok || next.kind != st.kind {
				return r.endList(l, ok)
			}
			var err error
			repeated, err = r.repeatRows(next)
			if err != nil {
				return err
			}
			st = next
		}
		r.release()
		start = r.here()
		n = r.scanCells(st)
	}
}

// endList passes the list's closing bracket.
func (r *Reader) endList(l *list, strayItem bool) error {
	if strayItem || r.peek(0) != l.closer || r.dangling {
		return r.unexpected(code.ErrSyntax, fmt.Sprintf("another row, or %q to close the list from line %d", string(rune(l.closer)), l.at.line))
	}
	r.pos++
	if err := r.checkExpression(l, &r.names.latest); err != nil {
		return err
	}
	if r.depth > 0 || r.peek(0) != ',' {
		return nil
	}
	// A bracket too many would end the list early and lose the rows after it.
	r.release()
	end, family := r.hold(), r.family
	if st, _, ok := r.seekRow(false); ok && st == r.rowStyle && st.closer != 0 {
		if at := r.here(); r.flush() == nil && r.scanCells(st) > 0 && (r.atCloser(st) || !r.has(end)) {
			return at.fail(code.ErrSyntax, "a row after the list has closed", "every row inside the list")
		}
	}
	r.family = family
	if r.has(end) {
		r.rewind(end)
	}
	return nil
}

func (r *Reader) rowFault(l *list, st style) error {
	if c := r.peek(0); c == endOfInput || isCloser(c) || closerOf(c) != 0 || endsLine(c) {
		closer := st.closer
		if closer == 0 {
			closer = l.closer
		}
		return r.unexpected(code.ErrSyntax, fmt.Sprintf("a cell, or %q to end the row", string(rune(closer))))
	}
	return r.badCell()
}

// atCloser reports whether a row of this style may end here.
func (r *Reader) atCloser(st style) bool {
	c := r.peek(0)
	switch {
	case st.closer == 0:
		return c == ';' || c == ',' || c == ' ' || isCloser(c) || endsLine(c)
	case c >= utf8.RuneSelf:
		char, _ := r.peekRune()
		return int(plain(char)) == st.closer
	}
	return c == st.closer
}

// closeRow passes the end of a row, with any conversion such as .toCharArray().
func (r *Reader) closeRow(st style) error {
	if st.closer != 0 {
		r.skip()
	}
	for wraps := st.wraps; ; wraps-- {
		for r.peek(0) == '.' && isLetter(r.peek(1)) {
			r.pos++
			r.skipName()
			if r.peek(0) == '(' {
				r.pos += bytes.IndexByte(r.restOfLine(8), ')') + 1
			}
		}
		if wraps == 0 {
			break
		}
		r.skipSpaces()
		if r.peek(0) != ')' {
			return r.unexpected(code.ErrSyntax, `")" to end the row`)
		}
		r.pos++
	}
	if isLetter(r.peek(0)) {
		return r.unexpected(code.ErrSyntax, "a comma or the end of the list")
	}
	return nil
}
