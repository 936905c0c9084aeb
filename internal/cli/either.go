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
func (o *mazeOptions) readEither(in *input) (*drop.Board, *maze.Decoded, error) {
	defer in.showProgress().stop()
	const headSize = 16 << 10
	head, err := io.ReadAll(io.LimitReader(in, headSize))
	if err != nil {
		return nil, nil, err
	}
	var whole io.Reader = bytes.NewReader(head)
	if len(head) == headSize { // a terminal must not be asked for its end twice
		whole = io.MultiReader(whole, in)
	}
	if o.wall != "" || maze.Recognize(head) {
		d, err := o.read(whole)
		return nil, d, in.blame(err)
	}
	b, err := readOneBoard(whole)
	if errors.Is(err, drop.ErrNoBoard) {
		err = errors.New("found neither a board (rows of R and L) nor a maze (rows of # and spaces, or of the symbols that --wall names)")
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
