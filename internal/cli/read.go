package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/peek"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// readAny reads a board or a maze, whichever the input holds.
func (o *mazeOptions) readAny(in *input) (puzzle, error) {
	return o.readPuzzle(in, func(head []byte) bool { return o.wall == "" && !maze.Recognize(head) })
}

// readMaze reads a maze on any grid.
func (o *mazeOptions) readMaze(in *input) (puzzle, error) {
	return o.readPuzzle(in, func([]byte) bool { return false })
}

func (o *mazeOptions) readPuzzle(in *input, isBoard func(head []byte) bool) (p puzzle, err error) {
	defer in.showProgress().stop()
	head, whole, err := peek.Head(in, 16<<10)
	if err != nil {
		return p, err
	}
	switch {
	case course.Recognize(head):
		p, err = o.readCourse(whole)
	case tiling.Recognize(head):
		p.tiled, err = tiling.Read(whole)
		if err == nil {
			err = o.applyTo(p.tiled)
		}
	case isBoard(head):
		p.board, err = readOneBoard(whole)
	default:
		p.squares, err = o.readSquares(whole)
	}
	if errors.Is(err, drop.ErrNoBoard) {
		err = errors.New("found neither a board (rows of R and L) nor a maze (rows of # and spaces, or of the symbols that --wall names)")
	}
	p.tilted = session.IsTilted(o.game) || p.course != nil && !o.ruleGiven()
	return p, in.blame(err)
}

func (o *mazeOptions) readSquares(r io.Reader) (*maze.Decoded, error) {
	d, err := o.decoder().Decode(r)
	switch {
	case errors.Is(err, maze.ErrBoard):
		return nil, fmt.Errorf("%w: use 'ballmaze drop'", err)
	case errors.Is(err, maze.ErrSymbol) && session.IsTilted(o.game):
		return nil, fmt.Errorf("%w. For pits, gems and the like, begin the file with the line 'rule: tilt'", err)
	case err != nil:
		return nil, err
	}
	return o.overrule(d), nil
}

// overrule puts what the flags say in the place of what the file says.
func (o *mazeOptions) overrule(d *maze.Decoded) *maze.Decoded {
	if o.ruleGiven() {
		d.Rule, d.NeedsRule = o.rule(), false
	}
	if o.shortestGiven {
		d.Shortest = o.shortest
	}
	return d
}

func (o *mazeOptions) readCourse(r io.Reader) (puzzle, error) {
	c, err := course.Read(r, o.decoder())
	if err != nil {
		return puzzle{}, err
	}
	if c.Cells == nil {
		return puzzle{course: c, squares: o.overrule(&maze.Decoded{Maze: c.Squares})}, nil
	}
	return puzzle{course: c, tiled: c.Cells}, cmp.Or(o.applyTo(c.Cells), c.Check())
}

// applyTo takes --from and --to as the numbers of cells.
func (o *mazeOptions) applyTo(m *tiling.Maze) error {
	if o.rule() != maze.Walk || o.wall != "" {
		return fmt.Errorf("--rule roll, --hole and --wall do not go with a maze on a %v grid in JSON", m.Grid())
	}
	move := func(end endFlag, set func(cell int) error) error {
		if end == (endFlag{}) {
			return nil
		}
		cell, err := strconv.Atoi(end.symbol)
		if err != nil {
			return fmt.Errorf("on a %v grid, --from and --to take the number of a cell, not %q", m.Grid(), end.String())
		}
		return set(cell)
	}
	return cmp.Or(move(o.from, m.SetStart), move(o.to, func(cell int) error { return m.SetGoals(cell) }))
}

func readOneBoard(r io.Reader) (*drop.Board, error) {
	boards := drop.NewReader(r)
	b, err := boards.Read()
	if err != nil {
		return nil, err
	}
	if _, err := boards.Solve(context.Background()); err == nil {
		note("showing the first of several boards")
	} else if !errors.Is(err, io.EOF) {
		return nil, err
	}
	return b, nil
}
