package maze

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/ballmaze/ballmaze/internal/gridtext"
)

// A stringReader reads block text out of a program: a string for each row, or
// a list of one-square strings. Quotes show where a row ends, so its spaces all count.
type stringReader struct {
	grid
	asides
	text    *lines
	dialect *dialect
	lists   []openList
	listed  []byte // the one-square strings since the last bracket
	slip    error  // the first string that is no row, since the list opened or the last row
	closed  bool   // a list of rows has ended
	flat    bool   // some row was a list that no other holds
}

type openList struct {
	bracket    byte
	rowsBefore int
}

func readStrings(text *lines) (*Maze, error) {
	s := &stringReader{text: text}
	for text.next() {
		if err := s.line(text.Bytes()); err != nil {
			return nil, err
		}
	}
	cols := 0
	if len(s.rows) > 0 {
		cols = int(s.rows[0].length)
	}
	switch err := cmp.Or(text.failure(), s.lostRow(cols)); {
	case err != nil:
		return nil, err
	case cols == 0:
		return nil, noMaze()
	case !s.closed && len(s.lists) > 0 && s.lists[0].rowsBefore < len(s.rows):
		return nil, cmp.Or(s.slip, text.fault(0, ErrSyntax, "the end of the input", "the end of the list of rows"))
	case s.flat && len(s.rows) == 1:
		return nil, &ParseError{int(s.rows[0].line), 1, "a list of squares that could be a row or a column", "a list of rows", ErrShape}
	}
	return s.maze(0, cols)
}

func (s *stringReader) line(line []byte) error {
	quoted := false
	for t := range tokensOf(line) {
		var err error
		switch t.bracket {
		case '[', '{', '(':
			err = s.open(t.bracket)
		case ']', '}', ')':
			err = s.close()
		default:
			quoted, err = true, s.literal(t)
		}
		if err != nil {
			return err
		}
	}
	if bare := bytes.Trim(line, " \t\"',]})"); !quoted && isBlockRow(bare) {
		fault := s.text.fault(0, ErrSyntax, "a row without both its quotes", "a string like the other rows")
		if s.suspect(fault, utf8.RuneCount(bare)); bytes.ContainsAny(line, `"'`) {
			s.slip = cmp.Or(s.slip, fault)
		}
	}
	return nil
}

func (s *stringReader) open(bracket byte) error {
	if len(s.lists) == gridtext.MaxNesting {
		return s.text.fault(0, ErrLimit, "too many open brackets", fmt.Sprintf("no more than the limit of %d", gridtext.MaxNesting))
	}
	if s.lists, s.listed = append(s.lists, openList{bracket, len(s.rows)}), nil; len(s.rows) == 0 {
		s.slip = nil
	}
	return nil
}

func (s *stringReader) close() error {
	if len(s.lists) == 0 {
		return nil
	}
	list := s.lists[len(s.lists)-1]
	if list.bracket == '(' && utf8.RuneCount(s.listed) == 1 { // an argument
		s.listed = nil
	}
	if err := s.endListed(); err != nil {
		return err
	}
	s.lists = s.lists[:len(s.lists)-1]
	rows := len(s.rows) - list.rowsBefore
	if rows > 0 && !s.closed && s.slip != nil {
		return s.slip
	}
	if s.closed = s.closed || rows > 1; len(s.rows) == 0 {
		s.slip = nil
	}
	return nil
}

func (s *stringReader) endListed() error {
	row := s.listed
	if s.listed = nil; len(row) == 0 {
		return nil
	}
	s.flat = s.flat || len(s.lists) == 1 && !s.closed
	return s.row(row, 0)
}

func (s *stringReader) literal(t token) error {
	switch {
	case t.key || len(t.text) == 0 || t.isSquare() && len(s.lists) == 0:
		return nil
	case t.isSquare() && dialectOf(t.text) == nil:
		s.slip = cmp.Or(s.slip, s.text.fault(t.column, ErrSymbol, fmt.Sprintf("%q", t.text), blockDialect.expected))
		return nil
	case t.isSquare():
		s.listed = append(s.listed, t.text...)
		return nil
	}
	err := s.endListed()
	for row := range bytes.SplitSeq(t.text, []byte(`\n`)) {
		if err == nil && len(row) > 0 {
			err = s.row(row, t.column)
		}
		t.column += utf8.RuneCount(row) + len(`\n`)
	}
	return err
}

// row takes a string as the next row, unless it is something else in the program.
func (s *stringReader) row(text []byte, column int) error {
	if s.closed {
		if width := utf8.RuneCount(text); isBlockRow(text) && (width == int(s.rows[0].length) || width > 2 && bytes.ContainsAny(text, allWalls)) {
			return s.text.fault(column, ErrSyntax, "a second maze", "one maze")
		}
		return nil
	}
	d, marks := s.dialect, len(s.marks)
	if d == nil {
		d = likelyDialect(text)
	}
	if isWord(text) && dialectOf(text) != nil {
		s.slip = cmp.Or(s.slip, s.text.fault(column, ErrSymbol, "a word", d.expected))
		return nil
	}
	err := s.scan(d, text, s.text.number)
	if fault, ok := errors.AsType[*ParseError](err); ok && errors.Is(err, ErrSymbol) {
		if fault.Column += column; !hasWord(text) {
			s.suspect(fault, utf8.RuneCount(text))
		}
		s.slip = cmp.Or(s.slip, err)
		return nil
	}
	switch {
	case err != nil:
		return err
	case s.slip != nil && (len(s.rows) > 1 || len(s.lists) > 0):
		return s.slip
	}
	for i := marks; i < len(s.marks); i++ {
		s.marks[i].column += column
	}
	s.text.row()
	s.dialect, s.slip = d, nil
	return s.checkLastLength(column)
}
