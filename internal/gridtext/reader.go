// Package gridtext reads boards from text as people type,
// save and paste it, and hands them on as rows of bits.
//
// One grammar covers every spelling:
//
//	input = { prose | [ size ] ( lines | list ) }
//	size  = rows [ cols ] newline
//	lines = { cells newline | open cells close newline }
//	list  = open { lead row } close
//	row   = open cells close | quote cells quote | cells ";" | word
//	lead  = { space | comma | comment | type name }
//
// Once two rows have been read, the text between them is known, and the rows
// that repeat it take a fast path (layout.go), on all cores if the input can
// seek (split.go); tiny grids have one too (batch.go). Those paths accept only
// what the grammar would, and leave every error to it.
package gridtext

import (
	"context"
	"fmt"
	"io"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/code"
)

// Limits on the input.
const (
	MaxCols  = 1 << 28  // cells in a row
	MaxProse = 16 << 20 // bytes in a stretch without a row
)

// A Sink receives the rows of a grid, top first, in the layout of package
// bitrow. It must not keep the slice.
type Sink interface {
	Rows(cols int, bits []uint64) error
}

// A Reader reads one grid after another.
type Reader struct {
	source
	grid
	sink    Sink
	block   []uint64 // rows that the sink has yet to get; the row being read follows them
	failure error

	grids     int
	midLine   bool // the last list ended on this line
	afterList bool // some list has been read
	answerDue bool // a lone line of numbers here would be the last list's answer
	depth     int  // brackets open in the prose
	margin    int  // comment mark that this line starts with, or 0
	section   section
	preamble  preamble
	names     names
	lastEnd   int64 // where the last grid, or row of lines, ended
	rejection error // why the likeliest list so far was not taken for a grid

	tuning  tuning
	splitAt int64 // how much of a grid to read before sharing out the rest
}

// grid is what is known of the grid being read.
type grid struct {
	family     *family
	rows, cols int
	first      cursor // where the first row starts
	size       sizeLine
	fields     fields
	crowded    bool       // the first row may be several rows on one line
	footer     error      // prose after the rows: an error if more rows follow
	lastLine   int        // the line of the last row
	blanks     blankLines // since the last row
	spacing    blankLines // between the first two rows
	group      string     // see binding
	dangling   bool       // in a list, a name has been read that no row has followed yet
	repeat
}

// tuning holds the sizes that tests shrink to reach every path with small inputs.
type tuning struct {
	buffer  int   // bytes read at a time
	block   int   // words handed to the sink at a time
	part    int64 // least bytes worth a goroutine
	workers int   // 0 for one a core
	plain   bool  // no kernels and no fast path
}

// NewReader returns a Reader of the boards in a text.
func NewReader(in io.Reader) *Reader {
	return newReader(in, tuning{buffer: 256 << 10, block: 16 << 10, part: 1 << 20})
}

func newReader(in io.Reader, t tuning) *Reader {
	return &Reader{source: newSource(in, t.buffer), tuning: t, splitAt: t.part / 64}
}

// Next reads the next grid into sink. It returns io.EOF after the last grid,
// but an error that wraps ErrNoBoard if there was none. The sink may have been
// given rows even if Next fails, and every later call fails in the same way.
func (r *Reader) Next(ctx context.Context, sink Sink) error {
	if r.failure != nil {
		return r.failure
	}
	last := r.family
	r.ctx, r.sink, r.grid = ctx, sink, grid{}
	r.preamble.reset()
	err := ctx.Err()
	if err == nil && !r.readBatched(last) {
		r.decode()
		err = r.readGrid()
	}
	if err == nil {
		err = r.finish()
	}
	if r.broken != nil { // the grammar took it for the end of the input
		err = r.broken
	}
	r.failure = err
	return err
}

// Start returns the line and column at which the last grid's first row starts.
func (r *Reader) Start() (line, column int) { return r.first.line, r.first.column() }

// addRow accepts the n cells just scanned as the row that began at start.
func (r *Reader) addRow(st style, start cursor, n int) error {
	switch {
	case r.rows == 0 && r.size.cols != 0 && n != r.size.cols:
		return r.here().fail(code.ErrShape, "a row of "+code.Count(n, "cell"),
			fmt.Sprintf("%s, as line %d says", code.Count(r.size.cols, "column"), r.size.at.line))
	case r.rows == 0:
		r.cols, r.first = n, start
	case n != r.cols:
		return r.here().fail(code.ErrShape, "a row of "+code.Count(n, "cell"),
			fmt.Sprintf("%d like the first row, on line %d", r.cols, r.first.line))
	}
	r.release()
	r.rowEnd, r.rowStyle, r.rowBytes, r.tall = r.hold(), st, r.offset()-start.offset, r.line != start.line
	return r.accept(1)
}

// accept takes n rows that stand in the spare part of the block.
func (r *Reader) accept(n int) error {
	r.rows += n
	r.block = r.block[:len(r.block)+n*bitrow.Words(r.cols)]
	r.progress()
	// The sink's work for each call grows with the width, so wide rows go several at a time.
	if len(r.block) < max(r.tuning.block, min(8*bitrow.Words(r.cols), 64*r.tuning.block)) {
		return nil
	}
	return r.flush()
}

func (r *Reader) flush() error {
	rows := r.block
	r.block = r.block[:0]
	if len(rows) == 0 {
		return nil
	}
	return r.sink.Rows(r.cols, rows)
}

// spare returns at least n words after the accepted rows, keeping what they hold.
func (r *Reader) spare(n int) []uint64 {
	used := len(r.block)
	if used+n > cap(r.block) {
		grown := make([]uint64, max(used+n, 4*cap(r.block)))
		copy(grown, r.block[:cap(r.block)])
		r.block = grown[:used]
	}
	return r.block[used:cap(r.block)]
}

// finish checks what only the whole grid can show.
func (r *Reader) finish() error {
	if r.size.rows != 0 && r.size.rows != r.rows {
		return r.size.at.fail(code.ErrShape, code.Count(r.rows, "row"), code.Count(r.size.rows, "row")+", as this line says")
	}
	if r.crowded && r.rows == 1 && r.size.rows == 0 {
		return r.first.fail(code.ErrShape, "groups of cells that could be one row or several", "each row on a line of its own")
	}
	if err := r.checkGroup(); err != nil {
		return err
	}
	r.grids, r.lastEnd = r.grids+1, r.offset()
	return r.flush()
}
