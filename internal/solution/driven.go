package solution

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"
)

const (
	// mark starts each line from a driver, to tell it from anything the solution prints.
	mark      = "@ballmaze@"
	startTime = 30 * time.Second
)

// A driven solution lives inside a driver, which prints the mark once it is
// ready. For each line that it then reads, a JSON list of arguments, it prints
// the mark and the result. Whatever comes before a mark, the solution printed.
//
// A driver that forks a program takes an empty line, joins the program to the
// files "input" and "output", and gives its exit status as the result.
type driven struct {
	*workspace
	argv []string
	mode mode

	process *process // nil until it is needed
	heard   *listener
	used    bool // the process has had an input
}

func (*driven) PerProcess() bool { return false }

func (d *driven) Forget() {
	if d.mode == callsFunction { // a forked program remembers nothing
		d.end()
	}
}

func (d *driven) end() {
	if d.process != nil {
		d.process.stop(nil)
		<-d.process.done
		d.process = nil
	}
}

func (d *driven) Close() error {
	d.end()
	return d.workspace.Close()
}

func (d *driven) begin(ctx context.Context) (err error) {
	d.heard, d.used = &listener{replies: make(chan Reply, 1)}, false
	// The process outlives the call that happens to start it.
	d.process, err = d.start(context.WithoutCancel(ctx), d.argv, d.heard, d.heard)
	if err != nil {
		return err
	}
	switch _, end := d.exchange(ctx, nil, startTime); {
	case end == nil:
		return nil
	case errors.Is(end.cause, errTooSlow):
		return fmt.Errorf("%s was still loading after %v", d.name, startTime)
	case end.cause != nil:
		return fmt.Errorf("loading %s: %w", d.name, end.cause)
	}
	return d.rejected("does not load", d.heard.rest())
}

func (d *driven) Ask(ctx context.Context, in Input, timeout time.Duration) (Reply, error) {
	if d.process == nil {
		if err := d.begin(ctx); err != nil {
			return Reply{}, err
		}
	}
	if d.mode == forksProgram {
		return d.fork(ctx, in.Text, timeout)
	}
	line, err := json.Marshal(in.Args)
	if err != nil {
		return Reply{}, err
	}
	used := d.used
	d.used = true
	switch reply, end := d.exchange(ctx, append(line, '\n'), timeout); {
	case ctx.Err() != nil:
		return Reply{}, context.Cause(ctx)
	case end == nil:
		reply.Printed = clip(reply.Printed)
		return reply, nil
	case used && errors.Is(end.cause, errTooLarge): // what earlier calls never freed does not count
		return d.Ask(ctx, in, timeout)
	case end.cause != nil && !crashing(d.heard.rest()):
		return stopped(end.cause, "", d.heard.rest()), nil
	default:
		return d.crashed(d.heard.rest(), end.state.String())
	}
}

func (d *driven) fork(ctx context.Context, input string, timeout time.Duration) (Reply, error) {
	// New files, since a disk may flush an old one when it is emptied.
	defer os.Remove(d.path("input"))  //nolint:errcheck // else it is overwritten
	defer os.Remove(d.path("output")) //nolint:errcheck // likewise
	if err := os.WriteFile(d.path("input"), []byte(input), 0o600); err != nil {
		return Reply{}, err
	}
	reply, end := d.exchange(ctx, []byte("\n"), timeout)
	output, _ := os.ReadFile(d.path("output")) // it may have been stopped before there was one
	switch {
	case ctx.Err() != nil:
		return Reply{}, context.Cause(ctx)
	case len(output) > maxOutput:
		return stopped(errTooMuch, string(output), ""), nil
	case end != nil && end.cause != nil:
		return stopped(end.cause, string(output), d.heard.rest()), nil
	case end != nil:
		return d.crashed(d.heard.rest(), end.state.String())
	case reply.Answer != "exit status 0":
		return d.crashed(reply.Printed, reply.Answer)
	}
	return Reply{Answer: string(output), Printed: clip(reply.Printed)}, nil
}

// exchange sends a line and waits for the reply, or else for the end of the process.
func (d *driven) exchange(ctx context.Context, line []byte, timeout time.Duration) (Reply, *ending) {
	p := d.process
	defer context.AfterFunc(ctx, func() { p.stop(context.Cause(ctx)) })()
	timer := time.AfterFunc(timeout, func() { p.stop(errTooSlow) })
	defer timer.Stop()
	_, _ = p.stdin.Write(line) // if it has died, done says so
	select {
	case reply := <-d.heard.replies:
		if timer.Stop() {
			return reply, nil
		}
		d.end()
		return Reply{}, &ending{p.state, errTooSlow}
	case <-p.done:
		d.process = nil
		return Reply{}, &p.ending
	}
}

// A listener is a writer that cuts a driver's output into replies.
type listener struct {
	replies chan Reply
	printed excerpt
	line    []byte // so far
}

func (l *listener) Write(p []byte) (int, error) {
	for piece := range bytes.Lines(p) {
		l.line = append(l.line, piece...)
		if !bytes.HasSuffix(piece, []byte("\n")) && len(l.line) < maxOutput {
			continue
		}
		before, answer, marked := bytes.Cut(l.line, []byte(mark))
		_, _ = l.printed.Write(before)
		if marked {
			select {
			case l.replies <- Reply{Answer: string(bytes.TrimSpace(answer)), Printed: l.printed.String()}:
			default: // nobody asked
			}
			l.printed = excerpt{}
		}
		l.line = l.line[:0]
	}
	return len(p), nil
}

// rest returns what a process printed between its last reply and its end.
func (l *listener) rest() string { return l.printed.String() + string(l.line) }
