package mazeimage

import (
	"image"
	"slices"
)

// dropFrame erases a closed line that stands clear all round a maze, such as a
// window's or a plot's, with all that is outside it. It reports whether there was one.
func (s *scan) dropFrame(box image.Rectangle) bool {
	if ringOf(s.walls, box, s.ringDepth()).share < 1 || s.hasPixelSquares(box, false) {
		return false
	}
	parts, err := piecesOf(s.walls, 1)
	if err != nil {
		return false
	}
	isAround := func(p piece) bool { return !p.box.In(box.Inset(1)) }
	rest := &pieces{all: slices.DeleteFunc(slices.Clone(parts.all), isAround)}
	inner, around := rest.main(), parts.only(isAround)
	if 5*areaOf(inner) < areaOf(box) || around.count(inner) > 0 {
		return false
	}
	// A lane as wide as the corridors is one of them.
	corridor := usual(profileOf(s.walls, inner, false).gaps)
	isWithin := func(lane float64) bool {
		return ringOf(around, inner.Inset(-int(lane*corridor)-1), int(lane*corridor)+1).weakest > 0.9
	}
	if isWithin(1.25) && !isWithin(0.7) {
		return false
	}
	s.walls.remove(around)
	return true
}

// withinDoors returns the true border of a maze whose margin or frame has the
// tone of its walls, so that its doors look like blind stubs; or else the box.
func withinDoors(walls *bitmap, box image.Rectangle) image.Rectangle {
	if ringOf(walls, box, 1).share < 1 {
		return box
	}
	floor := walls.part(box).invert()
	inner := floor.extent()
	if inner.Empty() {
		return box
	}
	var depths [4]int
	for side := range depths {
		var widths []int
		for ; floor.share(sidesOf(inner, depths[side])[side]) < 0.35; depths[side]++ {
			if 5*depths[side] > min(inner.Dx(), inner.Dy()) {
				return box
			}
			widths = append(widths, floor.count(sidesOf(inner, depths[side])[side]))
		}
		if len(widths) > 4 { // its ends may be blurred
			widths = widths[1 : len(widths)-1]
		}
		if widths != nil && 4*slices.Min(widths) <= 3*slices.Max(widths) { // a door is straight
			return box
		}
	}
	wall := slices.Max(depths[:])
	if wall == 0 || 2*float64(wall) < usual(profileOf(walls, box, false).walls) { // it is only a ragged edge
		return box
	}
	border := image.Rect(inner.Min.X+depths[3], inner.Min.Y+depths[0], inner.Max.X-depths[1], inner.Max.Y-depths[2]).Inset(-wall).Add(box.Min).Intersect(box)
	if ringOf(walls, border, 1).breaks > 2 {
		return box
	}
	return border
}

// sidesOf returns the top, right, bottom and left line of pixels, at a depth inside a box.
func sidesOf(b image.Rectangle, depth int) [4]image.Rectangle {
	top, right, bottom, left := b.Min.Y+depth, b.Max.X-1-depth, b.Max.Y-1-depth, b.Min.X+depth
	return [4]image.Rectangle{
		image.Rect(b.Min.X, top, b.Max.X, top+1), image.Rect(right, b.Min.Y, right+1, b.Max.Y),
		image.Rect(b.Min.X, bottom, b.Max.X, bottom+1), image.Rect(left, b.Min.Y, left+1, b.Max.Y),
	}
}

// withoutSigns returns a scan in which the arrows and letters in the doors of a box are floor.
func (s *scan) withoutSigns(parts *pieces, box image.Rectangle) *scan {
	const leastCorridor = 6 // that a sign fits into
	if ringOf(s.walls, box, s.ringDepth()).weakest < 0.5 {
		return s
	}
	corridor := int(usual(profileOf(s.walls, box, false).gaps))
	isSign := func(p piece) bool {
		return !p.isSolid() && p.side() < 3*corridor && 4*p.side() < box.Dx() && p.box.Overlaps(box) && !p.box.In(box.Inset(corridor/2))
	}
	if corridor < leastCorridor || !slices.ContainsFunc(parts.all, isSign) {
		return s
	}
	signs, clean, tones := parts.only(isSign), *s, *s.plane
	clean.plane, clean.walls = &tones, s.walls.clone().remove(signs)
	tones.anyColour = signs.grown(1).remove(clean.walls).add(s.anyColour)
	return &clean
}

func areaOf(box image.Rectangle) int { return box.Dx() * box.Dy() }
