package tiling

import (
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/maze"
)

// Start returns the cell where the ball starts.
func (m *Maze) Start() int { return m.start }

// Goals returns the goals in order.
func (m *Maze) Goals() []int { return slices.Clone(m.goals) }

func (m *Maze) isGoal(cell int) bool {
	_, found := slices.BinarySearch(m.goals, cell)
	return found
}

// SetStart moves the start, and closes the door that it leaves.
func (m *Maze) SetStart(cell int) error { return m.setEnds(cell, m.goals) }

// SetGoals replaces the goals, and closes the doors that they leave.
func (m *Maze) SetGoals(cells ...int) error { return m.setEnds(m.start, cells) }

func (m *Maze) ends() []int { return append([]int{m.start}, m.goals...) }

func (m *Maze) setEnds(start int, goals []int) error {
	if len(goals) == 0 {
		return fmt.Errorf("%w: a maze needs a goal", maze.ErrEnd)
	}
	for _, cell := range append([]int{start}, goals...) {
		if !m.has(cell) {
			return fmt.Errorf("%w: cell %d is not from 0 to %d", maze.ErrEnd, cell, m.Cells()-1)
		}
	}
	old := m.ends()
	m.start, m.goals = start, slices.Compact(slices.Sorted(slices.Values(goals)))
	for _, cell := range old {
		for side := m.doorOf(cell); side != none && cell != m.start && !m.isGoal(cell); side = m.doorOf(cell) {
			m.open[cell] &^= 1 << side
		}
	}
	return nil
}

// A Door is an opening in the outline.
type Door struct {
	Cell int
	At   Point // the middle of the opening
	Out  Point // the way out, one unit long
}

// Doors returns the doors: the start's, and then the goals'.
func (m *Maze) Doors() (doors []Door) {
	for i, cell := range m.ends() {
		if side := m.doorOf(cell); side != none && (i == 0 || cell != m.start) {
			doors = append(doors, m.door(cell, side))
		}
	}
	return doors
}

func (m *Maze) door(cell, side int) Door {
	e := m.edge(cell, side)
	out := Point{e.To.Y - e.From.Y, e.From.X - e.To.X}.scaledTo(1)
	if out.dot(e.Middle().minus(m.Centre(cell))) < 0 {
		out = Point{}.minus(out)
	}
	return Door{cell, e.Middle(), out}
}

// doorOf returns the side of a cell that is a door, or none.
func (m *Maze) doorOf(cell int) int {
	for side, other := range m.cells[cell].neighbours() {
		if other == Outside && m.isOpen(cell, side) {
			return side
		}
	}
	return none
}

// OpenDoors gives a door to each end that lies on the outline, on the side that faces away from the middle.
func (m *Maze) OpenDoors() {
	least, most := m.Bounds()
	middle, size, outline := least.plus(most).times(0.5), most.minus(least), m.outline()
	for _, cell := range m.ends() {
		away := m.Centre(cell).minus(middle)
		away = Point{away.X / size.X, 1.5 * away.Y / size.Y} // in a corner, the top or the bottom
		best, bestFacing := none, 0.0
		for side := range int(m.cells[cell].sides) {
			if facing := m.door(cell, side).Out.dot(away); outline[cell]>>side&1 != 0 && (best == none || facing > bestFacing+1e-9) {
				best, bestFacing = side, facing
			}
		}
		if best != none && m.doorOf(cell) == none {
			m.open[cell] |= 1 << best
		}
	}
}

// outline returns for each cell a bit for each side that faces the page round the maze, rather than a hole in it.
func (m *Maze) outline() []uint8 {
	outer := make([]bool, m.lattice.places())
	var queue []int32
	reach := func(place int32) {
		if place != none && m.cellAt[place] == none && !outer[place] {
			outer[place], queue = true, append(queue, place)
		}
	}
	for place, cell := range m.cellAt {
		if cell == none {
			if across, n := m.lattice.beside(place); slices.Contains(across[:n], none) {
				reach(int32(place))
			}
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		across, n := m.lattice.beside(int(queue[0]))
		for _, place := range across[:n] {
			reach(place)
		}
	}
	sides := make([]uint8, len(m.cells))
	for i := range m.cells {
		if slices.Contains(m.cells[i].neighbours(), Outside) {
			across, n := m.lattice.beside(int(m.cells[i].place))
			for side, place := range across[:n] {
				if place == none || outer[place] {
					sides[i] |= 1 << side
				}
			}
		}
	}
	return sides
}

// endsFarApart puts the ends on the outline, as far from each other as two sweeps find.
func (m *Maze) endsFarApart() {
	outline := m.outline()
	farthest := func(from Point) (best int) {
		most := -1.0
		for cell, sides := range outline {
			if d := m.Centre(cell).minus(from).length(); sides != 0 && d > most+1e-9 {
				best, most = cell, d
			}
		}
		return best
	}
	a := farthest(m.Centre(0))
	b := farthest(m.Centre(a))
	if d := m.Centre(a).minus(m.Centre(b)); d.X+d.Y > 0 { // people read down and to the right
		a, b = b, a
	}
	m.start, m.goals = a, []int{b}
}
