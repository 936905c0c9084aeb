package mazetext

import (
	"bytes"
	"slices"

	"github.com/ballmaze/ballmaze/internal/code"
)

// closeUp takes out the spaces between squares, as in "# S . #". Taking those
// for floor would let the ball through every wall.
func (f *frame) closeUp() error {
	const expected = "squares evenly spaced with a . for floor, or no spaces between them"
	const writtenFloor = "0.-_"
	var seen census
	var touching *row
	step, touchAt, fences, origin := 0, 0, 0, f.rows[0].indent()
	for i, r := range f.rows {
		if i == sampleSize && fences == i && seen.of(writtenFloor) > 0 { // a later row that is not spaced will have another width
			fences = len(f.rows)
			break
		}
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
	written := seen.of(writtenFloor[1:])+min(seen['0'], seen['1']) > 0 || f.cols > 2 && seen.of("01") == seen.total() && fences == len(f.rows) // floor has a symbol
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
		kept, used := everyOther(make([]byte, 0, r.len()/2+1), r.all(), ' ')
		for _, c := range r.slice(used, r.len()) {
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
