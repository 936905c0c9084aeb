package tiling

import (
	"slices"

	"github.com/ballmaze/ballmaze/internal/seeded"
)

// A turn is a cell of the route, and the first three of a branch off it.
type turn [4]int

// WrongTurns counts the branches off the shortest route that run three cells or more.
func (m *Maze) WrongTurns() int {
	route, _ := m.Solve() // a maze with no route has none
	return len(m.turnsOff(route))
}

func (m *Maze) turnsOff(route []int) (turns []turn) {
	s, _ := m.spreadFrom(route, nil)
	depth, counted := make([]uint8, len(m.cells)), make([]bool, len(m.cells))
	for _, cell := range s.order[len(route):] {
		second := s.parents[cell]
		depth[cell] = min(depth[second]+1, 4)
		first := s.parents[second]
		// No one goes on past the goal.
		if fork := int(s.parents[first]); depth[cell] == 3 && !counted[first] && fork != route[len(route)-1] {
			turns, counted[first] = append(turns, turn{fork, int(first), int(second), int(cell)}), true
		}
	}
	return turns
}

// addWrongTurns gives a maze with no loops up to so many. The route stays as
// it is, and of the other passages as many as can.
func (m *Maze) addWrongTurns(wanted int, rng *seeded.Rand) {
	route, _ := m.Solve()
	turns := m.turnsOff(route)
	if len(turns) >= wanted {
		return
	}
	taken := make([]bool, len(m.cells))
	take := func(cells []int, is bool) {
		for _, cell := range cells {
			taken[cell] = is
		}
	}
	take(route, true)
	for _, t := range turns {
		take(t[:], true)
	}
	// Forks come in random order, and each as often as a cell can have branches.
	forks := slices.Repeat(route[:len(route)-1], mostSides)
	for len(forks) > 0 && len(turns) < wanted {
		i := rng.Below(len(forks))
		t, n := turn{forks[i]}, 1
		forks[i], forks = forks[len(forks)-1], forks[:len(forks)-1]
		for ; n < len(t); n++ {
			t[n] = m.pick(t[n-1], rng, func(cell int32) bool { return !taken[cell] })
			if t[n] == none {
				break
			}
			taken[t[n]] = true
		}
		if n == len(t) {
			turns = append(turns, t)
		} else {
			take(t[1:n], false)
		}
	}
	paths := [][]int{route}
	for i := range turns {
		paths = append(paths, turns[i][:])
	}
	m.rebuild(paths)
}

// rebuild makes a maze with no loops that has the paths, and then the old passages that fit.
func (m *Maze) rebuild(paths [][]int) {
	old, joined := m.Clone(), make(groups, len(m.cells))
	clear(m.open)
	link := func(a, b int) {
		if joined.merge(int32(a), int32(b)) {
			m.join(a, b)
		}
	}
	for _, path := range paths {
		for i := 1; i < len(path); i++ {
			link(path[i-1], path[i])
		}
	}
	for cell := range m.cells { // they reach every cell, so nothing is left out
		for other := range old.passages(cell) {
			link(cell, other)
		}
	}
}
