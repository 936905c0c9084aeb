package maker

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/search"
	"github.com/ballmaze/ballmaze/internal/tokens"
	"github.com/ballmaze/ballmaze/internal/worksheet"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/picture"
	"github.com/ballmaze/ballmaze/tiling"
)

// A level is cells or squares, and the things in them, of which there may be none.
type level struct {
	walls         draft
	course.Course       // which shares its maze with the walls
	form          *form // if the things were generated
}

// asLevel returns any draft as one that takes things, unless it is a photo.
func asLevel(d draft) (*level, bool) {
	switch d := d.(type) {
	case *cells:
		return &level{walls: d, Cells: d.Maze}, true
	case *squares:
		return &level{walls: d, Squares: d.Maze}, true
	}
	l, ok := d.(*level)
	return l, ok
}

// toEdit returns a draft as a level if it can be one, so that things can be put in it.
func toEdit(d draft) draft {
	if l, ok := asLevel(d); ok {
		return l
	}
	return d
}

func levelOf(c *course.Course) (l *level, err error) {
	l = &level{walls: &squares{Maze: c.Squares, rule: maze.Walk}, Course: *c}
	if c.Cells != nil {
		l.walls, err = cellsOf(c.Cells)
	}
	return l, errors.Join(err, l.check())
}

func (l *level) check() error {
	if len(l.Things) > maxThings {
		return fmt.Errorf("the level is over the limit of %d things", maxThings)
	}
	return l.Check()
}

func (l *level) hasSquares() bool { return l.Cells == nil || l.Cells.Grid() == tiling.Square }

// isBare reports whether the level is no more than its walls.
func (l *level) isBare() bool { return len(l.Things) == 0 && !l.Wheel }

// kindOf returns the kind that a tool places.
func kindOf(tool string) (course.Kind, bool) {
	i := slices.IndexFunc(course.Kinds(), func(k course.Kind) bool { return k.String() == tool })
	return course.Kinds()[max(i, 0)], i >= 0
}

// use takes away a thing of the tool's own kind, and replaces any other. A thing gives way to a wall or an end.
func (l *level) use(r request) error {
	kind, places := kindOf(r.Op)
	if !places {
		err := l.walls.use(r)
		l.Things = slices.DeleteFunc(l.Things, func(t course.Thing) bool { return !l.isFloor(t.Spot) })
		return err
	}
	spot, inside := l.spotAt(r.At)
	if !inside || !l.isFloor(spot) {
		return nil
	}
	thing := course.Thing{Kind: kind, Spot: spot}
	had := slices.Contains(l.Things, thing)
	l.Things = slices.DeleteFunc(l.Things, func(t course.Thing) bool { return t.Spot == spot })
	if !had {
		l.Things = append(l.Things, thing)
	}
	return l.check()
}

// isFloor reports whether a spot is neither a wall nor an end.
func (l *level) isFloor(spot int) bool {
	start, goals := l.Ends()
	return spot != start && !slices.Contains(goals, spot) && (l.Cells != nil || !l.Squares.Wall(l.Square(spot)))
}

func (l *level) spotAt(at point) (spot int, inside bool) {
	if l.Cells != nil {
		return l.Cells.CellAt(tiling.Point{X: at[0], Y: at[1]})
	}
	return l.Spot(squareAt(at)), l.Squares.Contains(squareAt(at))
}

func (l *level) middleOf(spot int) point {
	if l.Cells != nil {
		return pointOf(l.Cells.Centre(spot))
	}
	return middleOf(l.Square(spot))
}

func (l *level) describe(ctx context.Context, v *view) error {
	if err := l.walls.describe(ctx, v); err != nil {
		return err
	}
	for _, k := range course.Kinds() {
		c := tokens.Colour(k)
		group := things{Tool: k.String(), Symbol: k.Symbol(), Colour: fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B), At: []point{}}
		for _, t := range l.Things {
			if t.Kind == k {
				group.At = append(group.At, l.middleOf(t.Spot))
			}
		}
		slices.SortFunc(group.At, func(a, b point) int { return slices.Compare(a[:], b[:]) })
		v.Things = append(v.Things, group)
	}
	if l.form != nil && !l.isBare() {
		v.Form = l.form
	}
	v.SearchRules = l.searchRules()
	l.offerTilt(v)
	if len(l.Things) == 0 {
		return nil
	}
	return l.describeRoute(ctx, v)
}

// route returns the spots of a way through the things, or nil if there is none.
func (l *level) route(ctx context.Context) ([]int, error) {
	route, err := search.ThroughCourse(ctx, &l.Course)
	if errors.Is(err, maze.ErrNoRoute) {
		return nil, nil
	}
	return route, err
}

// describeRoute replaces the route that the walls alone would allow.
func (l *level) describeRoute(ctx context.Context, v *view) error {
	route, err := l.route(ctx)
	v.Route, v.Facts = l.lineThrough(route), noRoute
	if route != nil {
		v.Facts = "the route takes " + code.Count(len(route)-1, "step")
	}
	return err
}

// lineThrough returns the line to draw for a route.
func (l *level) lineThrough(spots []int) (line []point) {
	if l.Cells != nil {
		return traced(l.Cells, spots)
	}
	for _, spot := range spots {
		line = append(line, l.middleOf(spot))
	}
	return line
}

func (l *level) puzzle() worksheet.Own {
	if len(l.Things) == 0 {
		return l.walls.puzzle()
	}
	return worksheet.Own{Course: &l.Course}
}

func (l *level) scene(ctx context.Context, withRoute bool) (*picture.Scene, error) {
	switch {
	case len(l.Things) == 0:
		return l.walls.scene(ctx, withRoute)
	case !withRoute:
		return tokens.Scene(&l.Course, nil), nil
	}
	route, err := l.route(ctx)
	return tokens.Scene(&l.Course, route), err
}
