package search

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/tiling"
)

// The physics has its own idea of whether a level can be won, which is the oracle.
func TestARouteFetchesASwitchBeforeAGate(t *testing.T) {
	r, detours := rand.New(rand.NewPCG(5, 6)), 0
	for i := range 200 {
		m := must(tiling.Recipe{Grid: tiling.Grids()[i%4], Rows: 3, Cols: 5, Seed: r.Uint64(), Braid: r.Float64()}.Maze(t.Context()))
		c, walls := &course.Course{Cells: m}, OfTiling(m)
		if i%8 == 0 {
			c = &course.Course{Squares: must(m.Blocks())}
		}
		for _, spot := range r.Perm(c.Spots())[:6] {
			c.Things = append(c.Things, course.Thing{Kind: []course.Kind{course.Gate, course.Switch, course.Pit}[len(c.Things)%3], Spot: spot})
			if c.Check() != nil {
				c.Things = c.Things[:len(c.Things)-1]
			}
		}
		route, err := ThroughCourse(t.Context(), c)
		if (err == nil) != tilt.OfCourse(c, "").HasRoute() {
			t.Fatalf("got %v, %v for %s", route, err, c.JSON())
		}
		open := false
		for _, spot := range route {
			open = open || slices.Contains(c.Things, course.Thing{Kind: course.Switch, Spot: spot})
			if !open && slices.Contains(c.Things, course.Thing{Kind: course.Gate, Spot: spot}) {
				t.Fatalf("%v passes a shut gate in %s", route, c.JSON())
			}
		}
		if c.Cells != nil && len(route) > len(must(Run(t.Context(), walls, BFS)).Route) {
			detours++
		}
	}
	if detours == 0 {
		t.Error("no route was the longer for a gate")
	}
}
