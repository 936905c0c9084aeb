package drop

import (
	"math/rand/v2"
	"testing"
)

func TestSteerWordAgreesWithSteer(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 20000 {
		recipe := Recipe{Rows: 1, Cols: 1 + rng.IntN(64), Seed: rng.Uint64()}
		a, b := newGenerator(recipe), newGenerator(recipe)
		a.row[0], a.balls[0] = rng.Uint64(), a.balls[0]&rng.Uint64()
		b.row[0], b.balls[0] = a.row[0], a.balls[0]
		a.steer()
		if b.steerWord(); a.row[0] != b.row[0] || a.rng != b.rng {
			t.Fatalf("%+v, balls %b: got %b, want %b", recipe, a.balls[0], b.row[0], a.row[0])
		}
	}
}
