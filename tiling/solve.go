package tiling

import (
	"slices"

	"github.com/ballmaze/ballmaze/maze"
)

// A spread is a breadth-first search from some cells.
type spread struct {
	order   []int32 // the cells as they were reached
	parents []int32 // none if a cell was not reached, and itself for one that the search began with
}

// spreadFrom goes on until it takes a cell that it is to stop at, which it returns, or none.
func (m *Maze) spreadFrom(cells []int, stop func(cell int) bool) (spread, int) {
	s := spread{make([]int32, 0, len(m.cells)), slices.Repeat([]int32{none}, len(m.cells))}
	for _, cell := range cells {
		s.order, s.parents[cell] = append(s.order, int32(cell)), int32(cell)
	}
	for i := 0; i < len(s.order); i++ {
		cell := s.order[i]
		if stop != nil && stop(int(cell)) {
			return s, int(cell)
		}
		for next := range m.passages(int(cell)) {
			if s.parents[next] == none {
				s.order, s.parents[next] = append(s.order, int32(next)), cell
			}
		}
	}
	return s, none
}

// Solve returns the cells of a shortest route from the start to a goal, both included, or [maze.ErrNoRoute].
func (m *Maze) Solve() ([]int, error) {
	if m.Cells() == 0 {
		return nil, maze.ErrNoMaze
	}
	s, goal := m.spreadFrom([]int{m.start}, m.isGoal)
	if goal == none {
		return nil, maze.ErrNoRoute
	}
	route := []int{goal}
	for cell := goal; cell != m.start; route = append(route, cell) {
		cell = int(s.parents[cell])
	}
	slices.Reverse(route)
	return route, nil
}

// Trace returns a line to draw for a route: in at the start's door, along the
// middle of the passages, and out at the goal's. It ends early at a step
// between cells that are not neighbours.
func (m *Maze) Trace(route []int) []Point {
	if len(route) == 0 || !m.has(route[0]) {
		return nil
	}
	line := m.appendDoor(nil, route[0])
	line = append(line, m.Centre(route[0]))
	for i := 1; i < len(route); i++ {
		switch from, to := route[i-1], route[i]; {
		case !m.areNeighbours(from, to):
			return line
		case m.grid == Round:
			line = m.appendTurn(line, from, to, m.edge(from, m.sideTo(from, to)))
		default:
			line = append(line, m.Centre(to))
		}
	}
	if m.grid == Round && route[len(route)-1] != 0 {
		line = appendAlongRing(line, m.Centre(route[len(route)-1]))
	}
	return m.appendDoor(line, route[len(route)-1])
}

func (m *Maze) appendDoor(line []Point, cell int) []Point {
	if side := m.doorOf(cell); side != none {
		return append(line, m.edge(cell, side).Middle())
	}
	return line
}

// appendTurn follows a ring as far as an opening, and goes straight through one that leads to another ring.
func (m *Maze) appendTurn(line []Point, from, to int, opening Edge) []Point {
	if opening.Radius == 0 {
		return appendAlongRing(line, opening.Middle())
	}
	if m.cells[from].place != 0 {
		line = appendAlongRing(line, opening.Middle().scaledTo(m.Centre(from).length()))
	}
	return append(line, opening.Middle().scaledTo(m.Centre(to).length()))
}

func appendAlongRing(line []Point, to Point) []Point {
	from := line[len(line)-1]
	if to.minus(from).length() < 1e-6 {
		return line
	}
	return Edge{from, to, to.length()}.appendTo(line, 0.01, mostHalvings)
}
