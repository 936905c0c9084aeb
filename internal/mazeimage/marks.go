package mazeimage

import (
	"fmt"
	"image"
	"iter"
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
	if isStray || len(starts) == 1 && len(goals) == 1 && distance(starts[0], goals[0]) <= m.corridor {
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
		square, outside := m.squareAt(at)
		off := m.pixelOf(square).Sub(at)
		if outside && (box == m.extent() || m.Wall(square.Row, square.Col) || float64(max(abs(off.X), abs(off.Y))) > 4*m.Corridor()) {
			continue // a logo, not an arrow at a door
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

// spots returns the pieces of a hue that are about the size of a cell, counted from the corner of a box.
// A hue may also serve for a route or for explored cells. Then only one spot can be a mark, and it is large and vivid.
func (s *scan) spots(kind hue, box image.Rectangle, corridor float64) ([]piece, error) {
	var chromas [257]int
	for _, chroma := range s.pixelsOf(kind, box) {
		chromas[chroma]++
	}
	all, vivid, cell := newBitmap(box.Dx(), box.Dy()), newBitmap(box.Dx(), box.Dy()), corridor*corridor
	top := quantile(chromas[:], 1-cell/16/max(float64(sum(chromas[:])), cell))
	for at, chroma := range s.pixelsOf(kind, box) {
		all.set(at.X-box.Min.X, at.Y-box.Min.Y)
		if 4*chroma >= 3*top {
			vivid.set(at.X-box.Min.X, at.Y-box.Min.Y)
		}
	}
	vivid = vivid.grown(2).keep(all) // with its soft edge
	spots, area, err := spotsIn(vivid, corridor)
	if float64(sum(chromas[:])) <= 2*float64(area)+cell/4 && (len(spots) < 3 || float64(area/len(spots)) > cell/10) || len(spots) == 1 && float64(area) > cell/4 || err != nil {
		return spots, err
	}
	// A dot on a drawn route is what is left when the route is rubbed out.
	stroke := int(usual(profileOf(all, all.bounds(), false).walls) + 0.5)
	spots, _, err = spotsIn(all.invert().grown(stroke).invert().grown(stroke), corridor)
	if len(spots) != 1 {
		return nil, err
	}
	return spots, nil
}

// spotsIn leaves out strokes and specks, and returns the area of the rest too.
func spotsIn(b *bitmap, corridor float64) (spots []piece, area int, err error) {
	parts, err := piecesOf(b, 1)
	if err != nil {
		return nil, 0, err
	}
	slices.SortStableFunc(parts.all, func(a, b piece) int { return b.area - a.area })
	for _, p := range parts.all {
		isSpot := float64(p.side()) <= 2.5*corridor && float64(min(p.box.Dx(), p.box.Dy())) >= max(corridor/12, min(corridor/5, 4))
		if isSpot && (spots == nil || 4*p.area >= spots[0].area) {
			spots, area = append(spots, p), area+p.area
		}
	}
	return spots, area, nil
}

// pixelsOf yields the pixels of a hue in a box, each with its chroma.
func (p *plane) pixelsOf(kind hue, box image.Rectangle) iter.Seq2[image.Point, int] {
	return func(yield func(image.Point, int) bool) {
		for y := max(0, box.Min.Y); y < min(p.height, box.Max.Y); y++ {
			for r := range p.colours.runs(y) {
				for x := max(int(r.from), box.Min.X); x < min(int(r.to), box.Max.X); x++ {
					if c := p.shadeAt(x, y); p.hues.of(c) == kind && !yield(image.Pt(x, y), c.chroma()) {
						return
					}
				}
			}
		}
	}
}
