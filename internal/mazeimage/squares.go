package mazeimage

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// squares is what a picture shows in each square of two lattices.
type squares struct {
	cols, rows lattice
	walls      *bitmap
	unclear    *bitmap // neither plainly wall nor plainly floor, as where there is writing
}

// middle returns the pixels of a band that are looked at, which leaves out the blurred edges of a wide one.
// A thin wall may be off by a pixel, or spread over several, so there it takes in more.
func (b band) middle() (from, to int) {
	if b.line > 0 {
		spread := int(min(max(2, b.line/3), b.line+0.5))
		return int(math.Round(b.from)) - max(1, spread), int(math.Round(b.to)) + max(1, spread)
	}
	inset := b.size() / 4
	if b.size() < 3 {
		inset = b.size()/2 - 0.499
	}
	from = int(math.Round(b.from + inset))
	return from, max(from+1, int(math.Round(b.to-inset)))
}

func middleOf(col, row band) (box image.Rectangle) {
	box.Min.X, box.Max.X = col.middle()
	box.Min.Y, box.Max.Y = row.middle()
	return box
}

// sample tells wall from floor in each square.
func (s *scan) sample(cols, rows lattice) *squares {
	q := &squares{cols, rows, newBitmap(len(cols), len(rows)), newBitmap(len(cols), len(rows))}
	upright, level := s.usualLine(cols, rows, false), s.usualLine(rows, cols, true)
	for y, row := range rows {
		for x, col := range cols {
			var least, most float64
			switch box := middleOf(col, row); {
			case col.line > 0 && row.line > 0: // a post
			case col.line > 0:
				least, most = s.lineInk(box, false, col.line*upright)
			case row.line > 0:
				least, most = s.lineInk(box, true, row.line*level)
			default:
				least, most = s.blockInk(box)
			}
			if least >= 0.55 {
				q.walls.set(x, y)
				if col.line > 0 { // with the post at each end
					q.walls.set(x, max(y-1, 0))
					q.walls.set(x, min(y+1, len(rows)-1))
				} else if row.line > 0 {
					q.walls.set(max(x-1, 0), y)
					q.walls.set(min(x+1, len(cols)-1), y)
				}
			} else if most > 0.4 {
				q.unclear.set(x, y)
			}
		}
	}
	return q
}

// usualLine returns how much ink the thin walls of some bands have, since blur leaves their thickness and tone unsure.
func (s *scan) usualLine(lines, corridors lattice, level bool) float64 {
	var found [200]int // in hundredths
	for i, n := 0, len(lines)*len(corridors); i < n; i += 1 + n/2000*2 {
		line, corridor := lines[i/len(corridors)], corridors[i%len(corridors)]
		box := middleOf(line, corridor)
		if level {
			box = middleOf(corridor, line)
		}
		if around := box.Inset(-1); line.line > 0 && corridor.line == 0 && around.In(s.walls.bounds()) && s.walls.share(around) <= 0.7 { // not in a margin
			least, _ := s.lineInk(box, level, line.line)
			found[min(int(100*least), len(found)-1)]++
		}
	}
	clear(found[:26])
	return float64(cmp.Or(quantile(found[:], 0.5), 100)) / 100
}

// inkAt returns a pixel's tone, from 0 for paper to 1 for ink.
func (s *scan) inkAt(at image.Point) float64 {
	x, y := min(max(at.X, 0), s.width-1), min(max(at.Y, 0), s.height-1)
	return (float64(s.pix[y*s.stride+x]) - s.paper) / (s.ink - s.paper)
}

// blockInk returns how much ink the lighter and the darker parts of a wide square have.
// A strong colour is floor, unless it only overlaps a wall.
func (s *scan) blockInk(box image.Rectangle) (least, most float64) {
	if s.hasColour(box) {
		wall := math.Round(s.walls.share(box) - 0.1)
		return wall, wall
	}
	var inks [9]float64
	for i := range inks {
		inks[i] = s.inkAt(box.Min.Add(image.Pt(i%3*(box.Dx()-1)/2, i/3*(box.Dy()-1)/2)))
	}
	slices.Sort(inks[:])
	if box.Dx() >= 3 { // blur does not reach the middle, so a wall is as dark as any
		return inks[1] - 0.2, inks[7]
	}
	return inks[1], inks[7]
}

// lineInk returns how much of a thin wall the lighter and the darker cuts across a box meet.
func (s *scan) lineInk(box image.Rectangle, level bool, thickness float64) (least, most float64) {
	across, along, width, length := image.Pt(1, 0), image.Pt(0, 1), box.Dx(), box.Dy()
	if level {
		across, along, width, length = along, across, length, width
	}
	var inks [7]float64
	for i := range inks {
		at := box.Min.Add(along.Mul(i*(length*4/3-1)/(len(inks)-1) - length/6)) // nearly from post to post
		inks[i] = s.cutInk(at, across, width) / thickness
	}
	slices.Sort(inks[:])
	if s.hasColour(box.Inset(-1)) { // a mark's soft edge is no reason for doubt
		return math.Round(inks[2]), math.Round(inks[2])
	}
	return inks[1], inks[4]
}

// cutInk adds up the ink along a cut across a thin wall, since blur spreads a line but keeps its sum.
// Only ink beyond that of the floor on both sides counts, so that a shaded cell or a drawn route is no wall.
func (s *scan) cutInk(at, across image.Point, width int) (total float64) {
	const dark = 0.75
	before, after := at.Sub(across), at.Add(across.Mul(width))
	sides, weights, floor := [2]float64{}, [2]float64{1, 1}, 0.0
	for side, beside := range [...]image.Point{before, after} {
		if beside.In(s.walls.bounds()) {
			sides[side] = s.inkAt(beside)
		}
	}
	// Shading may be as dark as the walls, and then only colour tells them apart.
	if sides[0] >= dark && s.isColoured(before) || sides[1] >= dark && s.isColoured(after) {
		if gauge, ok := newGauge(s.inkShade, s.shadeNear(before), s.shadeNear(after)); ok {
			for ; at != after; at = at.Add(across) {
				total += gauge.inkIn(s.shadeNear(at))
			}
			return max(0, total)
		}
	}
	for side, ink := range sides {
		if ink < dark {
			floor = max(floor, ink)
		} else if sides[1-side] < dark { // against a dark margin or mark, only the other half tells
			weights[side], weights[1-side] = 0, 2
		}
	}
	for x := range width {
		if min(sides[0], sides[1]) < dark || !s.isColoured(at) {
			total += max(0, s.inkAt(at)-floor) / (1 - floor) * (weights[2*x/width] + weights[(2*x+1)/width]) / 2
		}
		at = at.Add(across)
	}
	return total
}
