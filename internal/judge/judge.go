// Package judge finds the smallest input that someone's solution gets wrong.
// It knows the problems, and leaves the languages to package solution.
package judge

import (
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/solution"
	"github.com/ballmaze/ballmaze/picture"
)

// Options are the settings of a check.
type Options struct {
	Program   bool          // the solution reads standard input, and is no function
	Format    drop.Format   // how a program is given a board
	Generated int           // cases after the tiny ones; 0 for the usual number
	Light     bool          // leave out the cases that take a right solution seconds in a slow language
	Timeout   time.Duration // for one case
	Progress  func(tried, total int)
}

// A Report is the result of a check.
type Report struct {
	Tried, TinyCells int
	LeftOut          int      // by Options.Light
	Finding          *Finding // nil if every answer was right
}

// A Finding is a case that a solution fails on.
type Finding struct {
	Case
	Verdict
	// Printed is what the solution itself said on this case.
	Printed string
	// Timeout is how long the solution was given.
	Timeout time.Duration
	// NeedsHistory means that the case fails only after earlier ones.
	NeedsHistory bool
	// Unshrunk means that time ran out while smaller cases were being tried.
	Unshrunk bool
}

// Scene draws the right answer. It is nil if there is nothing to show.
func (f *Finding) Scene() *picture.Scene { return f.scene(f.Got) }

// Late reports whether the solution ran out of time.
func (f *Finding) Late() bool { return f.Failure == Failure(solution.EndlessLoop) }

// slowFrom is the size of maze from which an endless loop would have shown already.
const slowFrom = 200

// TooSlow reports whether the solution ran out of time on a maze where its size is the likely cause.
func (f *Finding) TooSlow() bool {
	_, isMaze := f.Case.(*puzzle)
	return isMaze && f.Late() && cells(f.Case) >= slowFrom
}

// IsPassedBy reports whether another solution is right on the case.
func (f *Finding) IsPassedBy(ctx context.Context, runner solution.Runner, opts Options) (bool, error) {
	again, err := (&trial{runner: runner, program: opts.Program}).tryAlone(ctx, f.Case, f.Timeout)
	return again == nil && err == nil, err
}

// Check tries the solution on every tiny case, then on larger and larger ones,
// and shrinks the first failure.
func Check(ctx context.Context, p *Problem, runner solution.Runner, opts Options) (Report, error) {
	e, atOnce := p.forFunction, 1
	if opts.Program {
		e = p.forProgram
	}
	if opts.Generated > 0 {
		e.generated = opts.Generated
	}
	if runner.PerProcess() {
		atOnce = min(runtime.GOMAXPROCS(0), 8)
	}
	all := p.cases(e, opts)
	report := Report{TinyCells: e.tiny, LeftOut: len(all)}
	all = slices.DeleteFunc(all, func(c planned) bool { return c.heavy && opts.Light })
	report.LeftOut -= len(all)
	t := &trial{runner: runner, program: opts.Program, timeout: opts.Timeout, tiny: e.tiny}
	for batch := range slices.Chunk(all, atOnce) {
		found, tried, err := t.firstFailure(ctx, batch)
		report.Tried += tried
		if found != nil || err != nil {
			report.Finding = found
			return report, err
		}
		if opts.Progress != nil {
			opts.Progress(report.Tried, len(all))
		}
	}
	return report, nil
}
