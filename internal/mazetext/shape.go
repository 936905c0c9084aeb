package mazetext

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/internal/code"
)

// The steps from rows as they were written to rows of one symbol a square.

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

// closeUp takes out the spaces between squares, as in "# S . #". Taking those
// for floor would let the ball through every wall.
func (f *frame) closeUp() error {
	const expected = "squares evenly spaced with a . for floor, or no spaces between them"
	var seen census
	var touching *row
	step, touchAt, fences, origin := 0, 0, 0, f.rows[0].indent()
	for i, r := range f.rows {
		symbols, last, even := 0, -2, true
		for col, c := range r.all() {
			if c == ' ' {
				continue
			}
			if col == last+1 {
				if touching != nil {
					return nil
				}
				touching, touchAt, even = &f.rows[i], col, false
				break
			}
			if step == 0 || (col-origin)%step != 0 {
				step = gcd(step, col-origin)
			}
			even = even && (symbols == 0 || col == last+2)
			symbols, last = symbols+1, col
			seen[c]++
		}
		if even && symbols > 2 && last+2 >= f.cols && r.indent() < 2 {
			fences++
		}
	}
	written := seen.of(".-_")+min(seen['0'], seen['1']) > 0 || f.cols > 2 && seen.of("01") == seen.total() && fences == len(f.rows) // floor has a symbol
	isFence := func(r row) bool {
		return step > 1 && len(bytes.Fields(r.all())) == (f.cols+step-1)/step && f.cols > 2*step
	}
	switch bordered := isFence(f.rows[0]) && isFence(f.rows[len(f.rows)-1]); {
	case touching != nil && (fences > 1 && 2*fences >= len(f.rows)-1 || written && len(f.rows) > 2 && fences > 0):
		return f.fail(*touching, touchAt, code.ErrShape, "squares that touch, where the other rows have spaces between them", expected)
	case touching != nil || step == 0:
	case written && (step > 1 || seen['0'] > 0):
		f.keepSymbols(step)
		return f.needFullRows()
	case bordered && len(f.rows) > 2:
		f.keepEvery(step, func(square []byte) byte { return square[0] })
	case !f.inCode && fences > 0, written && fences > 0:
		return f.fail(f.rows[0], 1, code.ErrShape, "spaces that could be floor or could part the squares", expected)
	}
	return nil
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

func (f *frame) keepSymbols(step int) {
	for i, r := range f.rows {
		kept := make([]byte, 0, r.len()/2+1)
		for _, c := range r.all() {
			if c != ' ' {
				kept = append(kept, c)
			}
		}
		f.rows[i] = r.with(kept)
	}
	f.step, f.blanks, f.format = max(step, 2), nil, "spaced"
}

// keepEvery makes one square of every so many columns.
func (f *frame) keepEvery(step int, square func(columns []byte) byte) {
	for i, r := range f.rows {
		kept := make([]byte, 0, r.len()/step+1)
		for columns := range slices.Chunk(r.all(), step) {
			kept = append(kept, square(columns))
		}
		f.rows[i] = r.with(kept)
	}
	f.cols, f.step, f.format = (f.cols+step-1)/step, f.step*step, "spaced"
}

// halve reads two characters a square, if the wall always comes in pairs of
// columns and that can hardly be chance.
func (f *frame) halve(seen *census, walls string) bool {
	const tooManyForChance = 6
	if f.step != 1 || f.format == "spreadsheet" || f.inCells || f.cols < 2 || f.hasSize() {
		return false
	}
	isWall := func(c byte) bool { return among(walls, c) }
	pairs, scaled := 0, len(f.rows)%2 == 0
	for i, r := range f.rows {
		for col := 0; col < f.cols; col += 2 {
			a, b := r.at(col), r.at(col+1)
			if isWall(a) != isWall(b) || a != b && isLetter(a) && isLetter(b) {
				return false
			}
			if isWall(a) {
				pairs++
			}
			scaled = scaled && isWall(a) == isWall(f.rows[i^1].at(col))
		}
	}
	asOnTerminal := f.fenced || seen[block] > 0 && seen['.'] == 0
	if !asOnTerminal && (pairs < tooManyForChance || scaled) {
		return false
	}
	f.keepEvery(2, func(square []byte) byte {
		// A mark stands beside floor, or beside the colons of a route.
		if kept := bytes.Trim(square, " :."); len(kept) > 0 {
			return kept[0]
		}
		if square[0] == '.' {
			return '.'
		}
		return ' '
	})
	f.format = "two characters a square"
	return true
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

// hasSize reports whether the numbers above the maze include its size in squares.
func (f *frame) hasSize() bool { return f.givesSize(len(f.rows), f.cols) }

func (f *frame) givesSize(rows, cols int) bool {
	for i := 1; i < len(f.numbers); i++ {
		if a, b := f.numbers[i-1], f.numbers[i]; a == rows && b == cols || a == cols && b == rows {
			return true
		}
	}
	return false
}

// checkSize holds the maze to the numbers above it. People count rows or
// columns first, in squares or in cells.
func (f *frame) checkSize(isMatrix, endsGiven bool) error {
	rows := len(f.rows)
	switch n := len(f.numbers); {
	case n == 0, n == 1 && (!isMatrix || f.numbers[0] == rows || f.numbers[0] == f.cols), n > 3 && endsGiven:
		return nil
	case f.hasSize() || f.givesSize(rows/2, f.cols/2):
		return nil
	}
	line, _ := f.place(f.from)
	for line > 0 && numbersIn(f.line(line-1)) == nil {
		line--
	}
	return mistake(max(0, line-1), 0, code.ErrShape, fmt.Sprintf("%d rows of %d squares", rows, f.cols),
		fmt.Sprintf("the size that the numbers above the maze give, %v", f.numbers))
}
