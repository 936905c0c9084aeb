package term

import (
	"cmp"

	"github.com/ballmaze/ballmaze/maze"
)

// Ways is the sides by which a line leaves a square.
type Ways uint8

// The sides.
const (
	wayUp Ways = 1 << iota
	wayDown
	wayLeft
	wayRight
)

// Glyphs returns the line's character, and one for the right half of a square two characters wide.
func (w Ways) Glyphs() [2]rune {
	lines := [16]rune{' ', '╵', '╷', '│', '╴', '╯', '╮', '┤', '╶', '╰', '╭', '├', '─', '┴', '┬', '┼'}
	if w&wayRight != 0 {
		return [2]rune{lines[w], '─'}
	}
	return [2]rune{lines[w], ' '}
}

// GoesDown reports whether the line leaves by the bottom.
func (w Ways) GoesDown() bool { return w&wayDown != 0 }

// GoesLeft reports whether the line leaves by the left.
func (w Ways) GoesLeft() bool { return w&wayLeft != 0 }

// A Trail is a line through a rectangle of a maze's squares.
type Trail struct {
	first, last maze.Point
	ways        []Ways
}

// NewTrail returns the part between two corners of the straight lines from each stop to the next.
func NewTrail(stops []maze.Point, first, last maze.Point) Trail {
	t := Trail{first, last, make([]Ways, (last.Row-first.Row+1)*(last.Col-first.Col+1))}
	// Just outside the rectangle is as good as any distance from it.
	near := func(p maze.Point) maze.Point {
		return maze.Point{Row: min(max(p.Row, first.Row-1), last.Row+1), Col: min(max(p.Col, first.Col-1), last.Col+1)}
	}
	for i := 1; i < len(stops); i++ {
		from, to := near(stops[i-1]), near(stops[i])
		down, right := cmp.Compare(to.Row, from.Row), cmp.Compare(to.Col, from.Col)
		out, in := wayUp, wayDown
		if down == 0 {
			out, in = wayLeft, wayRight
		}
		if down+right > 0 {
			out, in = in, out
		}
		for p := from; p != to; {
			t.add(p, out)
			p.Row, p.Col = p.Row+down, p.Col+right
			t.add(p, in)
		}
	}
	return t
}

// At returns the ways by which the line leaves a square, or 0.
func (t Trail) At(p maze.Point) Ways {
	if i := t.index(p); i >= 0 {
		return t.ways[i]
	}
	return 0
}

func (t Trail) add(p maze.Point, w Ways) {
	if i := t.index(p); i >= 0 {
		t.ways[i] |= w
	}
}

func (t Trail) index(p maze.Point) int {
	if t.ways == nil || p.Row < t.first.Row || p.Row > t.last.Row || p.Col < t.first.Col || p.Col > t.last.Col {
		return -1
	}
	return (p.Row-t.first.Row)*(t.last.Col-t.first.Col+1) + p.Col - t.first.Col
}
