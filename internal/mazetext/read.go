// Package mazetext reads a maze from text, in two stages.
//
// The frame is the one rectangle of symbols that the text holds: bare lines,
// the cells of a spreadsheet, or a program's strings and lists. It is found with
// no knowledge of walls. A line left over that could be a row is an error, and
// anything else is passed over. The legend then says what each symbol means.
package mazetext

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

const headSize = 16 << 10

// Read reads the one maze in a text.
func Read(r io.Reader, o plan.Options) (*plan.Plan, error) {
	f, s, err := find(r)
	if err != nil {
		return nil, err
	}
	if s == nil {
		if f.isBoard() && (o.Wall == "" || f.census().of(f.symbolsOf(o.Wall)) < f.census().total()/2) {
			return nil, plan.ErrBoard
		}
		if s, err = f.stated(); err != nil {
			return nil, err
		}
		if err := cmp.Or(f.flaw, f.shape(o)); err != nil {
			return nil, err
		}
	}
	return f.plan(s, o)
}

// Recognize reports whether the start of a text holds a maze, rather than a board or nothing.
func Recognize(head []byte) bool {
	head = head[:min(len(head), headSize)]
	f, s, _ := find(bytes.NewReader(head))
	return isJSON(head) || bytes.HasPrefix(head, []byte("type octile")) || f != nil && (s != nil || !f.isBoard())
}

// find returns the frame. Only a format with a signature comes in its final shape and with its ends.
func find(r io.Reader) (*frame, *stated, error) {
	in := bufio.NewReaderSize(r, headSize)
	if first, _ := in.Peek(1); len(first) > 0 && first[0] >= 0xEF { // all byte-order marks start so
		in = bufio.NewReaderSize(transform.NewReader(in, unicode.BOMOverride(transform.Nop)), headSize)
	}
	head, err := in.Peek(headSize)
	r = in
	if err == io.EOF { // a terminal must not be asked for its end twice
		r = bytes.NewReader(head)
	} else if err != nil {
		return nil, nil, err
	}
	if bytes.IndexByte(head, 0) >= 0 {
		return nil, nil, fmt.Errorf("%w: this is a binary file, not text", plan.ErrNoMaze)
	}
	if isJSON(head) {
		return readJSON(r)
	}
	t, err := readText(r)
	if err != nil {
		return nil, nil, err
	}
	if f, err := t.movingAIMap(); f != nil || err != nil {
		return f, new(stated), err
	}
	if f, s, err := t.hexCells(); f != nil || err != nil {
		return f, s, err
	}
	if f := t.findFrame(); f != nil {
		return f, nil, nil
	}
	return nil, nil, noMaze()
}

func noMaze() error {
	return mistake(0, 0, plan.ErrNoMaze, "no maze", "rows of symbols such as # and spaces, a drawing of walls, or a matrix")
}

// shape makes the rows one symbol a square.
func (f *frame) shape(o plan.Options) error {
	measure := f.unindent
	if f.inCode {
		measure = f.needFullRows
	}
	if err := measure(); err != nil {
		return err
	}
	seen := f.census()
	if d := f.drawing(seen); d != nil && !strings.ContainsAny(o.Wall, "|-_") {
		return d.toSquares(seen)
	}
	if f.step == 1 && f.format != "spreadsheet" && !f.hasSize() && !f.fenced {
		if err := f.closeUp(); err != nil {
			return err
		}
	}
	if f.format == "spaced" {
		seen = f.census()
	}
	walls := f.symbolsOf(o.Wall)
	if seen.of(walls) == 0 {
		walls = f.walls(seen)
	}
	if !isMatrix(seen) && f.halve(seen, walls) {
		seen = f.census()
	}
	labels := make([]byte, min(len(f.rows), 9))
	for i := range labels {
		labels[i] = f.rows[i].at(0)
	}
	if counts(labels) && len(labels) > 3 {
		return f.fail(f.rows[0], 0, code.ErrShape, "a label before each row", "only squares")
	}
	return f.evenOut(seen[' '] > 0 && !isMatrix(seen) || seen.of(" .0") == 0 && len(seen.symbols()) < 4)
}

// plan applies the legend, and settles the ends and the rule.
func (f *frame) plan(s *stated, o plan.Options) (*plan.Plan, error) {
	seen := f.census()
	matrix := isMatrix(seen)
	walls, err := f.chooseWalls(seen, s, o.Wall)
	if err != nil {
		return nil, err
	}
	l := f.legend(seen, o, walls, s.rule != "")
	if err := f.checkSymbols(seen, l, s, o); err != nil {
		return nil, err
	}
	p, err := f.squares(l)
	if err != nil {
		return nil, err
	}
	if starts := p.Start.Squares; len(starts) > 1 && !o.From.Given() {
		return nil, f.fail(f.rows[starts[1].Row], starts[1].Col, code.ErrSymbol, "a second start",
			fmt.Sprintf("only the one on line %d; choose with --from ROW,COL, or take the nearest with --from SYMBOL", f.rows[starts[0].Row].line+1))
	}
	marked := p.Start.Squares != nil && p.Goals.Squares != nil
	if err := cmp.Or(
		f.checkBorder(p, l, seen, marked),
		f.checkSize(matrix, marked || o.From.Given() && o.To.Given()),
		f.settle(p, &p.Start, "start", s.start, o.From, s.inSquares),
		f.settle(p, &p.Goals, "goal", s.goal, o.To, s.inSquares),
	); err != nil {
		return nil, err
	}
	p.Format, p.Rule = f.format, s.rule
	switch {
	case f.format == leetCode.name && (s.start.name == "entrance" || s.unnamed == 1):
		p.Likely = plan.AtAnyBorder
	case matrix:
		p.Format = "matrix"
		if !f.isWalledIn(p) || !p.Wall(0, 0) && !p.Wall(p.Rows-1, p.Cols-1) {
			p.Likely = plan.AtCorners
		}
		s.applyLeetCode(p)
		if o.Wall == "" && slices.ContainsFunc(slices.Concat(p.Start.Squares, p.Goals.Squares), func(at plan.Point) bool {
			return uint(at.Row) < uint(p.Rows) && uint(at.Col) < uint(p.Cols) && p.Wall(at.Row, at.Col)
		}) {
			return nil, fmt.Errorf("%w: an end is in a wall if 1 is wall, as on LeetCode; otherwise %w", plan.ErrEnd, errWallDigit)
		}
	}
	return p, nil
}

var errWallDigit = fmt.Errorf("%w: add --wall 0 or --wall 1", plan.ErrWallDigit)

// applyLeetCode lets the names in a pasted example decide the rule.
func (s *stated) applyLeetCode(p *plan.Plan) {
	rule := map[string]string{"destination": "roll", "hole": "hole"}[s.goal.name]
	if s.saysMaze && rule != "" && p.Rule == "" {
		p.Rule, p.ByDistance = rule, true
	}
	if s.unnamed == 2 && p.Rule == "" {
		p.NeedsRule, p.ByDistance = true, true
	}
}

// chooseWalls returns the symbols for wall, of which there may be none.
func (f *frame) chooseWalls(seen *census, s *stated, given string) (string, error) {
	walls := f.symbolsOf(given)
	isDigit := given == "0" || given == "1"
	d, isDialect := f.dialect(seen)
	switch {
	case f.inCells:
		return "#", nil
	case seen.of(walls) > 0, isDigit && isMatrix(seen):
		return walls, nil
	case given != "" && !isDigit && seen.of(" .01") < seen.total():
		return "", fmt.Errorf("%w: --wall %q names no symbol of this maze, which has %s", code.ErrSymbol, given, f.quote([]byte(seen.symbols())...))
	case isDialect:
		return d.walls, nil
	case !isMatrix(seen):
		return f.walls(seen), nil
	case s.unnamed == 2 || s.saysMaze && s.start.isGiven() && s.goal.isGiven():
		return "1", nil
	}
	return "", errWallDigit
}

func (e statedEnd) isGiven() bool { return e.positions != nil || e.unsure != nil }

// checkSymbols refuses symbols that have no meaning, unless the wall and both ends are settled: then they are floor.
func (f *frame) checkSymbols(seen *census, l *legend, s *stated, o plan.Options) error {
	var flags []string
	if o.Wall == "" {
		flags = append(flags, "--wall SYMBOLS")
	}
	for _, end := range []struct {
		flag   string
		given  plan.Place
		stated statedEnd
		meaning
	}{{"--from", o.From, s.start, start}, {"--to", o.To, s.goal, goal}} {
		marked := l.count(seen, end.meaning) > 0
		if end.given.Symbols != "" && !marked {
			return fmt.Errorf("%w: %s %q names no symbol of this maze, which has %s", plan.ErrEnd, end.flag, end.given.Symbols, f.quote([]byte(seen.symbols())...))
		}
		if !marked && !end.given.Given() && end.stated.positions == nil {
			flags = append(flags, end.flag+" SYMBOL")
		}
	}
	// With no wall in sight, dots among spaces may be the walls.
	if l.count(seen, wall) == 0 && seen['.'] > 0 && seen[' '] > 0 && o.Wall == "" {
		l['.'] = unknown
	}
	if flags == nil {
		for c := range l {
			if c > ' ' && c != unnamed {
				l[c] = cmp.Or(l[c], floor)
			}
		}
	}
	if l.count(seen, unknown) == 0 {
		return nil
	}
	advice := "Every square needs one"
	if flags != nil {
		advice = "Say what they mean with " + strings.Join(flags, " and ") + "; any others are then floor"
	}
	r, col := f.firstUnknown(l)
	return f.refuse(r, col, seen, l, advice)
}

// settle chooses an end: the user's, else the marked one, else what the text states.
func (f *frame) settle(p *plan.Plan, end *plan.End, name string, s statedEnd, given plan.Place, inSquares bool) error {
	p.Place(end, given)
	if given.Given() {
		return nil
	}
	advice := "; name it with " + map[string]string{"start": "--from", "goal": "--to"}[name]
	squares := slices.Clone(s.positions)
	for i := 0; i < len(squares) && !inSquares; i++ {
		squares[i] = p.Square(squares[i])
	}
	switch {
	case end.Squares == nil && s.unsure != nil:
		end.Unsure = fmt.Errorf("%w%s", s.unsure, advice)
	case end.Squares == nil:
		end.Squares = squares
	case len(squares) > 0 && (!slices.Contains(end.Squares, squares[0]) || len(squares) > 1 && !slices.Equal(end.Squares, squares)):
		return f.mistakeAt(s.offset, plan.ErrEnd, fmt.Sprintf("the %s given as %d,%d", name, s.positions[0].Row, s.positions[0].Col),
			fmt.Sprintf("the place that line %d marks%s", f.rows[end.Squares[0].Row].line+1, advice))
	}
	return nil
}
