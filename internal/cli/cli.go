// Package cli is the command line: flags, wording and exit statuses.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"
	"unicode"

	"github.com/spf13/cobra"
)

// version is set by the linker in a release.
var version string

var (
	// errNo is a result, already printed, that scripts should see as a failure.
	errNo          = errors.New("the answer is no")
	errInterrupted = errors.New("interrupted")
)

// Run runs the program and returns its exit status.
func Run(args []string) int {
	root := newRoot()
	root.SetArgs(append([]string{}, args...))
	help := &watchedWriter{w: os.Stdout}
	root.SetOut(help)
	addBuiltins(root)
	err := root.Execute()
	if err == nil {
		err = help.err
	}
	switch {
	case err == nil, errors.Is(err, syscall.EPIPE):
		return 0
	case errors.Is(err, errNo):
		return 1
	case errors.Is(err, errInterrupted):
		return 130
	}
	note("%v", err)
	return 2
}

func newRoot() *cobra.Command {
	cobra.EnableCommandSorting = false
	root := &cobra.Command{
		Use:   "ballmaze",
		Short: "Balls rolling through mazes",
		Long: `Ballmaze drops balls through boards of diagonals (LeetCode 1706), and makes,
solves, draws and plays wall mazes.

With no FILE, or with -, a command reads standard input. Rows and columns count
from 0. The exit status is 0 when done, 1 when the answer is no, and 2 for bad
input or any other failure.`,
		Example: `  ballmaze drop board.txt
  ballmaze check solution.py
  ballmaze gen maze | ballmaze solve
  ballmaze play
  ballmaze web`,
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w\nSee '%s --help'.", err, cmd.CommandPath()) //nolint:revive,staticcheck // shown as it is
	})
	root.AddCommand(dropCommand(), checkCommand(), genCommand(), solveCommand(), drawCommand(), sheetCommand(), playCommand(), webCommand(), progressCommand())
	return root
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// interruptible is for commands that must clean up. The others leave signals
// alone, so that Ctrl-C ends them at once, even in a read that blocks.
func interruptible(parent context.Context, work func(ctx context.Context) error) error {
	ctx, stop := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	err := work(ctx)
	if err != nil && ctx.Err() != nil {
		return errInterrupted
	}
	return err
}

// note writes a line to standard error.
func note(format string, args ...any) {
	fmt.Fprintln(os.Stderr, "ballmaze:", harmless(fmt.Sprintf(format, args...)))
}

// harmless keeps text from a file or a program from steering the terminal.
func harmless(text string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsControl(c) && c != '\n' && c != '\t' || unicode.Is(unicode.Bidi_Control, c) {
			return unicode.ReplacementChar
		}
		return c
	}, text)
}
