package drop

import (
	"runtime"
	"slices"
	"sync"

	"github.com/ballmaze/ballmaze/internal/bitrow"
)

// Stuck is the exit of a ball that never comes out.
const Stuck = -1

const (
	blockWords = 16 << 10 // packed rows that stay in cache together
	bandWords  = 64 << 10 // the least work that is worth a goroutine
	firstRows  = 32       // a random board has trapped nearly every ball by here
)

// Solve returns, for the ball dropped into each column, the column where it
// comes out, or Stuck.
func (b *Board) Solve() []int { return b.Exits().Slice() }

// Exits is Solve with the answer left packed, which suits very wide boards.
func (b *Board) Exits() Exits {
	if b.rows == 0 {
		return Exits{}
	}
	stride := bitrow.Words(b.cols)
	all := newBand(b.cols)
	head := min(b.rows, firstRows)
	all.fall(b.bits[:head*stride])
	if head == b.rows || all.balls == 0 {
		return all.result()
	}
	rest := b.bits[head*stride:]
	all, _ = inBands(all, b.rows-head, len(rest)/bandWords, func(into *band, from, to int) error {
		for step := blockRows(stride); from < to && into.balls > 0; from += step {
			into.fall(rest[from*stride : min(from+step, to)*stride])
		}
		return nil
	})
	return all.result()
}

// FindBall is Solve for a grid of 1 and -1, as LeetCode gives it. It checks
// every cell, and never holds more of the packed board than fits in cache.
func FindBall(grid [][]int) ([]int, error) {
	cols := firstLen(grid)
	if cols > 0 && cols <= tinySide && len(grid) <= tinySide {
		if exits, ok := solveTiny(grid); ok {
			return exits, nil
		}
	}
	if err := checkSize(min(len(grid), 1), cols); err != nil {
		return nil, err
	}
	stride := bitrow.Words(cols)
	var room [40]uint64 // a small board needs no allocation but its answer
	if need := (4 + len(grid)) * stride; need <= len(room) {
		small := bandIn(room[:], cols)
		if err := packInts(room[4*stride:], grid, 0, len(grid)); err != nil {
			return nil, err
		}
		small.fall(room[4*stride : need])
		return small.result().Slice(), nil
	}
	all, err := inBands(newBand(cols), len(grid), len(grid)*cols/(4*bandWords), func(into *band, from, to int) error {
		step := min(blockRows(stride), to-from)
		block := make([]uint64, step*stride)
		for ; from < to; from += step {
			end := min(from+step, to)
			if err := packInts(block, grid, from, end); err != nil {
				return err
			}
			into.fall(block[:(end-from)*stride])
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return all.result().Slice(), nil
}

// tinySide is the most columns whose exits fit in one word, as a hexadecimal digit each.
const tinySide = 15

// solveTiny fills in the textbook's table from the bottom up, a whole row at a
// time. It reports false if the grid is not a board.
func solveTiny(grid [][]int) ([]int, bool) {
	cols, stray := len(grid[0]), 0
	table := uint64(0x123456789abcdef) >> (4 * (tinySide - cols)) // each column's exit plus one, or 0 for Stuck
	for _, row := range slices.Backward(grid) {
		if len(row) != cols {
			return nil, false
		}
		var twos uint64
		for _, cell := range row {
			cell++ // 2 for Right and 0 for Left
			twos, stray = twos<<4|uint64(cell), stray|cell
		}
		// A cell takes the exit of the neighbour that it leans towards, if that one leans the same way.
		right := twos / 2 * 0xf
		table = (table&right)<<4&right | (table&^right)>>4&^right
	}
	exits := make([]int, cols)
	for col := cols - 1; col >= 0; col-- {
		exits[col], table = int(table&0xf)-1, table>>4
	}
	return exits, stray&^2 == 0
}

func blockRows(stride int) int { return max(8, blockWords/stride) }

// inBands adds rows below top, cut into at most so many bands that run at once.
func inBands(top band, rows, most int, add func(into *band, from, to int) error) (band, error) {
	n := max(1, min(most, rows/8, runtime.GOMAXPROCS(0)))
	bands, errs := make([]band, n), make([]error, n)
	bands[0] = top
	cols := top.cols
	var workers sync.WaitGroup
	for i := 1; i < n; i++ {
		workers.Go(func() {
			bands[i] = newBand(cols)
			errs[i] = add(&bands[i], rows*i/n, rows*(i+1)/n)
		})
	}
	errs[0] = add(&bands[0], 0, rows/n)
	workers.Wait()
	for i, err := range errs {
		if err != nil {
			return band{}, err
		}
		if i > 0 {
			bands[0].join(&bands[i])
		}
	}
	return bands[0], nil
}
