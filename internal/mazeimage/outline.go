package mazeimage

import (
	"cmp"
	"image"
	"slices"
)

// A ring is what a bitmap has along the edge of a box.
type ring struct {
	share   float64 // that is set
	weakest float64 // the same on the side where it is least
	breaks  int     // stretches that are not
}

// ringOf looks at the outermost pixels, as far in as the depth.
func ringOf(b *bitmap, box image.Rectangle, depth int) (r ring) {
	if box.Empty() {
		return r
	}
	r.weakest = 1
	set, all, was := 0, 0, true
	at, step := box.Min, image.Pt(1, 0)
	for side := range 4 {
		setBefore, allBefore := set, all
		inward := image.Pt(-step.Y, step.X)
		for range max(1, [2]int{box.Dx(), box.Dy()}[side%2]-1) {
			is := false
			for d := 0; d < depth && !is; d++ {
				is = b.has(at.X+d*inward.X, at.Y+d*inward.Y)
			}
			all++
			if is {
				set++
			} else if was {
				r.breaks++
			}
			was, at = is, at.Add(step)
		}
		step, r.weakest = inward, min(r.weakest, float64(set-setBefore)/float64(all-allBefore))
	}
	r.share = float64(set) / float64(all)
	return r
}

// ringDepth allows for a soft or ragged edge, except where a pixel may be a square.
func (p *plane) ringDepth() int {
	if p.sharp {
		return 1
	}
	return 3
}

// hasLightWalls tells walls from floor. The dark tone is wall unless the light
// one is the outline: thin lines on a dark ground, or a ring with a few doors.
func (p *plane) hasLightWalls(dark *bitmap) bool {
	edge := ringOf(dark, dark.bounds(), 1)
	switch edge.share {
	case 1:
		return p.isOutlineOnDark(p.beyond(p.split(), p.light))
	case 0:
		return p.isFloorInLightBorder(dark)
	}
	share := dark.share(dark.bounds())
	return edge.share < 0.15 && (share > 0.65 || share > 0.38 && edge.breaks <= 5 && edge.weakest == 0)
}

// isOutlineOnDark tells light walls in a dark margin from light floor in a dark border.
func (p *plane) isOutlineOnDark(light *bitmap) bool {
	if light.share(light.extent()) > 0.68 {
		return false
	}
	box := mainOf(light)
	r, margin := ringOf(light, box, p.ringDepth()), float64(box.Min.X)
	if light.clone().add(p.colours).share(box) < 0.38 {
		return r.share > 0.75 || min(p.width, p.height) > 64 && !profileOf(light, box, false).hasPixelSquares()
	}
	// A border is about as thick as the other walls, and a margin need not be.
	thickness := usual(profileOf(light, box, false).gaps)
	return r.share > 0.85 && (r.breaks == 0 || r.breaks <= 4 && (!isWhole(light, box) || margin > 1.5*thickness || 1.5*margin < thickness))
}

// isFloorInLightBorder tells dark floor in a light border from dark walls in a light margin.
func (p *plane) isFloorInLightBorder(dark *bitmap) bool {
	box := dark.extent()
	if dark.share(box) < 0.4 || 10*box.Dx() < 7*p.width || ringOf(dark, box, p.ringDepth()).share == 1 {
		return false
	}
	dark = dark.clone().add(p.colours) // a mark does not part the floor
	box = mainOf(dark)
	r := ringOf(dark, box, p.ringDepth())
	return r.breaks > 1 && r.share > 0.5 && isWhole(dark, box)
}

// mainOf returns the box of a tone's main part, which leaves out a caption.
func mainOf(tone *bitmap) image.Rectangle {
	all := tone.extent()
	if ringOf(tone, all, 1).weakest > 0.5 { // nothing lies outside, which spares cutting a huge maze into pieces
		return all
	}
	parts, err := piecesOf(tone, 0)
	if err != nil {
		return all
	}
	return cmp.Or(parts.main(), all)
}

// isWhole reports whether a tone is one piece in a box, but for nooks. Floor is, whereas wall falls into a piece for each door.
func isWhole(tone *bitmap, box image.Rectangle) bool { return largePieces(tone.part(box)) <= 1 }

func largePieces(b *bitmap) int {
	parts, err := piecesOf(b, 0)
	if err != nil { // such detail is a huge maze at a pixel a square
		return 1
	}
	return len(slices.DeleteFunc(parts.all, func(p piece) bool { return 200*p.area <= areaOf(b.bounds()) }))
}
