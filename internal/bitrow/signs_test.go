package bitrow

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"unsafe"
)

func TestPackSigns(t *testing.T) {
	const most, size = 200, int(unsafe.Sizeof(0))
	page := fenced(t, most*size)
	room := unsafe.Slice((*int)(unsafe.Pointer(&page[0])), len(page)/size)
	for _, tier := range Tiers() {
		t.Run(tier.String(), func(t *testing.T) {
			defer Use(tier)()
			rng := rand.New(rand.NewPCG(5, 6))
			for n := 1; n <= most; n++ {
				for _, row := range [][]int{room[:n], room[len(room)-n:]} {
					got := slices.Repeat([]uint64{math.MaxUint64}, Words(n)+1)
					want := append(make([]uint64, Words(n)), math.MaxUint64)
					for c := range row {
						bit := rng.IntN(2)
						row[c] = 2*bit - 1
						want[c/64] |= uint64(bit) << (c % 64)
					}
					if ok := PackSigns(got, row); !ok || !slices.Equal(got, want) {
						t.Fatalf("%v: got %x, %v; want %x", row, got, ok, want)
					}
					strays := []int{0, 2, -2, 3, -3, math.MinInt + 1, math.MaxInt}
					for c, was := range row {
						if row[c] = strays[rng.IntN(len(strays))]; PackSigns(got, row) {
							t.Fatalf("%v was accepted", row)
						}
						row[c] = was
					}
				}
			}
		})
	}
}
