package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/maze"
)

// A table, or a path in JSON, takes many times the memory of its board.
const maxListedRows, maxListedCells = 1 << 24, 1<<31 - 1

type dropOptions struct {
	json, explain, table, animate bool
	from                          pair
}

func dropCommand() *cobra.Command {
	var o dropOptions
	cmd := &cobra.Command{
		Use:   "drop [FILE]",
		Short: "Say where each ball leaves a board",
		Long: `Drop a ball into each column of a board, and print the column where it comes
out, or -1 if it sticks. R sends a ball right and L sends it left.

A board is rows of R and L, of 1 and -1, or of \ and /, with any usual
separator, or a nested list pasted from LeetCode or from code. Several boards
give a line each.`,
		Example: `  ballmaze drop board.txt
  echo '[[1,1,1],[-1,-1,-1]]' | ballmaze drop --json
  ballmaze drop --explain board.txt
  ballmaze drop --from 2,1 board.txt`,
		Args: optionalFile,
		RunE: func(cmd *cobra.Command, args []string) error { return o.run(cmd.Context(), args) },
	}
	flags := cmd.Flags()
	flags.BoolVar(&o.json, "json", false, "print JSON, a line for each board")
	flags.BoolVar(&o.explain, "explain", false, "say what becomes of each ball, and why")
	flags.Var(&o.from, "from", "follow only a ball put on this cell")
	flags.BoolVar(&o.table, "table", false, "print the exit from every cell")
	flags.BoolVar(&o.animate, "animate", false, "play the fall in the terminal")
	cmd.MarkFlagsMutuallyExclusive("table", "explain", "animate")
	cmd.MarkFlagsMutuallyExclusive("json", "animate")
	cmd.MarkFlagsMutuallyExclusive("table", "from")
	return cmd
}

func (o *dropOptions) run(ctx context.Context, args []string) error {
	in, err := openInput(args, "a board")
	if err != nil {
		return err
	}
	defer in.Close()
	if o.animate {
		return o.playFall(ctx, in)
	}
	held := &heldOutput{progress: in.showProgress(), flowing: in.size == 0 && isTerminal(in.file)}
	defer held.progress.stop()
	out, boards := bufio.NewWriterSize(held, 16<<10), drop.NewReader(in)
	for n, typed := 0, held.flowing; ; n++ {
		if o.explain || o.table || o.from.given {
			err = o.study(out, boards, n)
		} else {
			var exits drop.Exits
			exits, err = boards.Solve(ctx)
			if err == nil {
				// A large answer is not worth copying just to hold it back.
				held.flowing = held.flowing || exits.Len() > heldBytes/16
				err = o.printExits(out, exits, "\n")
			}
		}
		if errors.Is(err, io.EOF) {
			held.flowing = true
			return errors.Join(out.Flush(), held.release())
		}
		if typed || err != nil && held.flowing {
			if failed := out.Flush(); failed != nil {
				return failed
			}
		}
		if err != nil {
			if _, inText := errors.AsType[*drop.ParseError](err); inText && n == 0 && maze.Recognize(in.head) {
				err = fmt.Errorf("%w\nIf this is a maze, use 'ballmaze solve'", err)
			}
			return in.blame(err)
		}
	}
}

func (o *dropOptions) printExits(out *bufio.Writer, exits drop.Exits, end string) error {
	if o.json {
		out.WriteByte('[')
		_ = exits.Write(out, ',') // out keeps the error
		out.WriteByte(']')
	} else {
		_ = exits.Write(out, ' ')
	}
	_, err := out.WriteString(end)
	return err
}

// study answers the questions that need the n-th board in memory.
func (o *dropOptions) study(out *bufio.Writer, boards *drop.Reader, n int) error {
	board, err := boards.Read()
	if err != nil {
		return err
	}
	if err := o.from.checkOn(board); err != nil {
		return err
	}
	if (o.table || o.explain && o.json) && board.Rows() > maxListedRows || o.table && board.Rows() > maxListedCells/board.Cols() {
		return fmt.Errorf("the board is over the limit of %d rows for --table and --explain --json, or of %d cells for --table", maxListedRows, maxListedCells)
	}
	if n > 0 && !o.json && !o.from.given {
		out.WriteByte('\n')
	}
	switch {
	case o.table:
		return o.printTable(out, board)
	case o.explain:
		return o.printExplanation(out, board)
	}
	_, err = fmt.Fprintln(out, board.Follow(o.from.row, o.from.col).Exit())
	return err
}

func (p *pair) checkOn(b *drop.Board) error {
	if p.row >= b.Rows() || p.col >= b.Cols() {
		return fmt.Errorf("--from %v is outside the board, whose last cell is %d,%d", p, b.Rows()-1, b.Cols()-1)
	}
	return nil
}

func (o *dropOptions) printTable(out *bufio.Writer, board *drop.Board) error {
	between, end := "\n", "\n"
	if o.json {
		out.WriteByte('[')
		between, end = ",", "]\n"
	}
	for r, exits := range board.Table() {
		if r == board.Rows()-1 {
			between = end
		}
		if err := o.printExits(out, exits, between); err != nil {
			return err
		}
	}
	return nil
}
