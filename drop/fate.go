package drop

import "fmt"

// A Trap is what stops a ball.
type Trap uint8

// The ways in which a ball's fall can end.
const (
	NoTrap    Trap = iota // it comes out
	LeftWall              // an L in the first column
	RightWall             // an R in the last column
	Vee                   // an R with an L to its right
)

// String returns "none", "left wall", "right wall" or "V".
func (t Trap) String() string {
	return [...]string{"none", "left wall", "right wall", "V", "unknown"}[min(t, 4)]
}

// A Fate is how one ball's fall ends.
type Fate struct {
	Trap Trap
	// Row and Col are the cell where the ball sticks. If it comes out, Row is
	// the board's height and Col is its exit.
	Row, Col int
	// Cell is the diagonal that sent it into the trap, or 0.
	Cell Cell
}

// Exit returns the column where the ball comes out, or Stuck.
func (f Fate) Exit() int {
	if f.Trap != NoTrap {
		return Stuck
	}
	return f.Col
}

// String returns a phrase such as "comes out of column 2" or "sticks in
// row 1 between columns 3 and 4, ...".
func (f Fate) String() string {
	switch f.Trap {
	case NoTrap:
		return fmt.Sprintf("comes out of column %d", f.Col)
	case Vee:
		left := min(f.Col, f.Col+int(f.Cell))
		return fmt.Sprintf("sticks in row %d between columns %d and %d, where R and L make a V", f.Row, left, left+1)
	default:
		return fmt.Sprintf("sticks in row %d against the %v, where column %d is %v", f.Row, f.Trap, f.Col, f.Cell)
	}
}

// Follow drops one ball on a cell and follows it down. It panics outside the board.
func (b *Board) Follow(row, col int) Fate { return b.follow(row, col, nil) }

// Path is Follow, and also returns the ball's column as it enters each row from
// its first, and then its exit if it has one.
func (b *Board) Path(row, col int) ([]int, Fate) {
	path := []int{col}
	fate := b.follow(row, col, &path)
	return path, fate
}

// follow is the rule, stated plainly.
func (b *Board) follow(row, col int, path *[]int) Fate {
	for {
		cell := b.At(row, col)
		next := col + int(cell)
		switch {
		case next < 0:
			return Fate{LeftWall, row, col, cell}
		case next == b.cols:
			return Fate{RightWall, row, col, cell}
		case b.At(row, next) != cell:
			return Fate{Vee, row, col, cell}
		}
		row, col = row+1, next
		if path != nil {
			*path = append(*path, col)
		}
		if row == b.rows {
			return Fate{Row: row, Col: col}
		}
	}
}
