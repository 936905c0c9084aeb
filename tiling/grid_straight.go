package tiling

import "math"

const root3 = 1.7320508075688772

// A table is places in rows and columns.
type table struct{ rows, cols int }

func (t table) places() int { return t.rows * t.cols }

func (t table) split(place int) (row, col int) {
	row = int(uint32(place) / uint32(t.cols))
	return row, place - row*t.cols
}

func (t table) place(row, col int) int32 {
	if uint(row) >= uint(t.rows) || uint(col) >= uint(t.cols) {
		return none
	}
	return int32(row*t.cols + col)
}

// floor is safe for any point that a caller may give.
func floor(x float64) int {
	if !(math.Abs(x) < 2*MaxCells) {
		return -2 * MaxCells
	}
	return int(math.Floor(x))
}

// An offset is a corner, in a grid's own whole steps across and down.
type offset struct{ x, y int }

// squares have the sides top, left, right and bottom.
type squares struct{ table }

func (s squares) centre(place int) Point {
	row, col := s.split(place)
	return Point{float64(col) + 0.5, float64(row) + 0.5}
}

func (s squares) beside(place int) ([mostSides]int32, int) {
	row, col := s.split(place)
	return [mostSides]int32{s.place(row-1, col), s.place(row, col-1), s.place(row, col+1), s.place(row+1, col)}, 4
}

var squareSides = [...][2]offset{{{0, 0}, {1, 0}}, {{0, 0}, {0, 1}}, {{1, 0}, {1, 1}}, {{0, 1}, {1, 1}}}

func (s squares) edge(place, side int) Edge {
	row, col := s.split(place)
	corner := func(o offset) Point { return Point{float64(col + o.x), float64(row + o.y)} }
	return Edge{From: corner(squareSides[side][0]), To: corner(squareSides[side][1])}
}

func (s squares) at(p Point) int              { return int(s.place(floor(p.Y), floor(p.X))) }
func (s squares) bounds() (least, most Point) { return least, Point{float64(s.cols), float64(s.rows)} }

// hexagons have every odd row half a cell to the right. Their corners lie on
// steps of half a cell across, and half a side down.
type hexagons struct{ table }

func hexPoint(x, y int) Point { return Point{float64(x) / 2, float64(float64(y) * (root3 / 6))} }

func (h hexagons) centre(place int) Point {
	row, col := h.split(place)
	return hexPoint(2*col+1+row%2, 3*row+2)
}

func (h hexagons) beside(place int) ([mostSides]int32, int) {
	row, col := h.split(place)
	left := col - 1 + row%2
	return [mostSides]int32{
		h.place(row-1, left), h.place(row-1, left+1), h.place(row, col-1), h.place(row, col+1), h.place(row+1, left), h.place(row+1, left+1),
	}, 6
}

var hexSides = [...][2]offset{
	{{-1, -1}, {0, -2}}, {{0, -2}, {1, -1}}, {{-1, -1}, {-1, 1}}, {{1, -1}, {1, 1}}, {{-1, 1}, {0, 2}}, {{0, 2}, {1, 1}},
}

func (h hexagons) edge(place, side int) Edge {
	row, col := h.split(place)
	x, y, ends := 2*col+1+row%2, 3*row+2, hexSides[side]
	return Edge{From: hexPoint(x+ends[0].x, y+ends[0].y), To: hexPoint(x+ends[1].x, y+ends[1].y)}
}

// at takes the nearer of the centres in two rows.
func (h hexagons) at(p Point) int {
	best, least := int32(none), math.Inf(1)
	upper := floor((p.Y/(root3/6) - 2) / 3)
	for row := upper; row <= upper+1; row++ {
		col := floor(p.X - float64(row&1)/2)
		if d := hexPoint(2*col+1+row&1, 3*row+2).minus(p).length(); d < least {
			best, least = h.place(row, col), d
		}
	}
	return int(best)
}

func (h hexagons) bounds() (least, most Point) {
	return least, hexPoint(2*h.cols+min(h.rows-1, 1), 3*h.rows+1)
}

// triangles point up where the row and the column add up to an even number.
// Their sides are left, right and level. Their corners lie on steps of half a
// side across, and a third of their height down.
type triangles struct{ table }

func trianglePoint(x, y int) Point { return Point{float64(float64(x) * (root3 / 2)), float64(y) / 2} }

func (t triangles) centre(place int) Point {
	row, col := t.split(place)
	return trianglePoint(col+1, 3*row+2-(row+col)%2)
}

func (t triangles) beside(place int) ([mostSides]int32, int) {
	row, col := t.split(place)
	return [mostSides]int32{t.place(row, col-1), t.place(row, col+1), t.place(row+1-(row+col)%2*2, col)}, 3
}

func (t triangles) edge(place, side int) Edge {
	row, col := t.split(place)
	tip, base := 3*row, 3*row+3
	if (row+col)%2 == 1 {
		tip, base = base, tip
	}
	if side == 2 {
		return Edge{From: trianglePoint(col, base), To: trianglePoint(col+2, base)}
	}
	return Edge{From: trianglePoint(col+1, tip), To: trianglePoint(col+2*side, base)}
}

func (t triangles) at(p Point) int {
	x, y := p.X/(root3/2), p.Y/1.5
	row, col := floor(y), floor(x)
	down := y - float64(row)
	if (row+col)&1 == 0 { // the side that crosses this strip rises to the right
		down = 1 - down
	}
	if x-float64(col) < down {
		col--
	}
	return int(t.place(row, col))
}

func (t triangles) bounds() (least, most Point) { return least, trianglePoint(t.cols+1, 3*t.rows) }
