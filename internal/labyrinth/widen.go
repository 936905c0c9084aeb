package labyrinth

import (
	"cmp"
	"slices"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/maze"
)

// widen turns each square cell into two by two squares, with walls of one between them.
func (p *placer) widen(cells *course.Course) (*course.Course, error) {
	least, most := p.Bounds()
	m, err := maze.New(3*int(most.Y-least.Y)+1, 3*int(most.X-least.X)+1)
	if err != nil {
		return nil, err
	}
	// room returns a cell's squares, moved a step towards another cell.
	room := func(cell, towards int) (squares []maze.Point) {
		at, to := p.Centre(cell), p.Centre(towards)
		for i := range 4 {
			squares = append(squares, maze.Point{Row: 3*int(at.Y-least.Y) + 1 + i/2 + int(to.Y-at.Y), Col: 3*int(at.X-least.X) + 1 + i%2 + int(to.X-at.X)})
		}
		return squares
	}
	for cell := range p.Cells() {
		for _, towards := range append(p.passages(cell), cell) {
			for _, square := range room(cell, towards) {
				m.SetWall(square, false)
			}
		}
	}
	c := &course.Course{Squares: m, Wheel: cells.Wheel}
	for _, t := range cells.Things {
		squares := room(t.Spot, t.Spot)
		switch t.Kind {
		case course.Ice:
		case course.Gate: // in the doorway by which the route comes
			squares = slices.DeleteFunc(room(t.Spot, p.route[slices.Index(p.route, t.Spot)-1]), func(square maze.Point) bool { return slices.Contains(squares, square) })
		default:
			squares = squares[p.rng.Below(len(squares)):][:1]
		}
		for _, square := range squares {
			c.Things = append(c.Things, course.Thing{Kind: t.Kind, Spot: c.Spot(square)})
		}
	}
	start, goal := p.route[0], p.route[len(p.route)-1]
	return c, cmp.Or(m.SetStart(room(start, start)[0]), m.SetGoals(room(goal, goal)[3]))
}
