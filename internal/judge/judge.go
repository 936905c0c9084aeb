// Package judge finds the smallest board that someone's solution gets wrong.
package judge

import (
	"context"
	"slices"
	"time"

	"github.com/ballmaze/ballmaze/drop"
)

// A Problem is the way in which an answer is wrong.
type Problem string

// The problems.
const (
	WrongAnswer   Problem = "wrong answer"
	WrongLength   Problem = "wrong length"
	NotColumns    Problem = "not a list of columns"
	Crash         Problem = "crash"
	EndlessLoop   Problem = "endless loop"
	EndlessOutput Problem = "endless output"
)

// A Finding is a board that a solution fails on.
type Finding struct {
	Board     *drop.Board
	Want, Got []int
	Problem   Problem
	// Message is what the program itself said.
	Message string
	// NeedsHistory means that the board fails only after earlier boards.
	NeedsHistory bool
	// Unshrunk means that time ran out while smaller boards were being tried.
	Unshrunk bool
}

// FirstWrongBall returns the first ball with a wrong exit, or -1.
func (f *Finding) FirstWrongBall() int {
	for ball := range min(len(f.Want), len(f.Got)) {
		if f.Want[ball] != f.Got[ball] {
			return ball
		}
	}
	return -1
}

// A reply is what a program did with one board.
type reply struct {
	exits   []int
	problem Problem // empty if it gave a list
	message string
}

// A Solution is a program that can be asked about boards. Close it after use.
type Solution interface {
	// ask fails only if the program cannot be run at all.
	ask(ctx context.Context, b *drop.Board, timeout time.Duration) (reply, error)
	// forget makes the next board the first that the program sees.
	forget()
	// effort returns the cells up to which every board is tried, the usual
	// number of larger boards, and how many boards it can take at once.
	effort() (tinyCells, boards, atOnce int)
	Close() error
}

// Options are the settings of a check.
type Options struct {
	Boards   int           // generated boards; 0 for the usual number
	Timeout  time.Duration // for one board
	Progress func(tried, total int)
}

// A Report is the result of a check.
type Report struct {
	Tried, TinyCells int
	Finding          *Finding // nil if every answer was right
}

// Check tries the solution on every tiny board, then on generated ones, and
// shrinks the first failure.
func Check(ctx context.Context, s Solution, opts Options) (Report, error) {
	tinyCells, generated, atOnce := s.effort()
	if opts.Boards > 0 {
		generated = opts.Boards
	}
	t := &trial{Solution: s, timeout: opts.Timeout}
	tiny := tinyBoards(tinyCells)
	report, total := Report{TinyCells: tinyCells}, len(tiny)+generated
	for report.Tried < total {
		batch := make([]*drop.Board, min(atOnce, total-report.Tried))
		for i := range batch {
			if n := report.Tried + i; n < len(tiny) {
				batch[i] = tiny[n]
			} else {
				batch[i] = generatedBoard(n-len(tiny), generated)
			}
		}
		found, err := t.firstFailure(ctx, batch)
		if err != nil {
			return report, err
		}
		if found != nil {
			batch = batch[:slices.Index(batch, found.Board)+1]
			report.Finding, err = t.settle(ctx, found, report.Tried+len(batch) > len(tiny), tinyCells)
		}
		if report.Tried += len(batch); report.Finding != nil || err != nil {
			return report, err
		} else if opts.Progress != nil {
			opts.Progress(report.Tried, total)
		}
	}
	return report, nil
}
