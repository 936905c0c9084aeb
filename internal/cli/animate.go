package cli

import (
	"bufio"
	"context"
	"fmt"
	"os"

	"github.com/ballmaze/ballmaze/internal/term"
	"github.com/ballmaze/ballmaze/internal/tui"
)

// playFall animates the board and then prints its answer. Without a terminal it prints the last frame instead.
func (o *dropOptions) playFall(ctx context.Context, in *input) error {
	board, err := readOneBoard(in)
	if err != nil {
		return in.blame(err)
	}
	scene, err := fallingBalls(board, &o.from)
	if err != nil {
		return err
	}
	var still string
	if isTerminal(os.Stdout) {
		err = interruptible(ctx, func(ctx context.Context) error { return tui.Fall(ctx, scene, screen()) })
	} else if still, err = term.Text(scene, screen()); err == nil {
		still += "\n\n"
	}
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

// playSearch shows a search until the user leaves it.
func (o *solveOptions) playSearch(ctx context.Context, f finding) error {
	outcome := "no route"
	if f.found {
		outcome = "a route of " + counted(f.moves, "move")
	}
	return interruptible(ctx, func(ctx context.Context) error { return tui.Search(ctx, f.scene, o.method.String(), outcome, screen()) })
}
