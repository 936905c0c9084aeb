package cli

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/judge"
)

type checkOptions struct {
	judge.Options
	format drop.Format
	json   bool
	name   string // of a solution that is no command
	source []byte
}

func checkCommand() *cobra.Command {
	o := checkOptions{format: drop.Judge}
	cmd := &cobra.Command{
		Use:   "check {SOLUTION | -- COMMAND...}",
		Short: "Find the smallest board that your solution gets wrong",
		Long: `Try a solution on every tiny board, then on boards up to 100x100 that let balls
through, and shrink the first failure.

SOLUTION is a findBall in Python, JavaScript, Go, C++ or Java, exactly as it
stands on LeetCode. COMMAND is any program that reads a board on standard input
and prints the columns.

The solution runs on this computer with your rights. Check only code that you
would run yourself.`,
		Example: `  ballmaze check solution.py
  ballmaze check -- ./a.out
  ballmaze check --format json -- ruby solution.rb`,
		RunE: func(cmd *cobra.Command, args []string) error {
			isCommand := cmd.ArgsLenAtDash() == 0
			switch {
			case len(args) == 0 || !isCommand && len(args) > 1:
				return errors.New("name one solution file, or put a command after --, as in: ballmaze check -- ./a.out")
			case o.Timeout <= 0:
				return fmt.Errorf("--timeout %v is not above zero", o.Timeout)
			case o.Boards < 0 || o.Boards > 1e6:
				return fmt.Errorf("--boards %d is not from 1 to the limit of a million", o.Boards)
			}
			if err := onlyWith(cmd, isCommand, "-- COMMAND", "format"); err != nil {
				return err
			}
			if !isCommand { // now, while Ctrl-C can still end a wait for typing
				if err := o.readSource(args); err != nil {
					return err
				}
			}
			return interruptible(cmd.Context(), func(ctx context.Context) error { return o.run(ctx, args, isCommand) })
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&o.json, "json", false, "print JSON")
	flags.DurationVar(&o.Timeout, "timeout", 2*time.Second, "time allowed for one board")
	flags.IntVar(&o.Boards, "boards", 0, "generated boards to try after the tiny ones (default 400; for a command, 120)")
	boardFormatFlag(cmd, &o.format, "how a command is given the board")
	return cmd
}

func (o *checkOptions) run(ctx context.Context, args []string, isCommand bool) error {
	report, err := o.check(ctx, args, isCommand)
	if err != nil {
		return err
	}
	return printing(func(out *bufio.Writer) error {
		if o.json {
			printReportJSON(out, report)
		} else {
			printReport(out, report, o.Timeout)
		}
		if report.Finding != nil {
			return errNo
		}
		return nil
	})
}

func (o *checkOptions) readSource(args []string) error {
	in, err := openInput(args, "a solution")
	if err != nil {
		return err
	}
	defer in.Close()
	o.name = cmp.Or(in.name, "standard input")
	o.source, err = io.ReadAll(io.LimitReader(in, 4*judge.MaxSource)) // over the limit in any encoding
	return err
}

func (o *checkOptions) check(ctx context.Context, args []string, isCommand bool) (report judge.Report, err error) {
	var status atomic.Value
	status.Store("starting the solution")
	o.Progress = func(tried, total int) { status.Store(fmt.Sprintf("right on %d of %d boards", tried, total)) }
	defer startProgress(func() string { return status.Load().(string) }).stop()
	solution := judge.Command(args, o.format)
	if !isCommand {
		if solution, err = judge.Source(ctx, o.name, bytes.NewReader(o.source)); err != nil {
			return report, err
		}
	}
	report, err = judge.Check(ctx, solution, o.Options)
	return report, errors.Join(err, solution.Close())
}
