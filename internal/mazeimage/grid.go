package mazeimage

import (
	"image"
	"slices"

	"github.com/ballmaze/ballmaze/internal/plan"
)

// findGrid returns the coarsest grid that matches the pixels inside its border, or nil.
func (s *scan) findGrid() *Maze {
	var pairs [][2]lattice
	across, down := s.edgesIn(s.walls.bounds())
	downs := down.lattices()
	for _, cols := range across.lattices() {
		for _, rows := range downs {
			if min(len(cols), len(rows)) >= 3 && cols.hasLines() == rows.hasLines() {
				pairs = append(pairs, [2]lattice{cols, rows})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b [2]lattice) int { return len(a[0])*len(a[1]) - len(b[0])*len(b[1]) })
	for _, pair := range pairs {
		q := s.sample(pair[0], pair[1])
		box := q.border(q.walls.bounds())
		m := s.gridIn(q, box, across.edges)
		if inner := q.withinLanes(box); inner != box && (m == nil || m.oddities > 0) { // the box may be a frame round the maze
			framed := s.gridIn(q, q.border(inner), across.edges)
			if framed != nil && (framed.oddities == 0 || framed.oddities == 1 && (m == nil || m.oddities > 2)) {
				return framed
			}
		}
		if m != nil && m.oddities <= mostOddities {
			return m
		}
	}
	return nil
}

// gridIn returns the maze in a box of squares, if it matches the pixels there and has a fair share of the picture's edges.
func (s *scan) gridIn(q *squares, box image.Rectangle, edges int) *Maze {
	if box.Empty() || q.goesOn(box) || !q.holdsMost(box) {
		return nil
	}
	cols, rows, walls := q.cols[box.Min.X:box.Max.X], q.rows[box.Min.Y:box.Max.Y], q.walls.part(box)
	var signs []plan.Point
	letters, thin := 0, cols.hasLines()
	for y := 1; y < len(rows)-1; y++ { // whatever is unclear in the border is a sign in a door
		for x := 1; x < len(cols)-1; x++ {
			isCell, unclear := cols[x].line+rows[y].line == 0, q.unclear.has(box.Min.X+x, box.Min.Y+y)
			switch middle := middleOf(cols[x], rows[y]); {
			case cols[x].line > 0 && rows[y].line > 0:
				walls.set(x, y) // no way leads through a post, whether or not it is drawn
			case unclear && !isCell, isCell && thin && s.walls.share(middle) > 0.6:
				return nil
			case isCell && !walls.has(x, y) && (unclear || s.hasColour(middle) || s.walls.share(middle) > 0.05):
				signs = append(signs, plan.Point{Row: y, Col: x})
				letters += q.unclear.count(image.Rect(x, y, x+1, y+1).Add(box.Min))
			}
		}
	}
	if cols.hasSeams() && s.hasWallsInSeams(cols, rows, walls, 1, 0) || rows.hasSeams() && s.hasWallsInSeams(cols, rows, walls, 0, 1) {
		return nil
	}
	m, err := ofFloor(walls.invert(), cols.axis(), rows.axis())
	// A border with long gaps is the outline of some other shape.
	if err != nil || letters > 2 && !thin || len(m.borderFloor()) > 6+(m.Rows+m.Cols)/12 || m.isTooFine(s.sharp, thin) || thin && m.splitsCells() {
		return nil
	}
	if across, down := s.edgesIn(m.extent()); 5*across.edges <= edges || min(across.explained(cols), down.explained(rows)) < 0.88 {
		return nil
	}
	m.doors, m.signs, m.thinWalls = m.openings(), signs, thin
	m.oddities = m.countOddities()
	return m
}
