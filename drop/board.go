package drop

import (
	"fmt"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/ballmaze/ballmaze/internal/bitrow"
	"github.com/ballmaze/ballmaze/internal/gridtext"
)

// A Cell is the way that a diagonal sends a ball. Its values are LeetCode's.
type Cell int8

// The two diagonals.
const (
	Left  Cell = -1
	Right Cell = 1
)

// String returns "R" or "L".
func (c Cell) String() string {
	switch c {
	case Right:
		return "R"
	case Left:
		return "L"
	}
	return fmt.Sprintf("Cell(%d)", int8(c))
}

// Limits on the size of a board.
const (
	// MaxCols is the most columns that a board may have.
	MaxCols = gridtext.MaxCols
	// MaxBytes is the most memory that a Board may take, at a bit a cell with
	// rows rounded up to 64. Streamed boards may have any number of rows.
	MaxBytes = 1 << 30
)

// A Board is a grid of cells, packed a bit each. Several goroutines may use
// one at once as long as none calls Set.
type Board struct {
	rows, cols int
	bits       []uint64
}

// New returns a board of Left cells.
func New(rows, cols int) (*Board, error) {
	if err := checkSize(rows, cols); err != nil {
		return nil, err
	}
	return &Board{rows, cols, make([]uint64, rows*bitrow.Words(cols))}, nil
}

func checkSize(rows, cols int) error {
	switch {
	case rows < 1 || cols < 1:
		return fmt.Errorf("%w: %d rows of %d cells", ErrNoBoard, rows, cols)
	case cols > MaxCols:
		return fmt.Errorf("%w: %d columns, where %d is the most", ErrLimit, cols, MaxCols)
	case rows > MaxBytes/8/bitrow.Words(cols):
		return fmt.Errorf("%w: %d rows of %d cells need more than 1 GB of memory", ErrLimit, rows, cols)
	}
	return nil
}

// FromInts returns the board whose rows hold 1 for Right and -1 for Left.
func FromInts(grid [][]int) (*Board, error) {
	b, err := New(len(grid), firstLen(grid))
	if err != nil {
		return nil, err
	}
	if err := packInts(b.bits, grid, 0, len(grid)); err != nil {
		return nil, err
	}
	return b, nil
}

func firstLen(grid [][]int) int {
	if len(grid) == 0 {
		return 0
	}
	return len(grid[0])
}

// packInts packs the rows of grid from one index up to another into bits.
func packInts(bits []uint64, grid [][]int, from, to int) error {
	cols := len(grid[0])
	stride := bitrow.Words(cols)
	for r := from; r < to; r++ {
		row := grid[r]
		if len(row) != cols {
			return raggedRow(r, len(row), cols)
		}
		if !bitrow.PackSigns(bits[(r-from)*stride:], row) {
			c := 0
			for row[c] == 1 || row[c] == -1 {
				c++
			}
			return fmt.Errorf("%w: row %d, column %d: found %d, expected 1 or -1", ErrCell, r, c, row[c])
		}
	}
	return nil
}

func raggedRow(row, found, cols int) error {
	return fmt.Errorf("%w: row %d: found %d cells, expected %d like row 0", ErrShape, row, found, cols)
}

// FromStrings returns the board whose rows are strings of R and L, in either
// case, or of \ and /. For any other spelling use [Parse].
func FromStrings(rows []string) (*Board, error) {
	cols := 0
	if len(rows) > 0 {
		cols = len(rows[0])
	}
	b, err := New(len(rows), cols)
	if err != nil {
		return nil, err
	}
	spelling, cells := letters(), "RLrl"
	if c := rows[0][0]; c == '/' || c == '\\' {
		spelling, cells = slashes(), `\/`
	}
	packed := make([]uint64, cols/64+2)
	for r, row := range rows {
		if n, _ := spelling.Scan(packed, 0, []byte(row[:min(len(row), cols)])); n < cols || len(row) > cols {
			if c := len(row) - len(strings.TrimLeft(row, cells)); c < len(row) {
				found, _ := utf8.DecodeRuneInString(row[c:])
				return nil, fmt.Errorf("%w: row %d, column %d: found %q, expected %c or %c", ErrCell, r, c, found, cells[0], cells[1])
			}
			return nil, raggedRow(r, len(row), cols)
		}
		copy(b.row(r), packed)
	}
	return b, nil
}

var (
	letters = sync.OnceValue(func() *bitrow.Spelling { return bitrow.NewSpelling("Rr", "Ll", "") })
	slashes = sync.OnceValue(func() *bitrow.Spelling { return bitrow.NewSpelling(`\`, "/", "") })
)

// Rows returns the board's height.
func (b *Board) Rows() int { return b.rows }

// Cols returns the board's width.
func (b *Board) Cols() int { return b.cols }

// At returns a cell. Like indexing a slice, it panics outside the board.
func (b *Board) At(row, col int) Cell {
	return Cell(*b.word(row, col)>>(col%64)&1)*2 - 1
}

// Set changes a cell. It panics outside the board, and if c is neither Left nor Right.
func (b *Board) Set(row, col int, c Cell) {
	if c != Left && c != Right {
		panic("drop: " + c.String() + " is neither Left nor Right")
	}
	word := b.word(row, col)
	*word &^= 1 << (col % 64)
	if c == Right {
		*word |= 1 << (col % 64)
	}
}

func (b *Board) word(row, col int) *uint64 {
	if uint(row) >= uint(b.rows) || uint(col) >= uint(b.cols) {
		panic("drop: cell outside the board")
	}
	return &b.bits[row*bitrow.Words(b.cols)+col/64]
}

func (b *Board) row(r int) []uint64 {
	stride := bitrow.Words(b.cols)
	return b.bits[r*stride : (r+1)*stride]
}
