package gridtext

import (
	"bytes"

	"github.com/ballmaze/ballmaze/internal/code"
)

// fields follows the delimiters in a row of a spreadsheet or table. Counting
// cells alone would take "R,,L" and "R,L," for rows of the same two columns.
type fields struct {
	delimiter byte // 0 if the grid has none
	margin    int  // delimiters before the first row's first cell

	seen        int // delimiters so far in this row
	first, last int // how many of them stand before its first cell and its last
}

// delimiterOf returns what parts the fields of the line that starts with text.
func delimiterOf(text []byte) (delimiter byte) {
	for _, c := range bytes.TrimSpace(text) {
		switch c {
		case ',', ';', '|':
			return c
		case '\t':
			delimiter = c
		case '#':
			return 0
		}
	}
	return delimiter
}

func (f *fields) startRow() { f.seen, f.first, f.last = 0, -1, 0 }

func (f *fields) passSeparator(c byte) {
	if c == f.delimiter {
		f.seen++
	}
}

func (f *fields) passCell() {
	f.last = f.seen
	if f.first < 0 {
		f.first = f.seen
	}
}

// pass takes text that holds only cells and the table's separators.
func (f *fields) pass(text []byte, t *table) {
	if f.delimiter == 0 {
		return
	}
	for ; len(text) > 0 && t.class[text[0]] == separator; text = text[1:] {
		f.passSeparator(text[0])
	}
	if len(text) == 0 {
		return
	}
	end := len(text)
	for t.class[text[end-1]] == separator {
		end--
	}
	f.passCell()
	f.seen += bytes.Count(text[:end], []byte{f.delimiter})
	f.passCell()
	for _, c := range text[end:] {
		f.passSeparator(c)
	}
}

// hasHole reports whether a field is empty among the row's n cells.
func (f *fields) hasHole(n int) bool { return f.last-f.first >= n }

// aligned reports whether the row's n cells stand under those of the first row.
func (f *fields) aligned(n int) bool {
	return f.delimiter == 0 || f.first == f.margin && !f.hasHole(n)
}

// checkFields fails if the row of n cells just read has left a field empty.
func (r *Reader) checkFields(start cursor, n int) error {
	if r.rows == 0 {
		r.fields.margin = r.fields.first
	}
	switch {
	case r.fields.aligned(n):
		return nil
	case r.fields.hasHole(n):
		return start.fail(code.ErrSymbol, "a row with an empty cell", r.family.names+" in every column")
	}
	return start.fail(code.ErrShape, "a row that starts after "+code.Count(r.fields.first, "empty cell"), code.Count(r.fields.margin, "empty cell")+" like the first row")
}
