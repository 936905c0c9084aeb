package worksheet

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// survival is the share of balls that get through a board: that of `gen board`.
const survival = 0.5

// An order is all that one generated puzzle depends on.
type order struct {
	tiling.Recipe
	kind       Kind
	difficulty maze.Difficulty
	shapeFlag  string
}

// level returns how far up the rise the i'th puzzle is.
func (o Options) level(i int) (step, steps int) {
	switch {
	case o.KeepLevel:
		return int(o.Difficulty), int(maze.Hard)
	case o.Count == 1:
		return 1, 2
	}
	return i, o.Count - 1
}

// orderFor returns the order for the i'th puzzle, without its seed.
func (o Options) orderFor(i int) order {
	step, steps := o.level(i)
	r := order{o.Recipe, o.Kind, maze.Difficulty(3 * step / (steps + 1)), o.ShapeFlag}
	sides := kinds[o.Kind].sides
	if o.Young {
		sides, r.difficulty = kinds[o.Kind].youngSides, maze.Easy
	}
	side := sides[0] + (sides[1]-sides[0])*step/steps
	switch {
	case r.Rows != 0:
	case o.Kind == Walk && (r.Grid != tiling.Square || r.Shape != nil):
		const sideAtScale1 = 17.0
		if r.Shape != nil { // in few cells it would be hard to recognize
			side = (2*side + sides[1] + 3) / 3
		}
		r.Recipe = r.Sized(float64(side+1) / sideAtScale1)
	case o.Kind == Walk && (o.PerPage == 1 || o.PerPage == 4): // those have tall places
		r.Rows, r.Cols = side+side/5, side
	default:
		r.Rows, r.Cols = side, side
	}
	return r
}

func (r order) puzzle(ctx context.Context) (puzzle, error) {
	var own Own
	var err error
	switch r.kind {
	case Drop:
		own.Board, err = drop.Recipe{Rows: r.Rows, Cols: r.Cols, Seed: r.Seed, Survive: survival}.Board()
	case Roll:
		own.Rule = maze.Roll
		own.Maze, err = maze.Recipe{Rows: r.Rows, Cols: r.Cols, Seed: r.Seed, Rule: maze.Roll, Difficulty: r.difficulty}.Maze(ctx)
	default:
		own.Tiling, err = r.Maze(ctx)
	}
	if err != nil {
		return puzzle{}, err
	}
	p, err := own.puzzle(ctx)
	if errors.Is(err, maze.ErrNoRoute) || err == nil && r.kind != Drop && p.moves == 0 {
		return p, fmt.Errorf("--size %dx%d is too small for a puzzle", r.Rows, r.Cols)
	}
	p.order = r
	return p, err
}

// command returns the command line that makes the puzzle, if there is one.
func (r order) command() string {
	size := fmt.Sprintf("--size %dx%d --seed %d", r.Rows, r.Cols, r.Seed)
	switch {
	case r.kind == Drop:
		return "ballmaze gen board " + size
	case r.kind == Roll:
		return fmt.Sprintf("ballmaze gen maze --rule roll --difficulty %v %s", r.difficulty, size)
	case r.kind != Walk, r.Shape != nil && r.shapeFlag == "": // the user's own, or cut to a shape with no name
		return ""
	case r.Grid == tiling.Round:
		size = fmt.Sprintf("--size %d --seed %d", r.Rows, r.Seed)
	}
	words := []string{"ballmaze gen maze"}
	add := func(needed bool, flag string) {
		if needed {
			words = append(words, flag)
		}
	}
	add(r.Grid != tiling.Square, "--grid "+r.Grid.String())
	add(r.Shape != nil, r.shapeFlag)
	add(r.Algorithm != maze.Backtracker, "--algorithm "+r.Algorithm.String())
	add(r.Braid != 0, fmt.Sprint("--braid ", r.Braid))
	add(r.Doors, "--doors")
	add(r.WrongTurns != 0, fmt.Sprint("--wrong-turns ", r.WrongTurns))
	return strings.Join(append(words, size), " ")
}
