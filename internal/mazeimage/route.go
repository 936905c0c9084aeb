package mazeimage

import (
	"slices"

	"github.com/ballmaze/ballmaze/internal/plan"
)

// takeTip completes the ends of a closed grid that has a drawn route with a mark at one tip.
// The other mark cannot be seen if the route has its colour.
func (m *Maze) takeTip() {
	known := slices.Concat(m.Start.Squares, m.Goals.Squares)
	if len(m.doors) > 0 || len(known) != 1 || m.Start.Unsure != nil {
		return
	}
	tips := m.tips()
	if !slices.Contains(tips, known[0]) {
		return
	}
	if slices.Contains(m.Start.Squares, tips[1]) || slices.Contains(m.Goals.Squares, tips[0]) {
		slices.Reverse(tips)
	}
	m.Start.Squares, m.Goals.Squares = tips[:1:1], tips[1:]
}

// tips returns the two ends of the line that the signs make, or nil if they make anything else.
func (m *Maze) tips() (tips []plan.Point) {
	if len(m.signs) <= mostSigns {
		return nil
	}
	step, signs := 1, m.signSquares()
	if m.thinWalls { // only cells have signs
		step = 2
	}
	for _, p := range m.signs {
		neighbours := 0
		for _, d := range [...]plan.Point{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			if m.floor.has(p.Col+d.Col, p.Row+d.Row) && signs.has(p.Col+step*d.Col, p.Row+step*d.Row) {
				neighbours++
			}
		}
		if neighbours == 1 {
			tips = append(tips, p)
		} else if neighbours != 2 {
			return nil
		}
	}
	if len(tips) != 2 {
		return nil
	}
	return tips
}

func (m *Maze) signSquares() *bitmap {
	b := newBitmap(m.Cols, m.Rows)
	for _, p := range m.signs {
		b.set(p.Col, p.Row)
	}
	return b
}
