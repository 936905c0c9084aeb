package worksheet

import (
	"fmt"
	"io"
	"testing"

	"github.com/ballmaze/ballmaze/tiling"
)

func BenchmarkSheet(b *testing.B) {
	for _, count := range []int{8, 100} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				if err := (Options{Count: count, Recipe: tiling.Recipe{Doors: true}}).Write(b.Context(), io.Discard); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
