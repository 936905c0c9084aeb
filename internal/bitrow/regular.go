package bitrow

import (
	"bytes"
	"math/bits"
	"sync"
)

// Programs write 1 and -1 with the same separator after each. In such text, the
// places of the digits tell what all the other bytes must be, so a table can
// check and decode eight bytes at once.

// A stretch is eight bytes of regular text, and the cells whose digits are among them.
type stretch struct {
	text         uint64
	cells, count uint8
}

// A stretchTable is indexed by a bit for each byte that is a digit: four before the stretch, then its own eight.
type stretchTable [1 << 12]stretch

var regularTexts = [...]struct {
	separator string
	table     func() *stretchTable
}{{", ", lazyTable(", ")}, {",", lazyTable(",")}, {" ", lazyTable(" ")}}

func lazyTable(separator string) func() *stretchTable {
	return sync.OnceValue(func() *stretchTable {
		table := new(stretchTable)
		for before := range 16 {
			table[before].text = 1 // or eight NULs would match an empty entry
		}
		// Every twelve bytes occur in some run of eight cells.
		for cells := range 1 << 8 {
			var text []byte
			for i := range 8 {
				text = append(append(text, "-1"[cells>>i&1:]...), separator...)
			}
			for at := range 4 {
				table.learn(text[at:])
			}
		}
		return table
	})
}

func (t *stretchTable) learn(text []byte) {
	s := stretch{text: load(text[4:])}
	for i := 4; i < 12; i++ {
		if text[i] == '1' {
			if text[i-1] != '-' {
				s.cells |= 1 << s.count
			}
			s.count++
		}
	}
	t[digitBits(load(text))&15|digitBits(s.text)<<4] = s
}

// digitBits gathers bit 4 of each byte, which 1 has, and the minus and the separators lack.
func digitBits(word uint64) uint64 { return word & (0x10 * eachByte) * (0x0102040810204080 >> 4) >> 56 }

// scanRegular is Scan for as much of a signed text as is regular, less its last cell or two.
func (s *Spelling) scanRegular(dst []uint64, at int, text []byte) (cells, used int) {
	const shortest = 64
	first := bytes.IndexByte(text[:min(len(text), 4)], '1')
	if len(text) < shortest || first < 0 {
		return 0, 0
	}
	start := first
	if first > 0 && text[first-1] == '-' {
		start--
	}
	for _, r := range regularTexts {
		if n := len(r.separator); string(text[first+1:][:n]) == r.separator && s.separates(text[first+1:][:n]) && s.separates(text[:start]) {
			cells, used = r.table().scan(dst, uint(at), text[start:], 8>>n)
			return cells, used + start
		}
	}
	return 0, 0
}

func (s *Spelling) separates(text []byte) bool {
	for _, c := range text {
		if s.planes[c]>>(classSeparator*planeBits)&1 == 0 {
			return false
		}
	}
	return true
}

func (t *stretchTable) scan(dst []uint64, at uint, text []byte, before uint64) (cells, used int) {
	end, word := at, dst[at/64]&lowBits(int(at&63))
	for ; used+8 <= len(text); used += 8 {
		eight := load(text[used : used+8])
		digits := digitBits(eight)
		s := &t[(before|digits<<4)%uint64(len(t))]
		if s.text != eight {
			break
		}
		before = digits >> 4
		word |= uint64(s.cells) << (end & 63)
		next := end + uint(s.count)
		if next^end >= 64 {
			dst[end/64], word = word, uint64(s.cells)>>(-end&63)
		}
		end = next
	}
	dst[end/64] = word
	if used == 0 {
		return 0, 0
	}
	// The last digit may be the start of something else, such as 12, so its cell is given back.
	used -= 1 + bits.LeadingZeros8(uint8(before<<4))
	if text[used-1] == '-' {
		used--
	}
	return int(end-at) - 1, used
}
