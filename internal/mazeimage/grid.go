package mazeimage

import (
	"image"
	"math"
	"slices"

	"github.com/ballmaze/ballmaze/internal/plan"
)

// mostOddities is the limit beyond which a grid is taken to be misread.
const mostOddities = 6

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
	if err != nil || letters > 2 && !thin || len(m.borderFloor()) > 6+(m.Rows+m.Cols)/12 || m.isTooFine(s.sharp, thin) {
		return nil
	}
	if across, down := s.edgesIn(m.extent()); 3*across.edges <= edges || min(across.explained(cols), down.explained(rows)) < 0.88 {
		return nil
	}
	m.doors, m.signs, m.thinWalls = m.openings(), signs, thin
	m.oddities = m.countOddities()
	return m
}

// hasWallsInSeams finds out a lattice that has taken thin walls for the seams between tiles. It looks
// between squares of floor that are a step across or down apart: a seam parts them all, or none; walls only some.
func (s *scan) hasWallsInSeams(cols, rows lattice, walls *bitmap, across, down int) bool {
	parted, all := 0, 0
	for y := range len(rows) - down {
		for x := range len(cols) - across {
			if walls.has(x, y) || walls.has(x+across, y+down) {
				continue
			}
			seam := middleOf(cols[x], rows[y])
			length := across*seam.Dy() + down*seam.Dx()
			if across > 0 {
				seam.Min.X, seam.Max.X = int(cols[x].to), int(math.Ceil(cols[x+1].from))
			} else {
				seam.Min.Y, seam.Max.Y = int(rows[y].to), int(math.Ceil(rows[y+1].from))
			}
			all++
			if s.walls.count(seam) >= max(1, length) {
				parted++
			}
		}
	}
	return 8*parted > all && 8*parted < 7*all
}

// isTooFine finds out a lattice that would match any picture, or that splits cells. In a maze some
// corridors are one square wide or some rocks one square large, and most lines have a wall.
func (m *Maze) isTooFine(sharp, thin bool) bool {
	var narrow, low, rocks int
	rows, cols := map[int]bool{}, map[int]bool{} // the lines that have a wall
	for row := 1; row < m.Rows-1; row++ {
		for col := 1; col < m.Cols-1; col++ {
			wall := m.Wall(row, col)
			across := wall != m.Wall(row, col-1) && wall != m.Wall(row, col+1)
			down := wall != m.Wall(row-1, col) && wall != m.Wall(row+1, col)
			switch {
			case across && down:
				rocks++
			case across && (!wall || sharp):
				narrow++
			case down && (!wall || sharp):
				low++
			}
			if thin && wall && row%2 > col%2 {
				cols[col] = true
			} else if thin && wall && row%2 < col%2 {
				rows[row] = true
			}
		}
	}
	few := m.Rows * m.Cols / 200
	return thin && (m.Rows > 9 && 4*len(rows) < m.Rows-3 || m.Cols > 9 && 4*len(cols) < m.Cols-3) || m.Rows*m.Cols >= 100 && max(min(narrow, low), rocks) <= few
}

// countOddities counts what is unlike a maze in a grid. Taking the wrong tone for wall gives more of them.
func (m *Maze) countOddities() int {
	lanes := 0 // straight corridors all along a side, which may be the true border inside a margin
	for _, side := range sidesOf(m.floor.bounds().Inset(1), 0) {
		lanes += int(m.floor.share(side))
	}
	pieces := largePieces(m.floor)
	n := max(0, len(m.doors)-2) + pieces - 1 + 2*max(0, lanes-2)
	if len(m.doors)+len(m.signs) == 0 {
		n++
	}
	n += min(2, int(m.wallWidth()/1.5))
	if pieces == 0 {
		return mostOddities + 1
	} else if m.floor.share(m.floor.bounds()) < 0.3 {
		return n + 2
	}
	return n
}

// wallWidth is measured in corridors.
func (m *Maze) wallWidth() float64 { return m.across.size(2) / m.across.size(1) }

// beats reports whether a grid is a likelier reading than the best so far. Either may be nil.
// Any but the first guess at the walls' tone needs good evidence.
func (m *Maze) beats(best *Maze, firstGuess bool) bool {
	if m == nil || !firstGuess && (m.oddities > 1 || m.wallWidth() > 1.5) {
		return false
	}
	return best == nil || m.oddities < best.oddities && (best.oddities > 2 || 2*m.Rows*m.Cols > best.Rows*best.Cols)
}
