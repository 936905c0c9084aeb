package mazeimage

import (
	"image"
	"math"

	"github.com/ballmaze/ballmaze/internal/plan"
)

// A Spot is a place in a picture, in pixels from its top left corner.
type Spot struct{ X, Y float64 }

// Trace returns a line along the middle of the corridors, given the squares at which a route stops.
func (m *Maze) Trace(stops []plan.Point) (line []Spot) {
	every := 1
	if m.InPixels() {
		every = max(1, m.corridor/4)
	}
	for i, square := range stops {
		if i%every == 0 || i == len(stops)-1 {
			line = append(line, Spot{m.across.centre(square.Col), m.down.centre(square.Row)})
		}
	}
	if m.InPixels() && len(line) > 2 {
		return m.centred(line)
	}
	return line
}

// centred moves a line that hugs the walls away from them, and smooths it.
// Its points never get nearer to a wall than a pixel, so it keeps to its corridors.
func (m *Maze) centred(line []Spot) []Spot {
	clearance, enough := m.clearance(), uint16(3*m.corridor*6/10)
	at := func(s Spot) uint16 {
		if !m.isFloor(int(s.X), int(s.Y)) {
			return 0
		}
		return min(enough, clearance[int(s.Y)*m.Cols+int(s.X)])
	}
	for range 2*m.corridor + 8 {
		for i := 1; i < len(line)-1; i++ {
			before, after, best := line[i-1], line[i+1], line[i]
			if middle := (Spot{(before.X + 2*best.X + after.X) / 4, (before.Y + 2*best.Y + after.Y) / 4}); at(middle) > 0 && at(middle)+3 >= at(best) {
				best = middle
			}
			// Only sideways, or the points would gather in the widest places.
			length := max(math.Hypot(after.X-before.X, after.Y-before.Y), 1e-9)
			dx, dy := (before.Y-after.Y)/length, (after.X-before.X)/length
			slope := float64(at(Spot{best.X + 1.5*dx, best.Y + 1.5*dy})) - float64(at(Spot{best.X - 1.5*dx, best.Y - 1.5*dy}))
			if moved := (Spot{best.X + dx*slope/12, best.Y + dy*slope/12}); at(moved) > 0 {
				best = moved
			}
			line[i] = best
		}
	}
	return line
}

// clearance returns each pixel's distance from the nearest wall, in thirds of a pixel.
func (m *Maze) clearance() []uint16 {
	const far = math.MaxUint16 - 4
	d := make([]uint16, m.Rows*m.Cols)
	inner := m.box.Intersect(image.Rect(1, 1, m.Cols-1, m.Rows-1))
	for y := inner.Min.Y; y < inner.Max.Y; y++ {
		for x := inner.Min.X; x < inner.Max.X; x++ {
			if i := y*m.Cols + x; !m.Wall(y, x) {
				d[i] = min(far, d[i-1]+3, d[i-m.Cols]+3, d[i-m.Cols-1]+4, d[i-m.Cols+1]+4)
			}
		}
	}
	for y := inner.Max.Y - 1; y >= inner.Min.Y; y-- {
		for x := inner.Max.X - 1; x >= inner.Min.X; x-- {
			i := y*m.Cols + x
			d[i] = min(d[i], d[i+1]+3, d[i+m.Cols]+3, d[i+m.Cols-1]+4, d[i+m.Cols+1]+4)
		}
	}
	return d
}
