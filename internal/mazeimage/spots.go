package mazeimage

import (
	"image"
	"iter"
	"slices"
)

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
	if err != nil {
		return nil, err
	}
	areAll := float64(sum(chromas[:])) <= 2*float64(area)+cell/4 && (len(spots) < 3 || float64(area/len(spots)) > cell/10)
	standsOut := len(spots) == 1 && float64(area) > cell/4 && spots[0].isCompact()
	if standsOut || areAll && (len(spots) < 2 || !hasTrail(all, corridor)) {
		return spots, nil
	}
	return spotOnRoute(all, corridor)
}

// hasTrail reports whether pixels follow one another closely for a long way, as the dots or dashes of a route do.
func hasTrail(b *bitmap, corridor float64) bool {
	reach := int(0.8*corridor) + 1
	joined, err := piecesOf(b.grown(reach), 1)
	return err == nil && slices.ContainsFunc(joined.all, func(p piece) bool { return float64(p.side()-2*reach) > 4*corridor })
}

// spotOnRoute returns the one spot, if any, that is left when a drawn route is rubbed out.
func spotOnRoute(b *bitmap, corridor float64) ([]piece, error) {
	stroke := int(usual(profileOf(b, b.bounds(), false).walls) + 0.5)
	spots, _, err := spotsIn(b.opened(stroke), corridor)
	if len(spots) != 1 || !spots[0].isCompact() {
		return nil, err
	}
	return spots, nil
}

// centreIfWhole allows for a spot that the edge of a box has cut short, as the border does with a mark in a door.
func (p piece) centreIfWhole(box image.Point) image.Point {
	along := func(from, to, length, width int) int {
		switch isCut := 8*(to-from) < 7*width; {
		case isCut && from == 0:
			return 0
		case isCut && to == length:
			return length - 1
		}
		return (from + to - 1) / 2
	}
	return image.Pt(along(p.box.Min.X, p.box.Max.X, box.X, p.box.Dy()), along(p.box.Min.Y, p.box.Max.Y, box.Y, p.box.Dx()))
}

// spotsIn leaves out strokes and specks, and returns the area of the rest too.
func spotsIn(b *bitmap, corridor float64) (spots []piece, area int, err error) {
	parts, err := piecesOf(b, 1)
	if err != nil {
		return nil, 0, err
	}
	slices.SortStableFunc(parts.all, func(a, b piece) int { return b.area - a.area })
	for _, p := range parts.all {
		isSpot := float64(p.side()) <= 2.5*corridor && float64(min(p.box.Dx(), p.box.Dy())) >= max(corridor/12, min(corridor/3, 4))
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
					if c := p.shadeAt(x, y); p.tones.hues.of(c) == kind && !yield(image.Pt(x, y), c.chroma()) {
						return
					}
				}
			}
		}
	}
}
