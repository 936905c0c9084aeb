package mazeimage

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/ballmaze/ballmaze/internal/plan"
)

// squareAt returns the square that a pixel stands for. One outside the maze stands for the nearest door.
func (m *Maze) squareAt(pixel image.Point) (square plan.Point, outside bool) {
	square = plan.Point{Row: m.down.square(pixel.Y), Col: m.across.square(pixel.X)}
	if m.InCells {
		square = plan.Point{Row: min(square.Row|1, m.Rows-2), Col: min(square.Col|1, m.Cols-2)}
	}
	doors := m.doors
	switch {
	case m.InPixels():
		if near := m.nearestFloor(pixel, m.isFloor); distance(near, square) <= m.corridor/2+1 {
			return near, false
		}
	case pixel.In(m.extent()):
		return square, false
	default:
		doors = m.borderFloor()
	}
	if len(doors) == 0 {
		return square, true
	}
	return slices.MinFunc(doors, func(a, b plan.Point) int { return distance(a, square) - distance(b, square) }), true
}

// extent returns the pixels that the maze takes.
func (m *Maze) extent() image.Rectangle {
	return cmp.Or(m.box, image.Rect(int(m.across[0]), int(m.down[0]), int(m.across[m.Cols]+0.5), int(m.down[m.Rows]+0.5)))
}

func (m *Maze) borderFloor() (squares []plan.Point) {
	for row := range m.Rows {
		step := max(1, m.Cols-1)
		if row == 0 || row == m.Rows-1 {
			step = 1
		}
		for col := 0; col < m.Cols; col += step {
			if !m.Wall(row, col) {
				squares = append(squares, plan.Point{Row: row, Col: col})
			}
		}
	}
	return squares
}

func (m *Maze) pixelOf(square plan.Point) image.Point {
	return image.Pt(int(m.across.centre(square.Col)), int(m.down.centre(square.Row)))
}

func (m *Maze) unsure(why string, squares []plan.Point) error {
	var places []string
	for _, square := range squares[:min(len(squares), mostDoors)] {
		at := m.pixelOf(square)
		places = append(places, fmt.Sprintf("%d,%d", at.Y, at.X))
	}
	if places != nil {
		why += " (at " + strings.Join(places, " and ") + ")"
	}
	return fmt.Errorf("%w: %s; give the ends as pixels, with --from ROW,COL and --to ROW,COL", plan.ErrEnd, why)
}

// place puts an end at the pixel that the user names.
func (m *Maze) place(end *plan.End, given plan.Place, size image.Point, isWall func(x, y int) bool) error {
	if given.Symbols != "" {
		return fmt.Errorf("%w: a picture has no symbol %q; give a pixel, as ROW,COL", plan.ErrEnd, given.Symbols)
	} else if given.Position == nil {
		return nil
	}
	pixel := image.Pt(given.Position.Col, given.Position.Row)
	if !pixel.In(image.Rectangle{Max: size}) {
		return fmt.Errorf("%w: pixel %d,%d is outside the picture, which ends at %d,%d", plan.ErrEnd, pixel.Y, pixel.X, size.Y-1, size.X-1)
	}
	square, outside := m.squareAt(pixel)
	if outside && m.Wall(square.Row, square.Col) {
		return fmt.Errorf("%w: pixel %d,%d is outside the maze, which has no opening", plan.ErrEnd, pixel.Y, pixel.X)
	} else if m.Wall(square.Row, square.Col) || m.InPixels() && isWall(pixel.X, pixel.Y) {
		return fmt.Errorf("%w: pixel %d,%d is in a wall", plan.ErrEnd, pixel.Y, pixel.X)
	}
	*end = plan.End{Squares: []plan.Point{square}, Given: true}
	return nil
}

// openings returns a square of each gap in the border.
func (m *Maze) openings() []plan.Point {
	isOpen := func(x, y int) bool { return m.floor.has(x, y) && !image.Pt(x, y).In(m.floor.bounds().Inset(1)) }
	return slices.DeleteFunc(m.borderFloor(), func(p plan.Point) bool { return isOpen(p.Col-1, p.Row) || isOpen(p.Col, p.Row-1) })
}

// freeDoors returns the doors that are not near a known end, and how many ends are missing.
func (m *Maze) freeDoors(doors []plan.Point, near int) (free []plan.Point, missing int) {
	known := slices.Concat(m.Start.Squares, m.Goals.Squares)
	return slices.DeleteFunc(slices.Clone(doors), func(door plan.Point) bool {
		return slices.ContainsFunc(known, func(end plan.Point) bool { return distance(end, door) <= near })
	}), 2 - min(1, len(m.Start.Squares)) - min(1, len(m.Goals.Squares))
}

// suggestEnds offers the doors of a maze in pixels for the ends that it lacks, and after them its centre.
func (m *Maze) suggestEnds() {
	var missing int
	m.Doors, missing = m.freeDoors(m.doors, 2*m.corridor)
	centre := m.nearestFloor(piece{box: m.box}.centre(), m.isFloor)
	if len(m.doors) == 1 && len(m.Doors) < missing {
		m.Centre = &centre
		return
	}
	var reason error
	if len(m.Doors) < missing {
		reason = m.unsure("the maze has no ends: no coloured marks, and no openings", nil)
	} else if len(m.Doors) > missing {
		reason = m.unsure(fmt.Sprintf(leaks, len(m.doors)), m.doors)
	}
	m.forbidGuess(reason)
}

// whyNoEnds returns the reason, if any, not to guess the ends of a grid as for text.
func (m *Maze) whyNoEnds() error {
	doors := m.openings()
	free, missing := m.freeDoors(doors, 2)
	switch {
	case len(doors) > 2:
		return m.unsure(fmt.Sprintf(leaks, len(doors)), doors)
	case len(m.borderFloor()) > m.Rows+m.Cols:
		return m.unsure("most of the border is open, so the maze may need --wall light or --wall dark", nil)
	case len(free) >= missing:
		if len(free) < len(doors) {
			m.Doors = free
		}
		return nil
	case len(m.signs) > 0:
		return m.unsure("the maze has signs that do not tell both its ends", slices.Concat(doors, m.signs))
	case largePieces(m.floor) > 1:
		return m.unsure("the maze has no ends, and its floor is in pieces, so it may need --wall light or --wall dark", nil)
	}
	return nil
}

const leaks = "the outline has %d openings, so its walls may leak"

// forbidGuess forbids a guess at the missing ends, unless the reason is nil.
func (m *Maze) forbidGuess(reason error) {
	for _, end := range []*plan.End{&m.Start, &m.Goals} {
		if end.Squares == nil && end.Unsure == nil {
			end.Unsure = reason
		}
	}
}
