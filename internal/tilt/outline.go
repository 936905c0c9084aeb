package tilt

import (
	"slices"

	"github.com/ballmaze/ballmaze/tiling"
)

// Outline returns the edge of the floor of a maze of cells, as closed loops that
// have the floor on their right: clockwise round it, and the other way round a
// hole in it. A maze of squares has none, since its floor is its rectangle.
func (s *Shape) Outline() (loops [][]Vec) {
	// Two cells work out the same corner a little differently. The odd offset keeps corners off the steps of the rounding.
	corner := func(at Vec) [2]int { return [2]int{floor(at.X*16 + 0.3719), floor(at.Y*16 + 0.3719)} }
	edges, leaving := s.outerEdges(), map[[2]int][][]Vec{}
	for _, edge := range edges {
		leaving[corner(edge[0])] = append(leaving[corner(edge[0])], edge)
	}
	for _, first := range edges {
		var loop []Vec
		for at := corner(first[0]); len(leaving[at]) > 0; {
			edge := leaving[at][0]
			leaving[at] = leaving[at][1:]
			loop, at = append(loop, edge[1:]...), corner(edge[len(edge)-1])
		}
		if loop != nil {
			loops = append(loops, loop)
		}
	}
	return loops
}

// outerEdges returns points along each side that has no cell beyond it, with its cell on their right.
func (s *Shape) outerEdges() (edges [][]Vec) {
	m := s.course.Cells
	if m == nil {
		return nil
	}
	for cell := range m.Cells() {
		for side := range m.Sides(cell) {
			if side.Neighbour != tiling.Outside {
				continue
			}
			edge := s.Points(s.wallOf(side.Edge))
			from, to := edge[(len(edge)-1)/2], edge[(len(edge)+1)/2]
			if to.minus(from).quarterTurned().dot(s.centreOf(cell).minus(from)) < 0 {
				slices.Reverse(edge)
			}
			edges = append(edges, edge)
		}
	}
	return edges
}
