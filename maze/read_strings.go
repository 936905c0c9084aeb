package maze

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/ballmaze/ballmaze/internal/gridtext"
)

// A stringReader reads block text out of a program: a string for each row, or
// a list of one-square strings. Quotes show where a row ends, so its spaces all
// count. It sorts the program's strings into runs, of which one must be a maze.
type stringReader struct {
	lexer
	asides
	text       *lines
	run, found *run
	lists      []int // for each open bracket, the strings that came before it
	strings    int
	listed     []byte // the one-square strings since the last bracket
	listedAt   int    // their first column
	slip       error  // the first of them that is no square
	gap        gap
}

// A run is strings that belong together: the items of a list, or those of
// statements that start alike, such as maze.append("#S#").
type run struct {
	grid
	spacing spacing
	dialect *dialect
	strings int
	depth   int
	lead    string
	fault   error // the first thing wrong with it as a maze
	varied  bool  // it has more than walls
	listed  bool  // some row is a list of one-square strings
}

func (r *run) isMaze() bool { return len(r.rows) > 1 && r.varied && r.rows[0].length > 1 }

// A gap is what has come since the last string.
type gap struct {
	lead    string // the last name
	comma   bool   // it starts with a comma, after any closing brackets
	divided bool   // a key has come, or a list of strings has ended
}

func readStrings(head []byte, r io.Reader) (*Maze, error) {
	var last tail
	s := &stringReader{text: newLines(io.TeeReader(r, &last)), run: new(run)}
	for s.text.next() {
		if err := s.line(s.text.line); err != nil {
			return nil, err
		}
	}
	if s.run.strings > 1 && s.run.depth > 0 && len(s.lists) >= s.run.depth && !s.gap.divided {
		s.run.fault = cmp.Or(s.run.fault, s.text.fault(0, ErrSyntax, "the end of the input", "the end of the list of rows"))
	}
	if err := cmp.Or(s.text.failure(), s.endRun()); err != nil {
		return nil, err
	}
	if s.found == nil {
		return nil, cmp.Or(s.lostRow(0), noMaze())
	}
	if err := cmp.Or(s.found.fault, s.lostRow(int(s.found.rows[0].length))); err != nil {
		return nil, err
	}
	m, err := s.found.closedUp()
	around := slices.Concat(head, []byte("\n"), last.text)
	if err != nil || !m.mayGainEnds(around) {
		return m, err
	}
	return m, m.takeEnds(endsIn(around))
}

// closedUp builds the maze, without any spaces that only part its squares.
func (r *run) closedUp() (*Maze, error) {
	cols := int(r.rows[0].length)
	switch pitch, err := r.spacing.pitch(); {
	case r.listed:
	case pitch > 1:
		cols = r.keepEvery(pitch, r.spacing.origin%pitch)
	case err != nil && r.spacing.dotted: // without dots, the quotes settle it
		return nil, err
	}
	return r.maze(0, cols)
}

func (s *stringReader) line(line []byte) error {
	before := s.strings + len(s.listed)
	for t := range s.tokens(line) {
		if err := s.token(t); err != nil {
			return err
		}
	}
	if bare := bytes.Trim(line, " \t\"',]})"); s.strings+len(s.listed) == before && s.until == "" && isBlockRow(bare) {
		fault := s.text.fault(0, ErrSyntax, "a row without both its quotes", "a string like the other rows")
		if s.suspect(fault, utf8.RuneCount(bare)); bytes.ContainsAny(line, `"'`) && !s.gap.divided {
			s.run.fault = cmp.Or(s.run.fault, fault)
		}
	}
	return nil
}

func (s *stringReader) token(t token) error {
	switch {
	case t.kind == nameToken:
		s.gap.lead = string(t.text)
	case t.is(","):
		s.gap.comma = s.gap.comma || s.gap.lead == ""
	case t.is(":"):
		s.gap.divided, s.listed = true, nil
	case t.is("[{(") && len(s.lists) == gridtext.MaxNesting:
		return s.text.fault(0, ErrLimit, "too many open brackets", fmt.Sprintf("no more than the limit of %d", gridtext.MaxNesting))
	case t.is("[{("):
		s.lists, s.listed, s.slip = append(s.lists, s.strings), nil, nil
	case t.is("]})") && len(s.lists) > 0:
		return s.close()
	case t.isSquare() && len(s.lists) > 0:
		if s.listed == nil {
			s.listedAt = t.column
		}
		if dialectOf(t.text) == nil {
			s.slip = cmp.Or(s.slip, s.text.fault(t.column, ErrSymbol, fmt.Sprintf("%q", t.text), blockDialect.expected))
		}
		s.listed = append(s.listed, t.square()...)
	case t.kind == stringToken && !t.isSquare():
		return s.rows(t)
	}
	return nil
}

func (s *stringReader) close() error {
	top := len(s.lists) - 1
	inside := s.strings - s.lists[top]
	if inside > 0 { // a square among rows
		if err := s.endListed(); err != nil {
			return err
		}
	}
	s.lists, s.gap.divided = s.lists[:top], s.gap.divided || inside > 1
	return s.endListed()
}

func (s *stringReader) endListed() error {
	row, slip := s.listed, s.slip
	if s.listed, s.slip = nil, nil; row == nil {
		return nil
	}
	err := s.row(row, s.listedAt, slip)
	s.run.listed = true
	return err
}

func (s *stringReader) rows(t token) error {
	err := s.endListed()
	for row := range bytes.SplitSeq(t.text, []byte(`\n`)) {
		if err == nil && len(row) > 0 {
			err = s.row(row, t.column, nil)
		}
		t.column += utf8.RuneCount(row) + len(`\n`)
	}
	return err
}

// row adds a string to the run, or starts another with it.
func (s *stringReader) row(text []byte, column int, slip error) error {
	g, r := s.gap, s.run
	if g.divided || g.lead != r.lead && g.lead != "" && !g.comma || len(s.lists) > r.depth {
		if err := s.endRun(); err != nil {
			return err
		}
		r = s.run
	}
	s.strings, s.gap = s.strings+1, gap{}
	r.strings, r.depth, r.lead = r.strings+1, len(s.lists), cmp.Or(g.lead, r.lead)
	d, marks := r.dialect, len(r.marks)
	if d == nil {
		d = likelyDialect(text)
	}
	err := r.scan(d, text, s.text.number)
	if fault, ok := errors.AsType[*ParseError](err); ok && errors.Is(err, ErrSymbol) {
		fault.Column += column
		if r.fault = cmp.Or(r.fault, slip, err); !hasWord(text) && bytes.ContainsAny(text, allWalls+".") {
			s.suspect(cmp.Or(slip, err), utf8.RuneCount(text))
		}
		return nil
	} else if err != nil {
		return err
	}
	for i := marks; i < len(r.marks); i++ {
		r.marks[i].column += column
	}
	r.spacing.watch(text, s.text.number, d)
	r.dialect, r.fault = d, cmp.Or(r.fault, r.checkLastLength(column))
	if r.varied = r.varied || !onlyWalls(text); r.isMaze() {
		s.text.row()
	}
	return nil
}

// endRun keeps the run if it is the maze, and otherwise notes that it might be a row of it.
func (s *stringReader) endRun() error {
	r := s.run
	if s.run = new(run); len(r.rows) == 0 {
		return nil
	}
	if s.found != nil && s.found.isMaze() && r.isMaze() {
		return secondMaze(int(r.rows[0].line), 0)
	}
	// A maze of one row needs its start and goal to tell it from any other string.
	if r.isMaze() || s.found == nil && (r.strings > 1 || len(r.marks) > 1 && !r.listed) {
		if s.found, r = r, s.found; r == nil {
			return nil
		}
	}
	if !r.listed || r.strings > 1 { // ["S", "E", "."] is more likely the symbols than a row
		s.suspect(&ParseError{int(r.rows[0].line), 1, "a string that could be a row, apart from the others", "all the rows in one list", ErrSyntax}, int(r.rows[0].length))
	}
	return nil
}
