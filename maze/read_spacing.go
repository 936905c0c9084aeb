package maze

import (
	"bytes"
	"strings"
)

// A spacing gathers the signs that spaces stand between the squares, as in
// "# S . #". Taking those for floor would let the ball through every wall.
type spacing struct {
	strays     int  // rows with a symbol off the pitch
	stray      mark // the first such symbol
	fences     int  // rows with three walls in step
	top, below bool // the first and the latest row are such rows
}

// pitches are the columns from one square to the next that are looked for.
var pitches = [...]int{2, 3}

// watchSpacing is given each row, whose first symbol is at the column indent.
func (b *blockReader) watchSpacing(body []byte, indent, line int) {
	if b.dialect == nil {
		b.origin = indent
	}
	for i, pitch := range pitches {
		s := &b.spacings[i]
		if s.strays > 1 || b.separator != 0 {
			continue
		}
		column := indent
		for _, c := range string(body) {
			if (column-b.origin)%pitch != 0 && c != ' ' && c != '\u00a0' {
				s.strays, s.stray = s.strays+1, mark{line: line, column: column}
				break
			}
			column++
		}
		s.below = false
		for _, wall := range allWalls {
			step := string(wall) + strings.Repeat(" ", pitch-1)
			s.below = s.below || bytes.Contains(body, []byte(step+step+string(wall)))
		}
		if s.top = s.top || s.below && b.dialect == nil; s.below {
			s.fences++
		}
	}
}

// closeUp takes out the spaces between squares, if that is clearly what they are.
func (b *blockReader) closeUp() error {
	for i, pitch := range pitches {
		switch s := b.spacings[i]; {
		case b.separator != 0:
		case s.strays == 0 && (b.dotted && b.spaced || s.top && s.below && len(b.rows) > 2):
			b.keepEvery(pitch)
			return nil
		case s.strays == 0 && s.fences > 0:
			return &ParseError{int(b.rows[0].line), b.indent + 2, "spaces that could be floor or could part the squares", "a . for floor", ErrShape}
		case s.strays == 1 && s.fences > 1 && (s.top || s.below):
			return &ParseError{s.stray.line, s.stray.column + 1, "a square where the other rows have only spaces", "squares evenly spaced, or a . for floor and no spaces", ErrShape}
		}
	}
	return nil
}

func (b *blockReader) keepEvery(pitch int) {
	squares := func(columns int) int { return max(0, columns-b.indent+pitch-1) / pitch }
	for i := range b.rows {
		row := &b.rows[i]
		n := squares(int(row.length))
		for c := range n {
			floor := has(row.bits, b.indent+c*pitch)
			if row.bits[c/64] &^= 1 << (c % 64); floor {
				add(row.bits, c)
			}
		}
		row.length = int32(n)
	}
	for i := range b.marks {
		b.marks[i].Col = squares(b.marks[i].Col)
	}
	if b.padded > 0 {
		b.padded = (b.padded-b.indent-1)/pitch + 1
	}
	b.indent, b.end, b.spaced = 0, squares(b.end), false
}
