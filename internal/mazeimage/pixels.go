package mazeimage

import (
	"fmt"
	"image"
	"slices"

	"github.com/ballmaze/ballmaze/internal/plan"
)

// ofFloor returns the maze that has a square for each bit.
func ofFloor(floor *bitmap, across, down axis) (*Maze, error) {
	p, err := plan.New(floor.height, floor.width)
	if err != nil {
		return nil, err
	}
	for y := range p.Rows {
		copy(p.Row(y), floor.row(y))
	}
	return &Maze{Plan: p, floor: floor, across: across, down: down}, nil
}

// ofPixels returns the maze in which each pixel of a box is a square.
func (s *scan) ofPixels(box image.Rectangle) (*Maze, error) {
	return ofFloor(s.walls.part(box).invert(), pixelAxis(box.Min.X, box.Max.X), pixelAxis(box.Min.Y, box.Max.Y))
}

var errNoOutline = fmt.Errorf("%w: the picture has no outline of walls round a maze", plan.ErrNoMaze)

// anyShape reads a maze that has no grid. Its outside is wherever a block
// wider than any door can slide from the picture's edge, and counts as wall.
func (s *scan) anyShape(parts *pieces, box image.Rectangle) (*Maze, error) {
	isLarge := func(p piece) bool { return p.box.In(box) && 12*p.side() > max(box.Dx(), box.Dy()) }
	large := parts.only(isLarge)
	corridor := quantile(profileOf(large, box, false).gaps, 0.4)
	if s.colours != nil && s.colours.share(box) > 0.7 || corridor == 0 || min(box.Dx(), box.Dy()) < max(3*corridor, 20) {
		return nil, errNoOutline
	}
	// A short piece or two are arrows at the doors, and more are a broken outline.
	isShort := func(p piece) bool { return isLarge(p) && p.side() <= 2*corridor }
	if short := slices.DeleteFunc(slices.Clone(parts.all), func(p piece) bool { return !isShort(p) }); len(short) == 1 || len(short) == 2 {
		large.remove(parts.only(isShort))
	}
	reach := corridor + corridor/4 + 1
	room := box.Inset(-reach - 2)
	free, err := piecesOf(large.part(room).grown(reach).invert(), 0)
	if err != nil {
		return nil, err
	}
	outside := free.only(func(p piece) bool { return p.box.Min == image.Point{} }).grown(reach)
	// A crack in a line is no way through.
	crack := corridor / 6
	walls := parts.only(func(p piece) bool { // less the soft edges of marks, and arrows at the doors
		at := p.centre().Sub(room.Min)
		return p.side() > 2*corridor || !s.hasColour(p.box.Inset(-2)) && !outside.has(at.X, at.Y)
	})
	floor := walls.part(room).grown(crack).invert().grown(crack).remove(outside)
	rooms, err := piecesOf(floor, 0)
	if err != nil {
		return nil, err
	}
	inside := outside.clone().invert().count(outside.bounds())
	if 5*inside < box.Dx()*box.Dy() || floor.count(floor.bounds()) < 4*corridor*corridor {
		return nil, errNoOutline
	}
	// The nooks of a jagged outline are floor too, but small.
	corridors := rooms.only(func(p piece) bool { return p.area > max(4*corridor*corridor, inside/100) })
	whole := s.walls.bounds()
	m, err := ofFloor(floor.part(whole.Sub(room.Min)), pixelAxis(0, s.width), pixelAxis(0, s.height))
	if err != nil {
		return nil, err
	}
	m.box, m.corridor, m.lanes = box, corridor, corridors.part(whole.Sub(room.Min))
	// A narrow bay of the outline looks like floor with a door, so the doors of the largest floor come first.
	largest := slices.MaxFunc(rooms.all, func(a, b piece) int { return a.area - b.area })
	rim := outside.grown(1).keep(corridors)
	m.doors, err = m.doorsIn(rooms.only(func(p piece) bool { return p == largest }).keep(rim), room.Min)
	if (len(m.doors) == 1 || 3*largest.area < 2*corridors.count(corridors.bounds())) && len(m.doors) < 2 && err == nil {
		m.doors, err = m.doorsIn(rim, room.Min)
	}
	return m, err
}

// doorsIn returns a pixel for each opening, given the floor that touches the outside and where its corner is.
func (m *Maze) doorsIn(rim *bitmap, corner image.Point) (doors []plan.Point, err error) {
	parts, err := piecesOf(rim, 1)
	if err != nil {
		return nil, err
	}
	for _, door := range parts.all {
		at := m.nearestFloor(door.centre().Add(corner), m.lanes.has)
		if !slices.ContainsFunc(doors, func(other plan.Point) bool { return distance(other, at) <= m.corridor }) {
			doors = append(doors, at)
		}
		if len(doors) > mostDoors {
			return nil, fmt.Errorf("%w: the walls leak: the outline has more than %d openings, the first at pixel %d,%d", plan.ErrNoMaze, mostDoors, doors[0].Row, doors[0].Col)
		}
	}
	return doors, nil
}

const mostDoors = 8

func distance(a, b plan.Point) int {
	return abs(a.Row-b.Row) + abs(a.Col-b.Col)
}

// nearestFloor searches ever larger squares round a pixel. There must be some floor.
func (m *Maze) nearestFloor(from image.Point, isFloor func(x, y int) bool) plan.Point {
	for reach := range m.Rows + m.Cols {
		for off := 0; off <= reach; off++ {
			for _, d := range [...]image.Point{{off, reach}, {reach, off}, {-off, reach}, {reach, -off}} {
				for _, at := range [...]image.Point{from.Add(d), from.Sub(d)} {
					if isFloor(at.X, at.Y) {
						return plan.Point{Row: at.Y, Col: at.X}
					}
				}
			}
		}
	}
	return plan.Point{Row: from.Y, Col: from.X}
}

func (m *Maze) isFloor(col, row int) bool {
	return uint(row) < uint(m.Rows) && uint(col) < uint(m.Cols) && !m.Wall(row, col)
}
