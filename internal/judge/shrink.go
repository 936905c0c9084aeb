package judge

import (
	"context"
	"iter"
	"time"
)

// shrink goes from one failing case to a smaller one until none that it can
// reach fails, and reports whether it got there in time.
func (t *trial) shrink(ctx context.Context, f *Finding) (*Finding, bool, error) {
	deadline, passed, timeout := time.Now().Add(max(20*time.Second, 10*f.Timeout)), caseSet{}, f.Timeout
	if f.Late() { // each case that hangs costs a whole timeout, so wait less; the last is checked in full
		timeout = min(timeout, 100*time.Millisecond+5*t.slowest)
	}
	for shrunk := true; shrunk; {
		shrunk = false
		for next := range f.smaller() {
			if cells(next) <= t.tiny || passed.has(next) {
				continue
			}
			if time.Now().After(deadline) {
				return f, false, nil
			}
			found, err := t.try(ctx, next, timeout)
			if err != nil {
				return nil, false, err
			}
			// A busy computer makes any case late, which says nothing about a wrong answer.
			if found != nil && (f.Late() || !found.Late()) {
				f, shrunk = found, true
				break
			}
			passed.add(next)
		}
	}
	return f, true, nil
}

// A cut removes n rows or columns, starting with the one at.
type cut struct{ at, n int }

// source returns where a row or column stood before the cut.
func (c cut) source(i int) int {
	if i < c.at {
		return i
	}
	return i + c.n
}

// target returns where a row or column stands after the cut. For one that is cut out, it is the one before.
func (c cut) target(i int) int {
	if i < c.at {
		return i
	}
	return max(i-c.n, c.at-1, 0)
}

// cuts yields the ways to cut rows or columns out of a grid, the longest first.
func cuts(rows, cols int) iter.Seq2[cut, cut] {
	return func(yield func(down, across cut) bool) {
		for n := 512; n >= 1; n /= 2 {
			// Long cuts are tried end to end, and short ones everywhere.
			stride := max(1, n-1)
			for at := 0; n < rows && at < rows-n+stride; at += stride {
				if !yield(cut{min(at, rows-n), n}, cut{}) {
					return
				}
			}
			for at := 0; n < cols && at < cols-n+stride; at += stride {
				if !yield(cut{}, cut{min(at, cols-n), n}) {
					return
				}
			}
		}
	}
}

// smallerSizes yields sizes at which to start afresh, as a cut can break the very path that fails.
func smallerSizes(rows, cols, maxSide int) iter.Seq2[int, int] {
	return func(yield func(rows, cols int) bool) {
		for _, size := range [][2]int{{rows - 1, cols}, {rows, cols - 1}, {rows - 1, cols - 1}, {rows, cols / 2}, {rows / 2, cols}, {rows + 1, cols - 1}, {rows - 1, cols + 1}} {
			r, c := size[0], size[1]
			if r >= 1 && c >= 1 && max(r, c) <= maxSide && r*c < rows*cols && !yield(r, c) {
				return
			}
		}
	}
}
