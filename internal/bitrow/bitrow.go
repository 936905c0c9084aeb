// Package bitrow holds the kernels that read and step rows of a board as bits.
//
// Column c of a row is bit c%64 of word c/64, with 1 for R and 0 for L. Bits past
// the last column are zero, and rows follow one another without padding.
//
// Every kernel has a portable form. On amd64 the generated AVX2 or AVX-512 form
// is chosen at run time, unless the build tag purego is set. No kernel allocates.
package bitrow

import "math/bits"

//go:generate go run -C gen . -out ../kernels_amd64.s -stubs ../kernels_amd64.go -pkg bitrow

// Words returns the number of words in a row of cols columns.
func Words(cols int) int { return (cols + 63) >> 6 }

// Count returns the number of set bits in words.
func Count(words []uint64) int {
	n := 0
	for _, w := range words {
		n += bits.OnesCount64(w)
	}
	return n
}

// lowBits returns a word with its lowest n bits set: all of them from 64 up.
func lowBits(n int) uint64 { return 1<<uint(n) - 1 }
