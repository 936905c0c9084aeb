package maker

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/mazelink"
	"github.com/ballmaze/ballmaze/internal/worksheet"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

// cells is a maze on any grid, with thin walls.
type cells struct {
	*tiling.Maze
	origin *origin // nil if it came from a file
}

var errTooManyCells = fmt.Errorf("the maze is over the limit of %d cells; the ballmaze command takes larger ones", maxCells)

func cellsOf(m *tiling.Maze) (draft, error) {
	if m.Cells() > maxCells {
		return nil, errTooManyCells
	}
	return &cells{Maze: m}, nil
}

func openTiled(letters string) (draft, error) {
	var m *tiling.Maze
	if err := mazelink.Unpack(letters, &m); err != nil {
		return nil, err
	} else if m == nil {
		return nil, mazelink.ErrDamaged
	}
	return cellsOf(m)
}

func (c *cells) document() (string, error) {
	if c.origin != nil {
		return c.origin.document(c.Maze)
	}
	return mazelink.Pack(tiledKind, c.Maze)
}

func (c *cells) use(r request) error {
	at := tiling.Point{X: r.At[0], Y: r.At[1]}
	cell, inside := c.CellAt(at)
	if !inside {
		return nil
	}
	if r.Op != wallTool {
		start, goals := moveEnd(r, cell, c.Start(), c.Goals())
		return c.setEnds(start, goals, len(c.Doors()) > 0 || c.origin != nil && c.origin.Form.Doors)
	}
	if side := c.sideNearest(cell, at); side.Neighbour != tiling.Outside {
		return c.SetOpen(cell, side.Neighbour, !side.Open)
	}
	return nil
}

func (c *cells) sideNearest(cell int, at tiling.Point) (nearest tiling.Side) {
	least := math.Inf(1)
	for side := range c.Sides(cell) {
		line := side.Flatten(0.01)
		for i := range line[1:] {
			if d := distanceToSegment(at, line[i], line[i+1]); d < least {
				nearest, least = side, d
			}
		}
	}
	return nearest
}

func distanceToSegment(p, a, b tiling.Point) float64 {
	dx, dy := b.X-a.X, b.Y-a.Y
	along := min(max(((p.X-a.X)*dx+(p.Y-a.Y)*dy)/(dx*dx+dy*dy), 0), 1)
	return math.Hypot(a.X+along*dx-p.X, a.Y+along*dy-p.Y)
}

func (c *cells) setEnds(start int, goals []int, doors bool) error {
	err := errors.Join(c.SetStart(start), c.SetGoals(goals...))
	if doors {
		c.OpenDoors()
	}
	return err
}

func (c *cells) describe(ctx context.Context, v *view) error {
	const rim = 0.4 // for the thickness of the outline, and a route that leaves by a door
	least, most := c.Bounds()
	v.Box = [4]float64{least.X - rim, least.Y - rim, most.X - least.X + 2*rim, most.Y - least.Y + 2*rim}
	v.Lines, v.Start, v.Step = pathOf(c.Walls()), pointOf(c.Centre(c.Start())), 0.25
	for _, goal := range c.Goals() {
		v.Goals = append(v.Goals, pointOf(c.Centre(goal)))
	}
	if c.origin != nil {
		v.Form = &c.origin.Form
	}
	if route, err := c.Solve(); err == nil {
		v.Route = traced(c.Maze, route)
		v.Facts = fmt.Sprintf("the route takes %s, past %s", code.Count(len(route)-1, "step"), code.Count(c.WrongTurns(), "wrong turn"))
	}
	if c.Grid() != tiling.Square {
		return nil
	}
	v.Step = 0.5
	blocks, err := c.Blocks()
	if err != nil {
		return err
	}
	return v.offerGames(ctx, blocks, maze.Walk)
}

// traced returns the line to draw for a route.
func traced(m *tiling.Maze, route []int) (line []point) {
	for _, p := range m.Trace(route) {
		line = append(line, pointOf(p))
	}
	return line
}

func (c *cells) puzzle() worksheet.Own { return worksheet.Own{Tiling: c.Maze} }

func (c *cells) scene(_ context.Context, route bool) (*picture.Scene, error) {
	scene := picture.OfTiling(c.Maze)
	if way, err := c.Solve(); err == nil && route {
		scene = scene.ShowCells(way)
	}
	return scene, nil
}
