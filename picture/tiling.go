package picture

import (
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// OfTiling returns the scene of a maze on any grid, with no route. One on the
// square grid is drawn as its [tiling.Maze.Blocks] are.
func OfTiling(m *tiling.Maze) *Scene {
	if m == nil || m.Cells() == 0 {
		return &Scene{mistake: maze.ErrNoMaze}
	}
	s := &Scene{}
	if blocks, err := m.Blocks(); err == nil {
		s = OfMaze(blocks, maze.Walk)
		s.corner, _ = m.Bounds()
	}
	s.tiling = m
	return s
}

// ShowCells adds a route, as from [tiling.Maze.Solve], to a scene from [OfTiling].
func (s *Scene) ShowCells(route []int) *Scene {
	if s.tiling == nil {
		return s.refuse("ShowCells needs a scene from OfTiling")
	}
	for i, cell := range route {
		if !s.hasPlace(cell) {
			return s.refuse("the route's cell %d is outside %s", cell, s.description())
		} else if i > 0 && !s.tiling.IsOpen(route[i-1], cell) {
			return s.refuse("the route goes from cell %d to %d, where there is no passage", route[i-1], cell)
		}
	}
	if len(route) == 0 {
		return s
	}
	if s.maze == nil {
		s.cellRoute = route
		return s
	}
	// Every point of the line is the middle of a square.
	var r maze.Route
	var path []byte
	for i, p := range s.tiling.Trace(route) {
		to := s.squareAt(p)
		if i == 0 {
			r.Start, r.Goal = to, to
		}
		for r.Goal != to {
			d := r.Goal.Towards(to)
			path, r.Goal = append(path, byte(d)), r.Goal.Step(d)
		}
	}
	r.Path = string(path)
	return s.ShowRoute(r)
}

func (s *Scene) squareAt(p tiling.Point) maze.Point {
	return maze.Point{Row: int(2 * (p.Y - s.corner.Y)), Col: int(2 * (p.X - s.corner.X))}
}

// An edge is a straight wall, or with a radius, an arc that runs clockwise for under a half turn.
type edge struct {
	from, to, centre point
	radius           float64
}

// halves returns the two halves of an arc.
func (e edge) halves() (first, second edge) {
	chord := between(e.from, e.to, 0.5)
	first, second = e, e
	first.to = between(e.centre, chord, e.radius/distance(e.centre, chord))
	second.from = first.to
	return first, second
}

// bulge is how far the edge strays from a straight line.
func (e edge) bulge() float64 {
	if e.radius == 0 {
		return 0
	}
	return e.radius - distance(e.centre, between(e.from, e.to, 0.5))
}

func (s *Scene) tilingFigure() figure {
	m, p, wall := s.tiling, s.palette(), s.wallWidth(1)
	doors, margin := m.Doors(), (cell+wall)/2
	if len(doors) > 0 {
		margin = doorMargin
	}
	least, most := m.Bounds()
	centre := point{margin - least.X*cell, margin - least.Y*cell}
	place := func(at tiling.Point) point { return point{centre.x + at.X*cell, centre.y + at.Y*cell} }
	far, radius := place(most), markRadius(wall)
	f := figure{width: far.x + margin, height: far.y + margin, paper: p.paper}
	wallColour, routeColour := s.mazeColours(false)
	if s.search != nil {
		f.steps, f.shade = len(s.search.Explored), s.shader(s.cellOutlines(place))
	}
	f.backdrop = func(c canvas) {
		for _, door := range doors {
			at, out := place(door.At), point{door.Out.X, door.Out.Y}
			arrow{point{at.x + out.x*0.3*cell, at.y + out.y*0.3*cell}, out, door.Cell == m.Start()}.paint(c, p)
		}
		c.edges(func(yield func(edge) bool) {
			for e := range m.Walls() {
				if !yield(edge{place(e.From), place(e.To), centre, e.Radius * cell}) {
					return
				}
			}
		}, wall, wallColour)
	}
	ball := p.ballAt(radius)
	f.labels = func(c canvas) {
		for _, t := range s.tokens {
			t.paint(c, p, place(m.Centre(t.Place)), radius)
		}
		for _, goal := range m.Goals() {
			p.target(c, place(m.Centre(goal)), radius)
		}
		ball(c, place(m.Centre(m.Start())))
	}
	if line := m.Trace(s.cellRoute); line != nil {
		t := track{points: make([]point, 0, len(line)), width: s.routeWidth(wall), colour: routeColour, ball: ball, finish: func(canvas) {}}
		for _, at := range line {
			t.points = append(t.points, place(at))
		}
		f.tracks = []track{t}
	}
	return f
}
