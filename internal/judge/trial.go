package judge

import (
	"cmp"
	"context"
	"encoding/json"
	"strings"
	"sync"
	"time"

	"github.com/ballmaze/ballmaze/internal/solution"
)

// A trial compares a solution's answers with the right ones.
type trial struct {
	runner  solution.Runner
	program bool
	timeout time.Duration
	tiny    int           // cases of up to so many cells are all tried first
	extra   time.Duration // for heavy cases, fixed at the first
	mu      sync.Mutex
	slowest time.Duration // of the right answers
}

// try returns nil if the answer for c is right.
func (t *trial) try(ctx context.Context, c Case, timeout time.Duration) (*Finding, error) {
	var input solution.Input
	if t.program {
		input.Text = c.Text()
	} else {
		input.Args = c.args()
	}
	start := time.Now()
	reply, err := t.runner.Ask(ctx, input, timeout)
	took := time.Since(start)
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	} else if err != nil {
		return nil, err
	}
	f := &Finding{Case: c, Failure: Failure(reply.Fault), Printed: reply.Printed, Timeout: timeout}
	if f.Failure == "" {
		f.Verdict = c.judge(reply.Answer)
		// A program may print its columns in any spelling, but a function must return numbers.
		if _, isBoard := c.(board); isBoard && !t.program && json.Unmarshal([]byte(reply.Answer), new([]float64)) != nil {
			f.Verdict = Verdict{Failure: NotColumns}
		}
	}
	switch f.Failure {
	case "":
		t.mu.Lock()
		defer t.mu.Unlock()
		t.slowest = max(t.slowest, took)
		return nil, nil
	case NotColumns, WrongForm:
		f.Printed = strings.TrimSpace(shortened(reply.Answer) + "\n" + f.Printed)
	}
	return f, nil
}

// allowed returns the time for a case. A heavy one is up to thirty times the
// work of any other, so a slow language gets that much more.
func (t *trial) allowed(c planned) time.Duration {
	if !c.heavy {
		return t.timeout
	}
	t.extra = cmp.Or(t.extra, 30*t.slowest)
	return t.timeout + t.extra.Round(100*time.Millisecond)
}

// firstFailure tries the cases at once, and returns the earliest failure, shrunk, and how many were tried up to it.
func (t *trial) firstFailure(ctx context.Context, batch []planned) (*Finding, int, error) {
	found, errs := make([]*Finding, len(batch)), make([]error, len(batch))
	var tries []func()
	for i, next := range batch {
		timeout := t.allowed(next)
		tries = append(tries, func() { found[i], errs[i] = t.try(ctx, next.make(), timeout) })
	}
	var others sync.WaitGroup
	for _, try := range tries[1:] {
		others.Go(try)
	}
	tries[0]()
	others.Wait()
	for i, f := range found {
		err := errs[i]
		if f != nil {
			f, err = t.settle(ctx, f)
		}
		if f != nil || err != nil {
			return f, i + 1, err
		}
	}
	return nil, len(batch), nil
}

// settle makes sure that a failure happens on its own, before and after it is shrunk.
// It returns nil for a case that was only late once.
func (t *trial) settle(ctx context.Context, found *Finding) (*Finding, error) {
	alone, err := t.tryAlone(ctx, found.Case, found.Timeout)
	switch {
	case alone == nil && found.Late():
		return nil, err
	case alone == nil:
		found.NeedsHistory = true
		return found, err
	case cells(alone.Case) <= t.tiny, alone.TooSlow():
		return alone, nil
	}
	small, finished, err := t.shrink(ctx, alone)
	if err != nil {
		return nil, err
	}
	if small != alone {
		shrunk, err := t.tryAlone(ctx, small.Case, found.Timeout)
		if err != nil {
			return nil, err
		}
		if shrunk != nil {
			alone = shrunk
		} else {
			finished = false
		}
	}
	alone.Unshrunk = !finished
	return alone, nil
}

func (t *trial) tryAlone(ctx context.Context, c Case, timeout time.Duration) (*Finding, error) {
	t.runner.Forget()
	patience := time.Duration(1)
	if t.runner.PerProcess() && t.slowest == 0 { // a command's first run may have to compile it, as "go run" does
		patience = 4
	}
	found, err := t.try(ctx, c, patience*timeout)
	if found != nil {
		found.Timeout = timeout
	}
	return found, err
}
