package maze

import "strings"

// A spacing gathers the signs that spaces stand between the squares, as in
// "# S . #". Taking those for floor would let the ball through every wall.
type spacing struct {
	rows     int
	touching int  // rows in which two symbols touch, up to ruledOut
	touch    mark // the first place where they do
	origin   int  // the column of the first symbol
	step     int  // the greatest divisor of every symbol's distance from there
	dotted   bool // some row has a dot for floor, and spaces between its symbols
	fences   int  // rows with three evenly spaced symbols, two of them walls
	top, low int  // the distance between those in the first row and the latest, or 0
	line     int  // of the first row
}

// ruledOut is more rows with touching symbols than a slip would explain.
const ruledOut = 2

func (s *spacing) watch(row []byte, line int, d *dialect) {
	if s.rows++; s.touching >= ruledOut {
		return
	}
	column, last, gap, symbols, walls, fence, dot := -1, 0, 0, 0, 0, 0, false
	for _, c := range string(row) {
		if column++; c == ' ' || c == '\u00a0' {
			continue
		}
		if s.line == 0 {
			s.line, s.origin = line, column
		}
		if s.step = gcd(s.step, column-s.origin); symbols > 0 && column-last == 1 {
			s.touching, s.touch, s.low = s.touching+1, mark{line: line, column: column}, 0
			return
		}
		if strings.ContainsRune(d.walls, c) {
			walls++
		}
		if symbols > 1 && column-last == gap && (fence == 0 || gap < fence) {
			fence = gap
		}
		symbols, last, gap, dot = symbols+1, column, column-last, dot || c == '.' && d == blockDialect
	}
	if s.low = 0; fence > 0 && walls > 1 {
		s.fences, s.low = s.fences+1, fence
	}
	if s.dotted = s.dotted || dot && symbols > 1; s.rows == 1 {
		s.top = s.low
	}
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// pitch returns the columns from one square to the next, or 1 and why that cannot be told.
func (s *spacing) pitch() (int, error) {
	const expected = "squares evenly spaced with a . for floor, or no spaces between them"
	switch {
	case s.touching >= ruledOut:
	case s.touching == 1 && s.fences > 1 && (s.top > 0 || s.low > 0), s.touching == 1 && s.dotted && s.rows > 2:
		return 1, &ParseError{s.touch.line, s.touch.column + 1, "squares that touch, where the other rows have spaces between them", expected, ErrShape}
	case s.touching == 1:
	case s.step > 1 && (s.dotted || s.rows > 2 && s.top == s.step && s.low == s.step):
		return s.step, nil
	case s.dotted || s.fences > 0:
		return 1, &ParseError{s.line, s.origin + 2, "spaces that could be floor or could part the squares", expected, ErrShape}
	}
	return 1, nil
}

// keepEvery keeps one column in so many, from the first on, and returns the new width.
func (g *grid) keepEvery(pitch, first int) (cols int) {
	squares := func(columns int) int { return max(0, columns-first+pitch-1) / pitch }
	for i := range g.rows {
		row := &g.rows[i]
		n := squares(int(row.length))
		for c := range n {
			floor := has(row.bits, first+c*pitch)
			if row.bits[c/64] &^= 1 << (c % 64); floor {
				add(row.bits, c)
			}
		}
		row.length, cols = int32(n), max(cols, n)
	}
	for i := range g.marks {
		g.marks[i].Col = squares(g.marks[i].Col)
	}
	return cols
}
