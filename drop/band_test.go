package drop

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ballmaze/ballmaze/internal/bitrow"
)

// However a board is cut into bands and blocks, and in whatever order the
// bands are joined, the answer is that of one band.
func TestAnySplitIntoBands(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for i := range 600 {
		restore := bitrow.Use(bitrow.Tiers()[i%len(bitrow.Tiers())])
		b, err := New(2+rng.IntN(30), 1+rng.IntN(1200))
		if err != nil {
			t.Fatal(err)
		}
		for cell := range b.rows * b.cols {
			if r := cell / b.cols; r%2 == 0 != (rng.IntN(100) == 0) {
				b.Set(r, cell%b.cols, Right)
			}
		}
		stride := bitrow.Words(b.cols)
		var solve func(from, to int) *band
		solve = func(from, to int) *band {
			if cut := from + rng.IntN(to-from); cut > from {
				top := solve(from, cut)
				if rng.IntN(3) == 0 {
					top.fall(b.bits[cut*stride : to*stride])
				} else {
					top.join(solve(cut, to))
				}
				return top
			}
			one := new(newBand(b.cols))
			one.fall(b.bits[from*stride : to*stride])
			return one
		}
		if got := solve(0, b.rows).result().Slice(); !slices.Equal(got, b.Solve()) {
			t.Errorf("case %d: the bands disagree with the whole", i)
		}
		restore()
	}
}
