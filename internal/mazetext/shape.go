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
		f.noteBlank(top, f.cols, "a blank at the end of every row", [2]int{0, -1}, [2]int{-1, -1})
	}
	if indent > 0 && f.format == "spreadsheet" {
		f.noteBlank(top, 0, "a blank at the start of every row", [2]int{0, 0}, [2]int{-1, 0})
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
	full := func(r row) bool { return !slices.Contains(r.sample(), ' ') }
	if top.column == 0 && (!isBorder(top) || !isBorder(bottom)) && (!full(top) || !full(f.rows[1]) || !full(bottom)) {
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
	return seen.total() > 4 && 4*seen[seen.symbols()[0]] >= 3*seen.total() && seen.symbols()[0] != ' '
}

func (f *frame) noteBlank(r row, col int, found string, a, b [2]int) {
	err := f.fail(r, col, code.ErrShape, found+", which could be floor or could be nothing", "a . for each square of floor, or no such blank")
	f.blanks = append(f.blanks, blankEdge{[2][2]int{a, b}, err})
}

// noteBlankRows notes a line of spaces as wide as the rows, just above or below them.
func (f *frame) noteBlankRows(all []row, first, last int) {
	for _, side := range [][3]int{{first - 1, first, 0}, {last + 1, last, -1}} {
		if i := side[0]; i >= 0 && i < len(all) && all[i].end() == 0 && all[i].len() >= max(2, all[side[1]].len()) {
			f.noteBlank(all[i], 0, "a blank row", [2]int{side[2], 0}, [2]int{side[2], -1})
		}
	}
}

// evenOut refuses rows of different widths, unless lost trailing spaces explain them.
func (f *frame) evenOut(spaceIsFloor bool) error {
	longest, reach := f.rows[0], 0
	for _, r := range f.rows {
		if r.len() == f.cols {
			longest, reach = r, reach+1
		}
	}
	if reach == len(f.rows) {
		return nil
	}
	if !spaceIsFloor {
		return f.needFullRows()
	}
	if usual := commonest(f.rows, row.len); reach == 1 && len(f.rows) > 2 && f.rows[0].len()+f.rows[len(f.rows)-1].len()+f.rows[1].len() >= 3*usual {
		f.cols = usual
		return f.wrongWidth(longest, longest.len())
	}
	f.padded = slices.DeleteFunc(slices.Clone(f.rows), func(r row) bool { return r.len() == f.cols })
	return nil
}
