// Package tiling makes and solves mazes on square, round, hexagonal and
// triangular grids, whole or cut to a shape.
//
// A [Maze] is numbered cells, the passages between them, and walls as straight
// lines and arcs. Get one from [Recipe.Maze] or [Read], and draw it with package
// picture. A seed gives the same maze on every platform and in every release.
package tiling

import (
	"fmt"
	"iter"
	"math/bits"
	"slices"

	"github.com/ballmaze/ballmaze/maze"
)

// A Maze is cells, numbered from 0, with a start and goals. Several goroutines
// may use one at once as long as none changes it. The zero Maze has no cells, and is only for unmarshalling into.
type Maze struct {
	*layout
	open  []uint8 // for each cell, a bit for each side with no wall
	start int
	goals []int // sorted
}

// A layout is the cells of a maze. It never changes, so mazes share it.
type layout struct {
	grid    Grid
	lattice lattice
	cells   []cell
	cellAt  []int32 // the cell at each place of the lattice, or none
}

type cell struct {
	across [mostSides]int32 // the cell beyond each side, or Outside
	place  int32
	sides  uint8
	owned  uint8 // a bit for each side that it shares with no later cell
}

func (c *cell) neighbours() []int32 { return c.across[:c.sides] }

// newLayout makes a cell of each of the places, in their order.
func newLayout(grid Grid, l lattice, places []int32) *layout {
	y := &layout{grid, l, make([]cell, len(places)), slices.Repeat([]int32{none}, l.places())}
	for i, place := range places {
		y.cellAt[place] = int32(i)
	}
	for i, place := range places {
		across, n := l.beside(int(place))
		var owned uint8
		for side, other := range across[:n] {
			if other != none {
				across[side] = y.cellAt[other]
			}
			if int(across[side]) < i {
				owned |= 1 << side
			}
		}
		y.cells[i] = cell{across, place, uint8(n), owned}
	}
	return y
}

func (y *layout) walledMaze() *Maze { return &Maze{layout: y, open: make([]uint8, len(y.cells))} }

// Clone returns a copy that can be changed on its own.
func (m *Maze) Clone() *Maze { return &Maze{m.layout, slices.Clone(m.open), m.start, m.Goals()} }

// Grid returns the kind of cells.
func (m *Maze) Grid() Grid { return m.grid }

// Cells returns how many cells there are.
func (m *Maze) Cells() int {
	if m.layout == nil {
		return 0
	}
	return len(m.cells)
}

// Centre returns the middle of a cell. Like indexing a slice, it panics if there is no such cell.
func (m *Maze) Centre(cell int) Point { return m.lattice.centre(int(m.cells[cell].place)) }

// CellAt returns the cell that holds a point.
func (m *Maze) CellAt(p Point) (cell int, ok bool) {
	place := m.lattice.at(p)
	if place == none || m.cellAt[place] == none {
		return 0, false
	}
	return int(m.cellAt[place]), true
}

// Bounds returns the corners of the smallest rectangle round the cells.
func (m *Maze) Bounds() (least, most Point) {
	if len(m.cells) == m.lattice.places() {
		return m.lattice.bounds()
	}
	least, most = m.Centre(0), m.Centre(0)
	for i := range m.cells {
		for side, other := range m.cells[i].neighbours() {
			if other != Outside {
				continue
			}
			for _, p := range m.edge(i, side).Flatten(0.01) {
				least, most = Point{min(least.X, p.X), min(least.Y, p.Y)}, Point{max(most.X, p.X), max(most.Y, p.Y)}
			}
		}
	}
	return least, most
}

// Outside is the Neighbour beyond the maze's outline.
const Outside = none

// A Side is one edge of a cell.
type Side struct {
	Edge
	Neighbour int  // the cell beyond it, or Outside
	Open      bool // it is a passage, or in the outline a door
}

// Sides yields the sides of a cell. It panics if there is no such cell.
func (m *Maze) Sides(cell int) iter.Seq[Side] {
	return func(yield func(Side) bool) {
		for side, other := range m.cells[cell].neighbours() {
			if !yield(Side{m.edge(cell, side), int(other), m.isOpen(cell, side)}) {
				return
			}
		}
	}
}

func (m *Maze) edge(cell, side int) Edge   { return m.lattice.edge(int(m.cells[cell].place), side) }
func (m *Maze) isOpen(cell, side int) bool { return m.open[cell]>>side&1 != 0 }

// Walls yields every closed side once. Those that follow each other along a row or a ring come as one.
func (m *Maze) Walls() iter.Seq[Edge] {
	return func(yield func(Edge) bool) {
		var growing [mostSides]Edge
		for i := range m.cells {
			for closed := m.cells[i].owned &^ m.open[i]; closed != 0; closed &= closed - 1 {
				side := bits.TrailingZeros8(closed)
				last, next := &growing[side], m.lattice.edge(int(m.cells[i].place), side)
				if last.From != last.To { // it has begun
					if last.To == next.From && last.goesOnAs(next) {
						last.To = next.To
						continue
					} else if !yield(*last) {
						return
					}
				}
				*last = next
			}
		}
		for _, e := range growing {
			if e.From != e.To && !yield(e) {
				return
			}
		}
	}
}

// IsOpen reports whether a passage joins two cells.
func (m *Maze) IsOpen(a, b int) bool { return m.areNeighbours(a, b) && m.isOpen(a, m.sideTo(a, b)) }

// SetOpen makes a passage or a wall between two neighbours.
func (m *Maze) SetOpen(a, b int, open bool) error {
	if !m.areNeighbours(a, b) {
		return fmt.Errorf("%w: cells %d and %d are not neighbours", maze.ErrShape, a, b)
	}
	m.join(a, b)
	if !open {
		m.open[a] &^= 1 << m.sideTo(a, b)
		m.open[b] &^= 1 << m.sideTo(b, a)
	}
	return nil
}

func (m *Maze) has(cell int) bool   { return uint(cell) < uint(m.Cells()) }
func (m *Maze) sideTo(a, b int) int { return slices.Index(m.cells[a].neighbours(), int32(b)) }

func (m *Maze) areNeighbours(a, b int) bool { return m.has(a) && m.has(b) && m.sideTo(a, b) != none }

func (m *Maze) join(a, b int) {
	m.open[a] |= 1 << m.sideTo(a, b)
	m.open[b] |= 1 << m.sideTo(b, a)
}

// passages yields the cells that one step from a cell leads to.
func (m *Maze) passages(cell int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for side, other := range m.cells[cell].neighbours() {
			if other != Outside && m.isOpen(cell, side) && !yield(int(other)) {
				return
			}
		}
	}
}
