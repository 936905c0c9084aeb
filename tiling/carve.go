package tiling

import (
	"math/bits"

	"github.com/ballmaze/ballmaze/internal/seeded"
)

// These are the textbook's algorithms, on any cells that hang together.

// pick returns a random neighbour of a cell that passes a test, or none.
func (m *Maze) pick(cell int, rng *seeded.Rand, wanted func(other int32) bool) int {
	var found [mostSides]int32
	n := 0
	for _, other := range m.cells[cell].neighbours() {
		if other != Outside && wanted(other) {
			found[n] = other
			n++
		}
	}
	if n == 0 {
		return none
	}
	return int(found[rng.Below(n)])
}

// backtrack walks on to an unvisited cell while there is one, and otherwise steps back.
func (m *Maze) backtrack(rng *seeded.Rand) {
	unvisited := func(cell int32) bool { return m.open[cell] == 0 }
	for path := []int32{int32(rng.Below(len(m.cells)))}; len(path) > 0; {
		cell := int(path[len(path)-1])
		if next := m.pick(cell, rng, unvisited); next != none {
			m.join(cell, next)
			path = append(path, int32(next))
		} else {
			path = path[:len(path)-1]
		}
	}
}

// longestWilson limits a side, since the time that a random walk takes to cross it grows with its square.
const longestWilson = 4096

// wilson walks at random from each cell until it meets the maze, and keeps the
// walk without its loops. Every maze is equally likely.
func (m *Maze) wilson(rng *seeded.Rand, cancelled func() bool) {
	root, lastExit := rng.Below(len(m.cells)), make([]int32, len(m.cells))
	inMaze := func(cell int) bool { return cell == root || m.open[cell] != 0 }
	for first := range m.cells {
		for cell, steps := first, 0; !inMaze(cell); cell, steps = int(lastExit[cell]), steps+1 {
			if steps%(1<<16) == 1<<16-1 && cancelled() {
				return
			}
			lastExit[cell] = int32(m.pick(cell, rng, func(int32) bool { return true }))
		}
		for cell, arrived := first, inMaze(first); !arrived; cell = int(lastExit[cell]) {
			arrived = inMaze(int(lastExit[cell]))
			m.join(cell, int(lastExit[cell]))
		}
	}
}

// braid opens a share of the dead ends into loops.
func (m *Maze) braid(share float64, rng *seeded.Rand) {
	for cell := range m.cells {
		if bits.OnesCount8(m.open[cell]) != 1 || !rng.Chance(share) {
			continue
		}
		if other := m.pick(cell, rng, func(other int32) bool { return !m.isOpen(cell, m.sideTo(cell, int(other))) }); other != none {
			m.join(cell, other)
		}
	}
}
