package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/course"
	"github.com/ballmaze/ballmaze/internal/session"
	"github.com/ballmaze/ballmaze/maze"
	"github.com/ballmaze/ballmaze/tiling"
)

// A puzzle is what a file held. It is one of the first three, and may be a course too.
type puzzle struct {
	board   *drop.Board
	squares *maze.Decoded
	tiled   *tiling.Maze
	course  *course.Course
}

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
	const headSize = 16 << 10
	head, err := io.ReadAll(io.LimitReader(in, headSize))
	if err != nil {
		return p, err
	}
	var whole io.Reader = bytes.NewReader(head)
	if len(head) == headSize { // a terminal must not be asked for its end twice
		whole = io.MultiReader(whole, in)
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
		p.squares, err = o.read(whole)
	}
	if errors.Is(err, drop.ErrNoBoard) {
		err = errors.New("found neither a board (rows of R and L) nor a maze (rows of # and spaces, or of the symbols that --wall names)")
	}
	return p, in.blame(err)
}

func (o *mazeOptions) readCourse(r io.Reader) (puzzle, error) {
	c, err := course.Read(r, o.decoder())
	if err != nil {
		return puzzle{}, err
	}
	if !o.ruleGiven {
		o.ruleName = session.TiltGame
	}
	if c.Cells == nil {
		return puzzle{course: c, squares: &maze.Decoded{Maze: c.Squares}}, nil
	}
	return puzzle{course: c, tiled: c.Cells}, cmp.Or(o.applyTo(c.Cells), c.Check())
}

// applyTo takes --from and --to as the numbers of cells.
func (o *mazeOptions) applyTo(m *tiling.Maze) error {
	if o.rule != maze.Walk || o.wall != "" {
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

// inSquares returns a maze as one of wall and floor squares, which only the square grid can be.
func (p puzzle) inSquares() (*maze.Decoded, error) {
	if p.tiled == nil {
		return p.squares, nil
	}
	m, err := p.tiled.Blocks()
	if err != nil {
		return nil, fmt.Errorf("a %v maze has no squares to walk or roll on; it can be tilted", p.tiled.Grid())
	}
	return &maze.Decoded{Maze: m}, nil
}

// toPlay returns a maze with its ends, for each game that it suits. One that can only be tilted makes that the rule.
func (o *mazeOptions) toPlay(ctx context.Context, in *input, p puzzle) (session.Own, error) {
	own := session.Own{Title: in.title(), Hole: o.rule == maze.Hole, Course: p.course}
	d, err := p.inSquares()
	if err == nil {
		own.Maze, err = d.Maze, o.assumeEnds(ctx, d)
	} else if !o.ruleGiven || o.isTilted() {
		o.ruleName = session.TiltGame
		own.Course, err = o.toTilt(ctx, p)
	}
	return own, in.blame(err)
}

func readOneBoard(r io.Reader) (*drop.Board, error) {
	boards := drop.NewReader(r)
	b, err := boards.Read()
	if err != nil {
		return nil, err
	}
	if _, err = boards.Solve(context.Background()); err == nil {
		note("showing the first of several boards")
	} else if !errors.Is(err, io.EOF) {
		return nil, err
	}
	return b, nil
}
