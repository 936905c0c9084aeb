// Package seeded is the source of chance for every puzzle. A seed must give the
// same puzzle on every platform and in every release, which math/rand does not
// promise for anything but its raw bits, so nothing here may ever change.
package seeded

import "math/bits"

// Rand is a SplitMix64 generator. Its value is the seed.
type Rand uint64

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	*r += 0x9e3779b97f4a7c15
	z := uint64(*r)
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Below returns a number from 0 to n-1.
func (r *Rand) Below(n int) int {
	high, _ := bits.Mul64(r.Uint64(), uint64(n))
	return int(high)
}

// Chance reports true with probability p.
func (r *Rand) Chance(p float64) bool { return float64(r.Uint64()>>11) < p*(1<<53) }
