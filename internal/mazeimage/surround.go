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

func areaOf(box image.Rectangle) int { return box.Dx() * box.Dy() }
