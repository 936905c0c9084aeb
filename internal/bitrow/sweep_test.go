package bitrow

import (
	"fmt"
	"slices"
	"testing"
)

// roll follows one ball, and returns its exit or -1.
func roll(board [][]bool, col int) int {
	for _, row := range board {
		next := col - 1
		if row[col] {
			next = col + 1
		}
		if next < 0 || next >= len(row) || row[next] != row[col] {
			return -1
		}
		col = next
	}
	return col
}

func TestFallAndRiseFollowEachBall(t *testing.T) {
	eachTier(t, func(t *testing.T) {
		rng, a, b := seeded(), newArena(t), newArena(t)
		for _, cols := range widths {
			for height := range 24 {
				var board [][]bool
				var rows []uint64
				for range height {
					row := randomBits(rng, cols, []float64{0, 1, 0.02, 0.98, 0.1, 0.9}[rng.IntN(6)])
					board, rows = append(board, row), append(rows, toWords(row)...)
				}
				start, entries, exits := randomBits(rng, cols, 0.9), make([]bool, cols), make([]bool, cols)
				for col, on := range start {
					if exit := roll(board, col); on && exit >= 0 {
						entries[col], exits[exit] = true, true
					}
				}
				live, rows := place(rng, a, toWords(start)), place(rng, b, rows)
				if Fall(live, rows); !slices.Equal(live, toWords(exits)) {
					t.Fatalf("%dx%d: Fall = %x, want %x", height, cols, live, toWords(exits))
				}
				if Rise(live, rows); !slices.Equal(live, toWords(entries)) {
					t.Fatalf("%dx%d: Rise = %x, want %x", height, cols, live, toWords(entries))
				}
			}
		}
	})
}

func BenchmarkFall(b *testing.B) {
	const height = 16384
	for _, cols := range []int{64, 128, 192, 512, 1000, 16384} {
		b.Run(fmt.Sprint(cols), func(b *testing.B) {
			// The kernels do not branch on cells, so any board takes the same time.
			live, rows := noise(seeded(), Words(cols)), noise(seeded(), height*Words(cols))
			eachTier(b, func(b *testing.B) {
				for b.Loop() {
					Fall(live, rows)
				}
				reportPerRow(b, height)
			})
		})
	}
}

func reportPerRow(b *testing.B, rows int) {
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(rows), "ns/row")
}
