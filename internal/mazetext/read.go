// Package mazetext reads a maze from text, in two stages.
//
// The frame is the one rectangle of symbols that the text holds: bare lines,
// the cells of a spreadsheet, or a program's strings and lists. It is found with
// no knowledge of walls. A line left over that could be a row is an error, and
// anything else is passed over. The legend then says what each symbol means.
package mazetext

import (
	"bytes"
	"cmp"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/peek"
	"github.com/ballmaze/ballmaze/internal/plan"
)

const headSize = 16 << 10

// Read reads the one maze in a text.
func Read(r io.Reader, o plan.Options) (*plan.Plan, error) {
	f, s, err := find(r, o)
	if err != nil {
		return nil, err
	}
	if s == nil {
		if f.isBoard() && f.census().of(f.symbolsOf(o.Wall)) == 0 {
			return nil, plan.ErrBoard
		}
		s, err = f.stated()
		if err != nil {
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
	f, s, _ := find(bytes.NewReader(head), plan.Options{})
	return isJSON(head) || bytes.HasPrefix(head, []byte("type octile")) || f != nil && (s != nil || !f.isBoard())
}

// find returns the frame. Only a format with a signature comes in its final shape and with its ends.
func find(r io.Reader, o plan.Options) (*frame, *stated, error) {
	head, r, err := peek.Head(r, headSize)
	if err == nil && len(head) > 0 && head[0] >= 0xEF { // all byte-order marks start so
		head, r, err = peek.Head(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), headSize)
	}
	if err != nil {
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
	if f := t.findFrame(o); f != nil {
		return f, nil, nil
	}
	return nil, nil, noMaze()
}

func noMaze() error {
	return mistake(0, 0, plan.ErrNoMaze, "no maze", "rows of symbols such as # and spaces, a drawing of walls, or a matrix")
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
		if openCorners := !p.Wall(0, 0) && !p.Wall(p.Rows-1, p.Cols-1); openCorners || !f.isWalledIn(p) {
			p.Likely = plan.AtCorners
		}
		s.applyLeetCode(p)
		if o.Wall == "" && hasEndInWall(p) {
			return nil, fmt.Errorf("%w: an end is in a wall if 1 is wall, as on LeetCode; otherwise %w", plan.ErrEnd, errWallDigit)
		}
	}
	return p, nil
}
