package mazeimage

import (
	"image"
	"iter"
	"math/bits"
	"slices"

	"github.com/ballmaze/ballmaze/internal/bitrow"
)

// A bitmap is a set of pixels.
type bitmap struct {
	width, height, words int
	bits                 []uint64
}

func newBitmap(width, height int) *bitmap {
	words := bitrow.Words(width)
	return &bitmap{width, height, words, make([]uint64, words*height)}
}

func (b *bitmap) bounds() image.Rectangle { return image.Rect(0, 0, b.width, b.height) }
func (b *bitmap) row(y int) []uint64      { return b.bits[y*b.words:][:b.words] }
func (b *bitmap) set(x, y int)            { b.bits[y*b.words+x/64] |= 1 << (x % 64) }

func (b *bitmap) has(x, y int) bool {
	return uint(x) < uint(b.width) && uint(y) < uint(b.height) && b.bits[y*b.words+x/64]>>(x%64)&1 != 0
}

func (b *bitmap) clone() *bitmap { return &bitmap{b.width, b.height, b.words, slices.Clone(b.bits)} }

func (b *bitmap) invert() *bitmap {
	for i := range b.bits {
		b.bits[i] = ^b.bits[i]
	}
	return b.trim()
}

// trim clears the bits past the last column.
func (b *bitmap) trim() *bitmap {
	for y := range b.height {
		b.row(y)[b.words-1] &= ^uint64(0) >> (-b.width & 63)
	}
	return b
}

func (b *bitmap) remove(other *bitmap) *bitmap {
	for i, word := range other.bits {
		b.bits[i] &^= word
	}
	return b
}

// add takes nil for no pixels.
func (b *bitmap) add(other *bitmap) *bitmap {
	for i := 0; other != nil && i < len(b.bits); i++ {
		b.bits[i] |= other.bits[i]
	}
	return b
}

func (b *bitmap) keep(other *bitmap) *bitmap {
	for i, word := range other.bits {
		b.bits[i] &= word
	}
	return b
}

func (b *bitmap) fill(r run) {
	row := b.row(int(r.y))
	for x := int(r.from); x < int(r.to); x = x&^63 + 64 {
		row[x/64] |= ^uint64(0) >> max(0, x&^63+64-int(r.to)) >> (x % 64) << (x % 64)
	}
}

// wordAt returns the 64 pixels of a row from a column on, which may lie outside it.
func wordAt(row []uint64, x int) (word uint64) {
	if i := x >> 6; uint(i) < uint(len(row)) {
		word = row[i] >> (x & 63)
	}
	if i := x>>6 + 1; uint(i) < uint(len(row)) {
		word |= row[i] << (64 - x&63)
	}
	return word
}

// part returns a copy of a rectangle, which may reach outside.
func (b *bitmap) part(box image.Rectangle) *bitmap {
	c := newBitmap(box.Dx(), box.Dy())
	for y := max(0, box.Min.Y); y < min(b.height, box.Max.Y); y++ {
		from, into := b.row(y), c.row(y-box.Min.Y)
		for w := range into {
			into[w] = wordAt(from, box.Min.X+64*w)
		}
	}
	return c.trim()
}

// count returns the pixels in a rectangle, which may reach outside.
func (b *bitmap) count(box image.Rectangle) (n int) {
	box = box.Intersect(b.bounds())
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x, row := box.Min.X, b.row(y); x < box.Max.X; x += 64 {
			n += bits.OnesCount64(wordAt(row, x) << max(0, x+64-box.Max.X))
		}
	}
	return n
}

func (b *bitmap) share(box image.Rectangle) float64 {
	return float64(b.count(box)) / float64(max(1, box.Dx()*box.Dy()))
}

// extent returns the smallest rectangle that holds every pixel.
func (b *bitmap) extent() (box image.Rectangle) {
	for y := range b.height {
		row := b.row(y)
		first, last := slices.IndexFunc(row, func(word uint64) bool { return word != 0 }), len(row)-1
		for first >= 0 && row[last] == 0 {
			last--
		}
		if first >= 0 {
			box = box.Union(image.Rect(64*first+bits.TrailingZeros64(row[first]), y, 64*last+bits.Len64(row[last]), y+1))
		}
	}
	return box
}

// grown returns the pixels that have one of b's within a distance, both across and down.
func (b *bitmap) grown(distance int) *bitmap {
	from, to := b.clone(), newBitmap(b.width, b.height)
	for reach := 0; reach < distance; {
		step := min(reach+1, distance-reach, 63)
		near, far := uint(step)&63, uint(64-step)&63
		for y := range b.height {
			src, dst := from.row(y), to.row(y)
			before, here := uint64(0), src[0]
			for w, after := range src[1:] {
				dst[w] = here | here<<near | here>>near | before>>far | after<<far
				before, here = here, after
			}
			dst[len(dst)-1] = here | here<<near | here>>near | before>>far
		}
		to.trim()
		for y := range b.height {
			above, here, below, dst := to.row(max(0, y-step)), to.row(y), to.row(min(b.height-1, y+step)), from.row(y)
			above, here, below = above[:len(dst)], here[:len(dst)], below[:len(dst)] // spares the checks of bounds
			for w := range dst {
				dst[w] = above[w] | here[w] | below[w]
			}
		}
		reach += step
	}
	return from
}

// fills reports whether all of a box is set. It stops at the first row that is not.
func (b *bitmap) fills(box image.Rectangle) bool {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		if b.count(image.Rect(box.Min.X, y, box.Max.X, y+1)) < box.Dx() {
			return false
		}
	}
	return !box.Empty()
}

// opened returns b less its parts that are at most twice a distance wide.
func (b *bitmap) opened(distance int) *bitmap {
	return b.clone().invert().grown(distance).invert().grown(distance)
}

// A run is unbroken pixels in a row.
type run struct{ y, from, to int32 }

func (b *bitmap) runs(y int) iter.Seq[run] {
	return func(yield func(run) bool) {
		from, before := 0, uint64(0)
		for i, word := range b.row(y) {
			for changes := word ^ (word<<1 | before); changes != 0; changes &= changes - 1 {
				bit := bits.TrailingZeros64(changes)
				if word>>bit&1 != 0 {
					from = 64*i + bit
				} else if !yield(run{int32(y), int32(from), int32(64*i + bit)}) {
					return
				}
			}
			before = word >> 63
		}
		if before != 0 {
			yield(run{int32(y), int32(from), int32(b.width)})
		}
	}
}
