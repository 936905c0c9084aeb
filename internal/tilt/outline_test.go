package tilt

import (
	"math/rand/v2"
	"testing"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/tiling"
)

// winding counts how many times the loops go clockwise round a place.
func winding(loops [][]Vec, at Vec) (n int) {
	for _, loop := range loops {
		for i, from := range loop {
			to := loop[(i+1)%len(loop)]
			onRight := to.minus(from).quarterTurned().dot(at.minus(from)) > 0
			if from.Y <= at.Y && at.Y < to.Y && onRight {
				n++
			} else if to.Y <= at.Y && at.Y < from.Y && !onRight {
				n--
			}
		}
	}
	return n
}

func TestTheOutlineHoldsTheCellsAndNothingElse(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	holed, err := tiling.WordShape("B")
	if err != nil {
		t.Fatal(err)
	}
	for _, grid := range tiling.Grids() {
		for _, cut := range []*tiling.Shape{nil, holed} {
			m, err := tiling.Recipe{Grid: grid, Shape: cut}.Sized(1).Maze(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			s := OfCourse(&course.Course{Cells: m}, "").Shape
			loops, wrong := s.Outline(), 0
			for range 1000 {
				at := Vec{rng.Float64() * s.Size.X, rng.Float64() * s.Size.Y}
				if _, inside := s.spotAt(at); inside != (winding(loops, at) != 0) {
					wrong++
				}
			}
			if wrong > 3 { // an arc is cut to within a hundredth of a square
				t.Errorf("%v, cut to a letter %t: %d places of 1000 are on the wrong side", grid, cut != nil, wrong)
			}
		}
	}
}
