package bitrow

import (
	"math/rand/v2"
	"testing"
	"unsafe"
)

var widths = []int{
	1, 2, 3, 5, 7, 8, 9, 15, 16, 17, 31, 32, 33, 55, 56, 57, 61, 62, 63, 64, 65, 127, 128, 129, 191, 192, 193,
	255, 256, 257, 320, 448, 511, 512, 513, 767, 768, 769, 1023, 1024, 1025, 1535, 1537, 2049,
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func eachTier[T interface{ Run(string, func(T)) bool }](t T, run func(T)) {
	for _, tier := range Tiers() {
		t.Run(tier.String(), func(t T) {
			defer Use(tier)()
			run(t)
		})
	}
}

// An arena holds one slice at a time, against its lower or its upper guard page.
type arena []byte

func newArena(t testing.TB) arena { return fenced(t, 1<<16) }

func place[T byte | uint64](rng *rand.Rand, a arena, content []T) []T {
	all := unsafe.Slice((*T)(unsafe.Pointer(&a[0])), len(a)/int(unsafe.Sizeof(T(0))))
	if rng.IntN(4) > 0 {
		all = all[len(all)-len(content):]
	}
	copy(all, content)
	return all[:len(content):len(content)]
}

func toWords(set []bool) []uint64 {
	words := make([]uint64, Words(len(set)))
	for i, on := range set {
		if on {
			words[i/64] |= 1 << (i % 64)
		}
	}
	return words
}

func randomBits(rng *rand.Rand, n int, share float64) []bool {
	set := make([]bool, n)
	for i := range set {
		set[i] = rng.Float64() < share
	}
	return set
}

func noise(rng *rand.Rand, n int) []uint64 {
	words := make([]uint64, n)
	for i := range words {
		words[i] = rng.Uint64()
	}
	return words
}

func TestCount(t *testing.T) {
	if got := Count([]uint64{0, 0b1011, ^uint64(0)}); got != 67 {
		t.Errorf("Count = %d, want 67", got)
	}
}

func TestKernelsDoNotAllocate(t *testing.T) {
	s := NewSpelling("R", "L", ",")
	eachTier(t, func(t *testing.T) {
		n := testing.AllocsPerRun(5, func() {
			var live, from, kept [3]uint64
			var rows [9]uint64
			text := [100]byte{'R', 'L', '\n'}
			s.Scan(rows[:], 0, text[:])
			s.PackRows(rows[:], text[:], 2, []byte{'\n'})
			Fall(live[:], rows[:])
			Rise(live[:], rows[:])
			Thin(live[:], from[:], kept[:])
		})
		if n != 0 {
			t.Errorf("%v allocations", n)
		}
	})
}
