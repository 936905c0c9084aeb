package solution

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"
)

// maxOutput is what a program may print for one input.
const maxOutput = 16 << 20

// A host is where a program runs: a workspace, or for a command the user's own folder.
type host interface {
	start(ctx context.Context, argv []string, stdout, stderr io.Writer) (*process, error)
	crashed(report, status string) (Reply, error)
	Notes() []string
	Close() error
}

// Command returns the solution that is a command, run once for each input.
func Command(argv []string) Runner {
	return &program{host: &here{launcher{maxMemory: commandMemory}}, argv: argv}
}

type here struct{ launcher }

func (*here) Notes() []string { return nil }

func (*here) crashed(report, status string) (Reply, error) {
	return Reply{Fault: Crash, Printed: clip(strings.TrimSpace(report) + "\n" + status)}, nil
}

// A program is run once for each input.
type program struct {
	host
	argv []string
}

func (*program) Forget()          {}
func (*program) PerProcess() bool { return true }

func (p *program) Ask(ctx context.Context, in Input, timeout time.Duration) (Reply, error) {
	run, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	output, remarks := &capped{full: func() { stop(errTooMuch) }}, new(excerpt)
	process, err := p.start(run, p.argv, output, remarks)
	if err != nil {
		return Reply{}, err
	}
	defer time.AfterFunc(timeout, func() { stop(errTooSlow) }).Stop()
	switch end := process.finish(in.Text); {
	case ctx.Err() != nil:
		return Reply{}, context.Cause(ctx)
	case errors.Is(context.Cause(run), errTooMuch): // perhaps after its end
		return stopped(errTooMuch, output.text.String(), remarks.String()), nil
	case end.cause != nil && !crashing(remarks.String()):
		return stopped(end.cause, output.text.String(), remarks.String()), nil
	case !end.state.Success():
		return p.crashed(remarks.String(), end.state.String())
	}
	return Reply{Answer: output.text.String(), Printed: clip(remarks.String())}, nil
}

// stopped returns the reply for a solution that went over a limit.
func stopped(cause error, output, remarks string) Reply {
	switch {
	case errors.Is(cause, errTooLarge):
		return Reply{Fault: OutOfMemory, Printed: clip(strings.TrimSpace(remarks) + "\n" + cause.Error())}
	case errors.Is(cause, errTooMuch), len(output) > 64<<10:
		return Reply{Fault: EndlessOutput, Printed: clip(output + remarks)}
	}
	return Reply{Fault: EndlessLoop, Printed: clip(remarks)}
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
