package mazeimage

import (
	"fmt"
	"image"
	"slices"

	"github.com/ballmaze/ballmaze/internal/plan"
)

const mostMarks = 64

// takeMarks goes from green or blue to red; with no red, from blue to green, as ballmaze draws them.
// It looks outside the maze, for arrows at the doors, only if there are too few marks inside.
func (s *scan) takeMarks(m *Maze) {
	var starts, goals []plan.Point
	for _, reach := range [...]float64{0, 6} {
		if s.colours == nil || starts != nil && goals != nil {
			break
		}
		var marks [other][]plan.Point
		for kind := red; kind < other && (marks[red] == nil || marks[green] == nil); kind++ {
			var err error
			marks[kind], err = s.marks(m, kind, m.extent().Inset(-int(reach*m.Corridor())))
			if err != nil {
				m.Start.Unsure, m.Goals.Unsure = err, err
				return
			}
		}
		starts, goals = marks[green], marks[red]
		if starts == nil {
			starts = marks[blue]
		} else if goals == nil && marks[blue] != nil {
			starts, goals = marks[blue], marks[green]
		}
		if both := slices.Concat(starts, goals); len(both) == 2 {
			starts, goals = both[:1], both[1:]
		}
	}
	// Two marks for one door are a window's buttons, and a lone one among much colour is a bit of a drawn route.
	isStray := len(starts)+len(goals) == 1 && len(m.doors) == 2 && float64(s.colours.count(m.extent())) > 3*m.Corridor()*m.Corridor()
	near := m.corridor
	if m.thinWalls { // a door and the cell behind it are one place
		near = 1
	}
	if isStray || len(starts) == 1 && len(goals) == 1 && distance(starts[0], goals[0]) <= near {
		return
	}
	m.Start.Squares, m.Goals.Squares = starts, goals
	if len(starts) > 1 {
		m.Start = plan.End{Unsure: m.unsure("several marks could be the start", starts)}
	}
}

// marks returns the squares that have a spot of a hue. One outside the maze counts only if the box is larger than that.
func (s *scan) marks(m *Maze, kind hue, box image.Rectangle) (squares []plan.Point, err error) {
	spots, err := s.spots(kind, box, m.Corridor())
	if err != nil {
		return nil, err
	} else if len(spots) > mostMarks {
		return nil, m.unsure(fmt.Sprintf("there are more than %d marks of one colour", mostMarks), nil)
	}
	for _, spot := range spots {
		at := spot.centre().Add(box.Min)
		if m.thinWalls {
			at = spot.centreIfWhole(box.Size()).Add(box.Min)
		}
		square, outside := m.squareAt(at)
		off := m.pixelOf(square).Sub(at)
		if outside && (box == m.extent() || m.Wall(square.Row, square.Col) || float64(max(abs(off.X), abs(off.Y))) > 4*m.Corridor()) {
			continue // a logo, not an arrow at a door
		}
		if s.isDoorUnderMark(m, square) {
			m.floor.set(square.Col, square.Row)
			copy(m.Row(square.Row), m.floor.row(square.Row))
		}
		if m.Wall(square.Row, square.Col) && !m.thinWalls {
			return nil, m.unsure("a coloured mark is in a wall", []plan.Point{square})
		} else if m.Wall(square.Row, square.Col) {
			square = m.nearestFloor(image.Pt(square.Col, square.Row), m.isFloor)
		}
		if m.InPixels() && !m.lanes.has(square.Col, square.Row) {
			return nil, m.unsure("a coloured mark is shut in", []plan.Point{square})
		}
		if !slices.ContainsFunc(squares, func(other plan.Point) bool { return distance(other, square) <= m.corridor }) {
			squares = append(squares, square)
		}
	}
	return squares, nil
}

// isDoorUnderMark reports whether a marked stretch of thin border has hardly any ink but the mark's, which looks like wall.
func (s *scan) isDoorUnderMark(m *Maze, p plan.Point) bool {
	if !m.thinWalls || (p.Row+p.Col)%2 == 0 || image.Pt(p.Col, p.Row).In(m.floor.bounds().Inset(1)) {
		return false
	}
	box := image.Rect(int(m.across[p.Col]), int(m.down[p.Row]), int(m.across[p.Col+1]+0.5), int(m.down[p.Row+1]+0.5))
	return s.walls.share(box) < 0.25 && s.colours.share(box) < 0.9 // a mark that covers it all may hide a wall
}
