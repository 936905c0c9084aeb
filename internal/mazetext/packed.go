package mazetext

import (
	"strings"

	"github.com/ballmaze/ballmaze/internal/bitrow"
)

// A packedLine is a long line of two symbols, at a bit each. Nearly all of a huge maze is such lines.
type packedLine struct {
	bits  []uint64
	count int
	pair  [2]byte // the symbols of a 0 and a 1
	gap   byte    // what stands between each two symbols, as in 0,1,1; or 0
}

func (p *packedLine) len() int {
	if p.gap != 0 {
		return 2*p.count - 1
	}
	return p.count
}

func (p *packedLine) at(i int) byte {
	if p.gap != 0 {
		if i%2 == 1 {
			return p.gap
		}
		i /= 2
	}
	return p.pair[p.bits[i/64]>>(i%64)&1]
}

// withoutGaps returns the row that is left when the gaps go, if it is packed with such gaps.
func (r row) withoutGaps(gap byte) (row, bool) {
	if r.packed == nil || r.packed.gap != gap {
		return r, false
	}
	r.packed = &packedLine{bits: r.packed.bits, count: r.packed.count, pair: r.packed.pair}
	return r, true
}

// A packer packs lines of one pair of symbols. It gives nil for a line that is short or has others.
type packer struct {
	pair     [2]byte
	spelling *bitrow.Spelling
	room     []uint64
	squares  int // so far
	scratch  []byte
}

// pack takes the pair, unless it is set, from the first line that has just two symbols.
func (p *packer) pack(line []byte) *packedLine {
	if len(line) < 2*sampleSize || p.spelling == nil && !p.choosePair(line) {
		return nil
	}
	words := len(line)/64 + 2
	if len(p.room) < words {
		p.room = make([]uint64, max(words, min(p.squares/64, 1<<15)))
	}
	if _, used := p.spelling.Scan(p.room, 0, line); used < len(line) {
		return nil
	}
	packed := &packedLine{bits: p.room[:words], count: len(line), pair: p.pair}
	p.room, p.squares = p.room[words:], p.squares+len(line)
	return packed
}

func (p *packer) choosePair(line []byte) bool {
	var counts census
	counts.add(line[:sampleSize])
	pair := counts.symbols()
	isSpaced := line[1] == ' ' && counts[' '] == sampleSize/2
	if len(pair) != 2 || isSpaced || min(pair[0], pair[1]) < ' ' || max(pair[0], pair[1]) > block || strings.ContainsAny(pair, separators+codeMarks) {
		return false
	}
	p.setPair(pair)
	return true
}

func (p *packer) setPair(pair string) {
	p.pair, p.spelling = [2]byte{pair[0], pair[1]}, bitrow.NewSpelling(pair[1:], pair[:1], "")
}

// packWithGaps packs a line of a matrix, such as 0,1,1 or 0 1 1. A gap at its end is dropped.
func (p *packer) packWithGaps(line []byte) *packedLine {
	if len(line) < 2*sampleSize || !among(" "+separators, line[1]) {
		return nil
	}
	gap := line[1]
	digits, used := everyOther(p.scratch[:0], line, gap)
	p.scratch = digits
	if used < len(line)-1 {
		return nil
	}
	packed := p.pack(append(digits, line[used:]...))
	if packed != nil {
		packed.gap = gap
	}
	return packed
}
