package bitrow

import (
	"encoding/binary"
	"math/bits"
	"strings"
)

const eachByte = 0x0101010101010101

// PackRows packs text made of rows of exactly cols touching cells, each followed by
// exactly delimiter, and returns the number of rows. It stops where a row or its delimiter does
// not match, text runs out or dst is full, and may overwrite the next row of dst.
//
// Only cells in the case of the first one match, and none in a signed spelling.
func (s *Spelling) PackRows(dst []uint64, text []byte, cols int, delimiter []byte) (rows int) {
	if s.signed || cols <= 0 || cols > len(text)-len(delimiter) {
		return 0
	}
	one, zero, ok := s.pairOf(text[0])
	if !ok {
		return 0
	}
	l := layout{one: one, zero: zero, cols: cols, pitch: cols + len(delimiter), delimiter: delimiter}
	// Look at the eight bytes that end the delimiter, or at the first eight if there are fewer.
	l.endAt = max(l.pitch-8, 0)
	for i := max(cols, l.endAt); i < l.pitch; i++ {
		l.end |= uint64(delimiter[i-cols]) << (8 * (i - l.endAt))
		l.endMask |= 0xff << (8 * (i - l.endAt))
	}
	return packRows(dst, text, min(len(text)/l.pitch, len(dst)/Words(cols)), &l)
}

// pairOf returns the two letters in the case of c.
func (s *Spelling) pairOf(c byte) (one, zero byte, ok bool) {
	pair := max(strings.IndexByte(s.ones, c), strings.IndexByte(s.zeros, c))
	if pair < 0 || pair >= min(len(s.ones), len(s.zeros)) {
		return 0, 0, false
	}
	return s.ones[pair], s.zeros[pair], true
}

// scanTouching is Scan for as many whole words of cells as text begins with, if they touch and are in one case.
func (s *Spelling) scanTouching(dst []uint64, at int, text []byte) (cells int) {
	if len(text) < 64 {
		return 0
	}
	one, zero, ok := s.pairOf(text[0])
	if !ok {
		return 0
	}
	p, w, shift := newPacker(one, zero), at/64, uint(at)%64
	word := dst[w] & lowBits(int(shift))
	for ; cells+64 <= len(text); cells, w = cells+64, w+1 {
		packed, stray := p.sixtyFour((*[64]byte)(text[cells:]))
		if stray != 0 {
			break
		}
		dst[w], word = word|packed<<shift, packed>>1>>(63-shift)
	}
	dst[w] = word
	return cells
}

// A layout is the shape of the rows that PackRows accepts.
type layout struct {
	cols, pitch  int // bytes in a row, without and with its delimiter
	delimiter    []byte
	endAt        int // the word at this offset in a row, under endMask, must be end
	end, endMask uint64
	one, zero    byte
}

func packPortable(dst []uint64, text []byte, rows int, l *layout) int {
	p := newPacker(l.one, l.zero)
	lastAt := (l.cols - 1) &^ 7 // the last one to eight cells
	lastMask := lowBits(8 * (l.cols - lastAt))
	out := 0
	for row := range rows {
		var word, stray uint64
		i := 0
		for ; i+64 <= l.cols; i += 64 {
			w, bad := p.sixtyFour((*[64]byte)(text[i:]))
			dst[out] = w
			stray |= bad
			out++
		}
		if i < l.cols {
			for ; i < lastAt; i += 8 {
				b, bad := p.eight(load(text[i:]) ^ p.zeros)
				word |= b << (i & 63)
				stray |= bad
			}
			b, bad := p.eight((loadPadded(text, i) ^ p.zeros) & lastMask)
			dst[out] = word | b<<(i&63)
			stray |= bad
			out++
		}
		if stray != 0 || loadPadded(text, l.endAt)&l.endMask != l.end ||
			len(l.delimiter) > 8 && string(text[l.cols:l.pitch]) != string(l.delimiter) {
			return row
		}
		text = text[l.pitch:]
	}
	return rows
}

// A packer reads eight cells at a time by one bit in which the two letters differ.
type packer struct {
	zeros  uint64 // the zero letter in each byte
	tell   uint64 // the telling bit in each byte
	spread uint64 // multiplies a telling bit into all the bits that differ
	gather uint64 // multiplies the telling bits into the top byte
}

func newPacker(one, zero byte) packer {
	differ := uint64(one ^ zero)
	shift := bits.TrailingZeros64(differ)
	return packer{zeros: uint64(zero) * eachByte, tell: eachByte << shift, spread: differ >> shift, gather: 0x0102040810204080 >> shift}
}

// eight packs eight bytes already XORed with p.zeros. stray is zero if all are cells.
func (p *packer) eight(x uint64) (packed, stray uint64) {
	told := x & p.tell
	return told * p.gather >> 56, told*p.spread ^ x
}

func (p *packer) sixtyFour(text *[64]byte) (packed, stray uint64) {
	for i := 0; i < 64; i += 32 {
		part := (*[32]byte)(text[i:])
		a, badA := p.eight(load(part[0:]) ^ p.zeros)
		b, badB := p.eight(load(part[8:]) ^ p.zeros)
		c, badC := p.eight(load(part[16:]) ^ p.zeros)
		d, badD := p.eight(load(part[24:]) ^ p.zeros)
		packed = packed>>32 | a<<32 | b<<40 | c<<48 | d<<56
		stray |= badA | badB | badC | badD
	}
	return packed, stray
}

func load(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }

// loadPadded reads the word at b[at:], with zeros for the bytes past the end.
func loadPadded(b []byte, at int) (word uint64) {
	if at+8 <= len(b) {
		return load(b[at : at+8])
	}
	for i := len(b) - 1; i >= at; i-- {
		word = word<<8 | uint64(b[i])
	}
	return word
}
