package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync/atomic"
	"time"

	"github.com/spf13/cobra"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/judge"
	"github.com/ballmaze/ballmaze/internal/solution"
)

type checkOptions struct {
	judge.Options
	problem        *judge.Problem
	json, thorough bool
	source         *solution.Source // nil for a command
}

func checkCommand() *cobra.Command {
	o := checkOptions{Format: drop.Judge}
	cmd := &cobra.Command{
		Use:   "check {SOLUTION | -- COMMAND...}",
		Short: "Find the smallest board or maze that your solution gets wrong",
		Long: `Try a solution on every tiny input, then on inputs aimed at the usual mistakes,
up to the largest size, and shrink the first failure.

SOLUTION is a file in Python, JavaScript, TypeScript, Go, C, C++, Java or Rust,
exactly as it stands on LeetCode or CSES. Its function tells the problem:

  1706       findBall           where each ball falls
  490        hasPath            whether a rolling ball can stop there
  499        findShortestWay    the shortest way into the hole
  505        shortestDistance   how far the ball must roll
  1926       nearestExit        the steps to the nearest exit
  labyrinth  (a whole program)  CSES Labyrinth; needs --problem

COMMAND is any program that reads an input, as 'ballmaze gen tests' writes it, on
standard input and prints the answer. Its problem is 1706 unless --problem says.

The solution runs on this computer with your rights. Check only code that you
would run yourself.`,
		Example: `  ballmaze check solution.py
  ballmaze check --problem labyrinth labyrinth.cpp
  ballmaze check -- ./a.out
  ballmaze check --problem 505 -- ruby solution.rb
  ballmaze check --format json -- ruby solution.rb`,
		RunE: func(cmd *cobra.Command, args []string) error {
			isCommand := cmd.ArgsLenAtDash() == 0
			switch {
			case len(args) == 0 || !isCommand && len(args) > 1:
				return errors.New("name one solution file, or put a command after --, as in: ballmaze check -- ./a.out")
			case o.Timeout <= 0:
				return fmt.Errorf("--timeout %v is not above zero", o.Timeout)
			case o.Generated < 0 || o.Generated > 1e6:
				return fmt.Errorf("--boards %d is not from 1 to the limit of a million", o.Generated)
			}
			if err := onlyWith(cmd, isCommand, "-- COMMAND", "format"); err != nil {
				return err
			}
			if isCommand {
				o.problem, o.Program = cmp.Or(o.problem, judge.FindBall), true
			} else if err := o.readSource(args); err != nil { // now, while Ctrl-C can still end a wait for typing
				return err
			}
			if err := onlyWith(cmd, o.problem == judge.FindBall, "--problem 1706", "format"); err != nil {
				return err
			}
			return interruptible(cmd.Context(), func(ctx context.Context) error { return o.run(ctx, args) })
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&o.json, "json", false, "print JSON")
	flags.DurationVar(&o.Timeout, "timeout", 2*time.Second, "time allowed for one board or maze")
	flags.IntVar(&o.Generated, "boards", 0, "random boards or mazes to try (default 40 to 600, by the problem)")
	flags.BoolVar(&o.thorough, "thorough", false, "give Python too the mazes that take it seconds")
	problemFlag(cmd, &o.problem)
	boardFormatFlag(cmd, &o.Format, "how a command is given the board")
	return cmd
}

func problemFlag(cmd *cobra.Command, into **judge.Problem) {
	choiceFlag(cmd, into, "problem", "the problem, on LeetCode or CSES", judge.Problems...)
}

func (o *checkOptions) run(ctx context.Context, args []string) error {
	report, err := o.check(ctx, args)
	if err != nil {
		return err
	}
	return printing(func(out *bufio.Writer) error {
		if o.json {
			printReportJSON(out, o.problem, report)
		} else {
			printReport(out, o.problem, report)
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
	text, err := io.ReadAll(io.LimitReader(in, 4*solution.MaxSource)) // over the limit in any encoding
	if err != nil {
		return err
	}
	name := cmp.Or(in.name, "standard input")
	o.source, err = solution.Read(name, text)
	if err != nil {
		return err
	}
	o.Light = !o.thorough && o.source.Language() == "Python"
	return o.settleProblem(name)
}

// settleProblem finds which problem the source solves, and whether as a function or as a program.
func (o *checkOptions) settleProblem(name string) error {
	candidates := judge.Problems
	if o.problem != nil {
		candidates = []*judge.Problem{o.problem}
	}
	var sought, defined []string
	for _, p := range candidates {
		if p.WantsProgram() {
			continue
		}
		sought = append(sought, p.Function.Name)
		if o.source.Defines(p.Function) {
			defined = append(defined, p.Function.Name)
			o.problem = cmp.Or(o.problem, p)
		}
	}
	switch {
	case len(defined) > 1 && o.problem != judge.FindBall: // which is never another problem's helper
		return fmt.Errorf("%s has %s: say which to check with --problem", name, strings.Join(defined, " and "))
	case len(defined) > 0:
		return nil
	case o.problem == nil:
		return fmt.Errorf("%s has none of the functions %s; for a whole program give --problem, as in --problem labyrinth, or use: ballmaze check -- COMMAND", name, strings.Join(sought, ", "))
	case !o.problem.WantsProgram() && !o.source.IsProgram():
		return fmt.Errorf("%s has no function %s, which problem %v asks for", name, sought[0], o.problem)
	}
	o.Program = true
	return nil
}

func (o *checkOptions) runner(ctx context.Context, source *solution.Source, args []string) (solution.Runner, error) {
	switch {
	case source == nil:
		return solution.Command(args), nil
	case o.Program:
		return source.Program(ctx)
	}
	return source.Function(ctx, o.problem.Function)
}

func (o *checkOptions) check(ctx context.Context, args []string) (judge.Report, error) {
	var status atomic.Value
	status.Store("starting the solution")
	o.Progress = func(tried, total int) {
		status.Store(fmt.Sprintf("right on %d of %d %ss", tried, total, o.problem.Noun))
	}
	progress := startProgress(func() string { return status.Load().(string) })
	runner, err := o.runner(ctx, o.source, args)
	if err != nil {
		progress.stop()
		return judge.Report{}, err
	}
	report, err := judge.Check(ctx, o.problem, runner, o.Options)
	if err == nil {
		err = o.blameHabit(ctx, report)
	}
	progress.stop()
	for _, text := range runner.Notes() {
		note("%s", text)
	}
	return report, errors.Join(err, runner.Close())
}

// blameHabit returns an error if a failure comes from how the author ran the solution, and not from its logic.
func (o *checkOptions) blameHabit(ctx context.Context, report judge.Report) error {
	f := report.Finding
	if f == nil || o.source == nil || f.NeedsHistory || f.TooSlow() { // those two may pass a second try as they stand
		return nil
	}
	for _, amended := range o.source.Amendments(report.Tried == 1) {
		runner, err := o.runner(ctx, amended.Source, nil)
		if err != nil { // the failure stands
			continue
		}
		passed, err := f.IsPassedBy(ctx, runner, o.Options)
		if passed {
			err = amended.Cause
		}
		if err := errors.Join(err, runner.Close()); err != nil {
			return err
		}
	}
	return context.Cause(ctx)
}
