package bitrow

import "math/bits"

// Scan consumes the longest prefix of text that is made of cells and separators,
// and appends a bit for each cell to dst from bit position at. It returns the number
// of cells and the length of the prefix. Text must start at a token boundary.
//
// Bits below at are kept, the word that holds bit at+cells is zero from that bit up,
// and later words may be overwritten. Scan panics if len(dst) < (at+len(text))/64+2.
//
// Unsigned cells may touch. A signed cell is consumed only if text goes on after
// it with a separator, a line end or one of "]})".
func (s *Spelling) Scan(dst []uint64, at int, text []byte) (cells, used int) {
	if at < 0 || uint(len(dst)) < (uint(at)+uint(len(text)))/64+2 {
		panic("bitrow: Scan has too little room")
	}
	return s.scan(dst, at, text)
}

// scanPortable turns each block of text into a bit mask for each class, and parses the masks.
func (s *Spelling) scanPortable(dst []uint64, at int, text []byte) (cells, used int) {
	advance := planeBits
	if s.signed {
		advance -= 2 // a minus is judged by the two bytes after it
		cells, used = s.scanRegular(dst, at, text)
	} else {
		cells = s.scanTouching(dst, at, text)
		used = cells
	}
	end := uint(at + cells)
	word := dst[end/64] & lowBits(int(end&63))
	var minus uint64 // 1 if the last block ended in a minus
	for {
		var padded [planeBits]byte // NUL is of no class, so it stops the scan
		block := &padded
		if len(text)-used >= planeBits {
			block = (*[planeBits]byte)(text[used:])
		} else {
			copy(padded[:], text[used:])
		}
		p := s.classify(block[0:4]) + s.classify(block[4:8])<<4 +
			s.classify(block[8:12])<<8 + s.classify(block[12:16])<<12

		// Bits that stray in from the next plane land past advance, and are cut off.
		values, zeros := p, p>>(classZero*planeBits)
		found := values | zeros
		good := found
		if s.signed {
			found = p & (p >> (classEnd*planeBits + 1))
			good = found | zeros&(found>>1)
			values = ^(zeros<<1 | minus)
			minus = zeros >> (planeBits - 3) & 1
		}
		good |= p >> (classSeparator * planeBits)
		length := bits.TrailingZeros64(^good | 1<<(advance&63))

		packed, n := squeeze(values, found&(1<<(length&63)-1))
		word |= packed << (end & 63)
		dst[end/64] = word
		if end&63+n >= 64 {
			word = packed >> (-end & 63)
		}
		end += n
		if length < advance {
			dst[end/64] = word
			return int(end) - at, used + length
		}
		used += advance
	}
}

func (s *Spelling) classify(four []byte) uint64 {
	return s.planes[four[0]] + s.planes[four[1]]*2 + (s.planes[four[2]]+s.planes[four[3]]*2)*4
}

// squeeze packs together the n bits of x that a 16-bit mask selects.
func squeeze(x, mask uint64) (packed uint64, n uint) {
	even, odd := mask&0x0f0f<<4|x&0x0f0f, mask&0xf0f0|x>>4&0x0f0f
	a, b := uint64(squeezed[uint8(even)]), uint64(squeezed[uint8(odd)])
	c, d := uint64(squeezed[uint8(even>>8)]), uint64(squeezed[uint8(odd>>8)])
	packed = ((d>>4<<(c&7)|c>>4)<<(b&7)|b>>4)<<(a&7) | a>>4
	return packed, uint(bits.OnesCount64(mask))
}

// squeezed[mask<<4|x] is packed<<4|n for a 4-bit mask.
const squeezed = "" +
	"\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" +
	"\x01\x11\x01\x11\x01\x11\x01\x11\x01\x11\x01\x11\x01\x11\x01\x11" +
	"\x01\x01\x11\x11\x01\x01\x11\x11\x01\x01\x11\x11\x01\x01\x11\x11" +
	"\x02\x12\x22\x32\x02\x12\x22\x32\x02\x12\x22\x32\x02\x12\x22\x32" +
	"\x01\x01\x01\x01\x11\x11\x11\x11\x01\x01\x01\x01\x11\x11\x11\x11" +
	"\x02\x12\x02\x12\x22\x32\x22\x32\x02\x12\x02\x12\x22\x32\x22\x32" +
	"\x02\x02\x12\x12\x22\x22\x32\x32\x02\x02\x12\x12\x22\x22\x32\x32" +
	"\x03\x13\x23\x33\x43\x53\x63\x73\x03\x13\x23\x33\x43\x53\x63\x73" +
	"\x01\x01\x01\x01\x01\x01\x01\x01\x11\x11\x11\x11\x11\x11\x11\x11" +
	"\x02\x12\x02\x12\x02\x12\x02\x12\x22\x32\x22\x32\x22\x32\x22\x32" +
	"\x02\x02\x12\x12\x02\x02\x12\x12\x22\x22\x32\x32\x22\x22\x32\x32" +
	"\x03\x13\x23\x33\x03\x13\x23\x33\x43\x53\x63\x73\x43\x53\x63\x73" +
	"\x02\x02\x02\x02\x12\x12\x12\x12\x22\x22\x22\x22\x32\x32\x32\x32" +
	"\x03\x13\x03\x13\x23\x33\x23\x33\x43\x53\x43\x53\x63\x73\x63\x73" +
	"\x03\x03\x13\x13\x23\x23\x33\x33\x43\x43\x53\x53\x63\x63\x73\x73" +
	"\x04\x14\x24\x34\x44\x54\x64\x74\x84\x94\xa4\xb4\xc4\xd4\xe4\xf4"
