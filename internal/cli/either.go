package cli

import (
	"bytes"
	"context"
	"errors"
	"io"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/maze"
)

// readEither reads a board or a maze, whichever the input holds.
func (o *mazeOptions) readEither(in *input) (*drop.Board, *maze.Maze, error) {
	defer in.showProgress().stop()
	const headSize = 16 << 10
	head, err := io.ReadAll(io.LimitReader(in, headSize))
	if err != nil {
		return nil, nil, err
	}
	whole := func() io.Reader {
		if len(head) < headSize {
			return bytes.NewReader(head)
		}
		return io.MultiReader(bytes.NewReader(head), in)
	}
	if o.wall != "" || maze.Recognize(head) {
		m, err := o.read(whole())
		return nil, m, in.blame(err)
	}
	b, err := readOneBoard(whole())
	if err != nil && len(head) < headSize {
		// A maze with no wall in it looks like nothing in particular.
		m, notMaze := o.read(whole())
		switch {
		case notMaze == nil:
			return nil, m, nil
		case errors.Is(err, drop.ErrNoBoard) && errors.Is(notMaze, maze.ErrNoMaze):
			err = errors.New("found neither a board (rows of R and L) nor a maze (rows of # and spaces)")
		case errors.Is(err, drop.ErrNoBoard):
			err = notMaze
		}
	}
	return b, nil, in.blame(err)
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
