package maker

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/ballmaze/ballmaze/internal/labyrinth"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// A form is the user's choices.
type form struct {
	Grid       tiling.Grid `json:"grid"`
	Shape      string      `json:"shape"`
	Word       string      `json:"word"`       // which takes the place of a shape
	Size       int         `json:"size"`       // 0 suits a page, and each 3 more double the width
	Difficulty int         `json:"difficulty"` // 0, 1 or 2
	Doors      bool        `json:"doors"`
	Things     bool        `json:"things,omitempty"`
	Seed       uint32      `json:"seed"`
}

// recipe has no size yet.
func (f form) recipe() (r tiling.Recipe, err error) {
	const mostSteps, hardest = 5, 2
	r = tiling.Recipe{Grid: f.Grid, Seed: uint64(f.Seed), Doors: f.Doors}
	switch {
	case f.Size < -mostSteps || f.Size > mostSteps || f.Difficulty < 0 || f.Difficulty > hardest:
		err = fmt.Errorf("the size must be from %d to %d, and the difficulty from 0 to %d", -mostSteps, mostSteps, hardest)
	case f.Word != "":
		r.Shape, err = tiling.WordShape(f.Word)
	case f.Shape != "":
		r.Shape, err = tiling.NamedShape(f.Shape)
	}
	return r, err
}

func (f form) generate(ctx context.Context) (draft, error) {
	r, err := f.recipe()
	if err != nil {
		return nil, err
	}
	scale := math.Exp2(float64(f.Size) / 3)
	if f.Things {
		return f.generateLevel(ctx, r, scale)
	}
	r = r.Sized(scale)
	m, err := carve(ctx, r)
	if err == nil && f.Difficulty > 0 {
		// A small maze has no room for as many as its width would call for.
		size := float64(m.Cells())
		r.WrongTurns = int(float64(f.Difficulty) * min(0.65*math.Sqrt(size), size/26))
		m, err = r.Maze(ctx)
	}
	if short, ok := errors.AsType[*tiling.WrongTurnsError](err); ok {
		r.WrongTurns = short.Best
		m, err = r.Maze(ctx)
	}
	return &cells{m, &origin{f, r.Rows, r.Cols}}, err
}

// generateLevel makes a smaller maze than a page would hold, since a ball is slower than a pencil.
func (f form) generateLevel(ctx context.Context, r tiling.Recipe, scale float64) (draft, error) {
	const usual, least = 0.4, 0.2
	r = r.Sized(max(usual*scale, least))
	recipe := labyrinth.For(r, [...]maze.Difficulty{maze.Easy, maze.Medium, maze.Hard}[f.Difficulty])
	recipe.Pits = int(math.Ceil(float64(recipe.Pits) * scale))
	c, err := recipe.Course(ctx)
	if err != nil {
		return nil, err
	}
	l, err := levelOf(c)
	l.form = &f
	if walls, ok := l.walls.(*cells); ok {
		walls.origin = &origin{f, r.Rows, r.Cols}
		walls.origin.Form.Doors, walls.origin.Form.Things = false, false
	}
	return l, err
}

// carve is [tiling.Recipe.Maze] within the limits of this package.
func carve(ctx context.Context, r tiling.Recipe) (*tiling.Maze, error) {
	const longestSide, mostRings = 1000, 200
	if r.Rows < 1 || max(r.Rows, r.Cols) > longestSide || r.Rows*r.Cols > 10*maxCells || r.Grid == tiling.Round && r.Rows > mostRings {
		return nil, errTooManyCells
	}
	m, err := r.Maze(ctx)
	if err == nil && m.Cells() > maxCells {
		return nil, errTooManyCells
	}
	return m, err
}
