package drop

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/gridtext"
)

// A Reader reads boards from text: rows of R and L, 1 and -1, or \ and /, with
// any usual separator, or nested lists as most languages write them. Titles,
// blank lines, a size line and the code around a pasted list are passed over.
//
// Its methods return io.EOF after the last board, and a *[ParseError] for bad
// text, which includes text with no board at all. Read on to io.EOF: code that
// changes a board further down is reported by the call that reaches it.
type Reader struct {
	text *gridtext.Reader
	sink streamed
}

// NewReader returns a Reader of the text in r, which needs no buffering. If r
// is an io.ReaderAt and an io.Seeker, as files are, large boards are read on
// all cores.
func NewReader(r io.Reader) *Reader {
	return &Reader{text: gridtext.NewReader(r)}
}

// Solve solves the next board as it is read, in memory proportional to its
// width. It checks the board to its end even if every ball has stuck. It heeds
// ctx between reads, and cannot interrupt one that blocks.
func (r *Reader) Solve(ctx context.Context) (Exits, error) {
	r.sink.cols = 0
	if err := r.text.Next(ctx, &r.sink); err != nil {
		return Exits{}, err
	}
	return r.sink.result(), nil
}

// Read returns the next board.
func (r *Reader) Read() (*Board, error) {
	b := new(collected)
	if err := r.text.Next(context.Background(), b); err != nil {
		return nil, err
	}
	return b.board(), nil
}

// Parse returns the one board in text, written in any way that a Reader takes.
func Parse(text string) (*Board, error) {
	r := NewReader(strings.NewReader(text))
	b, err := r.Read()
	if err != nil {
		return nil, err
	}
	if _, err := r.Solve(context.Background()); err == nil {
		line, column := r.text.Start()
		return nil, &ParseError{Line: line, Column: column, Found: "a second board", Expected: "only one", Err: ErrSyntax}
	} else if !errors.Is(err, io.EOF) {
		return nil, err
	}
	return b, nil
}

// collected gathers rows in pieces, which saves copying them as it grows.
type collected struct {
	rows, cols int
	pieces     [][]uint64
}

func (c *collected) Rows(cols int, bits []uint64) error {
	c.rows, c.cols = c.rows+len(bits)/bitrow.Words(cols), cols
	c.pieces = append(c.pieces, slices.Clone(bits))
	return checkSize(c.rows, cols)
}

func (c *collected) Fork() gridtext.Sink { return new(collected) }

func (c *collected) Join(sink gridtext.Sink) error {
	below := sink.(*collected)
	if below.rows == 0 {
		return nil
	}
	c.rows, c.cols, c.pieces = c.rows+below.rows, below.cols, append(c.pieces, below.pieces...)
	return checkSize(c.rows, c.cols)
}

func (c *collected) board() *Board {
	if len(c.pieces) == 1 {
		return &Board{c.rows, c.cols, c.pieces[0]}
	}
	return &Board{c.rows, c.cols, slices.Concat(c.pieces...)}
}
