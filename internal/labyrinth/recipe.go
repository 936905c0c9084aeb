// Package labyrinth makes levels to tilt that have pits, gems and other things in them.
package labyrinth

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/seeded"
	"github.com/ballmaze/ballmaze/internal/tilt"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// A Recipe describes a level: a maze, and how many things to put in it if
// there is room. It gives the same level on every platform and in every release.
type Recipe struct {
	Maze                     tiling.Recipe
	Pits, Gems, Ice, Bumpers int
	Gate, Wheel              bool
}

// For returns the recipe of a difficulty, which also sets the size if the maze has none.
func For(m tiling.Recipe, d maze.Difficulty) Recipe {
	r := [...]Recipe{
		maze.Easy:   {Pits: 2, Gems: 1},
		maze.Medium: {Pits: 5, Gems: 2, Bumpers: 1},
		maze.Hard:   {Pits: 9, Gems: 3, Bumpers: 2, Ice: 2, Gate: true},
	}[d]
	r.Maze = m.Sized([...]float64{maze.Easy: 0.3, maze.Medium: 0.4, maze.Hard: 0.5}[d])
	return r
}

// Course makes a level that the autopilot has won.
func (r Recipe) Course(ctx context.Context) (*course.Course, error) {
	const tries, largest, mostRings = 20, 2500, 25
	r.Maze = r.Maze.Sized(1)
	if m := r.Maze; m.Grid != tiling.Round && m.Rows > largest/max(1, m.Cols) || m.Grid == tiling.Round && m.Rows > mostRings {
		return nil, fmt.Errorf("%w: a generated level to tilt has at most %d cells, or %d rings", maze.ErrLimit, largest, mostRings)
	}
	seeds := seeded.Rand(r.Maze.Seed)
	for try := range 2 * tries {
		c, err := r.Draft(ctx)
		if err != nil {
			return nil, err
		}
		r.Maze.Seed = seeds.Uint64()
		// Some mazes have too few dead ends for the gems. If all seem to, the size is too small for them.
		if c.Count(course.Gem) < r.Gems && try < tries {
			continue
		}
		if _, won := tilt.OfCourse(c, "").Fly(tilt.Table); won {
			return c, nil
		}
	}
	return nil, errors.New("the autopilot could win no level of this kind; try another size")
}

// Draft makes a level without having it flown. On the square grid it is made
// of squares, with corridors two wide, so that there is a way past each pit.
func (r Recipe) Draft(ctx context.Context) (*course.Course, error) {
	r.Maze.Doors = false
	m, err := r.Maze.Maze(ctx)
	if err != nil {
		return nil, err
	}
	route, err := m.Solve()
	if err != nil {
		return nil, err
	} else if len(route) < 2 {
		return nil, errors.New("a level to tilt needs more than one cell")
	}
	p := &placer{Maze: m, route: route, rng: ^seeded.Rand(r.Maze.Seed), taken: map[int]bool{route[0]: true, route[len(route)-1]: true}}
	p.place(r)
	c := &course.Course{Cells: m, Things: p.things, Wheel: r.Wheel}
	if m.Grid() == tiling.Square {
		c, err = p.widen(c)
		if err != nil {
			return nil, err
		}
	}
	return c, c.Check()
}

// A placer puts things in the cells of a maze.
type placer struct {
	*tiling.Maze
	route  []int
	rng    seeded.Rand
	taken  map[int]bool
	things []course.Thing
}

func (p *placer) place(r Recipe) {
	offRoute, forks := p.branches()
	deadEnds := slices.DeleteFunc(slices.Clone(offRoute), func(cell int) bool { return len(p.passages(cell)) > 1 })
	if at := len(p.route) * 2 / 3; r.Gate && at > 1 && at < len(p.route)-1 {
		before := slices.DeleteFunc(slices.Clone(deadEnds), func(cell int) bool { return forks[cell] >= at })
		if p.put(course.Switch, 1, before) == 1 {
			p.put(course.Gate, 1, p.route[at:])
		}
	}
	p.put(course.Gem, r.Gems, deadEnds)
	const stretch = 9 // cells between checkpoints
	for at := stretch; r.Pits > 0 && at < len(p.route)-stretch/2; at += stretch {
		p.put(course.Checkpoint, 1, p.route[at:])
	}
	// Hazards keep off the first cells, and spread out before they crowd.
	var even, odd []int
	for i, cell := range p.route[2:] {
		if i%2 == 0 {
			even = append(even, cell)
		} else {
			odd = append(odd, cell)
		}
	}
	places := slices.Concat(p.shuffled(even), p.shuffled(offRoute), p.shuffled(odd))
	p.put(course.Pit, r.Pits, places)
	p.put(course.Bumper, r.Bumpers, places)
	p.put(course.Ice, r.Ice, slices.Concat(p.shuffled(odd), places))
}

// put takes the first free cells, and returns how many it got.
func (p *placer) put(kind course.Kind, n int, cells []int) (got int) {
	for _, cell := range cells {
		if got < n && !p.taken[cell] {
			p.things, p.taken[cell] = append(p.things, course.Thing{Kind: kind, Spot: cell}), true
			got++
		}
	}
	return got
}

func (p *placer) shuffled(cells []int) []int {
	cells = slices.Clone(cells)
	for i := range cells {
		j := p.rng.Below(i + 1)
		cells[i], cells[j] = cells[j], cells[i]
	}
	return cells
}

func (p *placer) passages(cell int) (cells []int) {
	for side := range p.Sides(cell) {
		if side.Open {
			cells = append(cells, side.Neighbour)
		}
	}
	return cells
}

// branches returns the cells off the route, those about four from it first,
// and for each where along the route its branch leaves.
func (p *placer) branches() (cells []int, forks map[int]int) {
	const worthTheDetour = 4
	forks, depths := map[int]int{}, map[int]int{}
	for i, cell := range p.route {
		forks[cell] = i
	}
	// No one goes on past the goal.
	for queue := slices.Clone(p.route[:len(p.route)-1]); len(queue) > 0; queue = queue[1:] {
		for _, next := range p.passages(queue[0]) {
			if _, seen := forks[next]; !seen {
				forks[next], depths[next] = forks[queue[0]], depths[queue[0]]+1
				queue, cells = append(queue, next), append(cells, next)
			}
		}
	}
	off := func(cell int) int { return max(depths[cell]-worthTheDetour, worthTheDetour-depths[cell]) }
	slices.SortStableFunc(cells, func(a, b int) int { return off(a) - off(b) })
	return cells, forks
}
