package maze

import "slices"

// gaps returns the unbroken runs of floor along the border, all in reading order.
func (m *Maze) gaps() [][]Point {
	// Where a picture's outer wall was cropped off, that side is all gaps, and none of them is a door.
	last := Point{m.rows - 1, m.cols - 1}
	top, bottom, left, right := m.cropped(Point{}, Right), m.cropped(last, Left), m.cropped(Point{}, Down), m.cropped(last, Up)
	if gaps := m.borderRuns(func(p Point) bool {
		return top && p.Row == 0 || bottom && p.Row == last.Row || left && p.Col == 0 || right && p.Col == last.Col
	}); len(gaps) >= 2 {
		return gaps
	}
	return m.borderRuns(func(Point) bool { return false })
}

// cropped reports whether the side that runs on from a corner is mostly floor, in many pieces.
func (m *Maze) cropped(p Point, d Direction) bool {
	floor, pieces := 0, 0
	for wall := true; m.Contains(p); p = p.Step(d) {
		if wall && !m.Wall(p) {
			pieces++
		}
		wall = m.Wall(p)
		if wall {
			floor--
		} else {
			floor++
		}
	}
	return floor > 0 && pieces > 3
}

func (m *Maze) borderRuns(ignore func(Point) bool) [][]Point {
	var gaps [][]Point
	p, inGap := Point{}, false
	visit := func() {
		if m.Wall(p) || ignore(p) {
			inGap = false
			return
		}
		if !inGap {
			gaps, inGap = append(gaps, nil), true
		}
		gaps[len(gaps)-1] = append(gaps[len(gaps)-1], p)
	}
	sides := []Direction{Right, Down, Left, Up}
	if m.rows == 1 || m.cols == 1 { // there and back would be the same squares
		sides = sides[:2]
	}
	visit()
	for _, d := range sides {
		for m.Contains(p.Step(d)) {
			p = p.Step(d)
			visit()
		}
	}
	if last := len(gaps) - 1; inGap && last > 0 && p == (Point{}) { // one gap runs round the first corner
		gaps[0], gaps = append(gaps[0], gaps[last]...), gaps[:last]
	}
	for _, gap := range gaps {
		slices.SortFunc(gap, Point.compare)
	}
	slices.SortFunc(gaps, func(a, b []Point) int { return a[0].compare(b[0]) })
	return gaps
}
