package mazeimage

import "image"

// mostOddities is the limit beyond which a grid is taken to be misread.
const mostOddities = 6

// countOddities counts what is unlike a maze in a grid. Taking the wrong tone for wall gives more of them.
func (m *Maze) countOddities() int {
	lanes := 0 // straight corridors all along a side, which may be the true border inside a margin
	for _, side := range sidesOf(m.floor.bounds().Inset(1), 0) {
		lanes += int(m.floor.share(side))
	}
	pieces := largePieces(m.floor)
	n := max(0, len(m.doors)-2) + pieces - 1 + 2*max(0, lanes-2)
	if len(m.doors) == 0 && (len(m.signs) == 0 || m.hasRouteInTheOpen()) {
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
	return best == nil || m.oddities < best.oddities && (best.oddities > 2 || m.oddities == 0 && 2*areaOf(m.extent()) > areaOf(best.extent()))
}

// mostSigns is how many squares the two ends' marks may cover. More are a drawn route, or shading.
const mostSigns = 4

// hasRouteInTheOpen reports whether a drawn route runs through open floor, in a maze that has hardly any
// elsewhere. So it looks when the floor under the route has been taken for wall.
func (m *Maze) hasRouteInTheOpen() bool {
	if len(m.signs) <= mostSigns || m.thinWalls {
		return false
	}
	isOpen := func(x, y int) bool { return m.floor.count(image.Rect(x, y, x+2, y+2)) == 4 }
	route := m.signSquares()
	near, on, elsewhere := route.grown(1), 0, 0
	for y := range m.Rows {
		for x := range m.Cols {
			switch {
			case !isOpen(x, y) && !isOpen(x-1, y) && !isOpen(x, y-1) && !isOpen(x-1, y-1):
			case route.has(x, y):
				on++
			case !near.has(x, y):
				elsewhere++
			}
		}
	}
	return 2*on > len(m.signs) && 4*elsewhere < on
}
