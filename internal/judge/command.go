package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"github.com/ballmaze/ballmaze/drop"
)

// maxOutput is what a program may print for one board.
const maxOutput = 16 << 20

var (
	errTooSlow = errors.New("out of time")
	errTooMuch = errors.New("too much output")
)

// Command returns the solution that is a program run once for each board,
// which it reads from standard input in the given format.
func Command(argv []string, format drop.Format) Solution { return program{argv, format} }

type program struct {
	argv   []string
	format drop.Format
}

func (program) forget()      {}
func (program) Close() error { return nil }

// Starting a process takes far longer than solving a board, so fewer are tried.
func (program) effort() (tinyCells, boards, atOnce int) { return 6, 120, min(runtime.GOMAXPROCS(0), 8) }

func (p program) ask(ctx context.Context, b *drop.Board, timeout time.Duration) (reply, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	defer time.AfterFunc(timeout, func() { cancel(errTooSlow) }).Stop()
	var input bytes.Buffer
	if err := b.Write(&input, p.format); err != nil {
		return reply{}, err
	}
	output, remarks := &capped{full: func() { cancel(errTooMuch) }}, new(excerpt)
	cmd := command(ctx, p.argv)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = &input, output, remarks
	if err := cmd.Start(); err != nil {
		return reply{}, fmt.Errorf("cannot run %s: %w", p.argv[0], err)
	}
	wait(cmd)
	switch cause := context.Cause(ctx); {
	case errors.Is(cause, errTooMuch), cause != nil && output.text.Len()+remarks.total > 64<<10:
		return reply{problem: EndlessOutput, message: clip(output.text.String() + remarks.String())}, nil
	case cause != nil && !cmd.ProcessState.Success():
		return reply{problem: EndlessLoop, message: remarks.String()}, nil
	case !cmd.ProcessState.Success():
		return reply{problem: Crash, message: strings.TrimSpace(remarks.String() + "\n" + cmd.ProcessState.String())}, nil
	}
	return answer(output.text.String(), remarks.String()), nil
}

// capped collects text, and calls full when there is more than maxOutput.
type capped struct {
	text strings.Builder
	full func()
}

func (c *capped) Write(p []byte) (int, error) {
	if c.text.Len()+len(p) > maxOutput {
		c.full()
		return 0, errTooMuch
	}
	return c.text.Write(p)
}
