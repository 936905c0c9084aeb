package tilt

import (
	"iter"
	"slices"

	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/game"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// A Shape is where a level's walls and things lie, for the ball and for every screen.
type Shape struct {
	Size   Vec // it lies between 0,0 and here
	Centre Vec // of every arc
	Start  Vec
	Goals  []Vec
	Things []Thing

	course *course.Course
	origin tiling.Point // of the cells, and the squares to one of their units
	scale  float64
}

// A Wall is the middle line of one, which is MazeWallRadius thick on each side.
type Wall struct {
	From, To Vec
	Radius   float64 // if not 0, it is an arc that runs clockwise about the Centre
	Solid    bool    // it is the rectangle with these corners, inside a thick wall
}

// A Thing is one of a course's, in its place.
type Thing struct {
	Kind   course.Kind
	At     Vec
	Radius float64 // as it is drawn; ice among squares fills its square
	Bars   []Wall  // of a gate
	gem    uint64  // its bit
}

// The sizes of things as they are drawn, and how near the ball's centre must come to be affected.
var thingSizes = [...]struct{ radius, reach float64 }{
	course.Pit: {pitRadius, pitRadius}, course.Gem: {0.38, 0.85}, course.Checkpoint: {0.55, 1.3}, course.Ice: {0.5, 0.71},
	course.Bumper: {0.42, 0.42 + MazeBallRadius}, course.Switch: {0.5, 0.85}, course.Gate: {},
}

// cellSizes is the squares from one cell to the next on each grid, at which the ball passes every opening with room to spare.
var cellSizes = [...]float64{tiling.Square: 3, tiling.Round: 3, tiling.Hex: 3.4, tiling.Triangle: 2.8}

// ShapeOf returns the shape of any level, tilted or not.
func ShapeOf(l game.Level) *Shape {
	c := l.Course
	if c == nil {
		c = &course.Course{Squares: l.Maze}
	}
	s := &Shape{course: c}
	if c.Cells != nil {
		least, most := c.Cells.Bounds()
		s.origin, s.scale = least, cellSizes[c.Cells.Grid()]
		s.Size, s.Centre = s.place(most).plus(Vec{0.5, 0.5}), s.place(tiling.Point{})
	} else {
		s.Size = Vec{float64(c.Squares.Cols()), float64(c.Squares.Rows())}
	}
	start, goals := c.Ends()
	s.Start = s.centreOf(start)
	for _, goal := range goals {
		s.Goals = append(s.Goals, s.centreOf(goal))
	}
	gem := uint64(1)
	for _, t := range c.Things {
		placed := s.placeThing(t)
		if t.Kind == course.Gem {
			placed.gem, gem = gem, gem<<1
		}
		s.Things = append(s.Things, placed)
	}
	return s
}

// Grid returns the kind of cells, and whether there are cells rather than squares.
func (s *Shape) Grid() (tiling.Grid, bool) {
	if s.course.Cells == nil {
		return tiling.Square, false
	}
	return s.course.Cells.Grid(), true
}

func (s *Shape) place(p tiling.Point) Vec {
	return Vec{p.X - s.origin.X, p.Y - s.origin.Y}.times(s.scale).plus(Vec{0.5, 0.5})
}

func (s *Shape) wallOf(e tiling.Edge) Wall {
	return Wall{From: s.place(e.From), To: s.place(e.To), Radius: float64(e.Radius * s.scale)}
}

func (s *Shape) centreOf(spot int) Vec {
	if s.course.Cells != nil {
		return s.place(s.course.Cells.Centre(spot))
	}
	return Centre(s.course.Square(spot))
}

// spotAt returns the square or cell that holds a place.
func (s *Shape) spotAt(at Vec) (int, bool) {
	if s.course.Cells != nil {
		return s.course.Cells.CellAt(tiling.Point{X: (at.X-0.5)/s.scale + s.origin.X, Y: (at.Y-0.5)/s.scale + s.origin.Y})
	}
	return s.course.Spot(squareOf(at)), !s.course.Squares.Wall(squareOf(at))
}

// ways yields each spot that one step leads to, and a place on the way there.
func (s *Shape) ways(spot int) iter.Seq2[int, Vec] {
	return func(yield func(int, Vec) bool) {
		if s.course.Cells != nil {
			for side := range s.course.Cells.Sides(spot) {
				if side.Open && side.Neighbour != tiling.Outside && !yield(side.Neighbour, s.place(side.Middle())) {
					return
				}
			}
			return
		}
		for _, d := range sides {
			if p := s.course.Square(spot).Step(d); !s.course.Squares.Wall(p) && !yield(s.course.Spot(p), Centre(p)) {
				return
			}
		}
	}
}

func (s *Shape) placeThing(t course.Thing) Thing {
	placed := Thing{Kind: t.Kind, At: s.centreOf(t.Spot), Radius: thingSizes[t.Kind].radius}
	switch inCell := s.course.Cells != nil; {
	case t.Kind == course.Gate:
		placed.Bars = s.barsOf(t.Spot)
	case t.Kind == course.Ice && inCell:
		placed.Radius = 0.45 * s.scale
	case (t.Kind == course.Pit || t.Kind == course.Bumper) && inCell: // to one side, so that the ball can pass
		placed.At = placed.At.plus(s.awayFromOpenings(t.Spot).times(0.62))
	}
	return placed
}

// awayFromOpenings returns the way, one unit long, to the closed side of a cell that is farthest from its open ones.
func (s *Shape) awayFromOpenings(cell int) (best Vec) {
	centre, most := s.centreOf(cell), 0.0
	for side := range s.course.Cells.Sides(cell) {
		middle, apart := s.place(side.Middle()), 1.0
		for _, opening := range s.ways(cell) {
			apart += middle.minus(opening).length()
		}
		if off := middle.minus(centre); (!side.Open || side.Neighbour == tiling.Outside) && apart > most+1e-9 {
			best, most = off.times(1/off.length()), apart
		}
	}
	return best
}

// barsOf closes every way out of a cell. Among squares, it reaches across to the walls or gates on both sides.
func (s *Shape) barsOf(spot int) (bars []Wall) {
	c := s.course
	if c.Cells != nil {
		for side := range c.Cells.Sides(spot) {
			if side.Open && side.Neighbour != tiling.Outside {
				bars = append(bars, s.wallOf(side.Edge))
			}
		}
		return bars
	}
	p := c.Square(spot)
	blocks := func(d maze.Direction) bool {
		return c.Squares.Wall(p.Step(d)) || slices.Contains(c.Things, course.Thing{Kind: course.Gate, Spot: c.Spot(p.Step(d))})
	}
	if blocks(maze.Left) && blocks(maze.Right) {
		return []Wall{{From: Centre(p.Step(maze.Left)), To: Centre(p.Step(maze.Right))}}
	}
	return []Wall{{From: Centre(p.Step(maze.Up)), To: Centre(p.Step(maze.Down))}}
}
