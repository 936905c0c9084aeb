package cli

import (
	"bufio"
	"context"
	"fmt"
	"os"

	"github.com/ballmaze/ballmaze/internal/code"
	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/internal/tui"
	"github.com/ballmaze/ballmaze/picture"
)

// playFall animates the board and then prints its answer.
func (o *dropOptions) playFall(ctx context.Context, in *input) error {
	board, err := readOneBoard(in)
	if err != nil {
		return in.blame(err)
	}
	scene, err := fallingBalls(board, &o.from)
	if err != nil {
		return err
	}
	still, err := showFall(ctx, scene)
	if err != nil {
		return err
	}
	return printing(func(out *bufio.Writer) error {
		out.WriteString(still)
		if o.from.given {
			fmt.Fprintln(out, board.Follow(o.from.row, o.from.col).Exit())
			return nil
		}
		return o.printExits(out, board.Exits(), "\n")
	})
}

// showFall plays a fall in the terminal. Without one, it returns the last frame to be printed.
func showFall(ctx context.Context, scene *picture.Scene) (still string, err error) {
	if isTerminal(os.Stdout) {
		return "", interruptible(ctx, func(ctx context.Context) error { return tui.Fall(ctx, scene, screen()) })
	}
	still, err = term.Text(scene, screen())
	return still + "\n\n", err
}

// playSearch shows a search until the user leaves it.
func (o *solveOptions) playSearch(ctx context.Context, f finding) error {
	outcome := "no route"
	if f.found {
		outcome = "a route of " + code.Count(f.moves, "move")
	}
	return interruptible(ctx, func(ctx context.Context) error { return tui.Search(ctx, f.scene, o.method.String(), outcome, screen()) })
}
