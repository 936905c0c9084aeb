package tiling

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/ballmaze/ballmaze/internal/seeded"
	"github.com/ballmaze/ballmaze/maze"
)

// A Recipe describes a generated maze. It gives the same maze on every
// platform and in every release; on a whole square grid, the one that
// [maze.Recipe] gives.
type Recipe struct {
	Grid Grid
	// Rows and Cols count cells, but for Round, Rows is the rings about the
	// centre and Cols is ignored. If Rows is 0, the size suits the grid and shape.
	Rows, Cols int
	// Shape, if there is one, is fitted into the grid in its own proportions.
	Shape *Shape
	Seed  uint64
	// Algorithm is Backtracker or Wilson, or on a whole square grid any.
	Algorithm maze.Algorithm
	Braid     float64 // the share of dead ends that are opened
	Doors     bool
	// WrongTurns is the least number of branches off the route that run three cells or more.
	WrongTurns int
}

// A TooFineError says that a shape's details would be lost, and at what size they are not.
type TooFineError struct {
	Grid       Grid
	Rows, Cols int // 0 if no size will do
}

func (e *TooFineError) Error() string {
	switch {
	case e.Rows == 0:
		return "the shape is too fine for any size; make its lines thicker"
	case e.Grid == Round:
		return fmt.Sprintf("the shape is too fine for this size; a size of %d works", e.Rows)
	}
	return fmt.Sprintf("the shape is too fine for this size; a size of %dx%d works", e.Rows, e.Cols)
}

// A WrongTurnsError says that no maze had as many as were asked for.
type WrongTurnsError struct{ Best int }

func (e *WrongTurnsError) Error() string {
	return fmt.Sprintf("so many wrong turns are out of reach at this size; the best found has %d", e.Best)
}

// Maze makes the maze. Its goal is the centre of a whole round grid; otherwise
// the ends are in opposite corners, or far apart on a shape's outline.
func (r Recipe) Maze(ctx context.Context) (*Maze, error) {
	switch {
	case !(r.Braid >= 0 && r.Braid <= 1):
		return nil, fmt.Errorf("the share of dead ends to open is %v, not from 0 to 1", r.Braid)
	case r.Shape != nil && len(r.Shape.inside) == 0:
		return nil, errors.New("the shape is empty; get one from NamedShape, WordShape or ReadShape")
	case r.WrongTurns < 0:
		return nil, errors.New("the number of wrong turns is negative")
	case !r.isPlain() && r.Algorithm != maze.Backtracker && r.Algorithm != maze.Wilson:
		return nil, fmt.Errorf("the algorithm %v needs a whole square grid; backtracker and wilson carve any", r.Algorithm)
	case !r.isPlain() && r.Algorithm == maze.Wilson && r.Grid != Round && max(r.Rows, r.Cols) > longestWilson:
		return nil, fmt.Errorf("%w: wilson carves at most %d cells on a side of a shape or of this grid; backtracker carves more", maze.ErrLimit, longestWilson)
	}
	r = r.Sized(1)
	y, err := r.sharedLayout()
	if err != nil {
		return nil, err
	}
	// The work is bounded by the size alone, so that the result does not depend on the machine.
	best, seeds := 0, seeded.Rand(^r.Seed)
	fewestTries := 3
	if r.WrongTurns > len(y.cells)/3 { // each takes three cells, so trying again cannot help
		fewestTries = 1
	}
	for try := range min(max(400_000/len(y.cells), fewestTries), 300) {
		turns := min(r.WrongTurns, len(y.cells))
		if r.Braid > 0 { // loops undo some, so each try asks for one more
			turns += try
		}
		m, err := r.carve(ctx, y, turns)
		if err != nil {
			return nil, err
		}
		if r.WrongTurns > 0 {
			best = max(best, m.WrongTurns())
		}
		if best >= r.WrongTurns {
			if r.Doors {
				m.OpenDoors()
			}
			return m, nil
		}
		r.Seed = seeds.Uint64()
	}
	return nil, &WrongTurnsError{best}
}

func (r Recipe) isPlain() bool { return r.Grid == Square && r.Shape == nil }

// carve makes one try, with so many wrong turns before any loops are opened.
func (r Recipe) carve(ctx context.Context, y *layout, turns int) (*Maze, error) {
	m, rng := y.walledMaze(), seeded.Rand(r.Seed)
	m.goals = []int{len(m.cells) - 1}
	switch {
	case r.Shape != nil:
		m.endsFarApart()
	case r.Grid == Round:
		rings := y.lattice.(*rings)
		m.start, m.goals[0] = int(rings.first[rings.last()]), 0
	}
	switch {
	case r.isPlain():
		plain := maze.Recipe{Rows: r.Rows, Cols: r.Cols, Seed: r.Seed, Algorithm: r.Algorithm}
		if r.WrongTurns == 0 {
			plain.Braid, r.Braid = r.Braid, 0
		}
		blocks, err := plain.Maze(ctx)
		if err != nil {
			return nil, err
		}
		m.copyPassages(blocks)
	case r.Algorithm == maze.Wilson:
		m.wilson(&rng, func() bool { return ctx.Err() != nil })
	default:
		m.backtrack(&rng)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if r.WrongTurns > 0 {
		m.addWrongTurns(turns, &rng)
	}
	if r.Braid > 0 {
		m.braid(r.Braid, &rng)
	}
	return m, nil
}

func (r Recipe) layout() (*layout, error) {
	l, err := r.Grid.lattice(r.Rows, r.Cols)
	if err != nil {
		return nil, err
	}
	if r.Shape == nil {
		return newLayout(r.Grid, l, placesWhere(l, func(int) bool { return true })), nil
	}
	places, fits := r.Shape.cut(l)
	if !fits {
		r.Rows, r.Cols = r.sizeFor(math.Sqrt(float64(l.places())))
		return nil, &TooFineError{r.Grid, r.Rows, r.Cols}
	}
	return newLayout(r.Grid, l, places), nil
}

func placesWhere(l lattice, wanted func(place int) bool) []int32 {
	places := make([]int32, 0, l.places())
	for place := range l.places() {
		if wanted(place) {
			places = append(places, int32(place))
		}
	}
	return places
}

// Sized returns the recipe with a size, if it has none: scale times as wide as
// one that fills a page with about 300 cells, but large enough for its shape.
func (r Recipe) Sized(scale float64) Recipe {
	const usual = 17.5
	if r.Rows != 0 {
		return r
	}
	side := usual * min(max(scale, 0.1), 100)
	if r.Shape != nil {
		side /= math.Sqrt(max(r.Shape.share(), 0.1))
	}
	r.Rows, r.Cols = r.sizeFor(side)
	if r.Rows == 0 { // Maze will say that no size works
		r.Rows, r.Cols = r.sizeOf(side)
	}
	return r
}

// sizeFor returns the first size, from about side*side places up, at which the shape fits; or 0.
func (r Recipe) sizeFor(side float64) (rows, cols int) {
	const largest = 600
	for first := true; first || side < largest; first, side = false, float64(side*1.1)+1 {
		rows, cols = r.sizeOf(side)
		l, err := r.Grid.lattice(rows, cols)
		if err != nil || r.Shape == nil {
			return rows, cols
		}
		if _, fits := r.Shape.cut(l); fits {
			return rows, cols
		}
	}
	return 0, 0
}

// sizeOf returns the size that has about side*side places, in the shape's proportions.
func (r Recipe) sizeOf(side float64) (rows, cols int) {
	if r.Grid == Round {
		return max(1, int(side/1.8)), 1
	}
	// Columns to a row, on a square page.
	aspect := map[Grid]float64{Square: 1, Hex: root3 / 2, Triangle: root3}[r.Grid]
	if r.Shape != nil {
		aspect *= float64(r.Shape.width) / float64(r.Shape.height)
	}
	return max(2, int(math.Round(side/math.Sqrt(aspect)))), max(2, int(math.Round(side*math.Sqrt(aspect))))
}
