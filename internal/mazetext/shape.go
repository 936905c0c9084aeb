package mazetext

import (
	"bytes"
	"slices"
	"strings"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/plan"
)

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
	if !isMatrix(seen) && f.narrowSquares(seen, walls) {
		seen = f.census()
	}
	if f.hasRowLabels() {
		return f.fail(f.rows[0], 0, code.ErrShape, "a label before each row", "only squares")
	}
	noOtherFloor := seen.of(" .0") == 0 && len(seen.symbols()) < 4 // a wall and two marks
	return f.evenOut(seen[' '] > 0 && !isMatrix(seen) || noOtherFloor)
}

func (f *frame) hasRowLabels() bool {
	labels := make([]byte, min(len(f.rows), 9))
	for i := range labels {
		labels[i] = f.rows[i].at(0)
	}
	return len(labels) > 3 && areLabels(labels)
}

// unindent takes away the blank columns at both sides, and sets the width.
func (f *frame) unindent() error {
	if err := f.restoreIndent(); err != nil {
		return err
	}
	indent, sameLength := f.rows[0].indent(), true
	for i, r := range f.rows {
		if r.end() > 0 {
			indent = min(indent, r.indent())
		}
		f.cols, sameLength = max(f.cols, r.end()), sameLength && r.len() == f.rows[0].len()
		if i > 1 && r.column != f.rows[1].column {
			return mistake(int(r.line), 0, code.ErrShape, "a row indented by other tabs than the rest", "the same indent on every row")
		}
	}
	top := f.rows[0]
	if sameLength && top.len() > f.cols && len(f.rows) > 1 {
		f.noteBlank(top, f.cols, "a blank at the end of every row")
	}
	if indent > 0 && f.format == "spreadsheet" {
		f.noteBlank(top, 0, "a blank at the start of every row")
	}
	for i, r := range f.rows {
		if indent > 0 || r.len() > f.cols {
			f.rows[i] = r.with(r.slice(indent, f.cols))
			f.rows[i].column += int32(indent)
		}
	}
	f.cols -= indent
	return nil
}

// restoreIndent mends a first row that was selected from its first wall on, or follows a string's opening quote.
func (f *frame) restoreIndent() error {
	if len(f.rows) < 3 {
		return nil
	}
	top, bottom := f.rows[0], f.rows[len(f.rows)-1]
	indent, end := bottom.indent(), 0
	for _, r := range f.rows[1:] {
		indent, end = min(indent, r.indent()), max(end, r.end())
	}
	if lost := indent - top.indent(); lost <= 0 || top.end()+lost != end || top.len() == bottom.len() {
		return nil
	}
	hasSpace := func(r row) bool { return slices.Contains(r.sample(), ' ') }
	afterQuote, bordered := top.column > 0, isBorder(top) && isBorder(bottom)
	if !afterQuote && !bordered && slices.ContainsFunc([]row{top, f.rows[1], bottom}, hasSpace) {
		return f.fail(top, 0, code.ErrShape, "a first row that may have lost its indent", "the same indent on every row, or a . for each square of floor")
	}
	f.rows[0] = top.with(append(bytes.Repeat([]byte(" "), end-top.end()), top.all()...))
	f.rows[0].column -= int32(end - top.end())
	return nil
}

// isBorder reports whether one symbol fills three quarters of a row.
func isBorder(r row) bool {
	var seen census
	seen.add(r.sample())
	_, fills := seen.dominant()
	return fills && seen.total() > 4
}

func (f *frame) noteBlank(r row, col int, found string) {
	f.blankEdge = f.fail(r, col, code.ErrShape, found+", which could be floor or could be nothing", "a . for each square of floor, or no such blank")
}

// evenOut refuses rows of different widths, unless lost trailing spaces explain them.
func (f *frame) evenOut(spaceIsFloor bool) error {
	isFull := func(r row) bool { return r.len() == f.cols }
	for _, r := range f.rows {
		if !isFull(r) {
			f.padded = append(f.padded, r)
		}
	}
	if f.padded != nil && !spaceIsFloor {
		return f.needFullRows()
	}
	// One row that sticks out is too long, unless the others are ragged anyway.
	usual, last := commonest(f.rows, row.len), len(f.rows)-1
	if last > 1 && len(f.padded) == last && f.rows[0].len()+f.rows[1].len()+f.rows[last].len() >= 3*usual {
		longest := f.rows[max(0, slices.IndexFunc(f.rows, isFull))]
		f.cols = usual
		return f.wrongWidth(longest, longest.len())
	}
	return nil
}
