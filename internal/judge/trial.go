package judge

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/ballmaze/ballmaze/drop"
)

// A trial compares a solution's answers with the right ones.
type trial struct {
	Solution
	timeout time.Duration
	mu      sync.Mutex
	slowest time.Duration // of the right answers
}

// try returns nil if the answer for b is right.
func (t *trial) try(ctx context.Context, b *drop.Board, timeout time.Duration) (*Finding, error) {
	start := time.Now()
	r, err := t.ask(ctx, b, timeout)
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	} else if err != nil {
		return nil, err
	}
	f := &Finding{Board: b, Want: b.Solve(), Got: r.exits, Problem: r.problem, Message: r.message}
	switch {
	case f.Problem != "":
	case len(f.Got) != len(f.Want):
		f.Problem = WrongLength
	case !slices.Equal(f.Got, f.Want):
		f.Problem = WrongAnswer
	default:
		t.mu.Lock()
		defer t.mu.Unlock()
		t.slowest = max(t.slowest, time.Since(start))
		return nil, nil
	}
	return f, nil
}

// firstFailure tries the boards at once, and returns the earliest that fails.
func (t *trial) firstFailure(ctx context.Context, boards []*drop.Board) (*Finding, error) {
	if len(boards) == 1 {
		return t.try(ctx, boards[0], t.timeout)
	}
	found, errs := make([]*Finding, len(boards)), make([]error, len(boards))
	var all sync.WaitGroup
	for i, b := range boards {
		all.Go(func() { found[i], errs[i] = t.try(ctx, b, t.timeout) })
	}
	all.Wait()
	for i := range boards {
		if found[i] != nil || errs[i] != nil {
			return found[i], errs[i]
		}
	}
	return nil, nil
}

// settle makes sure that a failure happens on its own, before and after it is shrunk.
// It returns nil for a board that was only late once.
func (t *trial) settle(ctx context.Context, found *Finding, shrink bool, tinyCells int) (*Finding, error) {
	alone, err := t.tryAlone(ctx, found.Board)
	if alone == nil && found.Problem == EndlessLoop {
		return nil, err
	} else if alone == nil {
		found.NeedsHistory = true
		return found, err
	}
	if !shrink {
		return alone, nil
	}
	small, finished, err := t.shrink(ctx, alone.Board, tinyCells)
	if err != nil {
		return nil, err
	}
	if small != alone.Board {
		shrunk, err := t.tryAlone(ctx, small)
		if err != nil {
			return nil, err
		}
		if finished = finished && shrunk != nil; shrunk != nil {
			alone = shrunk
		}
	}
	alone.Unshrunk = !finished
	return alone, nil
}

func (t *trial) tryAlone(ctx context.Context, b *drop.Board) (*Finding, error) {
	t.forget()
	// A command's first run may have to compile it, as "go run" does.
	if _, isCommand := t.Solution.(program); isCommand && t.slowest == 0 {
		return t.try(ctx, b, 4*t.timeout)
	}
	return t.try(ctx, b, t.timeout)
}
