package maze

import (
	"bytes"
	"unicode/utf8"
)

// A longString follows a maze that is written inside a string of many lines or
// a Markdown fence, so that the code after it is not taken for rows.
type longString struct {
	quote   []byte // what closes it, while it is open
	hasRows bool
	inline  bool // the first row follows the opening quote
	closed  bool
}

// strip returns the part of a line that may be a row, and reports whether the
// rest holds another maze.
func (s *longString) strip(line []byte) (row []byte, another bool) {
	isRow := func(text []byte) bool {
		text = bytes.TrimSpace(text)
		return utf8.RuneCount(text) > 1 && isBlockRow(text) || isPostLine(text)
	}
	switch {
	case s.closed:
		line = bytes.TrimSpace(line)
		return nil, isRow(line) && !onlyWalls(line) && bytes.Count(line, line[:1]) > 1 && !bytes.HasPrefix(line, []byte("..."))
	case len(line) > 0 && line[0] == '#' && line[len(line)-1] == '#': // as most rows are
		return line, false
	case s.quote != nil:
		before, after, found := bytes.Cut(line, s.quote)
		if !found {
			return line, false
		}
		if s.quote, s.closed = nil, s.hasRows || isRow(before); !s.closed {
			return line, false
		}
		if len(bytes.TrimSpace(before)) == 0 {
			before = nil
		}
		return before, new(rowCounter).add(after) > 0
	}
	for _, quote := range [][]byte{[]byte(`"""`), []byte("'''"), []byte("```"), []byte("`")} {
		if before, after, found := bytes.Cut(line, quote); found {
			row, _, whole := bytes.Cut(after, quote)
			if !whole {
				s.quote, s.hasRows = quote, false
			}
			if code := bytes.TrimRight(before, " \tr"); !isRow(row) || len(code) > 0 && !bytes.ContainsAny(code[len(code)-1:], "=(") {
				break
			}
			s.inline = s.inline || !whole
			return row, false
		}
	}
	return line, false
}
