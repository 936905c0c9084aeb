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

const mostMarks = 64

// marks returns the squares that have a spot of a hue. A longer stroke, such as a route, is only floor.
func (s *scan) marks(m *Maze, kind hue) (squares []plan.Point, err error) {
	if s.coloured[kind] == nil {
		return nil, nil
	}
	spots, err := piecesOf(s.coloured[kind], 1)
	if err != nil {
		return nil, err
	}
	corridor, reach, largest, least := m.Corridor(), 1, 0, 0.0
	if m.InPixels() {
		reach = m.corridor
	}
	for _, spot := range spots.all {
		if float64(spot.side()) <= 2.5*corridor {
			largest = max(largest, spot.area)
		} else if spot.centre().In(m.extent()) {
			least = corridor * corridor / 4 // JPEG breaks bits off a stroke
		}
	}
	marks := slices.DeleteFunc(spots.all, func(spot piece) bool {
		return float64(spot.side()) > 2.5*corridor || float64(min(spot.box.Dx(), spot.box.Dy())) < corridor/4 || 4*spot.area < largest || float64(spot.area) < least
	})
	if len(marks) > 1 && least > 0 {
		return nil, m.unsure("the coloured spots may be bits of a drawn route", nil)
	}
	if len(marks) > mostMarks {
		return nil, m.unsure(fmt.Sprintf("there are more than %d marks of one colour", mostMarks), nil)
	}
	for _, spot := range marks {
		square, outside := m.squareAt(spot.centre())
		off := m.pixelOf(square).Sub(spot.centre())
		if outside && float64(max(off.X, -off.X, off.Y, -off.Y)) > 4*corridor {
			continue // a logo, not an arrow at a door
		}
		if m.Wall(square.Row, square.Col) && !m.hasThinWalls() {
			return nil, m.unsure("a coloured mark is in a wall", []plan.Point{square})
		} else if m.Wall(square.Row, square.Col) {
			square = m.nearestFloor(image.Pt(square.Col, square.Row), m.isFloor)
		}
		if m.InPixels() && !m.lanes.has(square.Col, square.Row) {
			return nil, m.unsure("a coloured mark is shut in", []plan.Point{square})
		}
		if !slices.ContainsFunc(squares, func(other plan.Point) bool { return distance(other, square) < reach }) {
			squares = append(squares, square)
		}
	}
	return squares, nil
}

func (m *Maze) pixelOf(square plan.Point) image.Point {
	return image.Pt(int(m.across.centre(square.Col)), int(m.down.centre(square.Row)))
}

// takeMarks goes from green or blue to red; with no red, from blue to green, as ballmaze draws them.
func (s *scan) takeMarks(m *Maze) {
	var marks [other][]plan.Point
	for kind := red; kind < other; kind++ {
		var err error
		marks[kind], err = s.marks(m, kind)
		if err != nil {
			m.Start.Unsure, m.Goals.Unsure = err, err
			return
		}
	}
	starts, goals := marks[green], marks[red]
	if starts == nil {
		starts = marks[blue]
	} else if goals == nil && marks[blue] != nil {
		starts, goals = marks[blue], marks[green]
	}
	if both := slices.Concat(starts, goals); len(both) == 2 {
		starts, goals = both[:1], both[1:]
	}
	m.Start.Squares, m.Goals.Squares = starts, goals
	if len(starts) > 1 {
		m.Start = plan.End{Unsure: m.unsure("several marks could be the start", starts)}
	}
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

// suggestEnds offers the doors of a maze in pixels for the ends that it lacks, and after them its centre.
func (m *Maze) suggestEnds() {
	known, missing := slices.Concat(m.Start.Squares, m.Goals.Squares), 0
	for _, end := range []plan.End{m.Start, m.Goals} {
		if end.Squares == nil {
			missing++
		}
	}
	m.Doors = slices.DeleteFunc(slices.Clone(m.doors), func(door plan.Point) bool {
		return slices.ContainsFunc(known, func(end plan.Point) bool { return distance(end, door) <= 2*m.corridor })
	})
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
func (s *scan) whyNoEnds(m *Maze) error {
	floor, rim := newBitmap(m.Cols, m.Rows), newBitmap(m.Cols, m.Rows)
	for _, square := range m.borderFloor() {
		rim.set(square.Col, square.Row)
	}
	gaps, err := piecesOf(rim, 0)
	if err != nil {
		return err
	}
	var places []plan.Point
	for _, gap := range gaps.all {
		places = append(places, plan.Point{Row: gap.box.Min.Y, Col: gap.box.Min.X})
	}
	switch {
	case len(places) > 2:
		return m.unsure(fmt.Sprintf(leaks, len(places)), places)
	case rim.count(rim.bounds()) > m.Rows+m.Cols:
		return m.unsure("most of the border is open, so the maze may need --wall light or --wall dark", nil)
	case len(places) == 2, len(places) == 1 && (m.Start.Squares != nil || m.Goals.Squares != nil):
		return nil
	}
	cols, rows := m.across.bands(s.width), m.down.bands(s.height)
	for r, down := range rows {
		copy(floor.row(r), m.Row(r))
		for c, across := range cols {
			middle := image.Rect(across.from, down.from, across.to, down.to)
			if !m.Wall(r, c) && across.line+down.line == 0 && (s.hasColour(middle) || s.walls.share(middle) > 0.05) {
				places = append(places, plan.Point{Row: r, Col: c})
			}
		}
	}
	if len(places) > len(gaps.all) {
		return m.unsure("the maze has signs that do not tell both its ends", places)
	}
	if _, whole := mainOf(floor); !whole {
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
