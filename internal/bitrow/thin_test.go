package bitrow

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

// thinCase pairs off the bits of two random sets one by one, losing a share of the pairs.
func thinCase(rng *rand.Rand, cols int, density, loss float64) (dst, from, kept, want []uint64) {
	f := randomBits(rng, cols, density)
	d := slices.Clone(f)
	if rng.IntN(3) > 0 {
		rng.Shuffle(cols, func(i, j int) { d[i], d[j] = d[j], d[i] })
	} else {
		clear(d[:rng.IntN(cols)]) // leaves empty words, and full ones after the refill
		for i, missing := cols-1, Count(toWords(f))-Count(toWords(d)); missing > 0; i-- {
			if !d[i] {
				d[i] = true
				missing--
			}
		}
	}
	k, w, j := slices.Clone(f), slices.Clone(d), -1
	for i, on := range f {
		if on {
			j += 1 + slices.Index(d[j+1:], true)
			if rng.Float64() < loss {
				k[i], w[j] = false, false
			}
		}
	}
	return toWords(d), toWords(f), toWords(k), toWords(w)
}

func TestThinPairsBitsByRank(t *testing.T) {
	eachTier(t, func(t *testing.T) {
		rng, a, b, c := seeded(), newArena(t), newArena(t), newArena(t)
		Thin(nil, nil, nil)
		for _, cols := range widths {
			for _, density := range []float64{0, 0.01, 0.1, 0.5, 0.9, 0.99, 1} {
				for _, loss := range []float64{0, 0.01, 0.05, 0.5, 0.9, 1} {
					dst, from, kept, want := thinCase(rng, cols, density, loss)
					got := place(rng, a, dst)
					if Thin(got, place(rng, b, from), place(rng, c, kept)); !slices.Equal(got, want) {
						t.Fatalf("Thin(%x, %x, %x) = %x, want %x", dst, from, kept, got, want)
					}
				}
			}
		}
	})
}

func BenchmarkThin(b *testing.B) {
	for _, cols := range []int{64, 16384} {
		for _, loss := range []float64{0.03, 0.5} {
			b.Run(fmt.Sprintf("%d/loss=%v", cols, loss), func(b *testing.B) {
				dst, from, kept, got := thinCase(seeded(), cols, 0.8, loss)
				eachTier(b, func(b *testing.B) {
					for b.Loop() {
						copy(got, dst)
						Thin(got, from, kept)
					}
				})
			})
		}
	}
}
