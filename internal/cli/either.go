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
		if m, failed := o.read(whole()); failed == nil {
			return nil, m, nil
		} else if errors.Is(err, drop.ErrNoBoard) && !errors.Is(failed, maze.ErrNoMaze) {
			err = failed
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
