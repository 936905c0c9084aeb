package mazeimage

import (
	"fmt"
	"image"

	"github.com/ballmaze/ballmaze/internal/code"
)

// A piece is pixels that hang together.
type piece struct {
	box  image.Rectangle
	area int
}

func (p piece) isSolid() bool       { return 100*p.area >= 97*p.box.Dx()*p.box.Dy() }
func (p piece) isCompact() bool     { return 3*p.area > p.side()*p.side() }
func (p piece) side() int           { return max(p.box.Dx(), p.box.Dy()) }
func (p piece) centre() image.Point { return p.box.Min.Add(p.box.Max).Sub(image.Pt(1, 1)).Div(2) }

// pieces is a bitmap cut into its pieces.
type pieces struct {
	all    []piece
	bitmap *bitmap
	runs   []run
	owners []int32 // each run's piece
}

// maxRuns bounds the memory that a picture of noise takes.
const maxRuns = 1 << 24

var errTooFine = fmt.Errorf("%w: the picture has too much fine detail to find a maze in it", code.ErrLimit)

// piecesOf joins pixels that share a side, and with a slack of 1 also those that share a corner.
func piecesOf(b *bitmap, slack int32) (*pieces, error) {
	p := &pieces{bitmap: b}
	var parents []int32
	root := func(i int32) int32 {
		for parents[i] != i {
			parents[i] = parents[parents[i]]
			i = parents[i]
		}
		return i
	}
	above := 0 // the first run of the row above that may still touch one of this row
	for y := range b.height {
		first := len(p.runs)
		for r := range b.runs(y) {
			i := int32(len(p.runs))
			p.runs, parents = append(p.runs, r), append(parents, i)
			for above < first && p.runs[above].to+slack <= r.from {
				above++
			}
			for j := above; j < first && p.runs[j].from < r.to+slack; j++ {
				a, b := root(int32(j)), root(i)
				parents[max(a, b)] = min(a, b)
			}
		}
		above = first
		if len(p.runs) > maxRuns {
			return nil, errTooFine
		}
	}
	p.owners = make([]int32, len(p.runs))
	for i, r := range p.runs {
		if first := root(int32(i)); int(first) < i {
			p.owners[i] = p.owners[first]
		} else {
			p.owners[i], p.all = int32(len(p.all)), append(p.all, piece{})
		}
		owner := &p.all[p.owners[i]]
		owner.box, owner.area = owner.box.Union(image.Rect(int(r.from), int(r.y), int(r.to), int(r.y)+1)), owner.area+int(r.to-r.from)
	}
	return p, nil
}

// only returns the pixels of the pieces that pass a test.
func (p *pieces) only(wanted func(piece) bool) *bitmap {
	b, kept := newBitmap(p.bitmap.width, p.bitmap.height), make([]bool, len(p.all))
	for i, one := range p.all {
		kept[i] = wanted(one)
	}
	for i, r := range p.runs {
		if kept[p.owners[i]] {
			b.fill(r)
		}
	}
	return b
}

// main returns the box of the piece that spans most, with the large ones that touch or overlap it.
func (p *pieces) main() (box image.Rectangle) {
	for _, one := range p.all {
		// A solid bar, such as a window's, is not a maze however large.
		if areaOf(one.box) > areaOf(box) && !one.isSolid() {
			box = one.box
		}
	}
	for range 2 {
		reach := max(box.Dx(), box.Dy())
		for _, one := range p.all {
			isLarge := 4*one.side() > reach || 2*one.box.Dx() > box.Dx() || 2*one.box.Dy() > box.Dy()
			if isLarge && !one.isSolid() && one.box.Overlaps(box.Inset(-reach/8)) || one.box.Overlaps(box) {
				box = box.Union(one.box)
			}
		}
	}
	return box
}
