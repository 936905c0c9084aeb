package mazetext

import (
	"bytes"
	"slices"

	"github.com/ballmaze/ballmaze/internal/code"
)

// spacing is what some rows show of spaces between their squares.
type spacing struct {
	seen     census // without the spaces
	step     int    // every symbol stands a multiple of this many columns from the first
	fullRows int    // those with a symbol in every other column, from side to side
	touching []row  // the first two that have symbols side by side
	touchAt  int    // the column, in the last of them
}

func (f *frame) measureSpacing() *spacing {
	s, origin := new(spacing), f.rows[0].indent()
	for i, r := range f.rows {
		if i == sampleSize && s.fullRows == i && s.seen.of("0.-_") > 0 { // a later row that is not spaced will have another width
			s.fullRows = len(f.rows)
			break
		}
		symbols, last := 0, -2
		for col, c := range r.all() {
			if c == ' ' {
				continue
			}
			if col == last+1 {
				s.touching, s.touchAt, symbols = append(s.touching, r), col, 0
				break
			}
			if s.step == 0 || (col-origin)%s.step != 0 {
				s.step = gcd(s.step, col-origin)
			}
			symbols, last = symbols+1, col
			s.seen[c]++
		}
		if len(s.touching) > 1 {
			break
		}
		if symbols > 2 && symbols >= f.cols/2 && last-r.indent() == 2*(symbols-1) {
			s.fullRows++
		}
	}
	return s
}

// closeUp takes out the spaces between squares, as in "# S . #". Taking those
// for floor would let the ball through every wall.
func (f *frame) closeUp() error {
	const expected = "squares evenly spaced with a . for floor, or no spaces between them"
	s, rows := f.measureSpacing(), len(f.rows)
	onlyDigits := f.cols > 2 && s.seen.of("01") == s.seen.total() && s.fullRows == rows
	floorIsWritten := s.seen.of(".-_") > 0 || min(s.seen['0'], s.seen['1']) > 0 || onlyDigits
	mostAreSpaced := s.fullRows > 1 && 2*s.fullRows >= rows-1 || floorIsWritten && rows > 2 && s.fullRows > 0
	isSpacedBorder := func(r row) bool { // which may have gaps
		return s.step > 1 && f.cols > 2*s.step && 4*len(bytes.Fields(r.all())) >= 3*((f.cols+s.step-1)/s.step)
	}
	switch {
	case len(s.touching) == 1 && mostAreSpaced:
		return f.fail(s.touching[0], s.touchAt, code.ErrShape, "squares that touch, where the other rows have spaces between them", expected)
	case s.touching != nil || s.step == 0:
	case floorIsWritten && (s.step > 1 || s.seen['0'] > 0):
		f.keepSymbols(s.step)
		return f.needFullRows()
	case rows > 2 && isSpacedBorder(f.rows[0]) && isSpacedBorder(f.rows[rows-1]):
		f.keepEvery(s.step, func(square []byte) byte { return square[0] })
	case s.fullRows > 0 && (floorIsWritten || !f.inCode):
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
		if closed, done := r.withoutGaps(' '); done {
			f.rows[i] = closed
			continue
		}
		kept, used := everyOther(make([]byte, 0, r.len()/2+1), r.all(), ' ')
		for _, c := range r.slice(used, r.len()) {
			if c != ' ' {
				kept = append(kept, c)
			}
		}
		f.rows[i] = r.with(kept)
	}
	f.step, f.blankEdge, f.format = max(step, 2), nil, "spaced"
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

// leastWideWalls is how many squares of wall must be equally wide before that can hardly be chance.
const leastWideWalls = 10

// wideFormats names the widths that a square may have, in characters.
var wideFormats = map[int]string{2: "two characters a square", 3: "three characters a square"}

// hasWideSquares reports whether the wall always comes so many columns at a time.
func (f *frame) hasWideSquares(width int, seen *census, walls string) bool {
	isWall := func(row, col int) bool { return among(walls, f.rows[row].at(col)) }
	count, upright, enlarged := 0, false, len(f.rows)%width == 0
	for i, r := range f.rows {
		for col := 0; col < f.cols; col += width {
			for next := col + 1; next < col+width; next++ {
				a, b := r.at(next-1), r.at(next)
				if isWall(i, col) != isWall(i, next) || a != b && isLetter(a) && isLetter(b) {
					return false
				}
			}
			if isWall(i, col) {
				count++
				upright = upright || !isWall(i, col-1) && !isWall(i, col+width)
			}
			enlarged = enlarged && isWall(i, col) == isWall(i-i%width, col)
		}
	}
	asOnTerminal := width == 2 && (f.fenced || seen[block] > 0 && seen['.'] <= seen[' '])
	// Level walls fit any width, and a maze that is enlarged both ways has squares as they stand.
	return asOnTerminal || count >= leastWideWalls && upright && !enlarged
}

// narrowSquares reads two or three characters a square, and reports whether it did.
func (f *frame) narrowSquares(seen *census, walls string) bool {
	if f.step != 1 || f.format == "spreadsheet" || f.cols < 2 || f.hasSize() {
		return false
	}
	for width := 2; wideFormats[width] != ""; width++ {
		if f.hasWideSquares(width, seen, walls) {
			f.keepEvery(width, wideSymbol)
			f.format = wideFormats[width]
			return true
		}
	}
	return false
}

// wideSymbol returns the symbol of a wide square, where a mark stands beside floor or the colons of a route.
func wideSymbol(square []byte) byte {
	if kept := bytes.Trim(square, " :."); len(kept) > 0 {
		return kept[0]
	}
	if square[0] == '.' {
		return '.'
	}
	return ' '
}
