package judge

import (
	"context"
	"iter"
	"time"

	"github.com/ballmaze/ballmaze/drop"
	"github.com/ballmaze/ballmaze/internal/seeded"
)

const shrinkTime = 20 * time.Second

// shrink goes from one failing board to a smaller one until none that it can
// reach fails, and reports whether it got there in time.
func (t *trial) shrink(ctx context.Context, b *drop.Board, tinyCells int) (*drop.Board, bool, error) {
	deadline, passed := time.Now().Add(shrinkTime), map[string]bool{}
	// Each board that hangs costs a whole timeout, so wait less here. The last is checked in full.
	timeout := min(t.timeout, 100*time.Millisecond+5*t.slowest)
	for shrunk := true; shrunk; {
		shrunk = false
		for next := range smaller(b) {
			key := next.String()
			if next.Rows()*next.Cols() <= tinyCells || passed[key] {
				continue
			}
			if time.Now().After(deadline) {
				return b, false, nil
			}
			found, err := t.try(ctx, next, timeout)
			if err != nil {
				return nil, false, err
			}
			if shrunk = found != nil; shrunk {
				b = next
				break
			}
			passed[key] = true
		}
	}
	return b, true, nil
}

// A cut removes n rows or columns, starting with the one at.
type cut struct{ at, n int }

func (c cut) source(i int) int {
	if i < c.at {
		return i
	}
	return i + c.n
}

// smaller yields boards with fewer cells than b, the boldest steps first.
func smaller(b *drop.Board) iter.Seq[*drop.Board] {
	rows, cols := b.Rows(), b.Cols()
	without := func(down, across cut) *drop.Board {
		return build(rows-down.n, cols-across.n, func(r, c int) bool { return b.At(down.source(r), across.source(c)) == drop.Right })
	}
	return func(yield func(*drop.Board) bool) {
		for n := 64; n >= 1; n /= 2 {
			// Long cuts are tried end to end, and short ones everywhere.
			stride := max(1, n-1)
			for at := 0; n < rows && at < rows-n+stride; at += stride {
				if !yield(without(cut{min(at, rows-n), n}, cut{})) {
					return
				}
			}
			for at := 0; n < cols && at < cols-n+stride; at += stride {
				if !yield(without(cut{}, cut{min(at, cols-n), n})) {
					return
				}
			}
		}
		// A cut can break the very path that fails, so also start afresh at smaller sizes.
		rng := seeded.Rand(0)
		for _, size := range [][2]int{{rows - 1, cols}, {rows, cols - 1}, {rows - 1, cols - 1}, {rows, cols / 2}, {rows / 2, cols}, {rows + 1, cols - 1}, {rows - 1, cols + 1}} {
			r, c := size[0], size[1]
			if r < 1 || c < 1 || max(r, c) > MaxSide || r*c >= rows*cols {
				continue
			}
			for _, pattern := range patterns {
				if !yield(build(r, c, pattern)) || !yield(withSurvivors(r, c, &rng)) {
					return
				}
			}
		}
	}
}
