package bitrow

import "math/bits"

// Thin clears the k-th set bit of dst wherever the k-th set bit of from is not in kept.
// The three have one length, dst and from have equally many set bits, and kept
// is a subset of from. The words of dst must not be those of from or kept.
func Thin(dst, from, kept []uint64) {
	if len(from) != len(dst) || len(kept) != len(dst) {
		panic("bitrow: Thin needs slices of one length")
	}
	thin(dst, from, kept)
}

// thinPortable walks from and dst side by side, matching their bits by rank.
// Words that lose nothing are only counted.
func thinPortable(dst, from, kept []uint64) {
	var (
		j    = -1   // the word of dst in hand
		word uint64 // dst[j] before any thinning
		have int    // its set bits
		rank int    // of the first bit of from[i], counted from the first bit of word
	)
	for i, f := range from {
		for lost, at := extract(f&^kept[i], f), rank; lost != 0; at = have {
			for at >= have {
				at, rank = at-have, rank-have
				j++
				word = dst[j]
				have = bits.OnesCount64(word)
			}
			dst[j] &^= deposit(lost<<uint(at)&lowBits(have), word)
			lost >>= uint(have - at)
		}
		rank += bits.OnesCount64(f)
	}
}

// extract sets bit k of the result if x, a subset of mask, has the k-th set bit of mask.
func extract(x, mask uint64) (ranks uint64) {
	for ; x != 0; x &= x - 1 {
		ranks |= 1 << (bits.OnesCount64(mask&(x-1)&^x) & 63)
	}
	return ranks
}

// deposit undoes extract.
func deposit(ranks, mask uint64) (x uint64) {
	if bits.OnesCount64(ranks) <= 4 {
		for ; ranks != 0; ranks &= ranks - 1 {
			x |= nthBit(mask, bits.TrailingZeros64(ranks))
		}
		return x
	}
	for ; ranks != 0; ranks >>= 1 {
		rest := mask & (mask - 1)
		x |= (mask ^ rest) & -(ranks & 1)
		mask = rest
	}
	return x
}

// nthBit returns the set bit of x that has n set bits below it.
func nthBit(x uint64, n int) uint64 {
	sums := x - x>>1&(0x55*eachByte)
	sums = sums&(0x33*eachByte) + sums>>2&(0x33*eachByte)
	sums = (sums + sums>>4) & (0x0f * eachByte) * eachByte // byte k counts bytes 0 to k of x
	skip := bits.TrailingZeros64((sums+uint64(127-n)*eachByte)&(0x80*eachByte)) & 56
	x = x >> skip << skip
	for n -= int(uint8(sums << 8 >> skip)); n > 0; n-- {
		x &= x - 1
	}
	return x & -x
}
